"""Tables as people save, type or paste them.

    columns = [Column("x", ("east",), numeric=True), Column("y", ("north",), numeric=True)]
    points = [(row.number("x"), row.number("y")) for row in read_table(text, columns).rows]

Cells are separated by tabs, semicolons, commas or, in tables with numbers, spaces. The header may
lie below a title, and may name the columns in any order and letter case among others that are
left out. Whatever could be read in two ways is an InputError that names the line and the cause.
"""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from crowflies.errors import InputError
from crowflies.formats import numerals
from crowflies.formats.columns import Column, check_names, key, labels, no_header, place_columns
from crowflies.formats.sheet import Sheet, trimmed
from crowflies.formats.understood import Understood

MAX_COLUMNS = 5000

_FORMULA = re.compile(r"'*[=+\-@\t\r]")


@dataclass(frozen=True, slots=True)
class Row:
    line: int
    # Trimmed, by column name. A column that the table lacks is absent, and a cell may be empty.
    cells: Mapping[str, str]
    decimal_mark: str | None

    def text(self, column: str) -> str:
        """A cell's text, which is empty where the table lacks the column."""
        return unguarded(self.cells.get(column, ""))

    def number(self, column: str) -> float:
        """A numeric column's cell, which must be a finite number with only one reading."""
        cell = self.text(column)
        if not cell:
            raise self.error(f"the {column} is missing.")
        try:
            return numerals.to_number(cell, self.decimal_mark)
        except ValueError as cause:
            raise self.error(f"the {column} {cell[:40]!r} {cause}.") from None

    def error(self, cause: str) -> InputError:
        return InputError(f"Line {self.line}: {cause}")


class Table(NamedTuple):
    rows: list[Row]
    understood: Understood


class Shape(NamedTuple):
    """The line on which a table begins, and how its cells are laid out."""

    first: int
    delimiter: str
    # The columns' names in order, or None where the first row is a header.
    layout: Sequence[str] | None = None


def read_table(
    source: str | Sheet,
    columns: Sequence[Column],
    *,
    chosen: Mapping[str, str] | None = None,
    layouts: Sequence[Sequence[str]] | None = None,
    max_rows: int = 1_000_000,
) -> Table:
    """A table's rows, leaving out the empty ones, and how they were read.

    A header is a row that names every required column, and at least one column. A table without
    one is read by whichever of `layouts` is as wide as it is: each lists column names in order.
    The default is the required columns, and an empty `layouts` guesses nothing. `chosen` is
    the user's `Choices.columns`, and an UnclearError offers them the table's headings.
    """
    has_numbers = any(column.numeric for column in columns)
    sheet = Sheet(source, spaces_divide=has_numbers) if isinstance(source, str) else source
    chosen = chosen or {}
    check_names(chosen, columns)
    if not sheet.opening:
        return Table([], sheet.understood)
    if layouts is None:
        layouts = [[column.name for column in columns if column.required]]
    shape = (
        find_header(sheet, columns, chosen)
        or _find_layout(sheet, columns, layouts)
        or _unknown_shape(sheet, columns)
    )
    found = list(islice(_named_cells(sheet, shape, columns, chosen), max_rows + 1))
    if len(found) > max_rows:
        raise InputError(f"Line {found[-1][0]}: the table is past the limit of {max_rows:,} rows.")
    numbers = (cells.get(c.name, "") for c in columns if c.numeric for _, cells in found)
    mark = numerals.decimal_mark(numbers, shape.delimiter)
    sheet.understood.rows = len(found)
    return Table([Row(line, cells, mark) for line, cells in found], sheet.understood)


def write_table(rows: Iterable[Iterable[str | float]]) -> str:
    """CSV in which no text can run as a spreadsheet's formula. `unguarded` undoes the guard."""
    out = io.StringIO()
    csv.writer(out, lineterminator="\n").writerows(
        [f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell for cell in row]
        for row in rows
    )
    return out.getvalue()


def unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def find_header(sheet: Sheet, columns: Sequence[Column], chosen: Mapping[str, str]) -> Shape | None:
    """The row and delimiter that name the most columns."""
    # A column that is chosen by its place says nothing of where the header is.
    names = {
        column.name: {*column.ranks, key(choice)} - {""}
        for column in columns
        for choice in [re.sub(r"^\d+$", "", chosen.get(column.name, ""))]
    }
    best, most = None, 0
    for delimiter in sheet.delimiters:
        for line, cells in sheet.sample(delimiter).items():
            headings = set(map(key, cells))
            named = [column for column in columns if headings & names[column.name]]
            if len(named) > most and all(c in named for c in columns if c.required):
                best, most = Shape(line, delimiter), len(named)
    return best


def _find_layout(
    sheet: Sheet, columns: Sequence[Column], layouts: Sequence[Sequence[str]]
) -> Shape | None:
    """The delimiter and layout that account for the most cells of a table without a header."""
    numeric = {column.name for column in columns if column.numeric}

    def fit(choice: tuple[str, Sequence[str]]) -> tuple[int, int]:
        delimiter, layout = choice
        rows = sheet.sample(delimiter).values()
        full = [dict(zip(layout, row, strict=True)) for row in rows if len(row) == len(layout)]
        sound = [row for row in full if all(numerals.plain(row[n]) for n in numeric & set(row))]
        return len(sound) * len(layout), len(full)

    choices = [
        (delimiter, layout) for delimiter in sheet.delimiters for layout in layouts if layout
    ]
    if not choices or not any(best := fit(choice := max(choices, key=fit))):
        return None
    delimiter, layout = choice
    # A title's words, or the decimal commas of a wider table, may happen to fit.
    if not best[0] and len(sheet.opening) > 1 and delimiter != sheet.likeliest_delimiter():
        return None
    for number, cells in sheet.sample(delimiter).items():
        line = sheet.opening[number]
        if numeric and len(cells) == len(layout) and not re.search(r"\d|nan|inf", line, re.I):
            return None
        # Only what could not be a damaged row may be passed over as a title.
        is_title = len(cells) == 1 < len(layout) and numeric and not re.search(r"\d", line)
        if not is_title and not line.startswith("# "):
            return Shape(number, delimiter, layout)
    return None


def _unknown_shape(sheet: Sheet, columns: Sequence[Column]) -> Shape:
    """A table whose columns only the user can name. It begins at its first row of full width."""
    delimiter = sheet.likeliest_delimiter()
    sample = sheet.sample(delimiter)
    widths = Counter(map(len, sample.values()))
    width = max(widths, key=lambda width: (widths[width], width))
    first = next(
        line for line, cells in sample.items() if len(cells) >= width or _has_number(cells)
    )
    if width < sum(column.required for column in columns):
        raise InputError(f"Line {first}: {no_header(columns)}")
    is_header = not _has_number(sample[first]) and "@" not in sheet.opening[first]
    return Shape(first, delimiter, None if is_header else [""] * width)


def _has_number(cells: Iterable[str]) -> bool:
    return any(map(numerals.is_number, cells))


def _named_cells(
    sheet: Sheet, shape: Shape, columns: Sequence[Column], chosen: Mapping[str, str]
) -> Iterator[tuple[int, dict[str, str]]]:
    above = {n: cells for n, cells in sheet.sample(shape.delimiter).items() if n < shape.first}
    sheet.begin_at(shape.first)
    records = sheet.records(shape.delimiter)
    header = _header(records, shape) if shape.layout is None else []
    names = header or shape.layout or []
    width = len(names)
    sheet.understood.headings = labels(header or [""] * width)
    places = place_columns(columns, names, chosen, sheet.understood, shape.first)
    numeric = [places[column.name] for column in columns if column.numeric and column.required]
    for line, cells in above.items():
        is_full = len(cells) == len(header) and all(cells)
        if is_full and numeric and all(numerals.plain(cells[place]) for place in numeric):
            raise InputError(f"Line {line}: this row lies above the header. Move it below.")
    for line, cells in records:
        if len(cells) < width or any(cells[width:]):
            raise _ragged(line, cells, names, shape.delimiter)
        # Files that were joined end to end repeat their header.
        if cells[:width] != header:
            yield line, {name: cells[place] for name, place in places.items()}


def _header(records: Iterator[tuple[int, list[str]]], shape: Shape) -> list[str]:
    line, cells = next(records, (shape.first, []))
    # NumPy and gnuplot write their header as a comment: "# x y".
    is_comment = shape.delimiter == " " and cells[:1] == ["#"]
    header = trimmed(cells[1:] if is_comment else cells)
    if len(header) > MAX_COLUMNS:
        raise InputError(f"Line {line}: a table may have at most {MAX_COLUMNS:,} columns.")
    return header


def _ragged(line: int, cells: Sequence[str], names: Sequence[str], delimiter: str) -> InputError:
    which = f" ({', '.join(names)[:80]})" if any(names) else ""
    message = f"Line {line}: expected {len(names)} cells{which}, but found {len(cells)}."
    if len(cells) > len(names) and delimiter in ", ":
        message += (
            f" Put quotes around a cell that holds a {'comma' if delimiter == ',' else 'space'}."
        )
    return InputError(message)
