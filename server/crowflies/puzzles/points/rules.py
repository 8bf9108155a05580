"""A line visits every point once, and the shortest wins. People count points from 1."""

import math
from collections.abc import Iterable, Sequence

from crowflies.algorithms.solution import Progress, Solution
from crowflies.algorithms.tours.shortest import shortest_by_distances
from crowflies.puzzles.points.board import Leg, LineBoard, near, region_of
from crowflies.puzzles.protocol import Remark

# A proof takes a few hundredths of a second up to this many points, and seconds at 200.
MOST_QUICK_POINTS = 50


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
    return math.fsum(board.distance(a, b) for a, b in board.legs(route))


def is_slow(board: LineBoard) -> bool:
    return len(board.points) > MOST_QUICK_POINTS


def solve(board: LineBoard, time_limit: float, progress: Progress) -> Solution[int]:
    return shortest_by_distances(board.distances(), time_limit=time_limit, progress=progress)


def shortest_with_toll(
    board: LineBoard, legs: Iterable[Leg], toll: float, time_limit: float | None = None
) -> Solution[int]:
    """The best line once each of these legs costs `toll` more than its length."""
    distances = board.distances()
    costs = distances.copy()
    for a, b in legs:
        costs[a, b] = costs[b, a] = max(0, distances[a, b] + toll)
    return shortest_by_distances(costs, time_limit=time_limit)
