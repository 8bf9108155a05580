"""Lines of counts or sizes, which many programs write above a table that has no header."""

from collections.abc import Callable, Sequence
from itertools import islice
from typing import NamedTuple

from crowflies.errors import InputError
from crowflies.formats.sheet import OPENING_LINES, Sheet
from crowflies.formats.understood import Option, UnclearError, count


class Counts(NamedTuple):
    """What the first lines seem to hold."""

    lines: int
    meaning: str
    # What else they could be, where the file does not settle it.
    other_meaning: str = ""


def leave_out_counts(sheet: Sheet, skip: int | None, find: Callable[[], Counts | None]) -> None:
    """Leaves out as many lines as the user chose, or else the counts that `find` sees."""
    numbers = list(sheet.opening)
    if skip is not None and not 0 <= skip < max(1, len(numbers)):
        most = max(0, min(OPENING_LINES, len(numbers)) - 1)
        raise InputError(f"Of this file, from 0 to {count(most, 'line')} can be left out.")
    counts = Counts(skip, "as chosen") if skip is not None else find() if numbers else None
    if counts is None:
        return
    values = [
        (str(n), count(n, "line") if n else "Nothing") for n in range(max(2, counts.lines) + 1)
    ]
    value = None if counts.other_meaning else str(counts.lines)
    sheet.understood.options.append(Option("skip", "Leave out at the top", values, value))
    if counts.other_meaning:
        raise UnclearError(
            f"Line {numbers[0]}: this could be {counts.meaning}, or {counts.other_meaning}. "
            "Choose whether to leave it out.",
            sheet.understood,
        )
    if counts.lines:
        sheet.begin_at(numbers[counts.lines], counts.meaning)


def whole_numbers(cells: Sequence[str]) -> list[int]:
    """A row's numbers, or none if it holds anything but counts."""
    are_whole = all(cell.isascii() and cell.isdigit() and len(cell) < 10 for cell in cells)
    return list(map(int, cells)) if are_whole else []


def is_followed_by(sheet: Sheet, lines: int, rows: int, limit: int) -> bool:
    """Whether just this many rows follow the first lines. It counts no further than it must."""
    return sum(1 for _ in islice(sheet.filled(), lines, lines + min(rows, limit) + 1)) == rows
