"""A board of the line puzzle."""

from crowflies.puzzles.protocol import Board

Leg = tuple[int, int]


class LineBoard(Board, frozen=True, kw_only=True):
    puzzle: str = "line"
    points: tuple[tuple[float, float], ...]
