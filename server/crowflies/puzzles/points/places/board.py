"""A board whose points are real places, with names, and with lengths in kilometres."""

import math
import re
from collections.abc import Sequence
from typing import Literal

from crowflies.algorithms.tours.distances import Matrix
from crowflies.errors import InputError
from crowflies.puzzles.points.board import PointsBoard, check_count, first_twins
from crowflies.puzzles.points.places.globe import Place, great_circle, great_circles, spot_of
from crowflies.puzzles.points.places.projection import Projection, fitted

MAX_NAME_LENGTH = 200
# Characters that a terminal would obey, or that XML cannot hold.
UNPRINTABLE = re.compile("[\0-\x1f\x7f-\x9f\ud800-\udfff\ufeff\ufffe\uffff]")

# Machines differ in the last digits of a sine, and so in how a point is rounded.
_SLACK = 0.5


class PlacesBoard(PointsBoard, frozen=True, kw_only=True):
    names: tuple[str, ...]
    places: tuple[Place, ...]
    projection: Projection
    # The built-in map that its places were drawn from.
    map: str | None = None
    unit: Literal["km"] = "km"

    def label(self, point: int) -> str:
        return self.names[point]

    def name(self, point: int) -> str:
        return super().name(point) if self.names[point].isdigit() else self.names[point]

    def distance(self, a: int, b: int) -> float:
        return great_circle(self.places[a], self.places[b])

    def distances(self) -> Matrix:
        return great_circles(self.places)

    def squared_distances(self) -> Matrix:
        return self.distances() ** 2


def board_of(
    puzzle: str,
    names: Sequence[str],
    places: Sequence[Place],
    projection: Projection | None = None,
    map_name: str | None = None,
) -> PlacesBoard:
    projection = projection or fitted(places)
    return PlacesBoard(
        puzzle=puzzle,
        width=projection.width,
        height=projection.height,
        points=projection.points(places),
        names=tuple(names),
        places=tuple(places),
        projection=projection,
        map=map_name,
    )


def check(board: PlacesBoard) -> None:
    check_count(len(board.points))
    if not len(board.points) == len(board.names) == len(board.places):
        raise InputError("On a map of real places, every point needs one name and one place.")
    for name, (latitude, longitude) in zip(board.names, board.places, strict=True):
        if not 0 < len(name) <= MAX_NAME_LENGTH or name != name.strip() or UNPRINTABLE.search(name):
            raise InputError(
                f"{name[:40]!r} cannot name a place. Use 1 to {MAX_NAME_LENGTH} printable "
                "characters, with no space at either end."
            )
        if not (abs(latitude) <= 90 and abs(longitude) <= 180):
            raise InputError(f"{name} is at {latitude:g}, {longitude:g}, which is not on Earth.")
    if twins := first_twins([spot_of(place) for place in board.places]):
        raise InputError(f"{' and '.join(map(board.name, twins))} are at the same place.")
    _check_drawing(board)


def _check_drawing(board: PlacesBoard) -> None:
    """A link holds only the places, so a point that was moved would spring back unannounced."""
    projection = board.projection
    if (board.width, board.height) != (projection.width, projection.height):
        raise InputError("A map of real places must be the size that its projection gives.")
    drawn = projection.points(board.places)
    for name, point, (x, y) in zip(board.names, board.points, drawn, strict=True):
        is_on_board = 0 <= x <= board.width and 0 <= y <= board.height
        if not (is_on_board and math.dist(point, (x, y)) <= _SLACK):
            raise InputError(f"{name} is not drawn where its latitude and longitude put it.")
