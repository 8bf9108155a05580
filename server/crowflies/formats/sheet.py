"""A text as lines of cells. Only its opening is split ahead, so a long file is cheap to refuse."""

import csv
import re
from collections.abc import Iterator
from itertools import islice

from crowflies.errors import InputError
from crowflies.formats import numerals
from crowflies.formats.understood import Understood

# The header, and the delimiter, are looked for in this many filled lines and characters of each.
OPENING_LINES, _OPENING_WIDTH = 50, 5000
MAX_LINE_LENGTH = 1_000_000

_LINE = re.compile(r"([^\r\n]*+)(?:\r?\r?\n|\r|\Z)")
# A table copied from a chat or a notebook comes between these.
_FENCE = re.compile(r"```\w*")
_DECLARATION = re.compile(r'"?sep=(\t|[^\w\s"])"?[\s,;]*', re.IGNORECASE)
_PADDING = ' \t\xa0,;"'


class Sheet:
    def __init__(
        self, text: str, *, spaces_divide: bool, understood: Understood | None = None
    ) -> None:
        self._text = text
        self.understood = understood or Understood()
        self.delimiters = "\t;, " if spaces_divide else "\t;,"
        # The number of the first line that has not been left out.
        self._first = 1
        if declared := _DECLARATION.fullmatch(next(self._lines(1))[1]):
            self._first, self.delimiters = 2, declared[1]
        # The first filled lines, by their numbers.
        self.opening = dict(islice(self.filled(), OPENING_LINES))

    def filled(self) -> Iterator[tuple[int, str]]:
        return ((n, line) for n, line in self._lines(self._first) if line.strip(_PADDING))

    def begin_at(self, first: int, reason: str = "") -> None:
        """Leave out the lines above this one, and say so."""
        if above := [number for number in self.opening if number < first]:
            lines = f"lines {above[0]} to {above[-1]}" if above[1:] else f"line {above[0]}"
            self.understood.left_out.append(
                f"{lines} ({reason or repr(self.opening[above[0]][:40])})"
            )
            self._first = first
            self.opening = dict(islice(self.filled(), OPENING_LINES))

    def sample(self, delimiter: str) -> dict[int, list[str]]:
        """The opening lines' cells, read forgivingly, as the delimiter is only being tried."""
        return {number: _split(line, delimiter) for number, line in self.opening.items()}

    def likeliest_delimiter(self) -> str:
        """The one that finds numbers on the most lines, and leaves the fewest other cells."""

        def fit(delimiter: str) -> tuple[int, float, int]:
            rows = [cells[:20] for cells in self.sample(delimiter).values() if len(cells) > 1]
            numbers = [sum(map(numerals.is_number, cells)) for cells in rows]
            return sum(map(bool, numbers)), sum(numbers) / max(1, sum(map(len, rows))), len(rows)

        return max(self.delimiters, key=fit)

    def records(self, delimiter: str) -> Iterator[tuple[int, list[str]]]:
        """Each row that is not empty, with the number of the line on which it begins."""
        source = (_stripped(line, delimiter) + "\n" for _, line in self._lines(self._first))
        reader = csv.reader(source, delimiter=delimiter, skipinitialspace=True, strict=True)
        line = self._first
        try:
            for record in reader:
                cells = [cell.strip() for cell in record]
                if any(cells):
                    yield line, cells
                line = self._first + reader.line_num
        except csv.Error:
            raise InputError(
                f"Line {line}: a quotation mark is out of place, or a cell is far too long."
            ) from None

    def _lines(self, first: int) -> Iterator[tuple[int, str]]:
        for number, match in enumerate(islice(_LINE.finditer(self._text), first - 1, None), first):
            if match.end() - match.start() > MAX_LINE_LENGTH:
                raise InputError(
                    f"Line {number}: a line may have at most {MAX_LINE_LENGTH:,} characters."
                )
            line = match[1].replace("\ufeff", "").rstrip("\x1a")
            yield number, "" if line.startswith("```") and _FENCE.fullmatch(line) else line


def split_lines(text: str) -> Iterator[str]:
    """One at a time, whatever ends them."""
    return (match[1] for match in _LINE.finditer(text))


def trimmed(cells: list[str]) -> list[str]:
    """Spreadsheets pad a row with empty cells."""
    while cells and not cells[-1]:
        cells.pop()
    return cells


def _split(line: str, delimiter: str) -> list[str]:
    line = _stripped(line[:_OPENING_WIDTH], delimiter)
    cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    return trimmed([cell.strip() for cell in cells])


def _stripped(line: str, delimiter: str) -> str:
    return line.replace("\t", " ").strip() if delimiter == " " else line.rstrip(" ")
