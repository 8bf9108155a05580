"""Telling the player about points, legs and lengths. People count points from 1."""

from collections.abc import Sequence

from crowflies.puzzles.points.board import LineBoard
from crowflies.puzzles.protocol import Region
from crowflies.puzzles.regions import around, in_words

_HALO = 0.05


def region_of(board: LineBoard, *stops: int) -> Region:
    return around((board.points[stop] for stop in stops), _HALO * max(board.width, board.height))


def near(board: LineBoard, *stops: int) -> str:
    return f"near the {in_words(board, region_of(board, *stops))}"


def leg_name(leg: tuple[int, int]) -> str:
    return f"the leg from point {leg[0] + 1} to point {leg[1] + 1}"


def stretch_name(points: Sequence[int]) -> str:
    return "–".join(str(point + 1) for point in points)


def figure(length: float) -> str:
    """A length to one decimal, or to as many as a small one needs."""
    return f"{length:,.1f}" if length >= 1 else f"{length:.2g}"
