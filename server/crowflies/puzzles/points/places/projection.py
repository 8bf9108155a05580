"""Flattening the globe onto a board, north up, by an equidistant conic projection.

The cone is fitted to the places, so that what looks shorter nearly always is. At the equator it
opens into a cylinder and at a pole it flattens into a disc, so one formula serves everywhere.
"""

import math
from collections.abc import Sequence
from typing import Annotated

import numpy as np
from msgspec import Meta, Struct
from msgspec.structs import replace

from crowflies.algorithms.tours.distances import Matrix, Point
from crowflies.puzzles.points.places.globe import Place, east_of

_SIDE, _LEAST_SIDE = 360, 280
# Room at the edges for a name, and to see where the places lie.
_MARGIN = 30
# Places that span more degrees of longitude would curl too far round a cone.
_WIDEST_CONE = 160
_POLAR, _HIGH = 75, 45

_Side = Annotated[int, Meta(ge=100, le=2000)]
_Offset = Annotated[float, Meta(ge=-1e15, le=1e15)]


class Projection(Struct, frozen=True):
    """A link holds these numbers, so it is drawn the same however the fitting changes."""

    width: _Side
    height: _Side
    # The longitude that runs straight up the board.
    meridian: Annotated[float, Meta(ge=-180, le=180)]
    # 0 is a cylinder, and 1 or -1 a disc around the North or the South Pole.
    bend: Annotated[float, Meta(ge=-1, le=1)]
    # The equator's length on the cone, as a share of its true length.
    girth: Annotated[float, Meta(ge=0, le=2)]
    # The board's units to one radius of the Earth.
    scale: Annotated[float, Meta(gt=0, le=1e14)] = 1
    # Where the meridian crosses the equator.
    x: _Offset = 0
    y: _Offset = 0

    def flatten(self, latitudes: Matrix, easts: Matrix) -> Matrix:
        """A row of x and y for each latitude, and its degrees east of the meridian."""
        north, east = np.radians(latitudes), np.radians(easts)
        along = (self.girth - self.bend * north) * east
        turn = self.bend * east
        # NumPy's sinc(t / π) is sin(t) / t, and is 1 where t is 0.
        across = along * np.sinc(turn / np.pi)
        up = north + along * np.sin(turn / 2) * np.sinc(turn / 2 / np.pi)
        return np.column_stack([self.x + self.scale * across, self.y - self.scale * up])

    def points(self, places: Sequence[Place]) -> tuple[Point, ...]:
        return tuple((round(x, 3), round(y, 3)) for x, y in _flat(self, places).tolist())


def fitted(places: Sequence[Place]) -> Projection:
    """For two or more different places."""
    cone = _cone(places)
    flat = _flat(cone, places)
    least, most = flat.min(axis=0), flat.max(axis=0)
    scale = (_SIDE - 2 * _MARGIN) / max(*(most - least).tolist(), 1e-11)
    width, height = (max(_LEAST_SIDE, round(span * scale) + 2 * _MARGIN) for span in most - least)
    x, y = ((np.array([width, height]) - (least + most) * scale) / 2).tolist()
    return replace(cone, width=width, height=height, scale=scale, x=x, y=y)


def _flat(projection: Projection, places: Sequence[Place]) -> Matrix:
    easts = [east_of(projection.meridian, longitude) for _, longitude in places]
    return projection.flatten(np.array([latitude for latitude, _ in places]), np.array(easts))


def _cone(places: Sequence[Place]) -> Projection:
    """It is true to scale along two parallels, each a sixth of the way in from the outermost."""
    meridian, span = _longitudes(places)
    south, north = min(places)[0], max(places)[0]
    middle, half = (south + north) / 2, (north - south) / 3
    is_wide = span > _WIDEST_CONE
    if abs(middle) > _POLAR or (is_wide and max(south, -north) > _HIGH):
        middle, half = math.copysign(90, middle), 0
    elif is_wide:
        middle, half = 0, (abs(south) + abs(north)) / 3
    bend = math.sin(math.radians(middle)) * float(np.sinc(half / 180))
    parallel = math.radians(middle - half)
    return Projection(_SIDE, _SIDE, meridian, bend, math.cos(parallel) + bend * parallel)


def _longitudes(places: Sequence[Place]) -> tuple[float, float]:
    """The middle and the width of what is left when the widest empty stretch is taken out."""
    ring = sorted(longitude % 360 for latitude, longitude in places if abs(latitude) < 90) or [0]
    gap, west = max(zip(np.diff(ring, prepend=ring[-1] - 360).tolist(), ring, strict=True))
    return east_of(0, west + (360 - gap) / 2), 360 - gap
