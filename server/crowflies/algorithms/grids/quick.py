"""The loops that touch every cell: in C where that was compiled, and otherwise in Python.

These searches pass over a start or a goal that is not passable.
"""

from collections.abc import Sequence

from crowflies.algorithms.grids.grid import CellPosition, Grid, positions
from crowflies.algorithms.solution import Solution

try:
    from crowflies.algorithms.grids import _compiled as engine
except ImportError:
    from crowflies.algorithms.grids import _plain as engine  # type: ignore[no-redef]

UNREACHED = -1


def shortest_route(grid: Grid) -> Sequence[int]:
    """The cells of a shortest route, or none, at four bytes a cell."""
    return memoryview(engine.shortest_route(*grid)).cast("i")


def shortest_length(grid: Grid) -> int:
    return len(shortest_route(grid)) - 1


def solve(grid: Grid) -> Solution[CellPosition]:
    route = shortest_route(grid)
    return Solution(len(route) - 1, positions(route, grid.width))


def distances(grid: Grid, *sources: int) -> list[int]:
    """For each cell, the steps from the nearest source, or UNREACHED."""
    return engine.distances(grid.width, grid.passable, sources)


def safe_cells(field: bytes, width: int) -> bytes:
    """1 for each cell that is neither a mine, which is a 0, nor beside one."""
    return engine.safe_cells(width, field)


def printed_cells(data: bytes, begin: int, width: int, height: int) -> bytes | None:
    """The cells of whole lines of 0s and 1s, with single spaces between. None for anything else."""
    return engine.printed_cells(width, height, data, begin)
