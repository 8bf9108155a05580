"""A class's routes summed up. No size here depends on how large the class is."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from typing import Any

from msgspec import Struct

from crowflies.algorithms.solution import Solution
from crowflies.play.verdicts import Verdict
from crowflies.puzzles import registry
from crowflies.puzzles.protocol import Board

Route = tuple[Any, ...]
StopPair = tuple[Any, Any]

# More than any level's board has. On a larger board the least used are dropped.
MAX_LEGS = 1200
# In per cent. A gap that is exactly on an edge belongs to the bin below it.
BIN_EDGES = (2, 5, 10, 20, 50)
BIN_LABELS = (
    "Shortest",
    f"Up to {BIN_EDGES[0]}%",
    *(f"{low}–{high}%" for low, high in pairwise(BIN_EDGES)),
    f"Over {BIN_EDGES[-1]}%",
    "Invalid",
)


class HeatMap(Struct, frozen=True):
    # Two stops and how many routes join them in either direction, the most used first.
    legs: list[tuple[Any, Any, int]]
    # How many answered that there is no route.
    no_route: int


class Histogram(Struct, frozen=True):
    labels: Sequence[str]
    counts: list[int]
    # The first attempt's counts, where there was a second.
    before: list[int] | None


class Mistake(Struct, frozen=True):
    leg: StopPair
    count: int


def heat_map(board: Board, routes: Mapping[Route, int]) -> HeatMap:
    """Invalid routes count too: leaving them out would give away which ones they are."""
    uses = _count_legs((board.legs(route), players) for route, players in routes.items())
    drawable = {stop for stop in set().union(*routes) if _is_on(board, stop)}
    legs = [(a, b, count) for (a, b), count in uses.most_common() if {a, b} <= drawable and a != b]
    return HeatMap(legs[:MAX_LEGS], no_route=routes.get((), 0))


def histogram(verdicts: Sequence[Verdict], before: Sequence[Verdict] | None) -> Histogram:
    return Histogram(BIN_LABELS, _counts(verdicts), None if before is None else _counts(before))


def commonest_mistake(
    board: Board, longer_routes: Mapping[Route, int], best: Solution[Any]
) -> Mistake | None:
    mistakes = registry.puzzle(board.puzzle).mistakes
    blame = _count_legs(
        (mistakes(board, list(route), best), players) for route, players in longer_routes.items()
    )
    return Mistake(*blame.most_common(1)[0]) if blame else None


def bin_of(verdict: Verdict) -> int:
    if verdict.gap_percent is None:
        return len(BIN_LABELS) - 1
    if verdict.verdict == "shortest":
        return 0
    return 1 + bisect_left(BIN_EDGES, verdict.gap_percent)


def _counts(verdicts: Iterable[Verdict]) -> list[int]:
    bins = Counter(map(bin_of, verdicts))
    return [bins[index] for index in range(len(BIN_LABELS))]


def _count_legs(groups: Iterable[tuple[Iterable[StopPair], int]]) -> Counter[StopPair]:
    """How many players use each leg, given each route's legs and its number of players."""
    uses: Counter[StopPair] = Counter()
    for legs, players in groups:
        uses.update(dict.fromkeys(((a, b) if a < b else (b, a) for a, b in legs), players))
    return uses


def _is_on(board: Board, stop: Any) -> bool:
    # Python would count a negative index from the end.
    if isinstance(stop, int) and stop < 0:
        return False
    try:
        x, y = registry.puzzle(board.puzzle).position(board, stop)
    except (IndexError, OverflowError):
        return False
    return 0 <= x <= board.width and 0 <= y <= board.height
