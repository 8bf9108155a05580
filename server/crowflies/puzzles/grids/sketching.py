"""Parts of a grid's picture for print."""

import re
from collections.abc import Iterable

from crowflies.formats.understood import count
from crowflies.puzzles.grids.board import GridBoard

# On screen the pen cannot do otherwise, but a pencil can.
NO_DIAGONALS = "Each step goes one cell up, down, left or right, never diagonally."


def about_charges(board: GridBoard) -> str:
    """A worksheet's sentence, with a space before it."""
    if not board.charges:
        return ""
    return (
        f" You have {count(board.charges, 'charge')}. A charge lets your route enter one "
        f"{board.blocked_name}: ring each that you enter."
    )


def ruling(board: GridBoard) -> str:
    """Thin lines between the cells, and a frame."""
    across = "".join(f"M0 {y}H{board.width}" for y in range(1, board.height))
    down = "".join(f"M{x} 0V{board.height}" for x in range(1, board.width))
    return (
        f'<path d="{across}{down}" fill="none" stroke="#aaa" stroke-width="0.025"/>'
        f'<rect width="{board.width}" height="{board.height}" fill="none" stroke="#000"'
        ' stroke-width="0.12"/>'
    )


def blocks(rows: Iterable[str], symbol: str) -> str:
    """Path data that covers every cell with this symbol, a run of them at a time."""
    return "".join(
        f"M{run.start()} {y}H{run.end()}v1H{run.start()}z"
        for y, row in enumerate(rows)
        for run in re.finditer(f"{symbol}+", row)
    )
