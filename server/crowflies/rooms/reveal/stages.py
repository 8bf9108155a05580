"""A round's results, uncovered in stages. A stage shows what the earlier ones did, and no more
than its own part besides, so a second attempt can follow the heat map or the histogram.
"""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import cached_property
from typing import Any, Literal, get_args

from msgspec import Struct
from msgspec.structs import replace

from crowflies.algorithms.solution import Solution
from crowflies.play import hints
from crowflies.play.verdicts import Verdict, judge, read_route
from crowflies.puzzles import registry
from crowflies.puzzles.protocol import Board, Repair
from crowflies.rooms.gradebook.scoring import Answer, score
from crowflies.rooms.reveal import charts
from crowflies.rooms.reveal.charts import HeatMap, Histogram, Mistake, Route
from crowflies.rooms.reveal.standings import Row, Table

Stage = Literal["heat-map", "histogram", "optimum", "standings"]
STAGES: tuple[Stage, ...] = get_args(Stage)

TOP_ROWS = 10

FindRepair = Callable[[Board, list[Any], Solution[Any]], Repair[Any] | None]


class Entry(Struct, frozen=True):
    """One player's part in a round."""

    player: int
    name: str
    # The answer that counts, if there is one.
    answer: Answer | None
    # Where the round had a second attempt, the answer that stood at the end of the first.
    before: Answer | None = None
    # The sum of this player's scores in the earlier rounds that count.
    earlier: int = 0


class Optimum(Struct, frozen=True):
    route: list[Any]
    length: float
    proven: bool
    # How many players found a shortest route.
    found_by: int
    mistake: Mistake | None


class Standings(Struct, frozen=True):
    # This round's top rows, and how many are ranked in all. Both include the rival.
    rows: list[Row]
    ranked: int
    # The top rows over all rounds so far.
    totals: list[Row]


class Shared(Struct, omit_defaults=True):
    """What the projector and every student see."""

    stage: Stage
    players: int
    answered: int
    heat_map: HeatMap
    histogram: Histogram | None = None
    optimum: Optimum | None = None
    standings: Standings | None = None


class Own(Struct, omit_defaults=True):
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
    """One round's results. Each part is worked out when first shown, once a distinct route."""

    def __init__(
        self,
        board: Board,
        best: Solution[Any],
        entries: Iterable[Entry],
        *,
        speed: bool = False,
        counts: bool = True,
        find_repair: FindRepair = hints.repair,
    ) -> None:
        self._board, self._best, self._find_repair = board, best, find_repair
        self._counts = counts
        self._puzzle = registry.puzzle(board.puzzle)
        self._entries = {entry.player: entry for entry in entries}
        self._answers = {e.player: e.answer for e in self._entries.values() if e.answer}
        self._scores = {p: score(answer, speed=speed) for p, answer in self._answers.items()}
        # Stored as JSON, a cell comes back as a list, which cannot be counted.
        self._routes = {p: tuple(read_route(board, a.route)) for p, a in self._answers.items()}
        self._repairs: dict[Route, Repair[Any] | None] = {}

    def shared(self, stage: Stage, *, anonymous: bool = False, top: int = TOP_ROWS) -> Shared:
        shown = Shared(stage, len(self._entries), len(self._answers), self._heat_map)
        if reaches(stage, "histogram"):
            shown.histogram = self._histogram
        if reaches(stage, "optimum"):
            shown.optimum = self._optimum
        if reaches(stage, "standings"):
            shown.standings = Standings(
                rows=self._round_table.top(top, anonymous=anonymous),
                ranked=len(self._round_table),
                totals=self._total_table.top(top, anonymous=anonymous),
            )
        return shown

    def own(self, player: int, stage: Stage) -> Own:
        """Any player may ask, even one who joined after these results were worked out."""
        answer = self._answers.get(player)
        own = Own(answer.route if answer else None)
        if answer and reaches(stage, "optimum"):
            own.verdict, own.bin = _final_verdict(answer), charts.bin_of(answer.verdict)
            own.score = self._scores[player]
            if answer.verdict.verdict != "shortest":
                own.repair = self._repair(self._routes[player])
        if player in self._entries and reaches(stage, "standings"):
            own.rank = self._round_table.rank(self._scores[player]) if answer else None
            own.total = self._total(player)
            own.total_rank = self._total_table.rank(own.total)
        return own

    @cached_property
    def _heat_map(self) -> HeatMap:
        return charts.heat_map(self._board, Counter(self._routes.values()))

    @cached_property
    def _histogram(self) -> Histogram:
        before = [entry.before.verdict for entry in self._entries.values() if entry.before]
        return charts.histogram([a.verdict for a in self._answers.values()], before or None)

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
    def _round_table(self) -> Table:
        rows = [
            Row(
                name=self._entries[player].name,
                score=self._scores[player],
                gap_percent=answer.verdict.gap_percent,
            )
            for player, answer in self._answers.items()
        ]
        if self._puzzle.rivals:
            rows.append(self._rival_row())
        return Table(rows)

    @cached_property
    def _total_table(self) -> Table:
        return Table(Row(name=e.name, score=self._total(p)) for p, e in self._entries.items())

    def _rival_row(self) -> Row:
        name, play = next(iter(self._puzzle.rivals.items()))
        route = play(self._board)
        verdict = judge(self._board, route, self._best)
        return Row(
            name=self._puzzle.replays[name].title,
            score=score(Answer(route, verdict)),
            gap_percent=verdict.gap_percent,
            rival=True,
        )

    def _total(self, player: int) -> int:
        return self._entries[player].earlier + (self._scores.get(player, 0) if self._counts else 0)

    def _routes_judged(self, verdict: str) -> Counter[Route]:
        return Counter(
            route
            for player, route in self._routes.items()
            if self._answers[player].verdict.verdict == verdict
        )

    def _repair(self, route: Route) -> Repair[Any] | None:
        if route not in self._repairs:
            self._repairs[route] = self._find_repair(self._board, list(route), self._best)
        return self._repairs[route]


def _final_verdict(answer: Answer) -> Verdict:
    """A verdict is stored as it was worded during play, when a wrong "No route" could be mended."""
    if answer.route or answer.verdict.verdict != "invalid":
        return answer.verdict
    return replace(answer.verdict, message="You said that there is no route, but there is one.")


def reaches(stage: Stage, part: Stage) -> bool:
    """Whether a reveal that has got to `stage` shows `part`."""
    return STAGES.index(stage) >= STAGES.index(part)
