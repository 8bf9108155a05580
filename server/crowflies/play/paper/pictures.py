"""A board's picture at the least size that keeps its text legible, with a key's marks on it."""

from collections.abc import Iterable, Mapping

from crowflies.play.paper.page import Part, Picture, Table
from crowflies.puzzles import registry
from crowflies.puzzles.grids.board import GridBoard
from crowflies.puzzles.labels.printing import on_paper
from crowflies.puzzles.protocol import Board

# In millimetres. Text of 7 points is 2.47 high.
_LEAST_TEXT, _MOST_SIDE = 2.57, 170
_USUAL_CELL = 14
# In cells: the room for the numbers of the columns and rows.
_MARGIN = 0.8


def of_sites(
    board: Board, legs: Iterable[tuple[int, int]], usual_side: float
) -> tuple[Picture, list[Part]]:
    """Points or towns with these legs drawn heavily, and a table of what had no room."""
    puzzle, side = registry.puzzle(board.puzzle), max(board.width, board.height)
    worksheet = puzzle.worksheet(board)
    lines = "".join(
        "M{} {}L{} {}".format(*puzzle.position(board, a), *puzzle.position(board, b))
        for a, b in legs
    )
    # A road of the answer must stand out from a fast one, which is wide too.
    thickness = side / (55 if board.puzzle == "roads" else 180)
    drawing = (
        f'{puzzle.ground(board)}<path d="{lines}" stroke="#000" stroke-width="{thickness}"/>'
        f"{worksheet.sketch}"
    )
    scale = max(usual_side, on_paper(puzzle.labels(board)).span * _LEAST_TEXT) / side
    picture = _picture(board, drawing, scale, margin=0)
    if (table := worksheet.table) is None:
        return picture, []
    tables = [Table(table.headings, table.rows[n : n + 15]) for n in range(0, len(table.rows), 15)]
    return picture, [Part(table.caption, tables, "given")]


def of_grid(board: GridBoard, labels: Mapping[tuple[int, int], int]) -> Picture:
    """With its columns and rows numbered, and a label in the corner of some cells."""
    cell = min(_USUAL_CELL, _MOST_SIDE / (max(board.width, board.height) + _MARGIN))
    size = max(0.27, _LEAST_TEXT / cell)

    def text(x: float, y: float, number: int) -> str:
        # Browsers garble text of a tiny size, so it is drawn larger and scaled down.
        place = f"translate({x:.2f} {y + 0.35 * size:.2f}) scale({size / 12:.4f})"
        return f'<text transform="{place}">{number}</text>'

    inset = 0.1 + 0.5 * size
    texts = [text(x + 0.5, -_MARGIN / 2, x + 1) for x in range(board.width)]
    texts += [text(-_MARGIN / 2, y + 0.5, y + 1) for y in range(board.height)]
    texts += [text(x + inset, y + inset, label) for (x, y), label in labels.items()]
    drawing = (
        f"{registry.puzzle(board.puzzle).worksheet(board).sketch}"
        '<g font-family="Arial, sans-serif" font-size="12" font-weight="bold" text-anchor="middle" '
        f'stroke="#fff" stroke-width="3" paint-order="stroke">{"".join(texts)}</g>'
    )
    return _picture(board, drawing, cell, _MARGIN)


def _picture(board: Board, drawing: str, scale: float, margin: float) -> Picture:
    # A little more on the far sides keeps a grid's frame whole.
    width, height = (side + 1.1 * margin for side in (board.width, board.height))
    box = f"{-margin} {-margin} {width} {height}"
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}">{drawing}</svg>'
    return Picture(svg, round(width * scale, 1), round(height * scale, 1))
