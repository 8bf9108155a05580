"""Numbers as people write them: 1234.5, 1234,5, 1,234.5, 1.234,5 or 1 234,5."""

import math
import re
from collections.abc import Iterable

_PLAIN = re.compile(r"[+-]?(?:\d++(?:[.,]\d*)?|[.,]\d+)(?:[eE][+-]?\d+)?")
_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}([.,'’\xa0\u202f ])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?")
# 1,234 is a little over one in Berlin, and over a thousand in London.
_AMBIGUOUS = re.compile(r"[+-]?[1-9]\d{0,2}([.,])\d{3}")


def plain(cell: str) -> str | None:
    """A number without its thousands separators, or None where the cell is no number."""
    cell = cell.replace("−", "-")
    if _PLAIN.fullmatch(cell):
        return cell
    grouped = _GROUPED.fullmatch(cell)
    return cell.replace(grouped[1], "") if grouped else None


def is_number(cell: str) -> bool:
    return plain(cell) is not None and not cell.endswith(",")


def decimal_mark(cells: Iterable[str], delimiter: str) -> str | None:
    """What the mark in a number such as 1,234 or 1.234 may safely be taken for, if anything."""
    marks: set[str] = set()
    for cell in cells:
        for mark in ".,":
            if mark in cell and mark not in marks and not _doubtful_mark(cell):
                marks.update({mark} & set(plain(cell) or ""))
    if len(marks) == 1:
        return marks.pop()
    # Spreadsheets separate with semicolons in just those countries where 1.234 is a thousand.
    return None if marks or delimiter == ";" else "."


def to_number(cell: str, decimal_mark: str | None) -> float:
    """A finite number. The ValueError for anything else says why, to follow the cell's text."""
    digits = plain(cell)
    if digits is None:
        raise ValueError("is not a number")
    if (mark := _doubtful_mark(cell)) and mark != decimal_mark:
        whole, fraction = cell.split(mark)
        raise ValueError(f"is ambiguous: write {whole}{fraction} or {whole}.{fraction}0")
    number = float(digits.replace(",", "."))
    if not math.isfinite(number):
        raise ValueError("is too large")
    return number


def _doubtful_mark(cell: str) -> str | None:
    match = _AMBIGUOUS.fullmatch(cell.replace("−", "-"))
    return match[1] if match else None
