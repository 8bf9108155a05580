"""Keeping each reveal until what it rests on changes, so that a class shares the work."""

import threading
from collections.abc import Hashable

from cachetools import TTLCache

from crowflies.play import hints
from crowflies.rooms.backlog import Backlog
from crowflies.rooms.gradebook import grades
from crowflies.rooms.marking import Marking
from crowflies.rooms.records import Round
from crowflies.rooms.reveal.routes import FindRepair, RoutesReveal
from crowflies.rooms.reveal.steps import StepsReveal
from crowflies.rooms.room import Room
from crowflies.rooms.storage.store import Offload

CACHE_BYTES = 64_000_000
CACHE_SECONDS = 600

AnyReveal = RoutesReveal | StepsReveal


class RevealCache:
    def __init__(
        self,
        offload: Offload,
        marking: Marking,
        backlog: Backlog,
        find_repair: FindRepair = hints.repair,
    ) -> None:
        self._backlog = backlog
        self._offload, self._marking, self._find_repair = offload, marking, find_repair
        self._lock = threading.Lock()
        self._reveals: TTLCache[tuple[str, int, int | None], tuple[Hashable, AnyReveal]] = TTLCache(
            CACHE_BYTES, CACHE_SECONDS, getsizeof=lambda it: min(it[1].weight + 1, CACHE_BYTES // 2)
        )

    def of(self, room: Room, round_: Round, now: float, only: int | None = None) -> AnyReveal:
        totalled = grades.totalled(room, round_, now)
        routes = [(it.number, room.route_versions.get(it.number)) for it in [*totalled, round_]]
        basis = (room.settings_version, round_.attempt, round_.ended_at(), *routes)
        key = room.code, round_.number, only
        if needed := {it.round for it in room.unmarked.values()} & {number for number, _ in routes}:
            room = self._backlog.marked(room, lambda it: it.round in needed)
        with self._lock:
            known = self._reveals.get(key)
            if known is None or known[0] != basis:
                known = basis, self._new(room, round_, totalled, only)
            self._reveals[key] = known
            return known[1]

    def forget(self, code: str) -> None:
        with self._lock:
            for key in [key for key in self._reveals if key[0] == code]:
                self._reveals.pop(key, None)

    def _new(self, room: Room, round_: Round, totalled: list[Round], only: int | None) -> AnyReveal:
        if round_.setup.exercise is None:
            return RoutesReveal(room, round_, totalled, only, self._offload, self._find_repair)
        return StepsReveal(room, round_, totalled, only, self._marking)
