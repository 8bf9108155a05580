"""The "Get to the Choppa" kata: the shortest path through a grid of nodes, held as `grid[x][y]`."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol, TypeVar

from crowflies.algorithms.grids import quick
from crowflies.algorithms.grids.grid import Grid, check_size
from crowflies.errors import InputError
from crowflies.puzzles.maze.formats import read_picture

__all__ = ["find_shortest_path", "make_grid", "print_grid"]


class Position(NamedTuple):
    x: int
    y: int

    def __repr__(self) -> str:
        return f"({self.x}, {self.y})"


@dataclass(eq=False, slots=True)
class Node:
    position: Position
    passable: bool


class _AnyPosition(Protocol):
    @property
    def x(self) -> int: ...
    @property
    def y(self) -> int: ...


class _AnyNode(Protocol):
    @property
    def position(self) -> _AnyPosition: ...
    @property
    def passable(self) -> bool: ...


N = TypeVar("N", bound=_AnyNode)


def find_shortest_path(
    grid: Sequence[Sequence[N]], start_node: N | None, end_node: N | None
) -> list[N]:
    """The grid's own nodes along a shortest path, ends included, or `[]` where there is none.

    Any nodes will do that have `position.x`, `position.y` and `passable`. None is changed.
    """
    height = _height(grid)
    if not height or start_node is None or end_node is None:
        return []
    # The search takes the columns for its rows, which only swaps x and y.
    passable = bytes([1 if node.passable else 0 for column in grid for node in column])
    start, end = (x * height + y for x, y in (_place(grid, start_node), _place(grid, end_node)))
    if not (passable[start] and passable[end]):
        return []
    route = quick.shortest_route(Grid(height, passable, [start], [end]))
    return [grid[cell // height][cell % height] for cell in route]


def make_grid(
    blueprint: str, width: int, height: int
) -> tuple[list[list[Node]], Node | None, Node | None]:
    """The grid, start and end of a picture of 0 (open), 1 (a wall), S and E, one row a line.

    The start or the end is None where the picture lacks it.
    """
    if min(width, height) == 0 and not blueprint.strip():
        return [[] for _ in range(width)], None, None
    picture = read_picture(blueprint)
    if (picture.width, picture.height) != (width, height):
        raise InputError(
            f"The blueprint is {picture.width} wide and {picture.height} high, "
            f"not {width} wide and {height} high."
        )
    grid = [
        [Node(Position(x, y), bool(cell)) for y, cell in enumerate(picture.passable[x::width])]
        for x in range(width)
    ]
    ends = {name: grid[x][y] for name, (x, y) in picture.ends.items()}
    return grid, ends.get("start"), ends.get("goal")


def print_grid(
    grid: Sequence[Sequence[_AnyNode]],
    start_node: _AnyNode | None = None,
    end_node: _AnyNode | None = None,
    path: Iterable[_AnyNode] | None = None,
) -> None:
    """Print the grid as its picture, with # along the path."""
    rows = [["0" if column[y].passable else "1" for column in grid] for y in range(_height(grid))]
    marks = [*((node, "#") for node in path or ()), (end_node, "E"), (start_node, "S")]
    for node, symbol in marks:
        if node is not None:
            x, y = _place(grid, node)
            rows[y][x] = symbol
    for row in rows:
        print("".join(row))


def _height(grid: Sequence[Sequence[_AnyNode]]) -> int:
    height = len(grid[0]) if len(grid) else 0
    check_size(len(grid), height)
    for x, column in enumerate(grid):
        if len(column) != height:
            raise InputError(f"grid[{x}] has {len(column)} nodes, but grid[0] has {height}.")
    return height


def _place(grid: Sequence[Sequence[_AnyNode]], node: _AnyNode) -> tuple[int, int]:
    x, y = node.position.x, node.position.y
    if not (0 <= x < len(grid) and 0 <= y < len(grid[x])):
        raise InputError(f"The node at ({x}, {y}) is outside the grid.")
    return x, y
