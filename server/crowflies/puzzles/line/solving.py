"""Asking the solver about a board."""

from collections.abc import Sequence
from itertools import pairwise

from crowflies.algorithms.solution import Progress, Solution
from crowflies.algorithms.tours.distances import distance_matrix
from crowflies.algorithms.tours.shortest import shortest_by_distances, shortest_line
from crowflies.puzzles.line.board import LineBoard

# A proof takes a few hundredths of a second up to this many points, and seconds at 200.
MOST_QUICK_POINTS = 50


def is_slow(board: LineBoard) -> bool:
    return len(board.points) > MOST_QUICK_POINTS


def solve(board: LineBoard, time_limit: float, progress: Progress) -> Solution[int]:
    return shortest_line(board.points, time_limit=time_limit, progress=progress)


def shortest_with_toll(
    board: LineBoard, route: Sequence[int], toll: float, time_limit: float | None = None
) -> list[int]:
    """The best line once each leg of `route` costs `toll` more than its length."""
    costs = distance_matrix(board.points)
    for a, b in pairwise(route):
        costs[a, b] = costs[b, a] = max(0, costs[a, b] + toll)
    return shortest_by_distances(costs, time_limit=time_limit).route
