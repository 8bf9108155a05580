"""Crossing a minefield. A field has one byte a cell: 0 for a mine, and 1 for none."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from crowflies.algorithms.grids import quick
from crowflies.algorithms.grids.grid import CellPosition, Grid, check_size
from crowflies.algorithms.solution import NO_ROUTE, Solution
from crowflies.errors import InputError


def shortest_safe_route(field: Iterable[Iterable[float]]) -> Solution[CellPosition]:
    """The shortest route from the first column to the last that keeps off mines and their sides.

    `field` is a list of rows or a NumPy array, with 0 for a mine and 1 for none. The route is a
    list of `(x, y)` cells, and its length is in steps: -1, with an empty route, where none exists.
    """
    width, cells = _from_array(field) if hasattr(field, "dtype") else _from_rows(field)
    return quick.solve(side_to_side(cells, width)) if cells else Solution(NO_ROUTE, [])


def side_to_side(field: bytes, width: int) -> Grid:
    """For `quick` alone: every cell of the first column starts, safe or not, and of the last ends.

    The columns are ranges, so a tall field costs no more than a square one.
    """
    size = len(field)
    safe = quick.safe_cells(field, width)
    return Grid(width, safe, starts=range(0, size, width), goals=range(width - 1, size, width))


def crossing(field: bytes, width: int) -> Grid:
    """The safe cells, with those of the first column as starts and those of the last as goals."""
    _, safe, first, last = side_to_side(field, width)
    starts, goals = ([cell for cell in column if safe[cell]] for column in (first, last))
    return Grid(width, safe, starts, goals)


def ignoring_unsafe(field: bytes, width: int) -> Grid:
    """The crossing with only the mines in the way, which is all that charges cannot open."""
    columns = range(0, len(field), width), range(width - 1, len(field), width)
    starts, goals = ([cell for cell in column if field[cell]] for column in columns)
    return Grid(width, field, starts, goals)


def mark_unsafe(field: bytes, width: int) -> Iterator[tuple[int, list[int]]]:
    """Each mine, with the cells beside it that it makes unsafe."""
    grid = Grid(width, field)
    for cell, is_clear in enumerate(field):
        if not is_clear:
            yield cell, grid.neighbours(cell)


def _from_array(field: Any) -> tuple[int, bytes]:
    if field.ndim == 2:
        check_size(field.shape[1], field.shape[0], "The field")
        clear = field == 1
        if (clear == field).all():
            return field.shape[1], clear.tobytes()
    elif field.size and field.dtype != object:
        raise InputError(f"A field has two dimensions, but this array has {field.ndim}.")
    return _from_rows(field)


def _from_rows(field: Any) -> tuple[int, bytes]:
    try:
        rows = list(field)
        widths = [len(row) for row in rows]
    except TypeError:
        raise InputError("A field is a list of rows, and a row is a list of 0s and 1s.") from None
    width = widths[0] if rows else 0
    check_size(width, len(rows), "The field")
    for y, other in enumerate(widths):
        if other != width:
            raise InputError(f"field[{y}] has {other} cells, but field[0] has {width}.")
    return width, b"".join(_row_bytes(row, y) for y, row in enumerate(rows))


def _row_bytes(row: Sequence[Any], y: int) -> bytearray:
    try:
        cells = bytearray(row if isinstance(row, list) else list(row))
        if not cells.translate(None, b"\0\1"):
            return cells
    except (TypeError, ValueError):
        pass  # Not small integers, but 0.0 and 1.0 will do as well.
    for x, value in enumerate(row):
        if hasattr(value, "__len__") or value not in (0, 1):
            raise InputError(f"field[{y}][{x}] is {value!r:.40}, but a cell is the number 0 or 1.")
    return bytearray(map(bool, row))
