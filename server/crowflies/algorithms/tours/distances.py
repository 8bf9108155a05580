"""How far apart points are, and how long a route through them is."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Point = tuple[float, float]
Matrix = NDArray[np.float64]


def distance_matrix(points: Sequence[Point] | Matrix) -> Matrix:
    x, y = np.asarray(points, dtype=np.float64).reshape(-1, 2).T
    # hypot never squares, so it neither overflows at 1e300 nor rounds 1e-300 to nothing.
    distances: Matrix = np.hypot(x[:, None] - x, y[:, None] - y)
    return distances


def squared_distances(points: Sequence[Point]) -> Matrix:
    places = np.array(points, dtype=float)
    squares: Matrix = ((places[:, None] - places) ** 2).sum(axis=2)
    return squares


def route_length(distances: Matrix, route: Sequence[int], closed: bool = False) -> float:
    """The sum of the legs, rounded only once, so that a route and its reverse tie exactly."""
    stops = [*route, *route[:1]] if closed else list(route)
    return math.fsum(distances[stops[:-1], stops[1:]].tolist())
