"""A grid in a link: a version byte, its width, its height, a few numbers, then a bit a cell."""

import math
from collections.abc import Sequence

from crowflies.errors import InputError
from crowflies.puzzles.grids.board import check_sides
from crowflies.puzzles.protocol import DAMAGED

VERSION = 1


def pack(width: int, numbers: Sequence[int], digits: str) -> bytes:
    """`digits` has a 0 or 1 for each cell, and each of `numbers` fits a byte."""
    size = math.ceil(len(digits) / 8)
    bits = int(digits.ljust(8 * size, "0"), 2).to_bytes(size)
    return bytes([VERSION, width, len(digits) // width, *numbers]) + bits


def unpack(data: bytes, how_many_numbers: int) -> tuple[int, list[int], str]:
    head, bits = data[: 3 + how_many_numbers], data[3 + how_many_numbers :]
    if not bits or head[0] != VERSION:
        raise InputError(DAMAGED)
    _, width, height, *numbers = head
    digits = f"{int.from_bytes(bits):0{8 * len(bits)}b}"
    if len(bits) != math.ceil(width * height / 8) or "1" in digits[width * height :]:
        raise InputError(DAMAGED)
    check_sides(width, height)
    return width, numbers, digits[: width * height]
