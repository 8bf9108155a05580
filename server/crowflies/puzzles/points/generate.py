"""Making boards that are fair to draw and worth thinking about.

Points are scattered, then moved one at a time until the board passes every test of its level.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random

import numpy as np

from crowflies.algorithms.tours.distances import Point
from crowflies.algorithms.tours.shortest import good_route
from crowflies.errors import InputError
from crowflies.puzzles.points.board import EDGE, MAX_POINTS, MOST_SIDE, SIDE, SPACING, PointsBoard
from crowflies.puzzles.points.rivals import greedy_route
from crowflies.puzzles.points.rules import is_slow, legs_lacking, length, prove, shortest_with_toll
from crowflies.puzzles.protocol import Dimension, Level

# The page takes a stroke within 13 of a point to have touched it.
CLEARANCE = 16

# Scattered at random, squares jam once they cover 56% of a board, and crawl well before that.
_MOST_COVER = 0.45
# The least gap between points, as a share of the gap that a regular lattice would have.
_SPREAD = 0.5
_MOST_THROWS = 20_000
_MOST_MOVES = 1_000

DIMENSIONS = (
    Dimension("points", "Points", 3, MAX_POINTS, 50),
    Dimension("side", "Side of the board", 100, MOST_SIDE, None),
)


@dataclass(frozen=True)
class PointsRecipe:
    points: int
    # How many points the best route does not join to their nearest neighbour.
    traps: int
    # The least share by which the greedy route, and then any route at all, is longer than the best.
    greedy_gap: float
    margin: float


RECIPES: Mapping[Level, PointsRecipe] = {
    "easy": PointsRecipe(points=7, traps=1, greedy_gap=0, margin=0.005),
    "medium": PointsRecipe(points=12, traps=1, greedy_gap=0.01, margin=0.005),
    "hard": PointsRecipe(points=20, traps=2, greedy_gap=0.02, margin=0),
    "expert": PointsRecipe(points=35, traps=3, greedy_gap=0.04, margin=0),
}
_TINY = PointsRecipe(points=3, traps=0, greedy_gap=0, margin=0.005)


def generate(level: Level, seed: int, size: Mapping[str, int], puzzle: str = "line") -> PointsBoard:
    count = size.get("points", RECIPES[level].points)
    side = size.get("side", _roomy_side(count))
    if side < (least := _least_side(count)):
        raise InputError(
            f"{count} points do not fit on a board of side {side}: scattered more than {SPACING} "
            f"apart and {EDGE} from the edges, they need a side of at least {least}."
        )
    # A custom board is held to the hardest level that has no more points than it has.
    recipe = [r for r in (_TINY, *RECIPES.values()) if r.points <= count][-1]
    # Of all Random's methods, only `random` gives the same numbers in every version of Python.
    chance = Random(f"{puzzle} {level} {seed}")
    points: list[Point] = []
    for _ in range(_MOST_MOVES):
        if _scatter(points, count, side, chance):
            board = PointsBoard(
                puzzle=puzzle, width=side, height=side, level=level, points=tuple(points)
            )
            culprits = _culprits(board, recipe)
            if not culprits:
                return board
        else:
            culprits = range(len(points))
        del points[culprits[int(chance.random() * len(culprits))]]
    raise InputError(f"No fair board of {count} points was found at side {side}. Try a larger one.")


def _roomy_side(count: int) -> int:
    """A side that leaves the points no more crowded than on an expert board."""
    return max(SIDE, 20 * math.ceil(SIDE * math.sqrt(count / RECIPES["expert"].points) / 20))


def _least_side(count: int) -> int:
    return math.ceil((SPACING + 1) * math.sqrt(count / _MOST_COVER))


def _scatter(points: list[Point], count: int, side: int, chance: Random) -> bool:
    """Add points at free places until there are `count`. False if they jam first."""
    # A few points at the least spacing bunch into strings, which leave nothing to decide.
    spacing = max(SPACING, _SPREAD * side / math.sqrt(count))
    for _ in range(_MOST_THROWS):
        x, y = (EDGE + int(chance.random() * (side - 2 * EDGE + 1)) for _axis in "xy")
        if all(abs(x - u) > spacing or abs(y - v) > spacing for u, v in points):
            points.append((x, y))
        if len(points) == count:
            return True
    return False


def _culprits(board: PointsBoard, recipe: PointsRecipe) -> Sequence[int]:
    """The points of which one must move. A good board has none."""
    best = good_route(board.distances(), board.closed) if is_slow(board) else prove(board).route
    if too_near := brushed(board, best):
        return too_near
    shortest = length(board, best)
    if _traps(board, best) < recipe.traps or (
        recipe.greedy_gap
        and length(board, greedy_route(board)) < shortest * (1 + recipe.greedy_gap)
    ):
        return range(len(board.points))
    if not recipe.margin:
        return []
    # Any other route lacks one of the best route's legs. So if the best still wins with a toll on
    # each of its legs, it beats every other route by at least that toll.
    rival = shortest_with_toll(board, board.legs(best), recipe.margin * shortest).route
    return sorted({point for leg in legs_lacking(board, rival, best) for point in leg})


def brushed(board: PointsBoard, route: Sequence[int]) -> list[int]:
    """The points that lie too near a leg which is not their own."""
    places = np.array(board.points, dtype=float)
    ends = np.array(board.legs(route))
    # These have a row for each leg and a column for each point.
    starts, stops = places[ends.T, None]
    legs, offsets = stops - starts, places - starts
    along = np.clip(np.vecdot(offsets, legs) / np.vecdot(legs, legs), 0, 1)
    is_near = np.linalg.norm(offsets - along[..., None] * legs, axis=2) <= CLEARANCE
    np.put_along_axis(is_near, ends, False, axis=1)
    found: list[int] = np.flatnonzero(is_near.any(axis=0)).tolist()
    return found


def _traps(board: PointsBoard, route: Sequence[int]) -> int:
    distances = board.distances()
    np.fill_diagonal(distances, np.inf)
    a, b = np.transpose(board.legs(route))
    legs = np.full_like(distances, np.inf)
    legs[a, b] = legs[b, a] = distances[a, b]
    return int((distances.min(axis=1) < legs.min(axis=1)).sum())
