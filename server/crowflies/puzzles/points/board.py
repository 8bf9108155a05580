"""A board of points: its distances, what makes it playable, and how sentences speak of it."""

import math
from collections.abc import Sequence

from crowflies.algorithms.solution import Stop
from crowflies.algorithms.tours.distances import Matrix, Point, distance_matrix, squared_distances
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


class PointsBoard(Board, frozen=True, kw_only=True):
    # "line" or "tour", which is also what sentences call a route.
    puzzle: str = "line"
    points: tuple[Point, ...]

    @property
    def closed(self) -> bool:
        return self.puzzle == "tour"

    def walk(self, route: Sequence[Stop]) -> Sequence[Stop]:
        """A tour goes home once it has as many stops as there are points."""
        is_round_trip = self.closed and len(route) == len(self.points)
        return [*route, *route[:1]] if is_round_trip else route

    def label(self, point: int) -> str:
        return str(point + 1)

    def name(self, point: int) -> str:
        """What a sentence calls the point."""
        return f"point {self.label(point)}"

    def distance(self, a: int, b: int) -> float:
        return math.dist(self.points[a], self.points[b])

    def distances(self) -> Matrix:
        return distance_matrix(self.points)

    def squared_distances(self) -> Matrix:
        return squared_distances(self.points)


def validate(board: PointsBoard) -> None:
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


def region_of(board: PointsBoard, *stops: int) -> Region:
    margin = _HALO * max(board.width, board.height)
    return Region.around((board.points[stop] for stop in stops), margin)


def near(board: PointsBoard, *stops: int) -> str:
    return f"near the {region_of(board, *stops).in_words(board)}"


def leg_name(board: PointsBoard, leg: Leg) -> str:
    return f"the leg from {board.name(leg[0])} to {board.name(leg[1])}"


def stretch_name(board: PointsBoard, points: Sequence[int]) -> str:
    return "–".join(map(board.label, points))


def capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def figure(length: float) -> str:
    """A length to one decimal, or to as many as a small one needs."""
    return f"{length:,.1f}" if length >= 1 else f"{length:.2g}"
