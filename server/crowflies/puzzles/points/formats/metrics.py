"""TSPLIB's ways of giving distances. Its published answers depend on every rounding here."""

from collections.abc import Callable, Mapping

import numpy as np
from numpy.typing import NDArray

from crowflies.algorithms.tours.distances import Matrix

# The format's own values, blunt as they are.
_PI = 3.141592
_EARTH_RADIUS = 6378.388


def _squares(places: Matrix) -> Matrix:
    squares: Matrix = ((places[:, None] - places) ** 2).sum(axis=2)
    return squares


def _geographical(places: Matrix) -> Matrix:
    """Kilometres between latitudes and longitudes that are written as degrees.minutes."""
    degrees = np.trunc(places)
    latitude, longitude = (_PI * (degrees + 5 * (places - degrees) / 3) / 180).T
    across = np.cos(np.abs(longitude[:, None] - longitude))
    apart = np.cos(np.abs(latitude[:, None] - latitude))
    together = np.cos(latitude[:, None] + latitude)
    cosines = np.clip(((1 + across) * apart - (1 - across) * together) / 2, -1, 1)
    distances: Matrix = np.floor(_EARTH_RADIUS * np.arccos(cosines) + 1)
    np.fill_diagonal(distances, 0)
    return distances


METRICS: Mapping[str, Callable[[Matrix], Matrix]] = {
    "EUC_2D": lambda places: np.floor(np.sqrt(_squares(places)) + 0.5),
    "CEIL_2D": lambda places: np.ceil(np.sqrt(_squares(places))),
    "ATT": lambda places: np.ceil(np.sqrt(_squares(places) / 10)),
    "GEO": _geographical,
}

# The cells that an explicit matrix lists, row by row. The matrix is symmetric, so the columns of
# one triangle read just as the rows of the other do.
LAYOUTS: Mapping[str, Callable[[int], NDArray[np.float64]]] = {
    "FULL_MATRIX": lambda count: np.ones((count, count)),
    "UPPER_ROW": lambda count: np.tri(count, k=-1).T,
    "LOWER_ROW": lambda count: np.tri(count, k=-1),
    "UPPER_DIAG_ROW": lambda count: np.tri(count).T,
    "LOWER_DIAG_ROW": lambda count: np.tri(count),
    "UPPER_COL": lambda count: np.tri(count, k=-1),
    "LOWER_COL": lambda count: np.tri(count, k=-1).T,
    "UPPER_DIAG_COL": lambda count: np.tri(count),
    "LOWER_DIAG_COL": lambda count: np.tri(count).T,
}
