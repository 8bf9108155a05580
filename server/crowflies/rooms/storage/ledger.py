"""The one way to read or change a room.

Each room has a queue. All that joined it while the last commit was being written goes into the
next one together, so a thousand routes cost a few commits, and a thousand reads a few queries.
"""

import logging
import threading
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain
from typing import Any, Protocol, TypeVar

from cachetools import TTLCache

from crowflies.errors import NotFoundError, RefusalError, UnavailableError
from crowflies.rooms.records import Record, Settings
from crowflies.rooms.room import Command, Room
from crowflies.rooms.storage.database import DatabaseUnavailableError
from crowflies.rooms.storage.store import Store

T = TypeVar("T")

# Small enough that one batch is being acknowledged while the next is being written.
MAX_BATCH = 500
ANSWER_SECONDS = 20
WATCH_EVERY_SECONDS = 0.5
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
class Done:
    room: Room
    records: Sequence[Record] = ()


class _Job:
    """Like a Future, at a fraction of its cost under gevent. Without a command, it only reads."""

    def __init__(self, command: Command | None = None, receipt: str | None = None) -> None:
        self.command, self.receipt = command, receipt
        self.finished = threading.Event()
        self.due = time.monotonic() + ANSWER_SECONDS
        self._outcome: Done | Exception | None = None

    def finish(self, outcome: Done | Exception) -> None:
        self._outcome = outcome
        self.finished.set()

    def result(self) -> Done:
        self.finished.wait()
        if isinstance(self._outcome, Done):
            return self._outcome
        raise self._outcome or DatabaseUnavailableError("no answer")


class Ledger:
    def __init__(self, store: Store, offload: Offload = in_place) -> None:
        self._store, self._offload = store, offload
        self._lock = threading.Lock()
        # A job stays in its room's queue until it has been served.
        self._queues: dict[str, list[_Job]] = {}
        self._is_watching = False
        self._rooms: TTLCache[str, Room] = TTLCache(
            CACHE_BYTES, CACHE_SECONDS, getsizeof=lambda room: min(room.weight, CACHE_BYTES)
        )
        self._quiet_until = 0.0
        self._has_complained = False
        # Told of each version that this server learns of, in order. None means deleted.
        self.on_change: Callable[[str, Room | None], None] = lambda code, room: None

    def read(self, code: str) -> Room:
        """The room, with everything that any server had committed when this was called."""
        return self._enqueue(code, _Job()).result().room

    def recall(self, code: str) -> Room | None:
        """The room as this server last saw it."""
        with self._lock:
            return self._rooms.get(code)

    def refresh(self, code: str) -> None:
        """Look for other servers' changes, without waiting."""
        self._enqueue(code, _Job())

    def change(self, code: str, command: Command, receipt: str | None = None) -> Done:
        """Returns once the records are on disk. The command may look at the receipt named."""
        return self._enqueue(code, _Job(command, receipt)).result()

    def create(self, settings: Settings, now: float, receipt: str | None = None) -> str:
        return self._call(self._store.create, settings, now, receipt)

    def delete(self, code: str, receipt: str | None = None) -> None:
        self._call(self._store.delete, code, receipt)
        self.refresh(code)

    def room_of(self, receipt: str) -> str | None:
        return self._call(self._store.room_of, receipt)

    def receipt(self, code: str, key: str) -> str | None:
        return self._call(self._store.receipt, code, key)

    def summaries(self) -> list[dict[str, Any]]:
        return self._call(self._store.summaries)

    def check(self) -> None:
        self._call(self._store.check)

    def _enqueue(self, code: str, job: _Job) -> _Job:
        with self._lock:
            idle = code not in self._queues
            self._queues.setdefault(code, []).append(job)
            was_watching, self._is_watching = self._is_watching, True
        if not was_watching:
            threading.Thread(target=self._watch, daemon=True).start()
        if idle:
            threading.Thread(target=self._work, args=[code], daemon=True).start()
        return job

    def _work(self, code: str) -> None:
        batch: list[_Job] = []
        while batch := self._next_batch(code, served=len(batch)):
            # Apart, so that a room can still be read when it cannot be written.
            self._serve(code, [job for job in batch if job.command], self._commit)
            self._serve(code, [job for job in batch if not job.command], self._catch_up)

    def _next_batch(self, code: str, served: int) -> list[_Job]:
        with self._lock:
            queue = self._queues[code]
            del queue[:served]
            if not queue:
                del self._queues[code]
            return queue[:MAX_BATCH]

    def _watch(self) -> None:
        """Let go of whoever has waited too long. One watch costs less than a timer for each."""
        while True:
            time.sleep(WATCH_EVERY_SECONDS)
            with self._lock:
                if not self._queues:
                    self._is_watching = False
                    return
                for job in chain.from_iterable(self._queues.values()):
                    if job.due <= time.monotonic():
                        job.finished.set()

    def _serve(self, code: str, jobs: list[_Job], work: Callable[[Room, list[_Job]], None]) -> None:
        if not jobs:
            return
        try:
            work(self.recall(code) or Room(code), jobs)
        except RefusalError as refusal:
            if isinstance(refusal, NotFoundError):
                self._learn(code, None)
            _refuse(jobs, refusal)
        except Exception:
            log.exception("A change to a room failed.")
            _refuse(jobs, UnavailableError("The server could not do that. Please try again."))

    def _commit(self, known: Room, jobs: list[_Job]) -> None:
        commands = [job.command for job in jobs if job.command]
        receipts = [job.receipt for job in jobs if job.receipt]
        room, outcomes = self._call(self._store.commit, known, commands, receipts)
        if self._has_complained and room.version > known.version:
            self._has_complained = False
            log.info("The database is storing changes again.")
        self._learn(room.code, room)
        for job, outcome in zip(jobs, outcomes, strict=True):
            job.finish(outcome if isinstance(outcome, Exception) else Done(room, outcome))

    def _catch_up(self, known: Room, jobs: list[_Job]) -> None:
        room = self._call(self._store.catch_up, known)
        self._learn(room.code, room)
        for job in jobs:
            job.finish(Done(room))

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
        # One each: an exception that is raised many times keeps every traceback.
        job.finish(type(refusal)(*refusal.args))
