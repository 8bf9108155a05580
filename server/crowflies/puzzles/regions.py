"""Pointing at a part of a board, with a rectangle and in words."""

from collections.abc import Iterable

from crowflies.puzzles.protocol import Board, Region

_NINTHS = (
    ("top left", "top", "top right"),
    ("left", "middle", "right"),
    ("bottom left", "bottom", "bottom right"),
)


def around(positions: Iterable[tuple[float, float]], margin: float) -> Region:
    """The smallest rectangle that holds the positions with a margin on every side."""
    xs, ys = zip(*positions, strict=True)
    left, top = min(xs) - margin, min(ys) - margin
    return Region(left, top, max(xs) + margin - left, max(ys) + margin - top)


def in_words(board: Board, region: Region) -> str:
    """Where a region lies, to follow "near the": "top left", "middle" and so on."""
    column = _third(region.x + region.width / 2, board.width)
    row = _third(region.y + region.height / 2, board.height)
    return _NINTHS[row][column]


def _third(offset: float, side: float) -> int:
    return min(2, max(0, int(3 * offset / side)))
