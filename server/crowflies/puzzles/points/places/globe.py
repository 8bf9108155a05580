"""Places on the Earth, and the distances between them as the crow flies."""

import math
from collections.abc import Sequence

import numpy as np

from crowflies.algorithms.tours.distances import Matrix

# The Earth's mean radius.
RADIUS_KM = 6371.0088

# Latitude and longitude, in degrees.
Place = tuple[float, float]


def great_circle(a: Place, b: Place) -> float:
    """In kilometres. The angle comes from the chords to the other place and to its opposite.

    Unlike an arc cosine, that is as exact for neighbours as for the two ends of the Earth.
    """
    u, v = _direction(a), _direction(b)
    return 2 * RADIUS_KM * math.atan2(math.dist(u, v), math.dist(u, [-part for part in v]))


def great_circles(places: Sequence[Place]) -> Matrix:
    """`great_circle` for every pair."""
    axes = np.array([_direction(place) for place in places]).T
    near = np.sqrt(sum((axis[:, None] - axis) ** 2 for axis in axes))
    far = np.sqrt(sum((axis[:, None] + axis) ** 2 for axis in axes))
    distances: Matrix = 2 * RADIUS_KM * np.arctan2(near, far)
    return distances


def spot_of(place: Place) -> Place:
    """The same for all the ways to write one place: 180° west is 180° east, and a pole is one."""
    latitude, longitude = place
    return round(latitude, 9), 0 if abs(latitude) == 90 else round(longitude % 360, 9) % 360


def east_of(meridian: float, longitude: float) -> float:
    """In degrees, from -180 to 180."""
    return math.remainder(longitude - meridian, 360)


def _direction(place: Place) -> tuple[float, float, float]:
    """From the Earth's centre."""
    north, east = map(math.radians, place)
    return math.cos(north) * math.cos(east), math.cos(north) * math.sin(east), math.sin(north)
