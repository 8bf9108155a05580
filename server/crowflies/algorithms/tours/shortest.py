"""The shortest line through some points, with a proof."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from crowflies.algorithms.solution import Progress, Solution
from crowflies.algorithms.tours.branch_and_cut.deadline import Deadline
from crowflies.algorithms.tours.branch_and_cut.local_search import LocalSearch, greedy_tour, nearest
from crowflies.algorithms.tours.branch_and_cut.search import Search
from crowflies.algorithms.tours.distances import Matrix, distance_matrix, route_length
from crowflies.errors import InputError

MAX_POINTS = 1000


def shortest_line(
    points: ArrayLike,
    *,
    closed: bool = False,
    time_limit: float | None = None,
    progress: Progress | None = None,
) -> Solution[int]:
    places = np.asarray(points, dtype=np.float64)
    if len(places) > MAX_POINTS or not np.isfinite(places).all():
        raise InputError("The points must be at most 1,000 pairs of finite numbers.")
    return shortest_by_distances(
        distance_matrix(places), closed=closed, time_limit=time_limit, progress=progress
    )


def shortest_by_distances(
    distances: ArrayLike,
    *,
    closed: bool = False,
    time_limit: float | None = None,
    progress: Progress | None = None,
) -> Solution[int]:
    matrix = np.asarray(distances, dtype=np.float64)
    if len(matrix) <= 2 + closed:
        route = list(range(len(matrix)))
        return Solution(route_length(matrix, route, closed), route)
    found = Search(matrix if closed else np.pad(matrix, (0, 1)), Deadline(time_limit)).run()
    route = found.route if closed else _open(found.route)
    return Solution(found.length, route, found.proven, found.lower_bound)


def good_route(distances: Matrix) -> list[int]:
    if len(distances) <= 2:
        return list(range(len(distances)))
    costs = np.pad(distances, (0, 1))
    search = LocalSearch(costs, nearest(costs, 7), Deadline())
    return _open(search.improve(greedy_tour(costs, []), len(costs) // 2))


def _open(tour: Sequence[int]) -> list[int]:
    gap = tour.index(len(tour) - 1)
    return [*tour[gap + 1 :], *tour[:gap]]
