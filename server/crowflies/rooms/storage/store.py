"""The one way to read or change a room.

Each room has a queue. All that joined it while the last commit was being written goes into the
next one together, so a thousand routes cost a few commits, and a thousand reads a few queries.
"""

import logging
import threading
import time
from collections.abc import Callable, Sequence
from copy import copy
from functools import partial
from typing import Concatenate, NamedTuple, ParamSpec, Protocol, TypeVar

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


class _Job(NamedTuple):
    """Without a command, it only reads."""

    command: Command | None = None
    receipt: str | None = None


class _Batch:
    """Changes that share a transaction, or reads that do. They are waited for together."""

    def __init__(self, writes: bool) -> None:
        self.writes = writes
        self.jobs: list[_Job] = []
        self._outcomes: dict[int, Room | Exception] = {}
        self._over = threading.Event()
        self._has_timer = False

    def takes(self, writes: bool) -> bool:
        return writes == self.writes and len(self.jobs) < MAX_BATCH and not self._over.is_set()

    def settle(self, outcomes: Sequence[Room | Exception]) -> None:
        self._outcomes = dict(enumerate(outcomes))
        self._over.set()

    def wait(self, place: int) -> Room:
        """What came of the job at this place. The first to wait keeps the time for all."""
        is_first, self._has_timer = not self._has_timer, True
        try:
            self._over.wait(ANSWER_SECONDS if is_first else None)
        finally:
            if is_first:
                self._over.set()
        outcome = self._outcomes.pop(place, None)
        if outcome is None:
            raise DatabaseUnavailableError("no answer")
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
        self._queues: dict[str, list[_Batch]] = {}
        self._rooms: TTLCache[str, Room] = TTLCache(
            CACHE_BYTES, CACHE_SECONDS, getsizeof=lambda room: min(room.weight, CACHE_BYTES)
        )
        self._quiet_until = 0.0
        self._has_complained = False
        # Told of each version that this server learns of, in order. None means deleted.
        self.on_change: Callable[[str, Room | None], None] = lambda code, room: None

    def read(self, code: str) -> Room:
        """The room, with everything that any server had committed when this was called."""
        return self._await(code, _Job())

    def recall(self, code: str) -> Room | None:
        """The room as this server last saw it."""
        with self._lock:
            return self._rooms.get(code)

    def refresh(self, code: str) -> None:
        """Look for other servers' changes, without waiting."""
        self._enqueue(code, _Job())

    def change(self, code: str, command: Command, receipt: str | None = None) -> Room:
        """The room, once the records are on disk. The command may look at the receipt named."""
        return self._await(code, _Job(command, receipt))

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

    def _await(self, code: str, job: _Job) -> Room:
        batch, place = self._enqueue(code, job)
        return batch.wait(place)

    def _enqueue(self, code: str, job: _Job) -> tuple[_Batch, int]:
        # Reads go apart, so that a room can still be read when it cannot be written.
        writes = job.command is not None
        with self._lock:
            idle = code not in self._queues
            queue = self._queues.setdefault(code, [])
            for batch in queue:
                if batch.takes(writes):
                    break
            else:
                queue.append(batch := _Batch(writes))
            place = len(batch.jobs)
            batch.jobs.append(job)
        if idle:
            threading.Thread(target=self._work, args=[code], daemon=True).start()
        return batch, place

    def _work(self, code: str) -> None:
        while batch := self._next_batch(code):
            batch.settle(self._serve(code, batch))

    def _next_batch(self, code: str) -> _Batch | None:
        with self._lock:
            if self._queues[code]:
                return self._queues[code].pop(0)
            del self._queues[code]
            return None

    def _serve(self, code: str, batch: _Batch) -> Sequence[Room | Exception]:
        try:
            known = self.recall(code) or self._load(code)
            if batch.writes:
                return self._commit(known, batch.jobs)
            return [self._catch_up(known)] * len(batch.jobs)
        except RefusalError as refusal:
            if isinstance(refusal, NotFoundError):
                self._learn(code, None)
            return [refusal] * len(batch.jobs)
        except Exception:
            log.exception("A change to a room failed.")
            failure = UnavailableError("The server could not do that. Please try again.")
            return [failure] * len(batch.jobs)

    def _load(self, code: str) -> Room:
        """Its pages are read at different moments, so nobody may see it until it has caught up."""
        room = self._call(self._transactions.read_without_routes, code)
        rounds, step = len(room.rounds), max(1, ROUTES_A_PAGE // max(1, len(room.players)))
        for first in range(1, rounds + 1, step):
            self._call(self._transactions.add_routes, room, first, min(rounds, first + step - 1))
        return room

    def _commit(self, known: Room, jobs: list[_Job]) -> list[Room | Exception]:
        commands = [job.command for job in jobs if job.command]
        receipts = [job.receipt for job in jobs if job.receipt]
        room, outcomes = self._call(self._transactions.commit, known, commands, receipts)
        if self._has_complained and room.version > known.version:
            self._has_complained = False
            log.info("The database is storing changes again.")
        self._learn(room.code, room)
        return [outcome if isinstance(outcome, Exception) else room for outcome in outcomes]

    def _catch_up(self, known: Room) -> Room:
        room = self._call(self._transactions.catch_up, known)
        self._learn(room.code, room)
        return room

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
