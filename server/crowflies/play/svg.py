"""A board as a picture to print, with or without a route on it."""

from collections.abc import Sequence
from typing import Any

from crowflies.puzzles import registry
from crowflies.puzzles.protocol import Board


def board_svg(board: Board, route: Sequence[Any] = ()) -> str:
    puzzle = registry.puzzle(board.puzzle)
    corners = " ".join("{},{}".format(*puzzle.position(board, stop)) for stop in route)
    thickness = max(board.width, board.height) / 70
    line = (
        f'<polyline points="{corners}" fill="none" stroke="#14733f" stroke-width="{thickness}"'
        ' stroke-opacity="0.55" stroke-linecap="round" stroke-linejoin="round"/>'
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {board.width} {board.height}">'
        f'<title>{puzzle.title}</title><rect width="100%" height="100%" fill="#fff"/>'
        f"{line if route else ''}{puzzle.sketch(board)}</svg>\n"
    )
