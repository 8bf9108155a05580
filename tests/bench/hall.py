"""A lecture hall on websockets, beside a bare relay that serves the same clients in turn.

A round is timed from the host's request, with its solve and its commit, to the last phone. Routes
are timed from the first one sent to the last one acknowledged. Each time is a median of rounds.
"""

import asyncio
import re
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path
from urllib.parse import urljoin

import psutil
import requests
from harness import Row, duration, p95
from load.classroom import Classroom, RelayedClassroom, Stopwatch
from load.solo_players import PLAYERS

from crowflies.web.server import raise_descriptor_limit
from support import postgresql
from support.rooms.classes import Host
from support.rooms.exercises import PUZZLES, by_hand
from support.server import Client, Server, together

HERE = Path(__file__).parent
CLASS, HALL = 300, 1000
VISITS = 20
PARTS = {"round": "a round reaches all", "routes": "all routes are stored"}
WORDS = {**PARTS, "steps": "all exercises are stored"}
# Between one student's steps, which keeps them within a player's allowance.
STEP_SECONDS = 0.15


def rows(quick, chance):
    raise_descriptor_limit()
    rounds = 3 if quick else 9
    for measure in (class_rows, hall_rows, step_rows, exercise_rows, department_rows):
        with tempfile.TemporaryDirectory() as folder:
            yield from asyncio.run(measure(Path(folder), chance, rounds))


async def class_rows(folder, chance, rounds):
    with Server(folder) as server:
        async with Classroom(CLASS, chance, server) as room:
            peer, _ = await beside_the_relay(room, rounds)
        peak = peak_mb_of(server.process.pid)
    return [
        Row(
            f"{CLASS} students: {PARTS[part]}",
            duration(room.watch.median(part)),
            f"relay {duration(peer.median(part))}",
            f"within {duration(limit)}",
            room.watch.median(part) <= limit,
            peak,
        )
        for part, limit in (("round", 0.25), ("routes", 1))
    ]


async def hall_rows(folder, chance, rounds):
    with Server(folder) as server:
        empty = await warmed_up(server, chance)
        async with Classroom(HALL, chance, server) as room:
            seated = resident_mb(server)
            peer, peer_peak = await beside_the_relay(room, rounds)
            peak, whole = peak_mb_of(server.process.pid), family_mb(server)
            # In threads, so that the phones go on answering pings.
            await asyncio.to_thread(poll, room)
            files = await asyncio.to_thread(visit, room)
            busy = room.new_stopwatch()
            async with solo_players(server, chance):
                for _ in range(rounds):
                    await room.play(busy)
            busy_peak = peak_mb_of(server.process.pid)
    idle, stored = room.watch, (folder / "rooms.sqlite3").stat().st_size
    memory = f"{peak:.0f} MB; {whole:.0f} MB with its solver processes"
    return [
        ratio_row(f"{HALL:,} students", "round", idle, "relay", peer, 2, peak),
        ratio_row(f"{HALL:,} students", "routes", idle, "relay", peer, 3, peak),
        Row("The hall's server", memory, f"relay {peer_peak:.0f} MB", "under 300 MB", peak < 300),
        reveal_row("is on every screen", idle.median("reveal")),
        reveal_row("has given each student their own repair", idle.median("repairs")),
        *(
            ratio_row("Beside 200-point solves and replays", part, busy, "idle", idle, 2, busy_peak)
            for part in PARTS
        ),
        cost_row(
            f"a first visit, {files} files",
            f"{duration(idle.mean_cpu('visit') / VISITS)} of a processor",
        ),
        cost_row("to join", cpu_each(idle, "join")),
        cost_row("to connect", cpu_each(idle, "connect")),
        cost_row("a round, from opening to repair", round_cpu_each(idle)),
        cost_row("a poll that finds nothing new", cpu_each(idle, "poll")),
        cost_row("in memory", f"{(seated - empty) * 1024 / HALL:.0f} KB"),
        cost_row("on disk, a route", f"{stored / (2 * rounds * HALL):.0f} bytes"),
    ]


async def step_rows(folder, chance, rounds):
    """One student practises. A step is stored and then marked, as their page has it done."""
    seconds = []
    with Server(folder) as server:
        host = Host.of_new_room(server)
        student = host.join("Ada")
        for algorithm, puzzle in [*PUZZLES.items()] * (rounds // 3):
            wanted = {"puzzle": puzzle, "exercise": algorithm, "seed": chance.getrandbits(32)}
            opened = host.open(wanted, verdicts=True)
            number, steps = opened["round"], by_hand(algorithm, opened["board"], chance)
            for count in range(1, len(steps) + 1):
                time.sleep(STEP_SECONDS)
                began = time.perf_counter()
                student.hand_in(number, steps=steps[:count])
                marked = student.do("GET", f"/rounds/{number}/marks")
                seconds.append(time.perf_counter() - began)
            assert marked["verdict"]["done"]
    work, slow = "A step in a class is stored and marked, p95", p95(seconds)
    return [Row(work, duration(slow), "", "under 50 ms", slow < 0.05)]


async def exercise_rows(folder, chance, rounds):
    with Server(folder) as server:
        async with Classroom(HALL, chance, server) as room, relay_for(room) as (relayed, peer, _):
            for algorithm in ("dijkstra", "kruskal", "bfs") * (rounds // 3):
                await relayed.exercise(peer, *await room.exercise(room.watch, algorithm))
        peak = peak_mb_of(server.process.pid)
    return [
        ratio_row(f"{HALL:,} students", "steps", room.watch, "relay", peer, 3, peak),
        reveal_row("has given each student their own marks", room.watch.median("marks")),
    ]


async def department_rows(folder, chance, rounds):
    work = f"{HALL:,} students, two servers on PostgreSQL"
    if not postgresql.is_installed():
        return [Row(work, "not measured: PostgreSQL is not installed", "", "", None)]
    with postgresql.PostgreSQL() as database:
        url = database.new_database()
        with together(Server(folder, database=url), Server(folder, database=url)) as servers:
            async with Classroom(HALL, chance, *servers) as room:
                backends = Stopwatch(*database.process_ids())
                for _ in range(rounds):
                    with backends.timing("round"):
                        await room.play(room.watch)
    return [
        *(
            Row(f"{work}: {words}", duration(room.watch.median(part)), "", "", None)
            for part, words in PARTS.items()
        ),
        cost_row("a round, on two servers", round_cpu_each(room.watch)),
        cost_row("a round, in PostgreSQL", cpu_each(backends, "round")),
    ]


async def warmed_up(server, chance):
    """Its memory once it has loaded all that a round needs."""
    async with Classroom(1, chance, server) as room:
        await room.play(room.watch)
    return resident_mb(server)


async def beside_the_relay(room, rounds):
    async with relay_for(room) as (relayed, watch, process_id):
        for _ in range(rounds):
            await relayed.play(watch, *await room.play(room.watch))
        return watch, peak_mb_of(process_id)


@asynccontextmanager
async def relay_for(room):
    """As many clients on the relay, a stopwatch on it, and its process's id."""
    with running("peers/relay.py") as process:
        relay = Client()
        relay.url = f"http://127.0.0.1:{int(process.stdout.readline())}"
        async with RelayedClassroom(room.size, relay) as relayed:
            yield relayed, Stopwatch(process.pid), process.pid


def poll(room):
    def ask(student, phone):
        assert student.ask("GET", params={"since": phone.state["version"]}).status_code == 204

    with ThreadPoolExecutor(16) as pool, room.watch.timing("poll"):
        list(pool.map(ask, room.students, room.crowd.phones))


def visit(room):
    """Fetch the students' page with its styles and all that its scripts import."""
    with room.watch.timing("visit"):
        for _ in range(VISITS):
            urls = [f"{room.servers[0].url}/join/{room.host.code}"]
            with requests.Session() as session:
                for url in urls:
                    response = session.get(url, timeout=90)
                    response.raise_for_status()
                    paths = re.findall(
                        r'(?:href=|src=|from |import )"([./][^"]+\.(?:js|css|svg))"', response.text
                    )
                    urls += {urljoin(url, path) for path in paths} - set(urls)
    return len(urls)


@asynccontextmanager
async def solo_players(server, chance):
    with running("load/solo_players.py", server.url, str(chance.getrandbits(32))) as process:
        for _ in PLAYERS:
            assert await asyncio.to_thread(process.stdout.readline)
        yield
        assert psutil.Process(process.pid).num_threads() > len(PLAYERS), "a solo player gave up"


@contextmanager
def running(script, *arguments):
    command = [sys.executable, HERE / script, *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        try:
            yield process
        finally:
            process.kill()


def peak_mb_of(process_id):
    """Only Linux tells a running process's peak. Elsewhere this is its memory now."""
    status = Path(f"/proc/{process_id}/status")
    if status.exists():
        return int(status.read_text().partition("VmHWM:")[2].split()[0]) / 1024
    return psutil.Process(process_id).memory_info().rss / 2**20


def resident_mb(server):
    return psutil.Process(server.process.pid).memory_info().rss / 2**20


def family_mb(server):
    """With its workers. Where the system can tell, a page that they share counts once."""
    process = psutil.Process(server.process.pid)
    memories = [each.memory_full_info() for each in (process, *process.children())]
    return sum(getattr(memory, "pss", memory.rss) for memory in memories) / 2**20


def ratio_row(work, part, watch, peer_name, peer, limit, peak):
    ratio = watch.median(part) / peer.median(part)
    return Row(
        f"{work}: {WORDS[part]}",
        f"{duration(watch.median(part))} ({ratio:.1f} times)",
        f"{peer_name} {duration(peer.median(part))}",
        f"within {limit} times",
        ratio <= limit,
        peak,
    )


def reveal_row(words, seconds):
    return Row(
        f"The reveal for {HALL:,} {words}", duration(seconds), "", "within 2 s", seconds <= 2
    )


def cost_row(what, cost):
    return Row(f"One student's cost: {what}", cost, "", "", None)


def round_cpu_each(watch):
    return cpu_each(watch, "round", "routes", "counts", "repairs")


def cpu_each(watch, *parts):
    return f"{duration(watch.mean_cpu(*parts) / HALL)} of a processor"
