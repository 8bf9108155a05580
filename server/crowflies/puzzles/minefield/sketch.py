"""A minefield in black on white."""

from crowflies.puzzles.grids.sketching import NO_DIAGONALS, about_charges, ruling
from crowflies.puzzles.minefield.board import Minefield
from crowflies.puzzles.protocol import Worksheet

# Each shape is drawn from the top left corner of its cell.
_HATCHING = "m0 .5l.5-.5m.5 0l-1 1m.5 0l.5-.5"
_MINE = "m.5 .1v.8m-.4-.4h.8m-.68-.28l.56 .56m0-.56l-.56 .56m.08-.28a.2 .2 0 1 0 0-.001"
_ARROW = "m.42 .36l.16 .14l-.16 .14"


def sketch(board: Minefield) -> str:
    grid, field = board.grid(), board.field().cells
    mines = [cell for cell, is_clear in enumerate(field) if not is_clear]
    unsafe = [cell for cell, is_clear in enumerate(field) if is_clear and not grid.passable[cell]]
    # An arrow on the safe cells alone would give away which ones they are.
    edges = {x + y * board.width for x in (0, board.width - 1) for y in range(board.height)}
    arrows = sorted(edges.difference(mines, unsafe if board.hatches_unsafe else ()))

    def path(cells: list[int], shape: str, style: str) -> str:
        data = "".join("M{} {}".format(*grid.position(cell)) + shape for cell in cells)
        return f'<path d="{data}" {style} stroke-linecap="round"/>' if data else ""

    thin = 'fill="none" stroke="#555" stroke-width="0.04"'
    return (
        path(unsafe if board.hatches_unsafe else [], _HATCHING, thin)
        + path(arrows, _ARROW, thin)
        + path(mines, _MINE, 'fill="#000" stroke="#000" stroke-width="0.08"')
        + ruling(board)
    )


def worksheet(board: Minefield) -> Worksheet:
    notes = (
        f"{NO_DIAGONALS} The four cells beside a mine are unsafe, but not those at its corners. "
        "Start on any safe cell of the first column, and end on any of the last."
    )
    if board.charges:
        notes += f"{about_charges(board)} The first and last cells may be hatched too."
    return Worksheet(sketch(board), notes)
