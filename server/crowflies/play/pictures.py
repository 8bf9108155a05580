"""A board's labels, and its pictures to download or print. Each is made in a worker, as bytes."""

import math
from collections.abc import Sequence
from itertools import pairwise
from statistics import median
from typing import Any

import msgspec

from crowflies.play.boards import charges_of
from crowflies.puzzles import registry
from crowflies.puzzles.protocol import Board


def labels_json(board: Board) -> bytes:
    return msgspec.json.encode(registry.puzzle(board.puzzle).labels(board))


def worksheet_json(board: Board) -> bytes:
    """All but its picture."""
    worksheet = registry.puzzle(board.puzzle).worksheet(board)
    return msgspec.json.encode(msgspec.structs.replace(worksheet, sketch=""))


def board_svg(board: Board, route: Sequence[Any] = ()) -> bytes:
    """With every label, however small its text must be: a viewer can zoom in."""
    return _svg(board, registry.puzzle(board.puzzle).sketch(board), route)


def worksheet_svg(board: Board, route: Sequence[Any] = ()) -> bytes:
    """With the labels that paper has room for. The worksheet's table gives the others."""
    return _svg(board, registry.puzzle(board.puzzle).worksheet(board).sketch, route)


def _svg(board: Board, sketch: str, route: Sequence[Any]) -> bytes:
    puzzle = registry.puzzle(board.puzzle)
    # The line goes under labels, but over the walls that charges open, in a green that shows there.
    drawing = (
        sketch + _line(board, route, "#3fae72")
        if charges_of(board)
        else _line(board, route, "#14733f") + sketch
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {board.width} {board.height}">'
        f"<title>{puzzle.title}</title>"
        '<rect width="100%" height="100%" fill="#fff"/>'
        f"{puzzle.ground(board)}{drawing}</svg>\n"
    ).encode()


def _line(board: Board, route: Sequence[Any], colour: str) -> str:
    if not route:
        return ""
    places = [registry.puzzle(board.puzzle).position(board, stop) for stop in board.walk(route)]
    usual_leg = median([math.dist(a, b) for a, b in pairwise(places)] or [1])
    # On a large grid it stays within its cells, and among many points it stays clear of numbers.
    thickness = min(max(board.width, board.height) / 90, usual_leg * 0.7)
    corners = " ".join(f"{x},{y}" for x, y in places)
    return (
        f'<polyline points="{corners}" fill="none" stroke="{colour}" stroke-width="{thickness}"'
        ' stroke-opacity="0.55" stroke-linecap="round" stroke-linejoin="round"/>'
    )
