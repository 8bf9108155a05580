"""A round's results, uncovered in stages. A stage shows what the earlier ones did, and no more
than its own part besides, so a second attempt can follow the heat map or the histogram.

Here is what every round has: who took part, and the standings. `routes` and `steps` add the rest.
"""

import threading
from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cached_property
from typing import Any, ClassVar, Generic, TypeVar

from msgspec import Struct

from crowflies.rooms.gradebook import grades
from crowflies.rooms.records import Person, Round, Stage, StepList, Submission, reaches
from crowflies.rooms.reveal.standings import Ranking, Standing
from crowflies.rooms.room import RECORD_BYTES, Room

TOP_ROWS = 10

W = TypeVar("W", Submission, StepList)


class Standings(Struct, frozen=True):
    # This round's top rows, and how many are ranked in all. Both include the rival.
    rows: list[Standing]
    ranked: int
    # The top rows over all rounds so far.
    totals: list[Standing]


class SharedResults(Struct, omit_defaults=True, kw_only=True):
    """What the projector and every student see."""

    stage: Stage
    players: int
    answered: int
    standings: Standings | None = None

    def for_players(self) -> "SharedResults":
        return self


class OwnResult(Struct, omit_defaults=True, kw_only=True):
    """What one student alone sees."""

    # From the optimum on.
    bin: int | None = None
    score: int | None = None
    # With the standings.
    rank: int | None = None
    total: int | None = None
    total_rank: int | None = None


class Reveal(ABC, Generic[W]):
    """A closed round's results. Each part is worked out when it is first shown."""

    kind: ClassVar[type[Any]]

    def __init__(
        self, room: Room, round_: Round, totalled: Sequence[Round], only: int | None
    ) -> None:
        """On a personal board, the results are those of `only` that player."""
        self._round, self._anonymous = round_, room.settings.anonymous
        present = room.present() if only is None else [room.player(only)]
        counting = {p.id: room.counting(round_.number, p.id) for p in present}
        firsts = room.attempt(round_.number, 1) if round_.attempt == 2 else {}

        # Each of these is by player.
        self._sent: dict[int, W] = {
            p: it for p, it in counting.items() if isinstance(it, self.kind)
        }
        self._firsts: dict[int, W] = {
            p: it for p in self._sent if isinstance(it := firsts.get(p), self.kind)
        }
        # Whoever joined after the close is left out, so that no join changes a reveal.
        players = [p for p in present if p.id in self._sent or p.joined_at <= round_.ended_at()]
        self._names = {p.id: p.name for p in players}
        self._totals = {p.id: grades.points(room, Person(p, None), totalled) for p in players}
        self._scores = {p: room.score(round_.number, p) for p in self._sent}

        self._shared: dict[Stage, SharedResults] = {}
        self._lock = threading.Lock()
        self.weight: int = RECORD_BYTES * (10 + len(players))
        self.weight += sum(it.size() for it in self._sent.values())

    def shared(self, stage: Stage) -> SharedResults:
        with self._lock:
            if stage not in self._shared:
                self._shared[stage] = self._work_out_shared(stage)
            return self._shared[stage]

    def own(self, player: int, stage: Stage) -> OwnResult:
        """Any player may ask, even one who joined after these results were worked out."""
        own, has_sent = self._work_out_own(player, stage), player in self._sent
        if has_sent and reaches(stage, "optimum"):
            own.score = self._scores[player]
        if player in self._totals and reaches(stage, "standings"):
            own.rank = self._round_ranking.rank(self._scores[player]) if has_sent else None
            own.total = self._totals[player]
            own.total_rank = self._total_ranking.rank(own.total)
        return own

    @abstractmethod
    def needs_worker(self, player: int, stage: Stage) -> bool:
        """Whether `own` has yet to ask a worker for something, which takes a while."""

    @abstractmethod
    def _work_out_shared(self, stage: Stage) -> SharedResults: ...

    @abstractmethod
    def _work_out_own(self, player: int, stage: Stage) -> OwnResult: ...

    @abstractmethod
    def _rows(self) -> list[Standing]: ...

    def _summary(self, stage: Stage) -> dict[str, Any]:
        """The fields of `SharedResults`."""
        summary = {"stage": stage, "players": len(self._names), "answered": len(self._sent)}
        if not reaches(stage, "standings"):
            return summary
        standings = Standings(
            rows=self._round_ranking.top(TOP_ROWS, anonymous=self._anonymous),
            ranked=len(self._round_ranking),
            totals=self._total_ranking.top(TOP_ROWS, anonymous=self._anonymous),
        )
        return {**summary, "standings": standings}

    @cached_property
    def _round_ranking(self) -> Ranking:
        return Ranking(self._rows())

    @cached_property
    def _total_ranking(self) -> Ranking:
        return Ranking(
            Standing(name=name, score=self._totals[p]) for p, name in self._names.items()
        )
