"""From a room's stored routes to its reveals."""

import threading
from collections.abc import Hashable
from functools import partial
from typing import Any

import msgspec
from cachetools import TTLCache

from crowflies.play import hints, ids
from crowflies.rooms.gradebook import grades
from crowflies.rooms.gradebook.scoring import Answer, score
from crowflies.rooms.records import Round, Submission
from crowflies.rooms.reveal.stages import Entry, FindRepair, Own, Reveal, Shared, Stage, reaches
from crowflies.rooms.room import RECORD_BYTES, Room
from crowflies.rooms.storage.ledger import Offload

CACHE_BYTES = 64_000_000
CACHE_SECONDS = 600
# How many times larger a route is as Python objects than as JSON.
_UNPACKED = 25


class Results:
    """One closed round's reveal, worked out once however many ask for it."""

    def __init__(
        self, room: Room, round_: Round, offload: Offload, find_repair: FindRepair
    ) -> None:
        self._offload = offload
        self._anonymous = room.settings.anonymous
        self._lock = threading.Lock()
        self._shared: dict[Stage, Shared] = {}
        entries = _entries(room, round_)
        board = ids.decode(round_.board_id)
        self._reveal = Reveal(
            board,
            round_.best,
            entries,
            speed=round_.setup.speed,
            counts=round_.counts,
            find_repair=find_repair,
        )
        self._unrepaired = {entry.player for entry in entries if entry.answer}
        routes = (room.counting(round_.number, entry.player) for entry in entries)
        self.weight = sum(RECORD_BYTES + (len(r.route) if r else 0) * _UNPACKED for r in routes)

    def shared(self, stage: Stage) -> Shared:
        with self._lock:
            if stage not in self._shared:
                work = partial(self._reveal.shared, stage, anonymous=self._anonymous)
                self._shared[stage] = self._offload(work)
            return self._shared[stage]

    def own_is_ready(self, player: int, stage: Stage) -> bool:
        """False where `own` has yet to search for a repair."""
        return player not in self._unrepaired or not reaches(stage, "optimum")

    def own(self, player: int, stage: Stage) -> Own:
        if reaches(stage, "optimum"):
            self._unrepaired.discard(player)
        return self._reveal.own(player, stage)


class ResultsCache:
    def __init__(self, offload: Offload, find_repair: FindRepair = hints.repair) -> None:
        self._offload, self._find_repair = offload, find_repair
        self._lock = threading.Lock()
        self._results: TTLCache[tuple[str, int], tuple[Hashable, Results]] = TTLCache(
            CACHE_BYTES, CACHE_SECONDS, getsizeof=lambda it: min(it[1].weight + 1, CACHE_BYTES // 2)
        )

    def of(self, room: Room, round_: Round) -> Results:
        routes = [
            (room.route_versions.get(n), room.rounds[n].counts) for n in range(1, round_.number + 1)
        ]
        basis = (room.settings_version, round_.attempt, _closed_at(round_), *routes)
        with self._lock:
            known = self._results.get((room.code, round_.number))
            if known is None or known[0] != basis:
                known = basis, Results(room, round_, self._offload, self._find_repair)
            self._results[room.code, round_.number] = known
            return known[1]

    def forget(self, code: str) -> None:
        with self._lock:
            for key in [key for key in self._results if key[0] == code]:
                self._results.pop(key, None)


def routes(room: Room, number: int) -> list[dict[str, Any]]:
    speed = room.round(number).setup.speed
    return [
        {
            "id": player.id,
            "name": player.name,
            "route": msgspec.Raw(submission.route),
            "length": submission.verdict.length,
            "verdict": submission.verdict.verdict,
            "gap_percent": submission.verdict.gap_percent,
            "score": score(_marks(submission), speed=speed),
        }
        for player in room.present()
        if (submission := room.counting(number, player.id))
    ]


def _entries(room: Room, round_: Round) -> list[Entry]:
    """Whoever joined after the close is left out, so that no join changes a reveal."""
    firsts = room.attempt(round_.number, 1) if round_.attempt == 2 else {}
    earlier = [other for other in grades.counted(room) if other.number < round_.number]
    entries = []
    for player in room.present():
        counting, first = room.counting(round_.number, player.id), firsts.get(player.id)
        if counting or player.joined_at <= _closed_at(round_):
            entries.append(
                Entry(
                    player.id,
                    player.name,
                    answer=_answer(counting) if counting else None,
                    before=_marks(first) if first else None,
                    earlier=sum(grades.scores(room, player.id, earlier).values()),
                )
            )
    return entries


def _closed_at(round_: Round) -> float:
    return round_.clock(float("inf"))


def _answer(submission: Submission) -> Answer:
    return Answer(msgspec.json.decode(submission.route), submission.verdict, submission.seconds)


def _marks(submission: Submission) -> Answer:
    """An answer without its route, which a score does not need."""
    return Answer([], submission.verdict, submission.seconds)
