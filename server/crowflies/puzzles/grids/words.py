"""Cells and counts in words. People count columns and rows from 1."""

from crowflies.algorithms.grids.grid import Position
from crowflies.formats.understood import count

__all__ = ["count", "place"]


def place(position: Position) -> str:
    return f"column {position[0] + 1}, row {position[1] + 1}"
