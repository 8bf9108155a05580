"""Naming the true cause where a file is refused because it is another puzzle's."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from crowflies.errors import InputError
from crowflies.formats.text import decode

# Enough of a file to tell its kind.
_OPENING_CHARACTERS = 2000

_GAP = r"\"?[ ,;\t]+\"?"
_SIGNS = (
    ("maze", "a Moving AI map", r"^type\s+octile"),
    ("maze", "a maze", r"^[#. SEAB]*##[#. SEAB]*\r?\n[#. SEAB]*#|^(?=.*[01])[01E ]*S[01E ]*\r?$"),
    ("tour", "a TSPLIB file of points", r"^(NODE_COORD_SECTION|EDGE_WEIGHT_TYPE)"),
    (
        "roads",
        "a map of roads",
        rf"^(\w*{_GAP})?\"?(?i:(from|source|u|city1){_GAP}(to|target|v|city2))\b"
        rf"|\A(\"?[^\W\d]\w*{_GAP}[^\W\d]\w*{_GAP}[\d.]+\"?\s*\n){{2}}",
    ),
    ("line", "a table of points", rf"\A(\w*{_GAP})?\"?[xX]{_GAP}[yY]\b"),
    ("minefield", "a minefield", r"\A\d+\s*\n\d+ \d+\s*\n([01]( [01]){3,}\s*\n){2}"),
)
# Each of these reads the other's files.
_SAME_FILES = {"line": "tour", "tour": "line"}


@contextmanager
def naming_the_kind(puzzle: str, file: bytes | str) -> Iterator[None]:
    """Around the reading of this file."""
    try:
        yield
    except InputError:
        text = decode(file) if isinstance(file, bytes) else file
        opening = text[:_OPENING_CHARACTERS].removeprefix("\ufeff") + "\n"
        kinds = {name: kind for name, kind, sign in _SIGNS if re.search(sign, opening, re.M)}
        if not kinds or puzzle in kinds or _SAME_FILES.get(puzzle) in kinds:
            raise
        name, kind = next(iter(kinds.items()))
        raise InputError(
            f"Line 1: this looks like {kind}, so read it as {name}, not as {puzzle}."
        ) from None
