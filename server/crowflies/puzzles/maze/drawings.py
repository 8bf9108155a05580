"""Mazes drawn with # for a wall, turned into the kata's rows of 0, 1, S and E."""

import re
from collections.abc import Iterator
from itertools import islice

from crowflies.errors import InputError
from crowflies.formats.sheet import split_lines

LEGEND = (
    "# for a wall, a space or . for open ground, S or A for the start, or E, B or G for the end"
)

_TO_KATA = str.maketrans("#█ .\xa0SsAaEeBbGg", "11000SSSSEEEEEE")
_ROW = re.compile(r"[#█ .\xa0SsAaEeBbGg]+")
_SEPARATORS = re.compile(r'[,;\t] ?|["\ufeff\x1a]')
_OPENING_LINES, _OPENING_CHARACTERS = 12, 20_000


def is_drawing(text: str) -> bool:
    """Its first rows hold a # or a dot, and no row of 0s and 1s or map's header comes first."""
    opening = [
        line for line in islice(_lines(text[:_OPENING_CHARACTERS]), _OPENING_LINES) if line.strip()
    ]
    if any(re.fullmatch(r"[\sSE]*[01][\s01SE.]*|\s*map\s*", line, re.I) for line in opening):
        return False
    return any(_ROW.fullmatch(line) and re.search("[#█.]", line) for line in opening)


def to_kata(text: str) -> str:
    """Each row stays on its line, and a title above the drawing becomes an empty line."""
    lines = list(_lines(text))
    filled = [place for place, line in enumerate(lines) if line.strip()]
    first = next(place for place in filled if not _is_title(lines[place]))
    rows = lines[first : filled[-1] + 1]
    indent = min(len(row) - len(row.lstrip()) for row in rows if row.strip())
    rows = [row[indent:].rstrip() for row in rows]
    # With dots for open ground, spaces only set the cells apart.
    has_dots = any("." in row for row in rows)
    if has_dots and not any(row[1::2].strip() for row in rows):
        rows = [row[::2] for row in rows]
    width = max(map(len, rows))
    for line, row in enumerate(rows, first + 1):
        if stray := _ROW.sub("", row)[:1]:
            raise InputError(
                f"Line {line}: column {row.index(stray) + 1} holds {stray!r}. A cell is {LEGEND}."
            )
        if not has_dots and len(lines[line - 1]) <= indent:
            raise InputError(
                f"Line {line}: this empty line could be open ground, or a gap in the drawing. "
                "Fill it with dots, or remove it."
            )
    # Editors trim the spaces that end a line. But a row inside a wall has lost more than those.
    is_open_edged = not has_dots and sum(len(row) < width for row in rows) * 2 <= len(rows)
    padded = (row.ljust(width) if is_open_edged and _may_be_trimmed(row) else row for row in rows)
    return "\n" * first + "\n".join(padded).translate(_TO_KATA)


def _may_be_trimmed(row: str) -> bool:
    return not row.endswith(("#", "█")) or len(row.strip()) < 2


def _lines(text: str) -> Iterator[str]:
    for line in split_lines(text):
        if re.search("[,;\t]", line.strip()):
            # A spreadsheet leaves open ground empty.
            cells = re.split("[,;\t]", line)
            line = "".join(_SEPARATORS.sub("", cell).strip() or " " for cell in cells)
        yield "" if line.startswith("```") else _SEPARATORS.sub("", line)


def _is_title(line: str) -> bool:
    return len(_ROW.sub("", line)) > max(1, line.count("#"))
