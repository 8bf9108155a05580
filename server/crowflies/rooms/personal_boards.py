"""Each student's own board in a personal round. It is made when first opened, and then kept.

These boards stay out of `Room`: no grade needs them, and a term has tens of thousands.
"""

import threading

from cachetools import LRUCache
from msgspec.structs import replace

from crowflies.play.solving.workers import Workers
from crowflies.rooms import round_setup
from crowflies.rooms.records import Round
from crowflies.rooms.room import Room
from crowflies.rooms.storage.store import RoomStore
from crowflies.rooms.storage.transactions import BoardKey, StoredBoard

CACHED_BOARDS = 2000
# The others wait here and not in the workers' queue, so a live round's board goes ahead of them.
MADE_AT_ONCE = 3


class PersonalBoards:
    def __init__(self, store: RoomStore, workers: Workers) -> None:
        self._store, self._workers = store, workers
        self._lock = threading.Lock()
        self._known: LRUCache[BoardKey, StoredBoard] = LRUCache(CACHED_BOARDS)
        self._making = threading.Semaphore(MADE_AT_ONCE)

    def opened(self, room: Room, player: int, number: int) -> Round | None:
        """The round with this player's deadline and board, or None if they have no board yet."""
        round_ = room.round_for(player, number)
        if not round_.setup.personal:
            return round_
        key = BoardKey(room.code, number, player)
        with self._lock:
            stored = self._known.get(key)
        if stored is None and (stored := self._store.personal_board(key)) is None:
            return None
        return self._remember(key, stored, round_)

    def open(self, room: Room, player: int, number: int) -> Round:
        if found := self.opened(room, player, number):
            return found
        round_, key = room.round_for(player, number), BoardKey(room.code, number, player)
        with self._making:
            made = round_setup.solve(self._workers, round_.setup)
        # Two devices may ask at once, and both get the board that was stored first.
        stored = self._store.keep_personal_board(key, StoredBoard(made.board_id, made.best))
        return self._remember(key, stored, round_)

    def forget(self, code: str) -> None:
        with self._lock:
            for key in [key for key in self._known if key.room == code]:
                del self._known[key]

    def _remember(self, key: BoardKey, stored: StoredBoard, round_: Round) -> Round:
        with self._lock:
            self._known[key] = stored
        return replace(round_, board_id=stored.board_id, best=stored.best)
