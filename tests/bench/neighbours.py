"""What one room, or a visitor, costs everybody else."""

import json
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import pairwise
from pathlib import Path

import psutil
import requests
from harness import Row, duration, seconds_of

from support.rooms.classes import SHORTEST, Host
from support.server import Server

SIDE = 6
LATTICE = "\n".join(f"{10 * x},{10 * y}" for x in range(SIDE) for y in range(SIDE))


def rows(quick, chance):
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server:
        yield beside_a_busy_room(server, chance, maps=20 if quick else 200)
        yield after_refused_imports(server, count=60 if quick else 600)


def beside_a_busy_room(server, chance, maps):
    busy = Host.of_new_room(server)
    busy.open({"puzzle": "line", "text": LATTICE}, hints=True)
    students = [busy.join(f"Student {number}") for number in range(100)]
    turns = calm_turns(server)
    idle = [wait for _ in range(10) for wait in next(turns)]
    loaded = []
    with ThreadPoolExecutor(1 + len(students)) as pool:
        work = [pool.submit(upload, busy, lesson_of_maps(maps, chance))]
        for student in students:
            hint = {"route": stroll(chance), "depth": 2}
            work.append(pool.submit(student.do, "POST", "/rounds/1/hint", hint))
        while not all(each.done() for each in work):
            loaded += next(turns)
        uploading, *_ = [each.result() for each in work]
    return Row(
        f"Another room's slowest request, beside a lesson of {maps} maps and 100 hints",
        f"{duration(max(loaded))} of {len(loaded)}; the lesson took {duration(uploading)}",
        f"idle: {duration(max(idle))}",
        "under 300 ms",
        max(loaded) < 0.3,
    )


def calm_turns(server):
    """The waits of each turn in another room. A room holds only so many rounds."""
    while True:
        host = Host.of_new_room(server)
        link, student = host.open()["board"]["id"], host.join("Ada")
        for number in range(2, 100):
            yield [
                seconds_of(partial(host.open, {"link": link})),
                seconds_of(student.state),
                seconds_of(partial(student.submit, SHORTEST, round=number)),
            ]
            time.sleep(0.5)


def upload(host, lesson):
    """Laying out the maps can take longer than the tests' client waits."""
    url = f"{host.server.url}/api/rooms/{host.code}/lesson"
    headers = {"Authorization": f"Bearer {host.token}"}
    return seconds_of(
        lambda: requests.put(url, lesson, headers=headers, timeout=600).raise_for_status()
    )


def lesson_of_maps(count, chance, towns=40):
    """The maps have no positions, so each must be laid out."""
    lines = ['title = "Maps"']
    for _ in range(count):
        roads = {
            *pairwise(range(towns)),
            *((a, a + chance.randint(2, 6)) for a in range(towns - 6)),
        }
        table = "".join(f"T{a},T{b},{chance.randint(1, 30)}\n" for a, b in sorted(roads))
        text = json.dumps(f"from,to,minutes\n{table}")
        lines += ["[[boards]]", 'puzzle = "roads"', f"text = {text}"]
    return "\n".join(lines).encode()


def stroll(chance):
    """The start of a line along the lattice, which many shortest lines may share."""
    route = [0]
    for _ in range(SIDE - 1):
        route.append(route[-1] + chance.choice([1, SIDE]))
    return route


def after_refused_imports(server, count):
    process = psutil.Process(server.process.pid)

    def refuse(number):
        data = f"{number} is no table\n".encode().ljust(1_000_000, b"?")
        assert server.post("/api/puzzles/line/import", data=data).status_code == 400

    before = process.memory_info().rss / 2**20
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(refuse, range(count)))
    after = process.memory_info().rss / 2**20
    work = f"The server's memory after {count} refused imports of 1 MB"
    return Row(
        work, f"{after:.0f} MB", f"before: {before:.0f} MB", "within 60 MB", after - before < 60
    )
