"""A maze in black on white."""

from crowflies.puzzles.grids.board import centre
from crowflies.puzzles.grids.sketching import NO_DIAGONALS, about_charges, blocks, ruling
from crowflies.puzzles.maze.board import Maze
from crowflies.puzzles.protocol import Worksheet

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
# With more cells than this along a side, an end is too small to find by its symbol alone.
_MOST_PLAIN_CELLS = 30


def sketch(board: Maze) -> str:
    grid = board.grid()
    ends = "".join(
        '<g transform="translate({} {})"'.format(*grid.position(cell))
        + f' stroke="#000" stroke-width="0.07" stroke-linecap="round">{shape}</g>'
        for cell, shape in ((grid.starts[0], _START), (grid.goals[0], _HELICOPTER))
    )
    return f'{ruling(board)}<path d="{blocks(board.rows, "1")}" fill="#000"/>{ends}{_rings(board)}'


def worksheet(board: Maze) -> Worksheet:
    grid = board.grid()
    start, goal = (
        f"column {x + 1}, row {y + 1}"
        for x, y in map(grid.position, (grid.starts[0], grid.goals[0]))
    )
    marks = (", in the ring", ", in the diamond") if _rings(board) else ("", "")
    ends = f"The start is S at {start}{marks[0]}. The helicopter is at {goal}{marks[1]}."
    return Worksheet(sketch(board), notes=f"{NO_DIAGONALS} {ends}{about_charges(board)}")


def _rings(board: Maze) -> str:
    """A ring and a diamond. Their grey shows on walls and on open cells, and hides neither."""
    side, grid = max(board.width, board.height), board.grid()
    if side <= _MOST_PLAIN_CELLS:
        return ""
    (start_x, start_y), (x, y) = (
        centre(grid.position(ends[0])) for ends in (grid.starts, grid.goals)
    )
    radius, reach = side / 28, side / 22
    return (
        f'<g fill="none" stroke="#808080" stroke-opacity="0.7" stroke-width="{side / 75:.3g}">'
        f'<circle cx="{start_x}" cy="{start_y}" r="{radius:.3g}"/><polygon points="'
        f'{x - reach:g},{y} {x},{y - reach:g} {x + reach:g},{y} {x},{y + reach:g}"/></g>'
    )
