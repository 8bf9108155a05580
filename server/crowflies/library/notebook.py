"""A board's picture at a size for a notebook, with a route on it and a sentence below."""

import textwrap
from collections.abc import Sequence
from html import escape
from itertools import takewhile
from typing import Any

from crowflies.play.pictures import board_svg
from crowflies.puzzles.protocol import Board, Region

# In pixels.
_SIDE, _LINE_HEIGHT = 440, 20
_LETTERS_A_LINE = 58


def picture(
    board: Board, route: Sequence[Any] = (), caption: str = "", fault: Region | None = None
) -> str:
    drawn = list(takewhile(lambda stop: _is_on(board, stop), route))
    scale = _SIDE / max(board.width, board.height)
    bottom, lines = board.height * scale, textwrap.wrap(caption, _LETTERS_A_LINE)
    height = bottom + _LINE_HEIGHT * (len(lines) + 0.5)
    text = "".join(
        f'<text x="4" y="{bottom + _LINE_HEIGHT * number:.1f}">{escape(line)}</text>'
        for number, line in enumerate(lines, 1)
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{_SIDE}" height="{height:.1f}" '
        f'viewBox="0 0 {_SIDE} {height:.1f}"><rect width="100%" height="100%" fill="#fff"/>'
        f'<svg width="{board.width * scale:.1f}" height="{bottom:.1f}">'
        f"{board_svg(board, drawn).decode()}{_frame(fault, scale) if fault else ''}</svg>"
        f'<g font-family="Arial, sans-serif" font-size="14">{text}</g></svg>'
    )


def _is_on(board: Board, stop: Any) -> bool:
    if isinstance(stop, int):
        return 0 <= stop < len(getattr(board, "points", ()))
    x, y = stop
    return bool(0 <= x < board.width and 0 <= y < board.height)


def _frame(region: Region, scale: float) -> str:
    return (
        f'<rect x="{region.x * scale:.1f}" y="{region.y * scale:.1f}" '
        f'width="{region.width * scale:.1f}" height="{region.height * scale:.1f}" '
        'rx="4" fill="none" stroke="#c02626" stroke-width="3"/>'
    )
