"""A course at the end of its term: grades, looking back, and personal boards beside a class."""

import asyncio
import json
import sqlite3
import tempfile
import time
from contextlib import closing
from itertools import product
from pathlib import Path

from hall import PARTS, peak_mb_of
from harness import Row, duration, median_seconds, seconds_of
from load.classroom import Classroom
from load.term_rooms import DAY, HOST_TOKEN, PUZZLES, STUDENTS, TermRooms, student_token

from crowflies.web.server import raise_descriptor_limit
from support.rooms.classes import Host, Student
from support.server import Server

HOMEWORKS, BOARDS = 30, 6
# Ten times the work may cost this many times as much.
GROWTH = 12
REVIEWERS = 5
TERM = f"{STUDENTS} students, {HOMEWORKS} assignments of {BOARDS} boards"


def rows(quick, chance):
    raise_descriptor_limit()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        server = Server(folder)
        with closing(TermRooms(server.database, chance)) as rooms:
            sizes = [(HOMEWORKS, BOARDS), (HOMEWORKS // 10, BOARDS), (1, 10 * BOARDS), (1, BOARDS)]
            term, tenth, long, short = (Host(server, rooms.add(*it), HOST_TOKEN) for it in sizes)
        with server:
            yield first_load_row(term, folder)
            yield from grade_rows(term, tenth)
            yield review_row(long, short, tenth)
            yield from asyncio.run(personal_rows(term, chance, 2 if quick else BOARDS))
            peak = peak_mb_of(server.process.pid)
    yield Row("The term's server", f"{peak:.0f} MB", "", "under 300 MB", peak < 300)


def student(host, number=0):
    return Student(host.server, host.code, student_token(number))


def first_load_row(term, folder):
    ours = seconds_of(lambda: student(term).do("GET", "/home"))
    with closing(sqlite3.connect(folder / "rooms.sqlite3")) as database:
        query = "SELECT * FROM submissions WHERE room = ?"
        peer = seconds_of(lambda: database.execute(query, [term.code]).fetchall())
    work = f"{TERM}: the first request after a restart"
    return Row(work, duration(ours), f"only reading the rows {duration(peer)}", "", None)


def seconds_to(ask, host):
    return median_seconds(lambda: ask(host).raise_for_status())


def grade_rows(term, tenth):
    def export(host):
        columns = range(1, (HOMEWORKS if host is term else HOMEWORKS // 10) + 1)
        return host.ask("GET", "/gradebooks/canvas", params={"assignment": columns})

    for what, limit, ask in [
        ("the gradebook", 1, lambda host: host.ask("GET", "/grades")),
        ("its export", 1, export),
        ("a student's home", 0.1, lambda host: student(host).ask("GET", "/home")),
    ]:
        ours, peer = seconds_to(ask, term), seconds_to(ask, tenth)
        yield Row(
            f"{TERM}: {what}",
            f"{duration(ours)} ({ours / peer:.1f} times)",
            f"a tenth of them {duration(peer)}",
            f"under {duration(limit)}, and within {GROWTH} times",
            ours < limit and ours / peer <= GROWTH,
        )


def review_row(long, short, other):
    def review(host, readers=REVIEWERS):
        began = time.perf_counter()
        for reader, number in product(range(readers), host.state()["assignments"][0]["rounds"]):
            assert student(host, reader).do("GET", f"/rounds/{number}")["result"]["verdict"]
        return time.perf_counter() - began

    # So that neither is charged for starting the workers.
    review(other, 1)
    ours, peer = review(long), review(short)
    return Row(
        f"{REVIEWERS} of {STUDENTS} students look back at each of {10 * BOARDS} boards",
        f"{duration(ours)} ({ours / peer:.1f} times)",
        f"{BOARDS} boards {duration(peer)}",
        f"within {GROWTH} times",
        ours / peer <= GROWTH,
    )


class TermClassroom(Classroom):
    def __init__(self, host, chance):
        super().__init__(STUDENTS, chance, host.server)
        self.host = host

    def enrol(self):
        return [student(self.host, number) for number in range(STUDENTS)]


async def personal_rows(term, chance, count):
    """Each student opens one board after another, and live rounds go on until all have all."""
    boards = [{"puzzle": it, "level": "hard", "personal": True} for it in PUZZLES[:count]]
    homework = {"title": "Personal", "deadline": time.time() + DAY, "boards": boards}
    async with TermClassroom(term, chance) as room:
        for _ in range(3):
            await room.play(room.watch)
        first, *others = term.do("POST", "/assignments", homework)["rounds"]
        busy, began = room.new_stopwatch(), time.perf_counter()

        async def open_all(it):
            await fetch_board(it, first)
            waited = time.perf_counter() - began
            for number in others:
                await fetch_board(it, number)
            return waited, time.perf_counter() - began

        opening = asyncio.gather(*map(open_all, room.students))
        await asyncio.sleep(0.1)
        while not opening.done() or not busy.seconds:
            await room.play(busy)
        to_first, to_all = map(max, zip(*await opening, strict=True))
    work = f"{STUDENTS} students open hard personal boards at once"
    return [
        Row(f"{work}: all have one", duration(to_first), "", "within 10 s", to_first <= 10),
        Row(f"{work}: all have {count}", duration(to_all), "", "", None),
        *(
            Row(
                f"Beside that, in the same room: {PARTS[part]}",
                duration(busy.median(part)),
                f"idle {duration(room.watch.median(part))}",
                f"within {duration(limit)}",
                busy.median(part) <= limit,
            )
            for part, limit in (("round", 0.25), ("routes", 1))
        ),
    ]


async def fetch_board(person, number):
    """On the event loop, since a thread for each student would slow the phones that are timed."""
    reader, writer = await asyncio.open_connection("127.0.0.1", person.server.port)
    with closing(writer):
        writer.write(
            f"GET /api/rooms/{person.code}/rounds/{number} HTTP/1.0\r\n"
            f"Host: 127.0.0.1:{person.server.port}\r\n"
            f"Authorization: Bearer {person.token}\r\n\r\n".encode()
        )
        _, _, content = (await reader.read()).partition(b"\r\n\r\n")
    assert "board" in json.loads(content), content
