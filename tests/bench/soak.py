"""Ten minutes of classes that come, play and go, to show that nothing piles up.

Every phone drops off and reconnects after each round. Each room is deleted at its end: one that is
kept stays in the server's bounded caches for ten minutes, which would pass for growth.
"""

import asyncio
import statistics
import tempfile
import time
from pathlib import Path

import psutil
from harness import Row
from load.classroom import Classroom

from support.rooms.classes import eventually
from support.server import Server

STUDENTS = 100
ROUNDS = 3
# Of the memory in the second quarter, by when the server has loaded all that it needs.
ALLOWED_GROWTH = 0.05


def rows(quick, chance):
    seconds = 40 if quick else 600
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server:
        memory, descriptors = zip(*asyncio.run(soak(server, chance, seconds)), strict=True)
    work = f"A soak of {seconds} s, {len(memory)} classes of {STUDENTS}"
    early, late = quarters(memory)
    yield Row(
        f"{work}: memory",
        f"{late:.1f} MB in the last quarter",
        f"{early:.1f} MB in the second",
        f"within {ALLOWED_GROWTH:.0%}",
        late <= early * (1 + ALLOWED_GROWTH),
        max(memory),
    )
    early, late = quarters(descriptors)
    yield Row(
        f"{work}: descriptors",
        f"{late:.0f} in the last quarter",
        f"{early:.0f} in the second",
        "no more",
        late <= early,
    )


async def soak(server, chance, seconds):
    process, samples = psutil.Process(server.process.pid), []
    ends = time.monotonic() + seconds
    while time.monotonic() < ends or len(samples) < 4:
        await hold_a_class(server, chance)
        eventually(lambda: len(process.net_connections()) == 1)
        samples.append((process.memory_info().rss / 2**20, process.num_fds()))
    assert "Traceback" not in server.log, server.log
    return samples


async def hold_a_class(server, chance):
    async with Classroom(STUDENTS, chance, server) as room:
        for _ in range(ROUNDS):
            opening, _ = await room.play(room.watch)
            room.crowd.vanish()
            await room.crowd.connect(room.host.code, server)
        replay = f"/api/boards/{opening['board']['id']}/replay"
        assert server.post(replay, {"algorithm": "two-opt"}).ok
        room.host.results()
    room.host.do("DELETE")


def quarters(samples):
    """The medians of the second quarter and the last."""
    size = len(samples) // 4
    return statistics.median(samples[size : 2 * size]), statistics.median(samples[-size:])
