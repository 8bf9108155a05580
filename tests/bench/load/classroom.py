"""A class on real sockets that plays whole rounds, with a stopwatch on each part of a round."""

import asyncio
import statistics
import time
from collections import defaultdict
from contextlib import contextmanager

import psutil

from crowflies.play import ids
from support.by_hand import BY_HAND
from support.puzzles.boards import best_route, make_board
from support.rooms.classes import Host
from support.rooms.crowd import Crowd, Phone, join_many
from support.rooms.exercises import PUZZLES

BOARD = {"puzzle": "line", "level": "hard"}


class Stopwatch:
    """By name of part: the seconds that it took, and the processor time of these processes."""

    def __init__(self, *process_ids):
        self._processes = [psutil.Process(each) for each in process_ids]
        self.seconds, self.cpu_seconds = defaultdict(list), defaultdict(list)

    @contextmanager
    def timing(self, part):
        cpu, began = self._cpu(), time.perf_counter()
        yield
        self.seconds[part].append(time.perf_counter() - began)
        self.cpu_seconds[part].append(self._cpu() - cpu)

    def median(self, part):
        return statistics.median(self.seconds[part])

    def mean_cpu(self, *parts):
        return sum(statistics.mean(self.cpu_seconds[part]) for part in parts)

    def _cpu(self):
        return sum(sum(process.cpu_times()[:2]) for process in self._processes)


class Classroom:
    """Students, a host's page and a projector, spread over the servers."""

    def __init__(self, size, chance, *servers):
        self.size, self.servers = size, servers
        self.host = Host.of_new_room(servers[0])
        self.watch = self.new_stopwatch()
        self._chance = chance

    def new_stopwatch(self):
        return Stopwatch(*(server.process.pid for server in self.servers))

    def enrol(self):
        return join_many(self.host, self.size)

    async def __aenter__(self):
        with self.watch.timing("join"):
            self.students = self.enrol()
        self.crowd = Crowd(student.token for student in self.students)
        self._staff = Crowd([self.host.token, self.host.projector().token])
        await self._staff.connect(self.host.code, *self.servers)
        with self.watch.timing("connect"):
            await self.crowd.connect(self.host.code, *self.servers)
        return self

    async def __aexit__(self, *error):
        await self.crowd.close()
        await self._staff.close()

    async def play(self, watch):
        """One round on a new board. Returns the message that opened it, and the routes sent."""
        board = make_board(self.servers[0], **BOARD, seed=self._chance.getrandbits(32))
        best = best_route(self.servers[0], board)
        routes = [self._spoiled(best) for _ in range(self.size)]
        with watch.timing("round"):
            asking = asyncio.to_thread(self.host.open, {"link": board["id"]})
            (opening, *_), _ = await asyncio.gather(self.crowd.next("round"), asking)
        number = opening["round"]
        with watch.timing("routes"):
            await self.crowd.submit(number, routes)
        with watch.timing("counts"):
            await self.crowd.until(lambda state: state["mine"])
            await self._staff.until(
                lambda state: (state["round"], state["counts"]["answered"]) == (number, self.size)
            )
        with watch.timing("repairs"):
            with watch.timing("reveal"):
                revealing = asyncio.create_task(asyncio.to_thread(self.host.reveal, round=number))
                await asyncio.gather(self.crowd.next("reveal"), self._staff.next("reveal"))
            await self.crowd.until(lambda state: state["result"])
        await revealing
        assert sorted(self.host.routes(number).values()) == sorted(routes)
        return opening, routes

    async def exercise(self, watch, algorithm):
        """A test on a new board. Returns the message that opened it, and the steps sent."""
        seed = self._chance.getrandbits(32)
        wanted = {"puzzle": PUZZLES[algorithm], "exercise": algorithm, "seed": seed}
        asking = asyncio.to_thread(self.host.open, wanted)
        (opening, *_), _ = await asyncio.gather(self.crowd.next("round"), asking)
        number, board = opening["round"], opening["board"]
        runs = [self._with_slips(algorithm, board) for _ in range(self.size)]
        with watch.timing("steps"):
            await self.crowd.submit(number, runs, "steps")
        await self.crowd.until(lambda state: state["mine"])
        with watch.timing("marks"):
            revealing = asyncio.create_task(asyncio.to_thread(self.host.reveal, round=number))
            await self.crowd.until(lambda state: "marks" in (state["result"] or ()))
        await revealing
        stored = self.host.do("GET", f"/rounds/{number}/routes")["routes"]
        assert sorted(len(it["steps"]) for it in stored) == sorted(map(len, runs))
        return opening, runs

    def _with_slips(self, algorithm, board):
        """Two wrong steps each, so that hardly two students' lists are alike."""
        turns = list(BY_HAND[algorithm](ids.decode(board["id"]), self._chance))
        slips = self._chance.sample(range(len(turns)), 2)
        return [
            self._chance.choice(wrong) if at in slips and wrong else right
            for at, (right, wrong) in enumerate(turns)
        ]

    def _spoiled(self, best):
        """With two stretches drawn backwards, so that hardly two students' routes are alike."""
        route = list(best)
        for _ in range(2):
            start, end = sorted(self._chance.sample(range(len(route)), 2))
            route[start:end] = reversed(route[start:end])
        return route


class RelayedClassroom:
    """The same clients and the same messages, through the bare relay."""

    def __init__(self, size, relay):
        self._relay, self._host = relay, Phone("host")
        self.crowd = Crowd(str(number) for number in range(size))

    async def __aenter__(self):
        await self._host.connect(self._relay, "relay")
        await self.crowd.connect("relay", self._relay)
        return self

    async def __aexit__(self, *error):
        await self.crowd.close()
        await self._host.socket.close()

    async def play(self, watch, opening, routes):
        with watch.timing("round"):
            await asyncio.gather(self.crowd.next("round"), self._host.send(**opening))
        with watch.timing("routes"):
            await self.crowd.submit(opening["round"], routes)

    async def exercise(self, watch, opening, runs):
        with watch.timing("steps"):
            await self.crowd.submit(opening["round"], runs, "steps")
