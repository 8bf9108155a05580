"""The room that towns, roads and the costs written at their midpoints need to be read.

A place is a complex number, and every function here takes NumPy arrays of them.
"""

import numpy as np
from numpy.typing import NDArray

Places = NDArray[np.complex128]

TOWN_TO_TOWN = 58
TOWN_TO_ROAD = 22
TOWN_TO_LABEL = 29
LABEL_TO_LABEL = 28
LABEL_TO_ROAD = 15


def distance_to_road(place: Places, a: Places, b: Places) -> NDArray[np.float64]:
    along = np.clip(((place - a) / (b - a)).real, 0, 1)
    return np.abs(place - (a + along * (b - a)))


def grazes(towns: Places, a: Places, b: Places) -> NDArray[np.bool_]:
    """At [i, t]: whether the road from a[i] to b[i], or its label, is too near town t."""
    a, b = a[:, None], b[:, None]
    on_road = (distance_to_road(towns, a, b) < TOWN_TO_ROAD) & (towns != a) & (towns != b)
    return np.asarray(on_road | (np.abs(towns - (a + b) / 2) < TOWN_TO_LABEL))


def crossings(a: Places, b: Places, c: Places, d: Places) -> NDArray[np.bool_]:
    """Whether the road from a to b crosses the one from c to d."""
    return (_side(a, b, c) * _side(a, b, d) < 0) & (_side(c, d, a) * _side(c, d, b) < 0)


def label_clashes(a: Places, b: Places, c: Places, d: Places) -> NDArray[np.bool_]:
    """Whether either road's label is too near the other road, or its label."""
    one, other = (a + b) / 2, (c + d) / 2
    nearest_road = np.minimum(distance_to_road(one, c, d), distance_to_road(other, a, b))
    return np.asarray((np.abs(one - other) < LABEL_TO_LABEL) | (nearest_road < LABEL_TO_ROAD))


def _side(a: Places, b: Places, place: Places) -> NDArray[np.float64]:
    """Positive on one side of the line through a and b, and negative on the other."""
    return ((place - a) * np.conj(b - a)).imag
