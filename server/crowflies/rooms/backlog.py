"""A test's steps are stored and acknowledged first, and marked soon after.

A list that waits has no score, and `Room.score` refuses to give one. So whatever needs scores asks
here for its room, and nothing rests on the marking in the background having been done.
"""

import threading
from collections.abc import Callable
from contextlib import suppress
from weakref import WeakValueDictionary

from msgspec.structs import replace

from crowflies.errors import RefusalError, UnavailableError
from crowflies.rooms.marking import Marking
from crowflies.rooms.personal_boards import PersonalBoards
from crowflies.rooms.records import Record, Round, StepList
from crowflies.rooms.room import Room
from crowflies.rooms.storage.store import RoomStore

# A page sends every change. Gathered for this long, they are marked in batches, the latest alone.
GATHER_SECONDS = 1


class Backlog:
    def __init__(self, store: RoomStore, boards: PersonalBoards, marking: Marking) -> None:
        self._store, self._boards, self._marking = store, boards, marking
        self._lock = threading.Lock()
        self._is_closed = False
        # Both are by room.
        self._timers: dict[str, threading.Timer] = {}
        self._turns: WeakValueDictionary[str, threading.Semaphore] = WeakValueDictionary()

    def marked(self, room: Room, is_needed: Callable[[StepList], bool] = lambda it: True) -> Room:
        """This room or a later one, in which the lists that are needed have their credit."""
        if not any(map(is_needed, room.unmarked.values())):
            return room
        with self._lock:
            turn = self._turns.setdefault(room.code, threading.Semaphore())
        with turn:
            # The turn before may have done the work.
            room = self._store.recall(room.code) or room
            return self._mark_all(room) if any(map(is_needed, room.unmarked.values())) else room

    def notice(self, room: Room) -> None:
        """Told of every reading of a room, so what a restart or a failure left is taken up."""
        with self._lock:
            if room.unmarked and room.code not in self._timers and not self._is_closed:
                timer = threading.Timer(GATHER_SECONDS, self._catch_up, [room.code])
                self._timers[room.code], timer.daemon = timer, True
                timer.start()

    def close(self) -> None:
        with self._lock:
            self._is_closed = True
            for timer in self._timers.values():
                timer.cancel()

    def _catch_up(self, code: str) -> None:
        with self._lock:
            del self._timers[code]
        # The room may be gone, and a dead worker or database is logged where it is met.
        with suppress(RefusalError):
            if room := self._store.recall(code):
                self.marked(room)

    def _mark_all(self, room: Room) -> Room:
        waiting = list(room.unmarked.values())
        credits = self._marking.credit_all([(self._round(room, it), it.steps) for it in waiting])
        marked = [replace(it, credit=credit) for it, credit in zip(waiting, credits, strict=True)]

        def keep(latest: Room) -> list[Record]:
            """A player may have sent other steps meanwhile."""
            pairs = zip(waiting, marked, strict=True)
            return [new for old, new in pairs if latest.unmarked.get(old.place()) == old]

        # Grades can be read even while the database cannot be written.
        with suppress(UnavailableError):
            self._store.change(room.code, keep)
        return room.after(marked)

    def _round(self, room: Room, sent: StepList) -> Round:
        own = self._boards.opened(room, sent.player, sent.round)
        assert own, "steps are taken only on a board that has been opened"
        return own
