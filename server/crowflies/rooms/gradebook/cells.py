"""Writing a CSV file in which users' text stays text, and no identifier finds the wrong student."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Sequence

from crowflies.rooms.roster.students import key

Cell = str | float | None

# Where a spreadsheet would start a formula. In some countries it splits cells at semicolons.
_FORMULA = re.compile(r"""(^|[;\t\r\n])(?=[ "]*[=+\-@\uff1d\uff0b\uff0d\uff20])""")
# What it would turn into another number or a date: 00123, a long number, 1e5 or 3/4.
_MANGLED = re.compile(r"0\d+|\d{12,}|\d+(?:[-/:.eE]\d+)+")


def usable_identifiers(identifiers: Sequence[str]) -> list[str]:
    """A column with every identifier blanked that an importer could give to the wrong student."""
    uses = Counter(map(key, identifiers))
    return [unless_formula(value) if uses[key(value)] == 1 else "" for value in identifiers]


def unless_formula(identifier: str) -> str:
    # Made inert, it would match nobody.
    return "" if _FORMULA.search(identifier) else identifier


def inert(text: str) -> str:
    return _FORMULA.sub(r"\1'", text)


def verbatim(text: str) -> str:
    """For a spreadsheet's reader, where an importer would take the apostrophe for a letter."""
    return f"'{text}" if _MANGLED.fullmatch(text) else inert(text)


def rounded(number: float | None) -> Cell:
    return None if number is None else f"{number:.2f}".rstrip("0").rstrip(".")


def to_csv(rows: Iterable[Sequence[Cell]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    # Without the byte order mark, Excel reads the file in the machine's old code page.
    return text.getvalue().encode("utf-8-sig")
