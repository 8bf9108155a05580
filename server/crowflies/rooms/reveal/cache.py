"""Keeping each reveal until what it rests on changes, so that a class shares the work."""

import threading
from collections.abc import Hashable

from cachetools import TTLCache

from crowflies.play import hints
from crowflies.rooms.records import Round
from crowflies.rooms.reveal.stages import FindRepair, Reveal
from crowflies.rooms.room import Room
from crowflies.rooms.storage.store import Offload

CACHE_BYTES = 64_000_000
CACHE_SECONDS = 600


class RevealCache:
    def __init__(self, offload: Offload, find_repair: FindRepair = hints.repair) -> None:
        self._offload, self._find_repair = offload, find_repair
        self._lock = threading.Lock()
        self._reveals: TTLCache[tuple[str, int], tuple[Hashable, Reveal]] = TTLCache(
            CACHE_BYTES, CACHE_SECONDS, getsizeof=lambda it: min(it[1].weight + 1, CACHE_BYTES // 2)
        )

    def of(self, room: Room, round_: Round) -> Reveal:
        routes = [
            (room.route_versions.get(n), room.rounds[n].counts) for n in range(1, round_.number + 1)
        ]
        basis = (room.settings_version, round_.attempt, round_.ended_at(), *routes)
        with self._lock:
            known = self._reveals.get((room.code, round_.number))
            if known is None or known[0] != basis:
                known = basis, Reveal(room, round_, self._offload, self._find_repair)
            self._reveals[room.code, round_.number] = known
            return known[1]

    def forget(self, code: str) -> None:
        with self._lock:
            for key in [key for key in self._reveals if key[0] == code]:
                self._reveals.pop(key, None)
