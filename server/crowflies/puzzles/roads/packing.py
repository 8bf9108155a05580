"""A board as the bytes of its link. Links are kept for good, so a layout never changes.

Layout 1 is a MessagePack array: 1, the width, height, start and goal, the coordinates as x, y, x,
y…, the roads' ends as bytes a, b, a, b…, their costs, and the names, or none if they are letters.
Its roads are in minutes. Layout 2, for any other unit, begins with 2 and ends with the unit.
"""

from typing import Literal

import msgspec

from crowflies.algorithms.graphs.network import tidy
from crowflies.errors import InputError
from crowflies.puzzles.protocol import DAMAGED, MAX_PACKED_BYTES
from crowflies.puzzles.roads.board import DEFAULT_UNIT, RoadsBoard, check, letters

_Layout = tuple[Literal[1], float, float, int, int, list[float], bytes, list[float], list[str]]
_LayoutWithUnit = tuple[
    Literal[2], float, float, int, int, list[float], bytes, list[float], list[str], str
]


def pack(board: RoadsBoard) -> bytes:
    unit = [] if board.unit == DEFAULT_UNIT else [board.unit]
    return msgspec.msgpack.encode(
        (
            2 if unit else 1,
            tidy(board.width),
            tidy(board.height),
            board.start,
            board.goal,
            [tidy(coordinate) for point in board.points for coordinate in point],
            bytes(town for a, b, _ in board.roads for town in (a, b)),
            [tidy(cost) for _, _, cost in board.roads],
            [] if board.names == letters(len(board.points)) else board.names,
            *unit,
        )
    )


def unpack(data: bytes) -> RoadsBoard:
    layout = _LayoutWithUnit if data[1:2] == b"\2" else _Layout
    try:
        _, width, height, start, goal, xy, ends, costs, names, *unit = msgspec.msgpack.decode(
            data, type=layout
        )
        points = list(zip(map(tidy, xy[::2]), map(tidy, xy[1::2]), strict=True))
        roads = list(zip(ends[::2], ends[1::2], map(tidy, costs), strict=True))
    except (msgspec.DecodeError, ValueError):
        raise InputError(DAMAGED) from None
    board = RoadsBoard(
        width=tidy(width),
        height=tidy(height),
        points=points,
        roads=roads,
        start=start,
        goal=goal,
        names=names,
        unit=unit[0] if unit else DEFAULT_UNIT,
    )
    validate(board)
    return board


def validate(board: RoadsBoard) -> None:
    """Refuses a board that cannot be played, or that no link could carry."""
    check(board)
    if (size := len(pack(board))) > MAX_PACKED_BYTES:
        raise InputError(
            f"This board needs {size:,} bytes, and a link holds {MAX_PACKED_BYTES:,}. "
            "Use fewer roads, shorter names or whole numbers."
        )
