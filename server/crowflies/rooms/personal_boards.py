"""Each student's own board in a personal round. It is made when first opened, and then kept.

These boards stay out of `Room`: no grade needs them, and a term has tens of thousands. A class
opens them together, so they are looked up, made and stored in batches.
"""

import threading

from cachetools import LRUCache
from msgspec.structs import replace

from crowflies.play.solving.workers import Workers
from crowflies.rooms.batches import Batches
from crowflies.rooms.lessons import LessonBoard
from crowflies.rooms.records import Round
from crowflies.rooms.room import Room
from crowflies.rooms.storage.store import RoomStore
from crowflies.rooms.storage.transactions import RoundKey, StoredBoard

CACHED_BOARDS = 2000
READ_TOGETHER = 500
MADE_TOGETHER = 8
# Twice the workers, so that each has its next batch while its last is being stored.
BATCHES_AT_ONCE = 4


class PersonalBoards:
    def __init__(self, store: RoomStore, workers: Workers) -> None:
        self._store, self._workers = store, workers
        self._lock = threading.Lock()
        self._known: LRUCache[tuple[RoundKey, int], StoredBoard] = LRUCache(CACHED_BOARDS)
        self._reading = Batches(store.personal_boards, size=READ_TOGETHER, threads=1)
        self._making = Batches(self._make, size=MADE_TOGETHER, threads=BATCHES_AT_ONCE)

    def opened(self, room: Room, player: int, number: int) -> Round | None:
        """The round with this player's deadline and board, or None if they have no board yet."""
        round_ = room.round_for(player, number)
        if not round_.setup.personal:
            return round_
        key, seat = RoundKey(room.code, number), room.board_seat(number, player)
        with self._lock:
            stored = self._known.get((key, seat))
        if stored is None and (stored := self._reading.ask(key, seat)) is None:
            return None
        return self._remember(key, seat, stored, round_)

    def open(self, room: Room, player: int, number: int) -> Round:
        if found := self.opened(room, player, number):
            return found
        round_, key = room.round_for(player, number), RoundKey(room.code, number)
        stored = self._making.ask((key, round_.setup), player)
        assert stored
        return self._remember(key, player, stored, round_)

    def forget(self, code: str) -> None:
        with self._lock:
            for key in [key for key in self._known if key[0].room == code]:
                del self._known[key]

    def _make(
        self, wanted: tuple[RoundKey, LessonBoard], players: list[int]
    ) -> dict[int, StoredBoard]:
        key, setup = wanted
        made = self._workers.make_solved(setup.request(), len(players))
        boards = {player: StoredBoard(*it) for player, it in zip(players, made, strict=True)}
        # Two devices may ask at once, and both get the board that was stored first.
        return self._store.keep_personal_boards(key, boards)

    def _remember(self, key: RoundKey, player: int, stored: StoredBoard, round_: Round) -> Round:
        with self._lock:
            self._known[key, player] = stored
        return replace(round_, board_id=stored.board_id, best=stored.best)
