"""A board as bytes, for its link.

Two bytes give the bits to a number and the count of points. The numbers follow, most significant
bit first: width, height, then each x and y. They are whole numbers of 1 to 32 bits, with zeros in
front of the first to fill its byte, or IEEE 754 doubles where the first byte is 64. A board of
real places has a layout of its own.
"""

import math
import struct
from collections.abc import Sequence

from crowflies.errors import InputError
from crowflies.puzzles.points.board import PointsBoard, validate
from crowflies.puzzles.points.places import packing as places
from crowflies.puzzles.points.places.board import PlacesBoard
from crowflies.puzzles.protocol import DAMAGED

_MOST_WHOLE_BITS = 32
_DOUBLE_BITS = 64


def pack(board: PointsBoard) -> bytes:
    if isinstance(board, PlacesBoard):
        return places.pack(board)
    numbers = [board.width, board.height, *(number for point in board.points for number in point)]
    bits = int(max(numbers)).bit_length()
    if bits > _MOST_WHOLE_BITS or any(number % 1 for number in numbers):
        return bytes([_DOUBLE_BITS, len(board.points)]) + struct.pack(f">{len(numbers)}d", *numbers)
    joined = 0
    for number in numbers:
        joined = joined << bits | int(number)
    return bytes([bits, len(board.points)]) + joined.to_bytes(math.ceil(bits * len(numbers) / 8))


def unpack(packed: bytes, puzzle: str = "line") -> PointsBoard:
    if packed.startswith(places.FIRST_BYTE):
        return places.unpack(packed, puzzle)
    if len(packed) < 2:
        raise InputError(DAMAGED)
    width, height, *rest = _numbers(packed[2:], bits=packed[0], count=2 + 2 * packed[1])
    points = tuple(zip(rest[::2], rest[1::2], strict=True))
    board = PointsBoard(puzzle=puzzle, width=width, height=height, points=points)
    validate(board)
    return board


def _numbers(body: bytes, bits: int, count: int) -> Sequence[float]:
    if len(body) != math.ceil(bits * count / 8):
        raise InputError(DAMAGED)
    if bits == _DOUBLE_BITS:
        return struct.unpack(f">{count}d", body)
    joined = int.from_bytes(body)
    if not 1 <= bits <= _MOST_WHOLE_BITS or joined.bit_length() > bits * count:
        raise InputError(DAMAGED)
    return [(joined >> bits * place) % (1 << bits) for place in reversed(range(count))]
