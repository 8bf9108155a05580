"""A grid as the searches see it. Its cells are numbered row by row: `y * width + x`."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, Protocol

from crowflies.errors import InputError

CellPosition = tuple[int, int]

MAX_CELLS = 25_000_000


class Searchable(Protocol):
    """What a search needs of a `Grid`, or of the `Layers` that charges make of one."""

    @property
    def starts(self) -> Sequence[int]: ...
    @property
    def goals(self) -> Sequence[int]: ...
    def neighbours(self, cell: int, /) -> list[int]: ...
    def position(self, cell: int, /) -> CellPosition: ...


class Grid(NamedTuple):
    width: int
    # One byte a cell: 1 where a route may pass, and 0 where it may not.
    passable: bytes
    # A route joins any start to any goal. All of these cells are passable.
    starts: Sequence[int] = ()
    goals: Sequence[int] = ()

    def cell(self, position: CellPosition) -> int:
        x, y = position
        return y * self.width + x

    def position(self, cell: int) -> CellPosition:
        return cell % self.width, cell // self.width

    def beside(self, cell: int) -> list[int]:
        """The cells to the right, below, above and to the left, as far as the grid has them."""
        x = cell % self.width
        cells = []
        if x + 1 < self.width:
            cells.append(cell + 1)
        if cell + self.width < len(self.passable):
            cells.append(cell + self.width)
        if cell >= self.width:
            cells.append(cell - self.width)
        if x > 0:
            cells.append(cell - 1)
        return cells

    def neighbours(self, cell: int) -> list[int]:
        return [other for other in self.beside(cell) if self.passable[other]]

    def between(self, starts: Sequence[int], goals: Sequence[int]) -> "Grid":
        return Grid(self.width, self.passable, starts, goals)


def without_walls(grid: Grid) -> Grid:
    return grid._replace(passable=b"\1" * len(grid.passable))


def positions(cells: Iterable[int], width: int) -> list[CellPosition]:
    return [(cell % width, cell // width) for cell in cells]


def estimator(grid: Searchable) -> Callable[[int], int]:
    """The steps from a cell to the box around the goals, were nothing in the way.

    No real route is shorter, which is what A* and the early stop of backtracking rely on.
    """
    if not grid.goals:
        return lambda cell: 0
    xs, ys = zip(*map(grid.position, grid.goals), strict=True)
    left, right, top, bottom = min(xs), max(xs), min(ys), max(ys)

    def estimate(cell: int) -> int:
        x, y = grid.position(cell)
        return int(max(left - x, 0, x - right) + max(top - y, 0, y - bottom))

    return estimate


def check_size(width: int, height: int, where: str = "The grid") -> None:
    if width * height > MAX_CELLS:
        raise InputError(
            f"{where} has {height:,} rows of {width:,} cells. The limit is {MAX_CELLS:,} cells."
        )
