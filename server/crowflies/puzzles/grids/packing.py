"""A grid in a link: a version byte, its width, its height, a few numbers, then a bit a cell.

A board with charges has version 2, and their number after that. Every other board has version 1.
"""

import math
from collections.abc import Sequence

from crowflies.algorithms.grids.charges import MAX_CHARGES
from crowflies.errors import InputError
from crowflies.puzzles.grids.board import check_sides
from crowflies.puzzles.protocol import DAMAGED

_PLAIN, _WITH_CHARGES = 1, 2


def pack(width: int, numbers: Sequence[int], digits: str, charges: int) -> bytes:
    """`digits` has a 0 or 1 for each cell, and each of `numbers` fits a byte."""
    size = math.ceil(len(digits) / 8)
    bits = int(digits.ljust(8 * size, "0"), 2).to_bytes(size)
    layout = [_WITH_CHARGES, charges] if charges else [_PLAIN]
    return bytes([*layout, width, len(digits) // width, *numbers]) + bits


def unpack(data: bytes, how_many_numbers: int) -> tuple[int, list[int], str, int]:
    """The arguments that `pack` was given."""
    charges = 0
    if len(data) > 1 and data[0] == _WITH_CHARGES and 1 <= data[1] <= MAX_CHARGES:
        charges, data = data[1], bytes([_PLAIN]) + data[2:]
    head, bits = data[: 3 + how_many_numbers], data[3 + how_many_numbers :]
    if not bits or head[0] != _PLAIN:
        raise InputError(DAMAGED)
    _, width, height, *numbers = head
    digits = f"{int.from_bytes(bits):0{8 * len(bits)}b}"
    if len(bits) != math.ceil(width * height / 8) or "1" in digits[width * height :]:
        raise InputError(DAMAGED)
    check_sides(width, height)
    return width, numbers, digits[: width * height], charges
