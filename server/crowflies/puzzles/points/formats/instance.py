"""What a file of points holds, whatever its format, and the board that goes around them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from crowflies.algorithms.tours.distances import Matrix, Point
from crowflies.errors import InputError
from crowflies.puzzles.points.board import EDGE, MOST_SIDE, SIDE, SPACING, PointsBoard

_LEAST_SPAN, _MOST_SPAN = 1e-6, 1e11


@dataclass(frozen=True)
class Instance:
    # Empty where the file gives only distances.
    points: list[Point]
    # The line of the file that each point is on.
    lines: list[int]
    # None where distances are measured as the crow flies.
    distances: Matrix | None = None
    # TSPLIB's name for the file's distances.
    metric: str = ""
    # Empty where the points go by their numbers.
    names: Sequence[str] = ()
    # Latitudes and longitudes, which stand in for `points`.
    places: Sequence[Point] = ()


def framed(points: Sequence[Point]) -> PointsBoard:
    """The points may be shifted, but are never scaled."""
    axes = [x for x, _ in points], [y for _, y in points]
    span = max(max(axis) - min(axis) for axis in axes)
    if not _LEAST_SPAN <= span <= _MOST_SPAN:
        raise InputError(
            f"These points are spread over {span:g} units, and a board can show from "
            f"{_LEAST_SPAN:g} to {_MOST_SPAN:g}. Scale them first."
        )
    if all(_could_be_generated(axis, span, SIDE) for axis in axes):
        return PointsBoard(width=SIDE, height=SIDE, points=tuple(points))
    xs, ys = (_placed(axis, span) for axis in axes)
    width, height = (_rounded_up(max(axis) + _margin(axis, span), span) for axis in (xs, ys))
    return PointsBoard(
        width=max(width, height / 2),
        height=max(height, width / 2),
        points=tuple(zip(xs, ys, strict=True)),
    )


def _could_be_generated(axis: list[float], span: float, side: int) -> bool:
    return span > SPACING and min(axis) >= EDGE and max(axis) <= side - EDGE


def _placed(axis: list[float], span: float) -> list[float]:
    """Coordinates stay as they are, unless they touch the edge or leave most of the board bare."""
    if span / 200 <= min(axis) <= 2 * span or _could_be_generated(axis, span, MOST_SIDE):
        return axis
    # In decimal, so that 0.1 shifted by 0.2 is 0.3.
    least, margin = Decimal(repr(min(axis))), Decimal(repr(_rounded_up(_margin(axis, span), span)))
    return [float(Decimal(repr(value)) - least + margin) for value in axis]


def _margin(axis: list[float], span: float) -> float:
    """A narrow set of points gets wider margins, to keep it in the middle of a 2:1 board."""
    return span / 20 + max(0, span / 2 - (max(axis) - min(axis))) / 2


def _rounded_up(length: float, span: float) -> float:
    """A length rounded up: to a whole number, unless the board is too small for that."""
    scale: int = 1 if span >= 2 else 10 ** (2 - math.floor(math.log10(span)))
    return math.ceil(round(length * scale, 6)) / scale
