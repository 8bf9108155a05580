"""A board of square cells."""

from collections.abc import Iterable
from typing import ClassVar

from crowflies.algorithms.grids.charges import MAX_CHARGES, ChargedGrid, charged
from crowflies.algorithms.grids.grid import CellPosition, Grid
from crowflies.errors import InputError
from crowflies.puzzles.protocol import Board, Region

MAX_SIDE = 200


class GridBoard(Board, frozen=True, kw_only=True):
    width: int
    height: int
    rows: tuple[str, ...]
    # How many blocked cells a route may enter.
    charges: int = 0

    # Where a route begins and ends, in words that can follow "to".
    start_name: ClassVar[str]
    goal_name: ClassVar[str]
    # What a charge opens, to follow "a" or "one".
    blocked_name: ClassVar[str]
    # How `rows` writes a cell with nothing in it, and one with a wall or a mine.
    clear_symbol: ClassVar[str]
    obstacle_symbol: ClassVar[str]

    def grid(self) -> Grid:
        """Where a route may go without a charge."""
        raise NotImplementedError

    def opened_grid(self) -> Grid:
        """Where it could go with any number of charges."""
        raise NotImplementedError

    def charged_grid(self) -> ChargedGrid:
        return charged(self.grid(), self.opened_grid(), self.charges)

    def obstacle(self, position: CellPosition) -> str:
        """Why a route may not pass a cell, in words that can follow "Your route"."""
        raise NotImplementedError


def check_sides(width: int, height: int) -> None:
    if not (1 <= width <= MAX_SIDE and 1 <= height <= MAX_SIDE):
        raise InputError(
            f"This board is {width:,} cells wide and {height:,} high, but a board to play has from "
            f"1 to {MAX_SIDE} each way. The command crowflies solve takes larger ones."
        )


def check_rows(board: GridBoard, symbols: str) -> None:
    check_sides(board.width, board.height)
    if not 0 <= board.charges <= MAX_CHARGES:
        raise InputError(f"A board has from 0 to {MAX_CHARGES} charges.")
    if len(board.rows) != board.height:
        raise InputError(f"The board is {board.height} high, but has {len(board.rows)} rows.")
    for number, row in enumerate(board.rows, 1):
        if len(row) != board.width:
            raise InputError(f"The board is {board.width} wide, but row {number} has {len(row)}.")
        if stray := row.lstrip(symbols):
            raise InputError(
                f"Row {number} holds {stray[0]!r}, but a cell is one of {', '.join(symbols)}."
            )


def to_rows(symbols: bytes | bytearray, width: int) -> tuple[str, ...]:
    return tuple(symbols[at : at + width].decode() for at in range(0, len(symbols), width))


def place(position: CellPosition) -> str:
    """In words. People count columns and rows from 1."""
    return f"column {position[0] + 1}, row {position[1] + 1}"


def centre(position: CellPosition) -> tuple[float, float]:
    return position[0] + 0.5, position[1] + 0.5


def region(positions: Iterable[CellPosition]) -> Region:
    return Region.around(map(centre, positions), margin=0.5)
