"""Greedy lines: always go to the nearest point not yet visited. Quick, and often not shortest."""

from collections.abc import Iterator, Sequence

import numpy as np

from crowflies.algorithms.tours.distances import Matrix, Point, route_length


def nearest_neighbour(distances: Matrix, start: int = 0) -> list[int]:
    """Of two points that are equally near, the one that comes first is taken."""
    route = [start]
    remaining = distances.copy()
    for _ in range(len(distances) - 1):
        here = route[-1]
        remaining[:, here] = np.inf  # No leg may come back here.
        route.append(int(remaining[here].argmin()))
    return route


def squared_greedy(points: Sequence[Point]) -> list[int]:
    """Go greedily from every start, and keep the route whose squared legs add up to least.

    Squaring saves a square root and never changes which point is nearest. But it does change which
    route wins: legs of 1 and 6 are shorter than legs of 4 and 4, yet 1 + 36 is more than 16 + 16.
    """
    route, _ = min(squared_greedy_trials(points), key=lambda trial: trial[1])
    return route


def squared_greedy_trials(points: Sequence[Point]) -> Iterator[tuple[list[int], float]]:
    """The greedy route from each start in turn, with the sum of its squared legs."""
    places = np.array(points, dtype=float)
    squares = ((places[:, None] - places) ** 2).sum(axis=2)
    for start in range(len(points)):
        route = nearest_neighbour(squares, start)
        yield route, route_length(squares, route)
