"""Greedy routes: always go to the nearest point not yet visited. Quick, and often not shortest."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from crowflies.algorithms.choices import Choose, ties_with
from crowflies.algorithms.tours.distances import Matrix, route_length


class GreedyMove(NamedTuple):
    nearest: int
    # The points whose distances were compared, the nearest among them.
    unvisited: list[int]


class GreedyTrial(NamedTuple):
    moves: list[GreedyMove]
    route: list[int]
    squared_legs: float


def greedy_moves(
    distances: Matrix, start: int = 0, choose: Choose[int] = next
) -> Iterator[GreedyMove]:
    """Of two points that are equally near, the one that comes first is offered first."""
    here = start
    unvisited = [point for point in range(len(distances)) if point != start]
    while unvisited:
        distance_to = distances[here].tolist().__getitem__
        here = choose(ties_with(min(unvisited, key=distance_to), unvisited, distance_to))
        yield GreedyMove(here, unvisited.copy())
        unvisited.remove(here)


def nearest_neighbour(distances: Matrix, start: int = 0) -> list[int]:
    return [start, *(move.nearest for move in greedy_moves(distances, start))]


def squared_greedy_trials(squares: Matrix, closed: bool = False) -> Iterator[GreedyTrial]:
    """Go greedily from every start. The route whose squared legs add up to least is to be kept.

    Squaring saves a square root and never changes which point is nearest. But it does change which
    route wins: legs of 1 and 6 are shorter than legs of 4 and 4, yet 1 + 36 is more than 16 + 16.
    """
    for start in range(len(squares)):
        moves = list(greedy_moves(squares, start))
        route = [start, *(move.nearest for move in moves)]
        yield GreedyTrial(moves, route, route_length(squares, route, closed))


def squared_greedy(squares: Matrix, closed: bool = False) -> list[int]:
    """The fast twin, which moves from all starts at once: a class waits for it at each reveal."""
    starts = np.arange(len(squares))
    stops, visited = [starts], np.zeros(squares.shape, dtype=bool)
    while len(stops) < len(squares):
        visited[starts, stops[-1]] = True
        stops.append(np.where(visited, np.inf, squares[stops[-1]]).argmin(axis=1))
    routes: list[list[int]] = np.transpose(stops).tolist()
    return min(routes, key=lambda route: route_length(squares, route, closed))
