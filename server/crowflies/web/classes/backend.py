"""The long-lived parts that the class routes share, from start to shutdown."""

import threading
import time
from collections.abc import Callable
from typing import Any, TypeVar

import gevent
from flask import current_app
from gevent import monkey
from gevent.threadpool import ThreadPool
from gevent.util import wrap_errors

from crowflies.algorithms.solution import Solution
from crowflies.errors import UnavailableError
from crowflies.play import hints
from crowflies.play.solving.workers import Workers
from crowflies.puzzles.protocol import Board, Repair
from crowflies.rooms import player_commands, round_setup
from crowflies.rooms.backlog import Backlog
from crowflies.rooms.marking import Marking
from crowflies.rooms.personal_boards import PersonalBoards
from crowflies.rooms.player_commands import Sending
from crowflies.rooms.records import Round
from crowflies.rooms.reveal.cache import RevealCache
from crowflies.rooms.room import Caller, Room
from crowflies.rooms.storage.database import DatabaseUnavailableError, PostgreSQL, connect
from crowflies.rooms.storage.listener import Listener
from crowflies.rooms.storage.store import Offload, RoomStore, in_place
from crowflies.rooms.views.state import RoomView
from crowflies.web.classes.arrivals import Arrivals
from crowflies.web.classes.broadcaster import Broadcaster
from crowflies.web.classes.limits import Allowance, Guesses
from crowflies.web.settings import Settings

T = TypeVar("T")

EXTENSION = "crowflies.classes"
HEALTH_SECONDS = 4
# Against a player's allowance, a route costs 1, and 1 more for this many stops or bytes of steps.
STOPS_A_COST = 500
BYTES_A_COST = 10_000
# Several, so that one room's reveal does not wait for the whole of another's.
ROOM_THREADS = 4


class Backend:
    def __init__(self, settings: Settings) -> None:
        self.instructor_key = settings.instructor_key
        self._database = connect(settings.database)
        self._on_database = _real_threads(1) if self._database.blocks else in_place
        self._on_database(self._database.migrate)
        self.store = RoomStore(self._database, self._on_database)
        # For work on a whole room, such as a reveal or a gradebook.
        self.off_the_loop = _real_threads(ROOM_THREADS)
        self.broadcaster = Broadcaster(self.store, self.view)
        self.store.on_change = self._changed
        # Its own, so that a round never queues behind solo players' boards.
        self.workers = Workers(for_classes=True)
        self.marking = Marking(self.workers)
        self.personal_boards = PersonalBoards(self.store, self.workers)
        self.backlog = Backlog(self.store, self.personal_boards, self.marking)
        self._results = RevealCache(
            self.off_the_loop, self.marking, self.backlog, self._find_repair
        )
        self._is_warm = False
        self._checking_health = threading.Lock()

        self.arrivals = Arrivals()
        self.guesses = Guesses()
        self.commands = Allowance(burst=200, per_second=20)
        self.claims = Allowance(burst=10, per_second=1 / 30)

        self._listener = None
        if isinstance(self._database, PostgreSQL):
            self._listener = Listener(
                self._database.engine, self.broadcaster.heard, self.broadcaster.catch_up
            )

    def view(self, room: Room, round_: Round | None = None, owner: int | None = None) -> RoomView:
        return RoomView(room, time.time(), self._results, round_, owner)

    def receive_route(
        self, code: str, caller: Caller, number: int, asked: Sending, arrived_at: float
    ) -> str:
        """By HTTP or by socket. It returns the acknowledgement, encoded as it was stored."""
        stops = len(asked.route) if isinstance(asked.route, list) else 0
        cost = 1 + stops / STOPS_A_COST + len(asked.steps) / BYTES_A_COST
        self.commands.take((code, caller.player), cost)
        return player_commands.judge_and_store(
            self.store, self.personal_boards, self.marking, code, caller, number, asked, arrived_at
        )

    def expect_a_round(self) -> None:
        if not self._is_warm:
            self._is_warm = True
            threading.Thread(target=round_setup.warm_up, args=[self.workers], daemon=True).start()

    def check_health(self) -> None:
        # One at a time, so that a flood of checks puts only one in the way of a route.
        late = DatabaseUnavailableError("no answer")
        with gevent.Timeout(HEALTH_SECONDS, late), self._checking_health:
            self.store.check()

    def close(self) -> None:
        if self._listener:
            self._listener.close()
        self.backlog.close()
        self.workers.close()
        self._on_database(self._database.engine.dispose)

    def _find_repair(
        self, board: Board, route: list[Any], best: Solution[Any]
    ) -> Repair[Any] | None:
        try:
            return self.workers.give_feedback(hints.repair, board, route, best)
        except UnavailableError:
            return None  # A student's score is not held back for the sake of a repair.

    def _changed(self, code: str, room: Room | None) -> None:
        self.broadcaster.changed(code, room)
        if room is None:
            self._results.forget(code)
            self.personal_boards.forget(code)
        else:
            self.backlog.notice(room)


def backend() -> Backend:
    found: Backend = current_app.extensions[EXTENSION]
    return found


def _real_threads(count: int) -> Offload:
    """Under gevent, work that blocks would freeze every socket, so it gets threads of its own."""
    if not monkey.is_module_patched("threading"):
        return in_place
    pool = ThreadPool(count)

    def offload(work: Callable[[], T]) -> T:
        # The pool would print any exception as a crash, and most of ours are refusals.
        value = pool.apply(wrap_errors((Exception,), work))
        if isinstance(value, Exception):
            raise value
        return value

    return offload
