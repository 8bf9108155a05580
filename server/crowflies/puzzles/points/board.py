"""A board of points: its distances, what makes it playable, and how sentences speak of it."""

import math
from collections.abc import Sequence
from itertools import pairwise

from crowflies.algorithms.tours.distances import Matrix, Point, distance_matrix
from crowflies.errors import InputError
from crowflies.puzzles.protocol import Board, Region

MAX_POINTS = 200
# A generated board's usual and largest side, and the space that it leaves at its edges.
SIDE, MOST_SIDE, EDGE = 360, 2000, 15
# No two generated points are within this on both axes.
SPACING = 30

_LEAST_ANY_SIDE, _MOST_ANY_SIDE = 1e-9, 1e12
_MOST_STRETCH = 10
_HALO = 0.05

Leg = tuple[int, int]


class LineBoard(Board, frozen=True, kw_only=True):
    puzzle: str = "line"
    points: tuple[Point, ...]

    def legs(self, route: Sequence[int]) -> list[Leg]:
        return list(pairwise(route))

    def distance(self, a: int, b: int) -> float:
        return math.dist(self.points[a], self.points[b])

    def distances(self) -> Matrix:
        return distance_matrix(self.points)


def validate(board: LineBoard) -> None:
    check_count(len(board.points))
    sides = board.width, board.height
    if not all(_LEAST_ANY_SIDE <= side <= _MOST_ANY_SIDE for side in sides):
        raise InputError(
            f"A board's sides must be from {_LEAST_ANY_SIDE:g} to {_MOST_ANY_SIDE:g} long, "
            f"but this one is {board.width:g} by {board.height:g}."
        )
    if max(sides) > _MOST_STRETCH * min(sides):
        raise InputError(f"One side of a board may be at most {_MOST_STRETCH} times the other.")
    for number, (x, y) in enumerate(board.points, 1):
        if not (0 <= x <= board.width and 0 <= y <= board.height):
            raise InputError(f"Point {number}, at {x:g}, {y:g}, is off the board.")
    if twins := first_twins(board.points):
        raise InputError(f"Points {twins[0] + 1} and {twins[1] + 1} are at the same place.")


def check_count(count: int) -> None:
    if not 2 <= count <= MAX_POINTS:
        raise InputError(f"A board needs 2 to {MAX_POINTS} points, but this one has {count:,}.")


def first_twins(points: Sequence[Point]) -> tuple[int, int] | None:
    seen: dict[Point, int] = {}
    for index, point in enumerate(points):
        if seen.setdefault(point, index) != index:
            return seen[point], index
    return None


def region_of(board: LineBoard, *stops: int) -> Region:
    margin = _HALO * max(board.width, board.height)
    return Region.around((board.points[stop] for stop in stops), margin)


def near(board: LineBoard, *stops: int) -> str:
    return f"near the {region_of(board, *stops).in_words(board)}"


def leg_name(leg: Leg) -> str:
    return f"the leg from point {leg[0] + 1} to point {leg[1] + 1}"


def stretch_name(points: Sequence[int]) -> str:
    return "–".join(str(point + 1) for point in points)


def figure(length: float) -> str:
    """A length to one decimal, or to as many as a small one needs."""
    return f"{length:,.1f}" if length >= 1 else f"{length:.2g}"
