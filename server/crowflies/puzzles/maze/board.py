"""A maze board, and its forms as text and in a link."""

from typing import ClassVar

from crowflies.algorithms.grids import quick
from crowflies.algorithms.grids.grid import CellPosition, Grid, without_walls
from crowflies.errors import InputError
from crowflies.formats.understood import NO_CHOICES, Choices, Understood
from crowflies.puzzles.grids import packing
from crowflies.puzzles.grids.board import GridBoard, check_rows, check_sides, to_rows
from crowflies.puzzles.maze.formats import PASSABLE, read_picture
from crowflies.puzzles.protocol import DAMAGED

_TO_SYMBOLS = bytes.maketrans(b"\0\1", b"10")


class Maze(GridBoard, frozen=True, kw_only=True):
    puzzle: str = "maze"

    start_name: ClassVar[str] = "the start"
    goal_name: ClassVar[str] = "the helicopter"
    blocked_name: ClassVar[str] = "wall"
    clear_symbol: ClassVar[str] = "0"
    obstacle_symbol: ClassVar[str] = "1"

    def grid(self) -> Grid:
        cells = "".join(self.rows).encode()
        return Grid(self.width, cells.translate(PASSABLE), [cells.index(b"S")], [cells.index(b"E")])

    def opened_grid(self) -> Grid:
        return without_walls(self.grid())

    def obstacle(self, position: CellPosition) -> str:
        return "runs into a wall"


def from_grid(grid: Grid, charges: int = 0) -> Maze:
    symbols = bytearray(grid.passable.translate(_TO_SYMBOLS))
    symbols[grid.starts[0]], symbols[grid.goals[0]] = b"SE"
    rows = to_rows(symbols, grid.width)
    return Maze(width=grid.width, height=len(rows), rows=rows, charges=charges)


def validate(board: Maze) -> None:
    check_rows(board, "01SE")
    for letter, name in (("S", "start"), ("E", "helicopter")):
        if (found := "".join(board.rows).count(letter)) != 1:
            raise InputError(f"A maze needs one {name} ({letter}), but this has {found or 'none'}.")


def from_text(
    text: str, choices: Choices = NO_CHOICES, understood: Understood | None = None
) -> Maze:
    understood = understood or Understood()
    picture = read_picture(text)
    check_sides(picture.width, picture.height)
    picture.describe(understood)
    if picture.is_map:
        understood.facts.append("The start and the helicopter are put far apart.")
        return from_grid(_with_far_ends(Grid(picture.width, bytes(picture.passable))))
    return from_grid(picture.grid())


def to_text(board: Maze) -> str:
    return "\n".join([*board.rows, ""])


def pack(board: Maze) -> bytes:
    grid = board.grid()
    ends = [*grid.position(grid.starts[0]), *grid.position(grid.goals[0])]
    digits = grid.passable.translate(_TO_SYMBOLS).decode()
    return packing.pack(board.width, ends, digits, board.charges)


def unpack(data: bytes) -> Maze:
    width, (start_x, start_y, goal_x, goal_y), digits, charges = packing.unpack(data, 4)
    start, goal = start_y * width + start_x, goal_y * width + goal_x
    are_open = digits[start : start + 1] == digits[goal : goal + 1] == "0"
    if max(start_x, goal_x) >= width or start == goal or not are_open:
        raise InputError(DAMAGED)
    return from_grid(Grid(width, digits.encode().translate(PASSABLE), [start], [goal]), charges)


def _with_far_ends(grid: Grid) -> Grid:
    """In the largest open area, the cell farthest from any one, and the cell farthest from that."""

    def farthest(cell: int) -> int:
        distances = quick.distances(grid, cell)
        return distances.index(max(distances))

    area = _largest_area(grid)
    if len(area) < 2:
        raise InputError("This map has no two open cells side by side, so it cannot be played.")
    goal = farthest(area[0])
    return grid.between([farthest(goal)], [goal])


def _largest_area(grid: Grid) -> list[int]:
    unseen = bytearray(grid.passable)
    largest: list[int] = []
    first = 0
    while (first := unseen.find(1, first)) >= 0:
        area, unseen[first] = [first], 0
        for cell in area:
            for other in grid.beside(cell):
                if unseen[other]:
                    unseen[other] = 0
                    area.append(other)
        largest = max(largest, area, key=len)
    return largest
