"""The results of a round of routes. Each part is worked out once for each distinct route."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, partial
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from crowflies.algorithms.solution import Solution
from crowflies.play import hints, ids
from crowflies.play.verdicts import Verdict, judge, read_route
from crowflies.puzzles import registry
from crowflies.puzzles.protocol import Board, Repair
from crowflies.rooms.gradebook import scores
from crowflies.rooms.records import Round, Stage, Submission, reaches
from crowflies.rooms.reveal import charts
from crowflies.rooms.reveal.charts import HeatMap, Histogram, Mistake, Route
from crowflies.rooms.reveal.stages import OwnResult, Reveal, SharedResults
from crowflies.rooms.reveal.standings import Standing
from crowflies.rooms.room import Room
from crowflies.rooms.storage.store import Offload, in_place

_REPAIR = msgspec.json.Decoder(Repair[int | tuple[int, int]] | None)

FindRepair = Callable[[Board, list[Any], Solution[Any]], Repair[Any] | None]


class Optimum(Struct, frozen=True):
    route: list[Any]
    length: float
    proven: bool
    # How many players found a shortest route.
    found_by: int
    mistake: Mistake | None


class SharedRoutes(SharedResults, kw_only=True):
    heat_map: HeatMap
    histogram: Histogram | None = None
    optimum: Optimum | None = None

    def for_players(self) -> SharedResults:
        """The heat map is the projector's. It is large, and made of other players' routes."""
        return replace(self, heat_map=replace(self.heat_map, legs=[]))


class OwnRoute(OwnResult, kw_only=True):
    # None where they sent none.
    route: list[Any] | None
    # From the optimum on. A shortest route has no repair.
    verdict: Verdict | None = None
    repair: Repair[Any] | None = None


class RoutesReveal(Reveal[Submission]):
    kind = Submission

    def __init__(
        self,
        room: Room,
        round_: Round,
        totalled: Sequence[Round],
        only: int | None = None,
        offload: Offload = in_place,
        find_repair: FindRepair = hints.repair,
    ) -> None:
        super().__init__(room, round_, totalled, only)
        self._offload, self._find_repair = offload, find_repair
        self._board, self._best = ids.decode(round_.board_id), round_.best
        # By route. Both are kept as JSON, so that a term's reveals fit in the cache together.
        self._repairs: dict[str, bytes] = {}

    def needs_worker(self, player: int, stage: Stage) -> bool:
        sent = self._sent.get(player)
        if sent is None or not reaches(stage, "optimum"):
            return False
        return sent.verdict.verdict != "shortest" and sent.route not in self._repairs

    def _work_out_own(self, player: int, stage: Stage) -> OwnRoute:
        sent = self._sent.get(player)
        if sent is None:
            return OwnRoute(route=None)
        route = self._unpacked(sent.route)
        own = OwnRoute(route=list(route))
        if reaches(stage, "optimum"):
            own.verdict, own.bin = _final_verdict(route, sent.verdict), charts.bin_of(sent.verdict)
            if self.needs_worker(player, stage):
                found = self._find_repair(self._board, list(route), self._best)
                self._repairs[sent.route] = msgspec.json.encode(found)
            own.repair = _REPAIR.decode(self._repairs.get(sent.route, b"null"))
        return own

    def _work_out_shared(self, stage: Stage) -> SharedRoutes:
        return self._offload(partial(self._charted, stage))

    def _charted(self, stage: Stage) -> SharedRoutes:
        shown = SharedRoutes(**self._summary(stage), heat_map=self._heat_map)
        if reaches(stage, "histogram"):
            before = [it.verdict for it in self._firsts.values()]
            verdicts = [it.verdict for it in self._sent.values()]
            shown.histogram = charts.histogram(verdicts, before or None)
        if reaches(stage, "optimum"):
            shown.optimum = self._optimum
        return shown

    @cached_property
    def _heat_map(self) -> HeatMap:
        return charts.heat_map(self._board, self._tally(self._sent.values()))

    @cached_property
    def _optimum(self) -> Optimum:
        best = self._best
        return Optimum(
            best.route,
            best.length,
            best.proven,
            found_by=self._routes_judged("shortest").total(),
            mistake=charts.commonest_mistake(self._board, self._routes_judged("longer"), best),
        )

    def _rows(self) -> list[Standing]:
        rows = [
            Standing(name=self._names[p], score=self._scores[p], gap_percent=it.verdict.gap_percent)
            for p, it in self._sent.items()
        ]
        puzzle = registry.puzzle(self._board.puzzle)
        if puzzle.rivals:
            name, play = next(iter(puzzle.rivals.items()))
            verdict = judge(self._board, play(self._board), self._best)
            title, score = puzzle.replays[name].title, scores.score(verdict)
            rows.append(
                Standing(name=title, score=score, gap_percent=verdict.gap_percent, rival=True)
            )
        return rows

    def _routes_judged(self, verdict: str) -> Counter[Route]:
        return self._tally(it for it in self._sent.values() if it.verdict.verdict == verdict)

    def _tally(self, sent: Iterable[Submission]) -> Counter[Route]:
        texts = Counter(it.route for it in sent)
        return Counter({self._unpacked(text): count for text, count in texts.items()})

    def _unpacked(self, text: str) -> Route:
        return tuple(read_route(self._board, msgspec.json.decode(text)))


def _final_verdict(route: Route, verdict: Verdict) -> Verdict:
    """A verdict is stored as it was worded during play, when a wrong "No route" could be mended."""
    if route or verdict.verdict != "invalid":
        return verdict
    return replace(verdict, message="You said that there is no route, but there is one.")
