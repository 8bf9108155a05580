"""A route visits every point once, and the shortest wins. People count points from 1."""

import math
from collections import deque
from collections.abc import Iterable, Sequence
from copy import deepcopy

from crowflies.algorithms.solution import Progress, Solution
from crowflies.algorithms.tours.shortest import shortest_by_distances
from crowflies.puzzles.points.board import Leg, PointsBoard, near, region_of
from crowflies.puzzles.protocol import Remark
from crowflies.puzzles.routes import legs_not_in

# A proof takes a few hundredths of a second up to this many points, and seconds at 200.
MOST_QUICK_POINTS = 50

# A generator ends by proving its board, whose answer is the next thing asked for. Not proving it
# twice saves a quarter of the wait when a class opens its personal boards.
_last_proof: deque[tuple[tuple[bytes, bool], Solution[int]]] = deque(maxlen=1)


def fault(board: PointsBoard, route: Sequence[int]) -> Remark | None:
    return bad_stop(board, route) or _missed_points(board, route)


def bad_stop(board: PointsBoard, route: Sequence[int]) -> Remark | None:
    """The first stop that is no point of the board, or that the route has been to before."""
    seen = set()
    for number, stop in enumerate(route, 1):
        if not 0 <= stop < len(board.points):
            return Remark(
                f"Stop {number} of your {board.puzzle} is not a point on this board.", None
            )
        if stop in seen:
            message = f"Your {board.puzzle} visits {board.name(stop)}, {near(board, stop)}, twice."
            is_home = board.closed and number > len(board.points) and stop == route[0]
            rule = "Leave out the leg home: it is implied." if is_home else "Visit each point once."
            return Remark(f"{message} {rule}", region_of(board, stop))
        seen.add(stop)
    return None


def _missed_points(board: PointsBoard, route: Sequence[int]) -> Remark | None:
    if not route:
        return Remark(f"There is no {board.puzzle} yet. Draw one through all the points.", None)
    missed = sorted(set(range(len(board.points))).difference(route))
    if not missed:
        return None
    first = f"{board.name(missed[0])}, {near(board, missed[0])}"
    which = first if len(missed) == 1 else f"{len(missed)} points. One is {first}"
    return Remark(f"Your {board.puzzle} misses {which}.", region_of(board, missed[0]))


def length(board: PointsBoard, route: Sequence[int]) -> float:
    return math.fsum(board.distance(a, b) for a, b in board.legs(route))


def legs_lacking(board: PointsBoard, route: Sequence[int], other: Sequence[int]) -> list[Leg]:
    """The legs of a route that the other lacks, a leg home among them."""
    return legs_not_in(board.walk(route), board.walk(other))


def is_slow(board: PointsBoard) -> bool:
    return len(board.points) > MOST_QUICK_POINTS


def prove(board: PointsBoard) -> Solution[int]:
    """For a generator, which has no time limit. `solve` remembers the answer."""
    distances = board.distances()
    best = shortest_by_distances(distances, closed=board.closed)
    _last_proof.append(((distances.tobytes(), board.closed), best))
    return best


def solve(board: PointsBoard, time_limit: float, progress: Progress) -> Solution[int]:
    distances = board.distances()
    if known := dict(_last_proof).get((distances.tobytes(), board.closed)):
        return deepcopy(known)
    return shortest_by_distances(
        distances, closed=board.closed, time_limit=time_limit, progress=progress
    )


def shortest_with_toll(
    board: PointsBoard, legs: Iterable[Leg], toll: float, time_limit: float | None = None
) -> Solution[int]:
    """The best route once each of these legs costs `toll` more than its length."""
    distances = board.distances()
    costs = distances.copy()
    for a, b in legs:
        costs[a, b] = costs[b, a] = max(0, distances[a, b] + toll)
    return shortest_by_distances(costs, closed=board.closed, time_limit=time_limit)
