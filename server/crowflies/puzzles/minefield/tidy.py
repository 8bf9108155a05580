"""The judge's format exactly as a program prints it, where every cell has a known place."""

import re

from crowflies.algorithms.grids import quick
from crowflies.algorithms.grids.grid import MAX_CELLS
from crowflies.puzzles.minefield.judge import Field

_CASES = re.compile(rb"([1-9]\d{0,7})\n")
_SIZE = re.compile(rb"([1-9]\d{0,7}) ([1-9]\d{0,7})\n")


def tidy_fields(data: bytes) -> list[Field] | None:
    """Take each field whole. None if anything is out of place: `read_fields` can say what."""
    if not (cases := _CASES.match(data)):
        return None
    fields, end = [], cases.end()
    for _ in range(int(cases[1])):
        if not (size := _SIZE.match(data, end)):
            return None
        height, width = map(int, size.groups())
        if width * height > MAX_CELLS:
            return None
        if not (cells := quick.printed_cells(data, size.end(), width, height)):
            return None
        fields.append(Field(cells, width))
        end = size.end() + 2 * len(cells)
    return fields if end == len(data) else None
