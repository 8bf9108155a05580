"""Rows of one-letter cells, packed together or set apart by spaces, tabs, commas or semicolons."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from crowflies.algorithms.grids.grid import check_size
from crowflies.errors import InputError
from crowflies.puzzles.grids.words import count

# Spreadsheets pad short rows with separators, and may put quotes around any cell.
_PADDING = ' \t\xa0,;"\ufeff\x1a'
_SEPARATOR = re.compile(r"[ \xa0]*[,;\t][ \t\xa0]*|[ \xa0]+")
# NumPy and pandas write 1 as 1.0 or 1.000e+00.
_ZERO_FRACTION = re.compile(r"\.0+(e\+00)?$")


class Line(NamedTuple):
    number: int
    text: str

    def words(self) -> list[str]:
        return _SEPARATOR.split(self.text.replace('"', ""))

    def error(self, cause: str) -> InputError:
        return InputError(f"Line {self.number}: {cause}")


class Alphabet(NamedTuple):
    symbols: bytes
    # What they mean, to follow "A cell is".
    legend: str


def no_rows(alphabet: Alphabet) -> InputError:
    return InputError(f"Line 1: there are no rows of cells here. A cell is {alphabet.legend}.")


def row(line: Line, alphabet: Alphabet) -> bytes:
    text = line.text.encode("ascii", "replace")
    # Large files have one separator throughout, and slicing is far quicker than splitting.
    if (gap := text[1:2]) in b" ,;\t" and text[1::2] == gap * (len(text) // 2):
        text = text[::2]
    if not text.translate(None, alphabet.symbols):
        return text

    cells = [_ZERO_FRACTION.sub("", word) for word in line.words()]
    allowed = set(alphabet.symbols.decode())
    for column, cell in enumerate(cells[0] if len(cells) == 1 else cells, 1):
        if cell not in allowed:
            found = f"holds {cell[:20]!r}" if cell else "is empty"
            raise line.error(f"column {column} {found}. A cell is {alphabet.legend}.")
    return "".join(cells).encode()


def rows(
    source: Iterable[Line], alphabet: Alphabet, width: int | None = None
) -> Iterator[tuple[Line, bytes]]:
    """Rows of one width: the given one, or else that of the first."""
    for height, line in enumerate(source, 1):
        cells = row(line, alphabet)
        width = width or len(cells)
        if len(cells) != width:
            raise line.error(f"this row has {count(len(cells), 'cell')}, but should have {width}.")
        check_size(width, height, f"Line {line.number}: so far, the grid")
        yield line, cells


def whole_number(word: str) -> int | None:
    return int(word) if word.isascii() and word.isdigit() and len(word) < 19 else None


def filled_lines(text: str) -> Iterator[Line]:
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    number, begin = 1, 0
    while begin < len(text):
        end = text.find("\n", begin)
        end = len(text) if end < 0 else end
        if content := text[begin:end].strip(_PADDING):
            yield Line(number, content)
        number, begin = number + 1, end + 1


def is_title(line: Line, alphabet: Alphabet) -> bool:
    """A title is mostly letters. Whatever might be a damaged row is not one."""
    words = Line(line.number, line.text[:200]).words()
    symbols = alphabet.symbols.decode()
    letters = sum(letter.isalpha() and letter not in symbols for letter in "".join(words))
    cells = sum(letter in symbols for letter in "".join(words))
    if len(words) > 1 and all(len(word) == 1 or word.lower() == "nan" for word in words):
        return cells == 0 and letters > 0 and "nan" not in line.text.lower()
    return letters > (cells if len(words) == 1 else cells / 2) and not words[0][:1].isdigit()
