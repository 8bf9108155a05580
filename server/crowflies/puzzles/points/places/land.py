"""The coasts, borders, parallels and meridians that a board shows, as SVG paths.

The canvas and the printed picture both draw these, so no browser fetches the whole world.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from importlib.resources import files

import msgspec
import numpy as np

from crowflies.algorithms.tours.distances import Matrix
from crowflies.puzzles.points.places.globe import RADIUS_KM
from crowflies.puzzles.points.places.projection import Projection

STEPS_A_DEGREE = 100

# The coasts are right to a few kilometres. On a smaller map they would put streets in the sea.
_LEAST_KM = 80
# In the board's units: the finest detail that is kept, and how far past the edge lines run.
_GRAIN, _OVERHANG = 0.6, 200
_GRATICULE_DEGREES = 10


class Land(msgspec.Struct, frozen=True):
    # Closed rings, to fill by the even-odd rule. None where the map is too small to have coasts.
    coasts: str | None = None
    borders: str = ""
    graticule: str = ""


class _Lines:
    """Many lines of longitudes and latitudes, kept in one array so as to be flattened at once."""

    def __init__(self, lines: Sequence[Matrix]) -> None:
        self._degrees = np.concatenate(lines)
        self._ends = np.cumsum([len(line) for line in lines])
        self._starts = np.array([0, *self._ends[:-1]])

    def path(self, projection: Projection) -> str:
        corner = np.array([projection.width, projection.height])
        return "".join(_path(_thinned(line, corner)) for line in self._in_sight(projection, corner))

    def _in_sight(self, projection: Projection, corner: Matrix) -> Iterator[Matrix]:
        longitudes, latitudes = self._degrees.T
        easts = longitudes - projection.meridian
        # A disc has no edge. Any other map is cut opposite its meridian, so a line may show twice.
        is_disc = abs(projection.bend) == 1
        copies = [easts] if is_disc else [(easts + turn).clip(-180, 180) for turn in (-360, 0, 360)]
        for copy in copies:
            flat = projection.flatten(latitudes, copy)
            least, most = (each.reduceat(flat, self._starts) for each in (np.minimum, np.maximum))
            shows = ((most > 0) & (least < corner)).all(axis=1)
            shows &= (most - least > _GRAIN).any(axis=1)
            if is_disc:
                # The far pole's land would lie all around the disc, and turn its seas to land.
                shows &= np.minimum.reduceat(latitudes * projection.bend, self._starts) > -90
            else:
                shows &= np.minimum.reduceat(abs(copy), self._starts) < 180
            for start, end in zip(self._starts[shows], self._ends[shows], strict=True):
                yield flat[start:end]


def land_on(projection: Projection) -> Land:
    if max(projection.width, projection.height) / projection.scale * RADIUS_KM < _LEAST_KM:
        return Land()
    return Land(*(lines.path(projection) for lines in _world()))


def land_json(projection: Projection) -> bytes:
    return msgspec.json.encode(land_on(projection))


@cache
def _world() -> tuple[_Lines, _Lines, _Lines]:
    data = msgspec.json.decode((files(__package__) / "data" / "land.json").read_bytes())
    coasts, borders = (
        _Lines([np.reshape(steps, (-1, 2)).cumsum(axis=0) / STEPS_A_DEGREE for steps in data[kind]])
        for kind in ("coasts", "borders")
    )
    meridians = [np.linspace((x, -80), (x, 80), 321) for x in range(-180, 180, _GRATICULE_DEGREES)]
    parallels = [np.linspace((-180, y), (180, y), 721) for y in range(-80, 90, _GRATICULE_DEGREES)]
    return coasts, borders, _Lines([*meridians, *parallels])


def _thinned(line: Matrix, corner: Matrix) -> Matrix:
    """What lies far off the board is pressed onto a frame around it, and needs few points there."""
    line = line.clip(-_OVERHANG, corner + _OVERHANG)
    is_off = ((line < -_OVERHANG / 10) | (line > corner + _OVERHANG / 10)).any(axis=1)
    cells = line // np.where(is_off, _OVERHANG / 20, _GRAIN)[:, None]
    is_new = np.diff(cells[:-1], axis=0, prepend=np.inf).any(axis=1)
    kept: Matrix = line[np.append(is_new, True)]
    return kept


def _path(line: Matrix) -> str:
    steps = np.diff(np.rint(line * 10), axis=0, prepend=0) / 10
    first, *rest = (f"{x:g} {y:g}" for x, y in steps.tolist())
    return f"M{first}l{' '.join(rest)}"
