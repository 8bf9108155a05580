"""The judge's format, which is T and then `M N` and M rows for each case; or one bare matrix."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from crowflies.algorithms.grids import quick
from crowflies.algorithms.grids.grid import MAX_CELLS, check_size
from crowflies.formats.understood import Understood, count
from crowflies.puzzles.grids import reading
from crowflies.puzzles.grids.reading import Alphabet, Line, Lines

ALPHABET = Alphabet(b"01", "0 for a mine or 1 for none")
FROM_DIGITS = bytes.maketrans(b"01", b"\0\1")
TO_DIGITS = bytes.maketrans(b"\0\1", b"01")

_CASES = re.compile(rb"([1-9]\d{0,7})\n")
_SIZE = re.compile(rb"([1-9]\d{0,7}) ([1-9]\d{0,7})\n")


class Field(NamedTuple):
    # One byte a cell, row by row: 0 for a mine, and 1 for none.
    cells: bytes
    width: int

    def in_words(self) -> str:
        rows = count(len(self.cells) // self.width, "row")
        return f"A minefield of {rows} of {count(self.width, 'cell')}, where 0 is a mine."


def read_fields(text: str, understood: Understood | None = None) -> Iterator[Field]:
    """One case at a time, so that only one need be in memory.

    The judge's format states its own sizes, so only a bare matrix is noted in `understood`.
    """
    lines = Lines(text)
    while (first := lines.peek()) and reading.is_title(first, ALPHABET):
        next(lines)
    if first is None:
        raise reading.no_rows(ALPHABET)
    numbers = _numbers(first)
    if len(numbers) == 2 and max(numbers) > 1:
        yield from _cases(first, 1, lines)
        return
    next(lines)
    second = lines.peek()
    # A bare matrix has rows that are all alike, and no digit above 1.
    is_count = len(numbers) == 1 and len(first.text) < 3 and first.text.strip("01")
    if is_count or (len(numbers) == 1 and second and len(_numbers(second)) == 2):
        yield from _cases(first, numbers[0], lines)
    else:
        lines.put_back()
        field = _matrix(lines)
        if understood:
            understood.facts.append(field.in_words())
        yield field


def printed_fields(data: bytes) -> list[Field] | None:
    """Cases exactly as a program prints them, where every cell has a known place. Otherwise None.

    Without this, the command takes 1.3 to 2.1 times as long on ten 1000×1000 fields.
    """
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


def _cases(heading: Line, cases: int, lines: Lines) -> Iterator[Field]:
    if cases == 0:
        raise heading.error("the number of cases should be at least 1.")
    for done in range(cases):
        if (line := next(lines, None)) is None:
            raise heading.error(f"this promises {count(cases, 'case')}, but the file has {done}.")
        if len(size := _numbers(line)) != 2 or 0 in size:
            raise line.error(
                f"case {done + 1} should begin here with its numbers of rows and columns, "
                f"both at least 1, but the line reads {line.text[:30]!r}."
            )
        height, width = size
        check_size(width, height, f"Line {line.number}: this case")
        field = _matrix(lines, width, height)
        if (found := len(field.cells) // width) < height:
            raise line.error(f"this promises {count(height, 'row')}, but the file has {found}.")
        yield field
    if extra := next(lines, None):
        raise extra.error(
            f"the file should have ended, since line {heading.number} promises "
            f"{count(cases, 'case')}."
        )


def _matrix(lines: Lines, width: int | None = None, height: int = MAX_CELLS + 1) -> Field:
    cells = bytearray()
    for rows in reading.rows(lines, ALPHABET, width, height):
        cells += rows.cells
        width = rows.width
    return Field(bytes(cells).translate(FROM_DIGITS), width or 0)


def _numbers(line: Line) -> list[int]:
    """The whole numbers on a short line, or none if it holds anything else."""
    words = line.words() if len(line.text) < 100 else []
    numbers = [number for word in words if (number := reading.whole_number(word)) is not None]
    return numbers if len(numbers) == len(words) else []
