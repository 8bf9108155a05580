"""Cells in words. People count columns and rows from 1."""

from crowflies.algorithms.grids.grid import Position


def place(position: Position) -> str:
    return f"column {position[0] + 1}, row {position[1] + 1}"
