"""A maze in black on white."""

from crowflies.puzzles.grids.sketching import blocks, ruling
from crowflies.puzzles.maze.board import Maze

# Each is drawn within a square of side 1.
_START = (
    '<circle cx=".5" cy=".5" r=".38" fill="#fff"/>'
    '<path d="M.63 .36C.56 .24 .37 .27 .37 .39S.63 .49 .63 .61S.44 .76 .37 .64" fill="none"/>'
)
_HELICOPTER = (
    '<ellipse cx=".6" cy=".52" rx=".22" ry=".14"/>'
    '<path d="M.28 .24H.92M.6 .24V.4M.4 .5H.12V.38M.52 .66V.79M.68 .66V.79M.38 .79H.84"'
    ' fill="none"/>'
)


def sketch(board: Maze) -> str:
    grid = board.grid()
    ends = "".join(
        '<g transform="translate({} {})"'.format(*grid.position(cell))
        + f' stroke="#000" stroke-width="0.07" stroke-linecap="round">{shape}</g>'
        for cell, shape in ((grid.starts[0], _START), (grid.goals[0], _HELICOPTER))
    )
    return f'{ruling(board)}<path d="{blocks(board.rows, "1")}" fill="#000"/>{ends}'
