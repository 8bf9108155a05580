"""The shortest line or tour through some points, with a proof."""

import sys
from collections.abc import Sequence, Sized
from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from crowflies.algorithms.solution import Progress, Solution
from crowflies.algorithms.tours.branch_and_cut.best_tour import greedy_tour, short_edges
from crowflies.algorithms.tours.branch_and_cut.deadline import Deadline
from crowflies.algorithms.tours.branch_and_cut.local_search import LocalSearch
from crowflies.algorithms.tours.branch_and_cut.search import shortest_tour
from crowflies.algorithms.tours.distances import Matrix, Point, distance_matrix
from crowflies.errors import InputError

MAX_POINTS = 1000


def shortest_line(
    points: Sequence[Sequence[float]] | ArrayLike,
    *,
    closed: bool = False,
    time_limit: float | None = None,
    progress: Progress | None = None,
) -> Solution[int]:
    """The shortest line through `(x, y)` points, which starts and ends anywhere unless `closed`.

    The route lists each point's index once. After `time_limit` seconds it is the best found, with
    `proven` False and a `lower_bound`. `progress` hears the lower bound and the best length.
    """
    deadline = _deadline(time_limit)
    places = _numbers(points, "The points must be a list of (x, y) pairs of numbers.", width=2)
    if not np.isfinite(places).all():
        first = np.isfinite(places).all(axis=1).argmin()
        raise InputError(f"The point at index {first} has a coordinate that is NaN or infinite.")
    # Points on one spot cost nothing to visit together, and would only make ties to search through.
    visitors: dict[Point, list[int]] = {}
    for index, (x, y) in enumerate(places.tolist()):
        visitors.setdefault((x, y), []).append(index)
    with np.errstate(over="ignore"):
        distances = distance_matrix(list(visitors))
    found = _shortest_route(distances, closed, deadline, progress)
    groups = list(visitors.values())
    return replace(found, route=[index for spot in found.route for index in groups[spot]])


def shortest_by_distances(
    distances: Sequence[Sequence[float]] | ArrayLike,
    *,
    closed: bool = False,
    time_limit: float | None = None,
    progress: Progress | None = None,
) -> Solution[int]:
    """As `shortest_line`, from a symmetric matrix. Its diagonal is ignored."""
    deadline = _deadline(time_limit)
    matrix = _numbers(distances, "The distances must be a square table of numbers.", width=None)
    np.fill_diagonal(matrix, 0)
    for faulty, fault in (
        (~np.isfinite(matrix) | (matrix < 0), "is negative, NaN or infinite"),
        (matrix != matrix.T, "differs from the distance back"),
    ):
        if faulty.any():
            a, b = np.argwhere(faulty)[0]
            raise InputError(f"The distance from index {a} to index {b} {fault}.")
    return _shortest_route(matrix, closed, deadline, progress)


def _shortest_route(
    distances: Matrix, closed: bool, deadline: Deadline, progress: Progress | None
) -> Solution[int]:
    if distances.max(initial=0) > sys.float_info.max / max(len(distances), 8):
        raise InputError("The points are too far apart for a route's length to fit in a number.")
    found = shortest_tour(as_tour_problem(distances, closed), deadline, progress)
    return replace(found, route=as_route(found.route, closed))


def good_route(distances: Matrix, closed: bool = False) -> list[int]:
    """A short route, found quickly and with no proof. It is the same every time."""
    if len(distances) <= (3 if closed else 2):
        return list(range(len(distances)))
    costs = as_tour_problem(distances, closed)
    search = LocalSearch(costs, Deadline())
    first = greedy_tour(costs, short_edges(costs, search.neighbours))
    return as_route(search.improve(first, kicks=len(distances), suspects=first), closed)


def as_tour_problem(distances: Matrix, closed: bool) -> Matrix:
    """An open line is a tour through one more point, the last, that is no distance from any."""
    if closed:
        return distances
    padded = np.zeros((len(distances) + 1, len(distances) + 1))
    padded[:-1, :-1] = distances
    return padded


def as_route(tour: Sequence[int], closed: bool) -> list[int]:
    """That problem's answer: a tour from the first point, or a line from its lower end."""
    if closed:
        start = tour.index(0) if tour else 0
        return [*tour[start:], *tour[:start]]
    gap = tour.index(len(tour) - 1)
    line = [*tour[gap + 1 :], *tour[:gap]]
    return min(line, line[::-1])


def _numbers(rows: object, complaint: str, width: int | None) -> Matrix:
    """A copy of the rows as floats. With no `width`, they must make a square."""
    if isinstance(rows, Sized) and getattr(rows, "ndim", None) != 0 and len(rows) > MAX_POINTS:
        raise InputError(f"There are {len(rows):,} points, and the limit is {MAX_POINTS:,}.")
    try:
        numbers = np.array(rows, dtype=np.float64)
    except (TypeError, ValueError, OverflowError):
        raise InputError(complaint) from None
    if numbers.shape == (0,):
        return numbers.reshape(0, width or 0)
    if numbers.ndim != 2 or numbers.shape[1] != (width or len(numbers)):
        raise InputError(complaint)
    return numbers


def _deadline(time_limit: float | None) -> Deadline:
    if time_limit is not None and not time_limit >= 0:
        raise InputError("The time limit must be a number of seconds, 0 or more.")
    return Deadline(time_limit)
