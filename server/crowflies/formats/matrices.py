"""A square table of distances, with or without names above it and beside it, or half of one."""

import re
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from crowflies.errors import InputError
from crowflies.formats import numerals
from crowflies.formats.sheet import OPENING_LINES, Sheet, trimmed
from crowflies.formats.tables import Row, unguarded

_ZERO = re.compile(r"0+([.,]0*)?([eE]\+00)?")
_NOTHING = re.compile(r"|[-–—x∞]+|\+?inf(inity)?|nan?|n/a|none|null", re.IGNORECASE)


class Frame(NamedTuple):
    """Where a matrix's names are."""

    first: int
    delimiter: str
    # Empty where no line of names stands above the numbers.
    header: Sequence[str]
    has_row_names: bool
    # The cell above the rows' names, which may name the unit.
    corner: str = ""


class DistanceMatrix(NamedTuple):
    names: list[str]
    # The line of the file that holds each row.
    lines: list[int]
    # None where a cell is empty, or says that there is no way.
    cells: list[list[float | None]]
    corner: str


def find_matrix(sheet: Sheet, *, is_chosen: bool, least: int = 3) -> Frame | None:
    """A matrix shows itself by the same names along both edges, or by zeros down its diagonal."""
    delimiter = sheet.likeliest_delimiter()
    sample = sheet.sample(delimiter)
    damaged: Frame | None = None
    # Up to three lines may be titles, but none that holds a row's numbers.
    for titles, first in enumerate(list(sample)[:4]):
        top, *rest = rows = list(sample.values())[titles:]
        is_whole = len(sample) < OPENING_LINES
        if frame := _named_frame(first, delimiter, top, rest, is_whole):
            return frame
        has_header = not any(map(numerals.is_number, top))
        body = rest if has_header else rows
        has_row_names = not has_header and not any(is_cell(row[0]) for row in body if row)
        body = [row[has_row_names:] for row in body]
        fits_header = not has_header or len(top) == max(map(len, body), default=0)
        frame = Frame(first, delimiter, top if has_header else [], has_row_names)
        if fits_header and _is_square(body, is_whole, least, is_chosen and not damaged):
            return frame
        if has_header and len(top) > 3 and top[1:4] == [row[0] for row in rest[:3] if row]:
            damaged = Frame(first, delimiter, top[1:], True, top[0])
        elif fits_header and _is_nearly_square(body):
            damaged = damaged or frame
        if sum(map(numerals.is_number, top)) > 1:
            break
    if is_chosen and not damaged:
        raise InputError("This is not a matrix, which has as many rows of numbers as columns.")
    # Reading it as a matrix is what finds the line to blame.
    return damaged


def read_matrix(sheet: Sheet, frame: Frame, most: int) -> DistanceMatrix:
    sheet.begin_at(frame.first)
    records = sheet.records(frame.delimiter)
    header = trimmed(next(records)[1])[bool(frame.corner) :] if frame.header else []
    header = header[1:] if header and not header[0] else header
    names: list[str] = []
    rows: list[tuple[int, list[str]]] = []
    for line, cells in islice(records, most + 1):
        names.append(unguarded(cells[0]) if frame.has_row_names else str(len(rows) + 1))
        rows.append((line, trimmed(cells[frame.has_row_names :])))
        if max(len(rows), len(rows[-1][1])) > most:
            raise InputError(
                f"Line {line}: a matrix is past the limit of {most:,} rows and columns."
            )
    columns = len(header) or max(len(rows), min((len(cells) for _, cells in rows), default=0))
    if columns != len(rows):
        raise InputError(
            f"Line {frame.first}: this matrix has {columns:,} columns, but {len(rows):,} rows."
        )
    names = names if frame.has_row_names else list(map(unguarded, header)) or names
    mark = numerals.decimal_mark((cell for _, cells in rows for cell in cells), frame.delimiter)
    numbers = []
    for place, (line, cells) in enumerate(rows):
        row = Row(line, {}, mark)
        if (header and unguarded(header[place]) != names[place]) or names[place] in names[:place]:
            raise row.error("the rows must name what the columns do, once each and in order.")
        # Without commas or tabs, nothing shows which cells a short row lacks.
        widths = (len(rows), place, place + 1)
        if len(cells) > len(rows) or (frame.delimiter == " " and len(cells) not in widths):
            raise row.error(f"expected {len(rows):,} distances, but found {len(cells):,}.")
        padded = [*cells, *[""] * (len(rows) - len(cells))]
        numbers.append([_distance(line, cell, mark) for cell in padded])
    sheet.understood.rows = len(rows)
    return DistanceMatrix(names, [line for line, _ in rows], _mirrored(numbers), frame.corner)


def _named_frame(
    first: int, delimiter: str, top: list[str], rest: list[list[str]], is_whole: bool
) -> Frame | None:
    side = [row[0] for row in rest if row]
    if len(side) < 2 or len(set(side)) < len(side):
        return None
    for corner, header in ((top[:1], top[1:]), ([], top)):
        # A bare matrix also has its first row down its side, but begins with a number.
        is_bare = bool(top) and numerals.is_number(top[0]) and len(rest[0]) <= len(top)
        fits = header == side if is_whole else header[: len(side)] == side
        if fits and not is_bare and all(is_cell(cell) for row in rest[:3] for cell in row[1:4]):
            return Frame(first, delimiter, header, True, "".join(corner))
    return None


def _is_square(rows: list[list[str]], is_whole: bool, least: int, is_chosen: bool) -> bool:
    width = max(map(len, rows), default=0)
    # A diagonal of empty cells leaves the last row one short.
    fits = len(rows) - width in (0, 1) if is_whole else width >= len(rows) - 1
    if not fits or min(width, len(rows)) < least - 1 or len(rows) < least:
        return False
    if not all(is_cell(cell) for row in rows for cell in row[:OPENING_LINES]):
        return False
    diagonal = [row[place] if place < len(row) else None for place, row in enumerate(rows)]
    zeros = [cell for cell in diagonal if cell and _ZERO.fullmatch(cell)]
    blanks = [cell for cell in diagonal if cell is None or _NOTHING.fullmatch(cell)]
    return is_chosen or len(rows) in (len(zeros), len(blanks))


def _is_nearly_square(rows: list[list[str]]) -> bool:
    """Too wide for points or roads, with zeros down its diagonal, but for a typo or lost rows."""
    if len(rows) < 3 or any(len(row) != len(rows[0]) or len(row) < 4 for row in rows):
        return False
    return all(at < len(row) and _ZERO.fullmatch(row[at]) for at, row in enumerate(rows))


def is_cell(cell: str) -> bool:
    return numerals.is_number(cell) or bool(_NOTHING.fullmatch(cell))


def _distance(line: int, cell: str, mark: str | None) -> float | None:
    if _NOTHING.fullmatch(cell):
        return None
    return Row(line, {"distance": cell}, mark).number("distance")


def _mirrored(cells: list[list[float | None]]) -> list[list[float | None]]:
    """Where one half is empty, the other stands for both."""
    turned = [list(column) for column in zip(*cells, strict=True)]
    for half, other in ((cells, turned), (turned, cells)):
        if all(cell is None for place, row in enumerate(other) for cell in row[:place]):
            return [half[place][:place] + other[place][place:] for place in range(len(cells))]
    return cells
