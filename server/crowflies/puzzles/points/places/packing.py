"""A board of places as bytes, for its link. Links are kept for good, so a layout never changes.

It is a MessagePack array, whose first byte is one that no flat board begins with. It holds the
projection's fields, the map's name or nil, the names, and then each latitude and longitude. One
that is a whole number of ten-millionths of a degree is that number, and any other is a double.
"""

import msgspec

from crowflies.errors import InputError
from crowflies.puzzles.points.places.board import PlacesBoard, board_of, check
from crowflies.puzzles.points.places.projection import Projection
from crowflies.puzzles.protocol import DAMAGED, MAX_PACKED_BYTES

FIRST_BYTE = b"\x94"
_STEPS_A_DEGREE = 10**7
_Layout = tuple[list[int | float], str | None, list[str], list[int | float]]


def pack(board: PlacesBoard) -> bytes:
    degrees = [_packed(angle) for place in board.places for angle in place]
    projection = msgspec.structs.astuple(board.projection)
    return msgspec.msgpack.encode((projection, board.map, board.names, degrees))


def unpack(packed: bytes, puzzle: str) -> PlacesBoard:
    try:
        numbers, map_name, names, angles = msgspec.msgpack.decode(packed, type=_Layout)
        fields = dict(zip(Projection.__struct_fields__, numbers, strict=True))
        projection = msgspec.convert(fields, Projection)
        degrees = [each / _STEPS_A_DEGREE if isinstance(each, int) else each for each in angles]
        places = list(zip(degrees[::2], degrees[1::2], strict=True))
    except (msgspec.DecodeError, ValueError):
        raise InputError(DAMAGED) from None
    if not all(abs(angle) <= 180 for angle in degrees):
        raise InputError(DAMAGED)
    board = board_of(puzzle, names, places, projection, map_name)
    check(board)
    return board


def validate(board: PlacesBoard) -> None:
    check(board)
    if len(pack(board)) > MAX_PACKED_BYTES:
        raise InputError(
            "These places do not fit in a link. Shorten their names, or round their degrees to "
            "7 decimals, or solve them with: crowflies solve tour FILE"
        )


def _packed(degrees: float) -> int | float:
    steps = round(degrees * _STEPS_A_DEGREE)
    return steps if steps / _STEPS_A_DEGREE == degrees else degrees
