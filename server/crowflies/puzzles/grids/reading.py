"""Rows of one-letter cells, packed together or set apart by spaces, tabs, commas or semicolons."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from crowflies.algorithms.grids.grid import MAX_CELLS, check_size
from crowflies.errors import InputError
from crowflies.formats.understood import count

# Spreadsheets pad short rows with separators, and may put quotes around any cell.
_PADDING = ' \t\xa0,;"`\ufeff\x1a'
# A line is split by the first of these that it holds, so a decimal comma never passes for one.
_SEPARATORS = {";": r"\s*;\s*", "\t": r" *\t *| +", ",": r"\s*,\s*", "": r"\s+"}
# NumPy and pandas write 1 as 1.0 or 1.000e+00.
_ZERO_FRACTION = re.compile(r"(?<=[01])([.,]0+)?([eE]\+00)?$")
_BLOCK_BYTES = 1_000_000
_WORD = re.compile(r"^(?!nan$)[^\W\d]", re.IGNORECASE)


class Line(NamedTuple):
    number: int
    text: str

    def words(self) -> list[str]:
        separator = next(pattern for mark, pattern in _SEPARATORS.items() if mark in self.text)
        return re.split(separator, self.text.replace('"', ""))

    def error(self, cause: str) -> InputError:
        return InputError(f"Line {self.number}: {cause}")


class Lines(Iterator[Line]):
    """The lines of a text that hold anything."""

    def __init__(self, text: str) -> None:
        self._text = text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text
        self._begin = self._passed = self._last = 0

    def __next__(self) -> Line:
        while self._begin < len(self._text):
            begin, end = self._begin, self._text.find("\n", self._begin)
            end = len(self._text) if end < 0 else end
            self._begin, self._passed = end + 1, self._passed + 1
            if content := self._text[begin:end].strip(_PADDING):
                self._last = begin
                return Line(self._passed, content)
        raise StopIteration

    def peek(self) -> Line | None:
        place = self._begin, self._passed, self._last
        line = next(self, None)
        self._begin, self._passed, self._last = place
        return line

    def put_back(self) -> None:
        """The last line will come again."""
        self._begin, self._passed = self._last, self._passed - 1

    def take_alike(self, symbols: bytes, width: int, most: int) -> bytes:
        """The cells of the next rows, as far as they are laid out just as the last one was.

        They are taken in ever larger blocks, so that many short rows cost what a few long ones do.
        """
        masking = bytes.maketrans(symbols, symbols[:1] * len(symbols))
        model = self._text[self._last : self._begin].encode("ascii", "replace").translate(masking)
        gaps, blocks, rows = bytes(set(model) - {symbols[0]}), [], 2
        while model.count(symbols[0]) == width and (rows := min(rows, most)):
            end = self._begin + rows * len(model)
            block = self._text[self._begin : end].encode("ascii", "replace")
            if b"?" in model or block.translate(masking) != model * rows:
                break
            blocks.append(block.translate(None, gaps))
            self._begin, self._passed, most = end, self._passed + rows, most - rows
            rows = min(2 * rows, 1 + _BLOCK_BYTES // len(model))
        return b"".join(blocks)


class Alphabet(NamedTuple):
    symbols: bytes
    # What they mean, to follow "A cell is".
    legend: str


class Rows(NamedTuple):
    """Rows on lines that follow one another."""

    line: int
    width: int
    cells: bytes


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
    lines: Lines, alphabet: Alphabet, width: int | None = None, most: int = MAX_CELLS + 1
) -> Iterator[Rows]:
    """At most this many rows, of one width: the given one, or else that of the first."""
    model, height = "the size above asks for", 0
    while height < most and (line := next(lines, None)):
        cells = row(line, alphabet)
        if width is None:
            width, model = len(cells), f"line {line.number} has"
        if len(cells) != width:
            raise line.error(f"this row has {count(len(cells), 'cell')}, but {model} {width}.")
        room = min(most, MAX_CELLS // width) - height - 1
        cells += lines.take_alike(alphabet.symbols, width, max(0, room))
        height += len(cells) // width
        check_size(width, height, f"Line {line.number}: so far, the grid")
        yield Rows(line.number, width, cells)


def whole_number(word: str) -> int | None:
    return int(word) if word.isascii() and word.isdigit() and len(word) < 19 else None


def is_title(line: Line, alphabet: Alphabet) -> bool:
    """A title is mostly words. Whatever might be a row with a stray value is not one."""
    words = Line(line.number, line.text[:200]).words()
    symbols = set(alphabet.symbols.decode())
    if len(words) == 1:
        letters = sum(letter.isalpha() and letter not in symbols for letter in words[0])
        return words == ["sep="] or letters > sum(letter in symbols for letter in words[0])
    cells = sum(word in symbols for word in words)
    prose = [word for word in words if word not in symbols and _WORD.search(word)]
    # "Field 1" is a title, but "mine,1" is a row.
    if len(prose) < cells or (len(prose) == cells and " " not in line.text):
        return False
    return len("".join(prose)) > 2 * cells
