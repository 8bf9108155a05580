"""The one way to read or change a room.

Each room has a queue. All that joined it while the last commit was being written goes into the
next one together, so a thousand routes cost a few commits, and a thousand reads a few queries.
"""

import logging
import threading
import time
from collections.abc import Callable
from copy import copy
from dataclasses import dataclass, field
from functools import partial
from queue import Empty, SimpleQueue
from typing import Concatenate, ParamSpec, Protocol, TypeVar

from cachetools import TTLCache

from crowflies.errors import NotFoundError, RefusalError, UnavailableError
from crowflies.rooms.records import RoomSettings
from crowflies.rooms.room import Command, Room
from crowflies.rooms.storage.database import Database, DatabaseUnavailableError
from crowflies.rooms.storage.directory import Directory
from crowflies.rooms.storage.transactions import RoundKey, StoredBoard, Transactions

P = ParamSpec("P")
T = TypeVar("T")

# Small enough that one batch is being acknowledged while the next is being written.
MAX_BATCH = 500
# About how many routes are read at a time, while other rooms wait for their turn.
ROUTES_A_PAGE = 600
ANSWER_SECONDS = 20
CACHE_BYTES = 128_000_000
CACHE_SECONDS = 600
COMPLAIN_EVERY_SECONDS = 10

log = logging.getLogger(__name__)


class Offload(Protocol):
    """Runs blocking work where it holds up nobody else, and waits for its result."""

    def __call__(self, work: Callable[[], T], /) -> T: ...


def in_place(work: Callable[[], T]) -> T:
    return work()


@dataclass(frozen=True)
class _Job:
    """Without a command, it only reads."""

    command: Command | None = None
    receipt: str | None = None
    # It takes one item. Under gevent, waiting on a Future costs twice as much.
    outcome: SimpleQueue[Room | Exception] = field(default_factory=SimpleQueue)

    def wait(self) -> Room:
        try:
            outcome = self.outcome.get(timeout=ANSWER_SECONDS)
        except Empty:
            raise DatabaseUnavailableError("no answer") from None
        if isinstance(outcome, Exception):
            # Raised itself, it would form a cycle with this frame and the request's body.
            raise copy(outcome) from outcome
        return outcome


class RoomStore:
    def __init__(self, database: Database, offload: Offload = in_place) -> None:
        self._transactions, self._offload = Transactions(database), offload
        self._directory = Directory(database)
        self._lock = threading.Lock()
        # A room has a queue for just as long as a thread is working on it.
        self._queues: dict[str, list[_Job]] = {}
        self._rooms: TTLCache[str, Room] = TTLCache(
            CACHE_BYTES, CACHE_SECONDS, getsizeof=lambda room: min(room.weight, CACHE_BYTES)
        )
        self._quiet_until = 0.0
        self._has_complained = False
        # Told of each version that this server learns of, in order. None means deleted.
        self.on_change: Callable[[str, Room | None], None] = lambda code, room: None

    def read(self, code: str) -> Room:
        """The room, with everything that any server had committed when this was called."""
        return self._enqueue(code, _Job()).wait()

    def recall(self, code: str) -> Room | None:
        """The room as this server last saw it."""
        with self._lock:
            return self._rooms.get(code)

    def refresh(self, code: str) -> None:
        """Look for other servers' changes, without waiting."""
        self._enqueue(code, _Job())

    def change(self, code: str, command: Command, receipt: str | None = None) -> Room:
        """The room, once the records are on disk. The command may look at the receipt named."""
        return self._enqueue(code, _Job(command, receipt)).wait()

    def create(
        self,
        settings: RoomSettings,
        now: float,
        receipt: str | None = None,
        instructor: int | None = None,
    ) -> str:
        return self._call(self._transactions.create, settings, now, receipt, instructor)

    def delete(self, code: str, receipt: str | None = None) -> None:
        self._call(self._transactions.delete, code, receipt)
        self.refresh(code)

    def room_of(self, receipt: str) -> str | None:
        return self._call(self._transactions.room_of, receipt)

    def receipt(self, code: str, key: str) -> str | None:
        return self._call(self._transactions.receipt, code, key)

    def personal_boards(self, key: RoundKey, players: list[int]) -> dict[int, StoredBoard]:
        return self._call(self._transactions.personal_boards, key, players)

    def keep_personal_boards(
        self, key: RoundKey, boards: dict[int, StoredBoard]
    ) -> dict[int, StoredBoard]:
        return self._call(self._transactions.keep_personal_boards, key, boards)

    def ask(
        self,
        method: Callable[Concatenate[Directory, P], T],
        *arguments: P.args,
        **options: P.kwargs,
    ) -> T:
        """Call a method of the directory, where the database may block."""
        return self._call(partial(method, self._directory, *arguments, **options))

    def check(self) -> None:
        self._call(self._transactions.check)

    def _enqueue(self, code: str, job: _Job) -> _Job:
        with self._lock:
            idle = code not in self._queues
            self._queues.setdefault(code, []).append(job)
        if idle:
            threading.Thread(target=self._work, args=[code], daemon=True).start()
        return job

    def _work(self, code: str) -> None:
        while batch := self._next_batch(code):
            # Apart, so that a room can still be read when it cannot be written.
            self._serve(code, [job for job in batch if job.command], self._commit)
            self._serve(code, [job for job in batch if not job.command], self._catch_up)

    def _next_batch(self, code: str) -> list[_Job]:
        with self._lock:
            if queue := self._queues.pop(code):
                self._queues[code] = queue[MAX_BATCH:]
            return queue[:MAX_BATCH]

    def _serve(self, code: str, jobs: list[_Job], work: Callable[[Room, list[_Job]], None]) -> None:
        if not jobs:
            return
        try:
            work(self.recall(code) or self._load(code), jobs)
        except RefusalError as refusal:
            if isinstance(refusal, NotFoundError):
                self._learn(code, None)
            _refuse(jobs, refusal)
        except Exception:
            log.exception("A change to a room failed.")
            _refuse(jobs, UnavailableError("The server could not do that. Please try again."))

    def _load(self, code: str) -> Room:
        """Its pages are read at different moments, so nobody may see it until it has caught up."""
        room = self._call(self._transactions.read_without_routes, code)
        rounds, step = len(room.rounds), max(1, ROUTES_A_PAGE // max(1, len(room.players)))
        for first in range(1, rounds + 1, step):
            self._call(self._transactions.add_routes, room, first, min(rounds, first + step - 1))
        return room

    def _commit(self, known: Room, jobs: list[_Job]) -> None:
        commands = [job.command for job in jobs if job.command]
        receipts = [job.receipt for job in jobs if job.receipt]
        room, outcomes = self._call(self._transactions.commit, known, commands, receipts)
        if self._has_complained and room.version > known.version:
            self._has_complained = False
            log.info("The database is storing changes again.")
        self._learn(room.code, room)
        for job, outcome in zip(jobs, outcomes, strict=True):
            job.outcome.put(outcome if isinstance(outcome, Exception) else room)

    def _catch_up(self, known: Room, jobs: list[_Job]) -> None:
        room = self._call(self._transactions.catch_up, known)
        self._learn(room.code, room)
        for job in jobs:
            job.outcome.put(room)

    def _learn(self, code: str, room: Room | None) -> None:
        with self._lock:
            if room:
                self._rooms[code] = room
            else:
                self._rooms.pop(code, None)
        self.on_change(code, room)

    def _call(self, method: Callable[..., T], *arguments: object) -> T:
        try:
            return self._offload(partial(method, *arguments))
        except DatabaseUnavailableError as error:
            if time.monotonic() >= self._quiet_until:
                self._quiet_until = time.monotonic() + COMPLAIN_EVERY_SECONDS
                self._has_complained = True
                log.error("The database is unavailable: %s", error.reason)
            raise


def _refuse(jobs: list[_Job], refusal: RefusalError) -> None:
    for job in jobs:
        job.outcome.put(refusal)
