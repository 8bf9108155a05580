"""Crossing a minefield. A field has one byte a cell: 0 for a mine, and 1 for none."""

from array import array
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import compress
from typing import Any

from crowflies.algorithms.grids import quick
from crowflies.algorithms.grids.grid import Grid, Position, check_size, positions
from crowflies.algorithms.solution import Solution
from crowflies.errors import InputError


def shortest_safe_route(field: Iterable[Iterable[float]]) -> Solution[Position]:
    """The shortest route from the first column to the last that keeps off mines and their sides.

    `field` is a list of rows or a NumPy array, with 0 for a mine and 1 for none. The route is a
    list of `(x, y)` cells, and its length is in steps: -1, with an empty route, where none exists.
    """
    width, cells = _from_array(field) if hasattr(field, "dtype") else _from_rows(field)
    if not cells:
        return _PackedSolution([], width)
    grid = crossing(cells, width)
    del cells  # The search can use its memory.
    return _PackedSolution(quick.shortest_route(grid), width)


def crossing(field: bytes | memoryview, width: int) -> Grid:
    """The safe cells, with those of the first column as starts and those of the last as goals."""
    safe = quick.safe_cells(field, width)

    def column(x: int) -> Sequence[int]:
        # On a tall, narrow field these are most of the cells, and a list takes ten times the room.
        return array("i", compress(range(x, len(safe), width), safe[x::width]))

    return Grid(width, safe, starts=column(0), goals=column(width - 1))


def mark_unsafe(field: bytes, width: int) -> Iterator[tuple[int, list[int]]]:
    """Each mine, with the cells beside it that it makes unsafe."""
    grid = Grid(width, field)
    for cell, is_clear in enumerate(field):
        if not is_clear:
            yield cell, grid.neighbours(cell)


class _PackedSolution(Solution[Position]):
    """Makes its pairs when they are first read: on a long route they cost more than the search."""

    _packed: tuple[Sequence[int], int]

    def __init__(self, cells: Sequence[int], width: int) -> None:
        vars(self).update(length=len(cells) - 1, _packed=(cells, width))

    @cached_property
    def route(self) -> list[Position]:
        return positions(*self._packed)

    def __eq__(self, other: object) -> bool:
        return Solution(self.length, self.route) == other

    def __repr__(self) -> str:
        return repr(Solution(self.length, self.route))

    def __reduce__(self) -> tuple[Any, ...]:
        """The packed cells are a view of memory, which cannot be pickled."""
        return Solution, (self.length, self.route)


def _from_array(field: Any) -> tuple[int, bytes | memoryview]:
    if field.ndim == 2:
        check_size(field.shape[1], field.shape[0], "The field")
        # Whole numbers are vouched for by their extremes, which needs no second array.
        if field.size and field.dtype.kind in "biu" and 0 <= field.min() <= field.max() <= 1:
            return field.shape[1], memoryview(field.astype("u1", "C", copy=False)).cast("B")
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
