"""Asking the solver about a board."""

from collections.abc import Iterable

from crowflies.algorithms.solution import Progress, Solution
from crowflies.algorithms.tours.distances import distance_matrix
from crowflies.algorithms.tours.shortest import shortest_by_distances, shortest_line
from crowflies.puzzles.points.board import Leg, LineBoard

# A proof takes a few hundredths of a second up to this many points, and seconds at 200.
MOST_QUICK_POINTS = 50


def is_slow(board: LineBoard) -> bool:
    return len(board.points) > MOST_QUICK_POINTS


def solve(board: LineBoard, time_limit: float, progress: Progress) -> Solution[int]:
    return shortest_line(board.points, time_limit=time_limit, progress=progress)


def shortest_with_toll(
    board: LineBoard, legs: Iterable[Leg], toll: float, time_limit: float | None = None
) -> Solution[int]:
    """The best line once each of these legs costs `toll` more than its length."""
    distances = distance_matrix(board.points)
    costs = distances.copy()
    for a, b in legs:
        costs[a, b] = costs[b, a] = max(0, distances[a, b] + toll)
    return shortest_by_distances(costs, time_limit=time_limit)
