"""A minefield board, and its forms as text and in a link."""

from typing import ClassVar

from crowflies.algorithms.grids.grid import CellPosition, Grid
from crowflies.algorithms.grids.minefield import crossing, ignoring_unsafe
from crowflies.errors import InputError
from crowflies.formats.understood import NO_CHOICES, Choices, Understood
from crowflies.puzzles.grids import packing
from crowflies.puzzles.grids.board import GridBoard, check_rows, check_sides, to_rows
from crowflies.puzzles.minefield.formats import FROM_DIGITS, TO_DIGITS, Field, read_fields
from crowflies.puzzles.protocol import DAMAGED


class Minefield(GridBoard, frozen=True, kw_only=True):
    puzzle: str = "minefield"
    # False where only the mines are drawn, and the player must work out what lies beside them.
    shows_unsafe: bool = True

    start_name: ClassVar[str] = "the first column"
    goal_name: ClassVar[str] = "the last column"
    blocked_name: ClassVar[str] = "hatched cell"
    clear_symbol: ClassVar[str] = "1"
    obstacle_symbol: ClassVar[str] = "0"

    @property
    def hatches_unsafe(self) -> bool:
        """A player can spend a charge on purpose only on a cell that is seen to be unsafe."""
        return self.shows_unsafe or self.charges > 0

    def field(self) -> Field:
        return Field("".join(self.rows).encode().translate(FROM_DIGITS), self.width)

    def grid(self) -> Grid:
        return crossing(*self.field())

    def opened_grid(self) -> Grid:
        return ignoring_unsafe(*self.field())

    def obstacle(self, position: CellPosition) -> str:
        x, y = position
        return "steps on a mine" if self.rows[y][x] == "0" else "steps beside a mine"


def from_field(field: Field, shows_unsafe: bool = True, charges: int = 0) -> Minefield:
    width, height = field.width, len(field.cells) // field.width
    check_sides(width, height)
    rows = to_rows(field.cells.translate(TO_DIGITS), width)
    return Minefield(
        width=width, height=height, rows=rows, shows_unsafe=shows_unsafe, charges=charges
    )


def validate(board: Minefield) -> None:
    check_rows(board, "01")


def from_text(
    text: str, choices: Choices = NO_CHOICES, understood: Understood | None = None
) -> Minefield:
    understood = understood or Understood()
    fields = read_fields(text)
    first = next(fields)
    if next(fields, None):
        raise InputError("This holds several cases, but a board is one. Keep just the one to play.")
    understood.rows = len(first.cells) // first.width
    understood.facts.append(first.in_words())
    return from_field(first)


def to_text(board: Minefield) -> str:
    return "\n".join(["1", f"{board.height} {board.width}", *map(" ".join, board.rows), ""])


def pack(board: Minefield) -> bytes:
    return packing.pack(board.width, [board.shows_unsafe], "".join(board.rows), board.charges)


def unpack(data: bytes) -> Minefield:
    width, (shows_unsafe,), digits, charges = packing.unpack(data, 1)
    if shows_unsafe > 1:
        raise InputError(DAMAGED)
    field = Field(digits.encode().translate(FROM_DIGITS), width)
    return from_field(field, bool(shows_unsafe), charges)
