"""The custom size that a player may ask for."""

from collections.abc import Mapping

from crowflies.puzzles.grids.board import MAX_SIDE
from crowflies.puzzles.protocol import Dimension

DIMENSIONS = (
    Dimension("width", "Columns", least=7, most=MAX_SIDE, default=30),
    Dimension("height", "Rows", least=7, most=MAX_SIDE, default=30),
)


def sides(size: Mapping[str, int], usual: int) -> tuple[int, int]:
    return size.get("width", usual), size.get("height", usual)
