"""What makes a board playable and a route valid."""

import math
from collections.abc import Sequence

from crowflies.errors import InputError
from crowflies.puzzles.points.board import LineBoard
from crowflies.puzzles.points.wording import near, region_of
from crowflies.puzzles.protocol import Remark

MAX_POINTS = 200
_LEAST_SIDE, _MOST_SIDE = 1e-9, 1e12
_MOST_STRETCH = 10


def validate(board: LineBoard) -> None:
    check_count(len(board.points))
    sides = board.width, board.height
    if not all(_LEAST_SIDE <= side <= _MOST_SIDE for side in sides):
        raise InputError(
            f"A board's sides must be from {_LEAST_SIDE:g} to {_MOST_SIDE:g} long, "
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


def first_twins(points: Sequence[tuple[float, float]]) -> tuple[int, int] | None:
    seen: dict[tuple[float, float], int] = {}
    for index, point in enumerate(points):
        if seen.setdefault(point, index) != index:
            return seen[point], index
    return None


def fault(board: LineBoard, route: Sequence[int]) -> Remark | None:
    return bad_stop(board, route) or _missed_points(board, route)


def bad_stop(board: LineBoard, route: Sequence[int]) -> Remark | None:
    """The first stop that is no point of the board, or that the route has been to before."""
    seen = set()
    for number, stop in enumerate(route, 1):
        if not 0 <= stop < len(board.points):
            return Remark(f"Stop {number} of your line is not a point on this board.", None)
        if stop in seen:
            message = f"Your line visits point {stop + 1}, {near(board, stop)}, twice."
            return Remark(f"{message} Visit each point once.", region_of(board, stop))
        seen.add(stop)
    return None


def _missed_points(board: LineBoard, route: Sequence[int]) -> Remark | None:
    if not route:
        return Remark("There is no line yet. Draw one through all the points.", None)
    missed = sorted(set(range(len(board.points))).difference(route))
    if not missed:
        return None
    first = f"point {missed[0] + 1}, {near(board, missed[0])}"
    which = first if len(missed) == 1 else f"{len(missed)} points. One is {first}"
    return Remark(f"Your line misses {which}.", region_of(board, missed[0]))


def length(board: LineBoard, route: Sequence[int]) -> float:
    points = [board.points[stop] for stop in route]
    return math.fsum(map(math.dist, points, points[1:]))
