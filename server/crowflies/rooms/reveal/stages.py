"""A round's results, uncovered in stages. A stage shows what the earlier ones did, and no more
than its own part besides, so a second attempt can follow the heat map or the histogram.
"""

import threading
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
from crowflies.rooms.gradebook import grades, scores
from crowflies.rooms.records import Person, Round, Stage, reaches
from crowflies.rooms.reveal import charts
from crowflies.rooms.reveal.charts import HeatMap, Histogram, Mistake, Route
from crowflies.rooms.reveal.standings import Ranking, Standing
from crowflies.rooms.room import RECORD_BYTES, Room
from crowflies.rooms.storage.store import Offload, in_place

TOP_ROWS = 10
_REPAIR = msgspec.json.Decoder(Repair[int | tuple[int, int]] | None)

FindRepair = Callable[[Board, list[Any], Solution[Any]], Repair[Any] | None]


class Optimum(Struct, frozen=True):
    route: list[Any]
    length: float
    proven: bool
    # How many players found a shortest route.
    found_by: int
    mistake: Mistake | None


class Standings(Struct, frozen=True):
    # This round's top rows, and how many are ranked in all. Both include the rival.
    rows: list[Standing]
    ranked: int
    # The top rows over all rounds so far.
    totals: list[Standing]


class SharedResults(Struct, omit_defaults=True):
    """What the projector and every student see."""

    stage: Stage
    players: int
    answered: int
    heat_map: HeatMap
    histogram: Histogram | None = None
    optimum: Optimum | None = None
    standings: Standings | None = None


class OwnResult(Struct, omit_defaults=True):
    """What one student alone sees. `route` is None where they sent none."""

    route: list[Any] | None
    # From the optimum on. A shortest route has no repair.
    verdict: Verdict | None = None
    bin: int | None = None
    score: int | None = None
    repair: Repair[Any] | None = None
    # With the standings.
    rank: int | None = None
    total: int | None = None
    total_rank: int | None = None


class Reveal:
    """A closed round's results. Each part is worked out when first shown, once a distinct route."""

    def __init__(
        self,
        room: Room,
        round_: Round,
        totalled: Sequence[Round],
        only: int | None = None,
        offload: Offload = in_place,
        find_repair: FindRepair = hints.repair,
    ) -> None:
        """On a personal board, the results are those of `only` that player."""
        self._offload, self._find_repair = offload, find_repair
        self._board, self._best = ids.decode(round_.board_id), round_.best
        self._anonymous = room.settings.anonymous
        present = room.present() if only is None else [room.player(only)]
        sent = {p.id: it for p in present if (it := room.counting(round_.number, p.id))}
        firsts = room.attempt(round_.number, 1) if round_.attempt == 2 else {}
        # Whoever joined after the close is left out, so that no join changes a reveal.
        players = [p for p in present if p.id in sent or p.joined_at <= round_.ended_at()]

        # Each of these is by player.
        self._names = {p.id: p.name for p in players}
        self._totals = {p.id: grades.points(room, Person(p, None), totalled) for p in players}
        self._scores = room.scores[round_.number]
        self._verdicts = {p: it.verdict for p, it in sent.items()}
        self._first_verdicts = {p: firsts[p].verdict for p in sent if p in firsts}
        # Routes and repairs are kept as JSON, so that a term's reveals fit in the cache together.
        self._routes = {p: it.route for p, it in sent.items()}
        self._repairs: dict[str, bytes] = {}

        self._shared: dict[Stage, SharedResults] = {}
        self._lock = threading.Lock()
        self.weight = RECORD_BYTES * (10 + len(players)) + sum(map(len, self._routes.values()))

    def shared(self, stage: Stage) -> SharedResults:
        with self._lock:
            if stage not in self._shared:
                self._shared[stage] = self._offload(partial(self._work_out_shared, stage))
            return self._shared[stage]

    def own(self, player: int, stage: Stage) -> OwnResult:
        """Any player may ask, even one who joined after these results were worked out."""
        text = self._routes.get(player, "")
        route = self._unpacked(text) if text else None
        own = OwnResult(None if route is None else list(route))
        if route is not None and reaches(stage, "optimum"):
            verdict = self._verdicts[player]
            own.verdict, own.bin = _final_verdict(route, verdict), charts.bin_of(verdict)
            own.score = self._scores[player]
            if self.needs_search(player, stage):
                found = self._find_repair(self._board, list(route), self._best)
                self._repairs[text] = msgspec.json.encode(found)
            own.repair = _REPAIR.decode(self._repairs.get(text, b"null"))
        if player in self._totals and reaches(stage, "standings"):
            own.rank = None if route is None else self._round_ranking.rank(self._scores[player])
            own.total = self._totals[player]
            own.total_rank = self._total_ranking.rank(own.total)
        return own

    def needs_search(self, player: int, stage: Stage) -> bool:
        """Whether `own` has yet to search for a repair, which takes a while."""
        if player not in self._routes or not reaches(stage, "optimum"):
            return False
        is_shortest = self._verdicts[player].verdict == "shortest"
        return not is_shortest and self._routes[player] not in self._repairs

    def _work_out_shared(self, stage: Stage) -> SharedResults:
        shown = SharedResults(stage, len(self._names), len(self._routes), self._heat_map)
        if reaches(stage, "histogram"):
            before = list(self._first_verdicts.values())
            shown.histogram = charts.histogram(list(self._verdicts.values()), before or None)
        if reaches(stage, "optimum"):
            shown.optimum = self._optimum
        if reaches(stage, "standings"):
            shown.standings = Standings(
                rows=self._round_ranking.top(TOP_ROWS, anonymous=self._anonymous),
                ranked=len(self._round_ranking),
                totals=self._total_ranking.top(TOP_ROWS, anonymous=self._anonymous),
            )
        return shown

    @cached_property
    def _heat_map(self) -> HeatMap:
        return charts.heat_map(self._board, self._tally(self._routes.values()))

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

    @cached_property
    def _round_ranking(self) -> Ranking:
        rows = [
            Standing(name=self._names[p], score=self._scores[p], gap_percent=verdict.gap_percent)
            for p, verdict in self._verdicts.items()
        ]
        puzzle = registry.puzzle(self._board.puzzle)
        if puzzle.rivals:
            name, play = next(iter(puzzle.rivals.items()))
            verdict = judge(self._board, play(self._board), self._best)
            title, score = puzzle.replays[name].title, scores.score(verdict)
            rows.append(
                Standing(name=title, score=score, gap_percent=verdict.gap_percent, rival=True)
            )
        return Ranking(rows)

    @cached_property
    def _total_ranking(self) -> Ranking:
        return Ranking(
            Standing(name=name, score=self._totals[p]) for p, name in self._names.items()
        )

    def _routes_judged(self, verdict: str) -> Counter[Route]:
        return self._tally(
            self._routes[p] for p, it in self._verdicts.items() if it.verdict == verdict
        )

    def _tally(self, routes: Iterable[str]) -> Counter[Route]:
        return Counter({self._unpacked(text): count for text, count in Counter(routes).items()})

    def _unpacked(self, text: str) -> Route:
        return tuple(read_route(self._board, msgspec.json.decode(text)))


def _final_verdict(route: Route, verdict: Verdict) -> Verdict:
    """A verdict is stored as it was worded during play, when a wrong "No route" could be mended."""
    if route or verdict.verdict != "invalid":
        return verdict
    return replace(verdict, message="You said that there is no route, but there is one.")
