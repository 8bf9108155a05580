"""Tables as people save, type or paste them.

    columns = [Column("x", ("east",), numeric=True), Column("y", ("north",), numeric=True)]
    points = [(row.number("x"), row.number("y")) for row in read_table(text, columns)]

Cells are separated by tabs, semicolons, commas or, in tables with numbers, spaces. The header may
lie below a title, and may name the columns in any order and letter case among others that are
ignored. Whatever could be read in two ways is an InputError that names the line and the cause.
"""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice

from crowflies.errors import InputError
from crowflies.puzzles import numerals

# The header, and the delimiter, are looked for in this many filled lines and characters of each.
_OPENING_LINES, _OPENING_WIDTH = 50, 5000
# A table copied from a chat or a notebook comes between these.
_FENCE = re.compile(r"^```\w*(?=\r?$)", re.MULTILINE)
_FORMULA = re.compile(r"'*[=+\-@\t\r]")


@dataclass(frozen=True)
class Column:
    """A wanted column. Headings match whatever their case, spacing, punctuation or (units).

    Where a header has several of a column's names, the earliest of `name` and `aliases` wins,
    except that a choice between two aliases of a numeric column is left to the user.
    """

    name: str
    aliases: Sequence[str] = ()
    required: bool = True
    numeric: bool = False


@dataclass(frozen=True, slots=True)
class Row:
    line: int
    # Trimmed, by column name. A column that the table lacks is absent, and a cell may be empty.
    cells: Mapping[str, str]
    decimal_mark: str | None

    def text(self, column: str) -> str:
        """A cell's text, which is empty where the table lacks the column."""
        cell = self.cells.get(column, "")
        return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell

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


@dataclass(frozen=True)
class _Shape:
    """Where a table begins in the file's lines, and how its cells are laid out."""

    first: int
    delimiter: str
    # The columns' names in order, or None where the first row is a header.
    layout: Sequence[str] | None = None


def read_table(
    text: str,
    columns: Sequence[Column],
    *,
    layouts: Sequence[Sequence[str]] | None = None,
    max_rows: int = 1_000_000,
) -> list[Row]:
    """A table's rows, leaving out the empty ones. A file with none gives an empty list.

    A header is a row that names every required column, and at least one column. A table without
    one is read by whichever of `layouts` is as wide as it is: each lists column names in order.
    The default is the required columns, and an empty `layouts` insists on a header.
    """
    text = _FENCE.sub("", text.replace("\ufeff", "").rstrip("\x1a"))
    lines = re.split(r"\r?\r?\n|\r", text)
    delimiters = "\t;, " if any(column.numeric for column in columns) else "\t;,"
    if declared := re.fullmatch(r'"?sep=(\t|[^\w\s"])"?[\s,;]*', lines[0], re.IGNORECASE):
        lines[0], delimiters = "", declared[1]
    filled = ((index, line) for index, line in enumerate(lines) if line.strip(' \t\xa0,;"'))
    opening = dict(islice(filled, _OPENING_LINES))
    if not opening:
        return []
    if layouts is None:
        layouts = [[column.name for column in columns if column.required]]
    shape = _find_header(opening, delimiters, columns) or _find_layout(
        opening, delimiters, columns, layouts
    )
    found = list(islice(_named_cells(lines, shape, columns), max_rows + 1))
    if len(found) > max_rows:
        raise InputError(f"Line {found[-1][0]}: the table is past the limit of {max_rows:,} rows.")
    numbers = (cells.get(c.name, "") for c in columns if c.numeric for _, cells in found)
    mark = _decimal_mark(numbers, shape.delimiter)
    return [Row(line, cells, mark) for line, cells in found]


def write_table(rows: Iterable[Iterable[str | float]]) -> str:
    """CSV in which no text can run as a spreadsheet's formula. `Row.text` undoes the guard."""
    out = io.StringIO()
    csv.writer(out, lineterminator="\n").writerows(
        [f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell for cell in row]
        for row in rows
    )
    return out.getvalue()


def _find_header(
    opening: Mapping[int, str], delimiters: str, columns: Sequence[Column]
) -> _Shape | None:
    """The row and delimiter that name the most columns."""
    best, most = None, 0
    for delimiter in delimiters:
        for index, line in opening.items():
            headings = {_key(cell) for cell in _split(line, delimiter)}
            named = [column for column in columns if headings.intersection(_keys(column))]
            if len(named) > most and all(c in named for c in columns if c.required):
                best, most = _Shape(index, delimiter), len(named)
    if best:
        _refuse_data_above(opening, best, columns)
    return best


def _refuse_data_above(
    opening: Mapping[int, str], shape: _Shape, columns: Sequence[Column]
) -> None:
    header = _split(opening[shape.first], shape.delimiter)
    places = _places(header, shape.first + 1, columns)
    numeric = [places[column.name] for column in columns if column.numeric and column.required]
    for index, line in opening.items():
        cells = _split(line, shape.delimiter)
        is_full = index < shape.first and len(cells) == len(header) and all(cells)
        if is_full and numeric and all(numerals.plain(cells[place]) for place in numeric):
            raise InputError(f"Line {index + 1}: this row lies above the header. Move it below.")


def _find_layout(
    opening: Mapping[int, str],
    delimiters: str,
    columns: Sequence[Column],
    layouts: Sequence[Sequence[str]],
) -> _Shape:
    """The delimiter and layout that account for the most cells of a table without a header."""
    numeric = {column.name for column in columns if column.numeric}

    def fit(choice: tuple[str, Sequence[str]]) -> tuple[int, int]:
        delimiter, layout = choice
        rows = [_split(line, delimiter) for line in opening.values()]
        full = [dict(zip(layout, row, strict=True)) for row in rows if len(row) == len(layout)]
        sound = [row for row in full if all(numerals.plain(row[n]) for n in numeric & set(row))]
        return len(sound) * len(layout), len(full)

    choices = [(delimiter, layout) for delimiter in delimiters for layout in layouts if layout]
    if not choices or not any(fit(choice := max(choices, key=fit))):
        raise _no_header(min(opening), columns)
    delimiter, layout = choice
    for index, line in opening.items():
        cells = _split(line, delimiter)
        if numeric and len(cells) == len(layout) and not re.search(r"\d|nan|inf", line, re.I):
            raise _no_header(index, columns)
        # Only what could not be a damaged row may be passed over as a title.
        is_title = len(cells) == 1 < len(layout) and numeric and not re.search(r"\d", line)
        if not is_title and not line.startswith("# "):
            return _Shape(index, delimiter, layout)
    raise _no_header(min(opening), columns)


def _no_header(index: int, columns: Sequence[Column]) -> InputError:
    names = [column.name for column in columns if column.required] or [columns[0].name]
    return InputError(
        f"Line {index + 1}: it is not clear which column is which. "
        f"Begin with a header that names them, such as {','.join(names)}."
    )


def _named_cells(
    lines: Sequence[str], shape: _Shape, columns: Sequence[Column]
) -> Iterator[tuple[int, dict[str, str]]]:
    records = _records(lines, shape)
    if shape.layout is None:
        line, header = next(records)
        # NumPy and gnuplot write their header as a comment: "# x y".
        is_comment = shape.delimiter == " " and header[0] == "#"
        header = _trimmed(header[1:] if is_comment else header)
        places, width = _places(header, line, columns), len(header)
    else:
        header, width = [], len(shape.layout)
        places = {name: place for place, name in enumerate(shape.layout)}
    for line, cells in records:
        if len(cells) < width or any(cells[width:]):
            raise _ragged(line, cells, header or shape.layout or (), shape.delimiter)
        # Files that were joined end to end repeat their header.
        if cells[:width] != header:
            yield line, {name: cells[place] for name, place in places.items()}


def _ragged(line: int, cells: Sequence[str], header: Sequence[str], delimiter: str) -> InputError:
    message = (
        f"Line {line}: expected {len(header)} cells ({', '.join(header)[:80]}), "
        f"but found {len(cells)}."
    )
    if len(cells) > len(header) and delimiter in ", ":
        message += (
            f" Put quotes around a cell that holds a {'comma' if delimiter == ',' else 'space'}."
        )
    return InputError(message)


def _records(lines: Sequence[str], shape: _Shape) -> Iterator[tuple[int, list[str]]]:
    """Each row that is not empty, with the number of the line on which it begins."""
    source = (_tidy(line, shape.delimiter) + "\n" for line in islice(lines, shape.first, None))
    reader = csv.reader(source, delimiter=shape.delimiter, skipinitialspace=True, strict=True)
    line = shape.first + 1
    try:
        for record in reader:
            cells = [cell.strip() for cell in record]
            if any(cells):
                yield line, cells
            line = shape.first + reader.line_num + 1
    except csv.Error:
        raise InputError(
            f"Line {line}: a quotation mark is out of place, or a cell is far too long."
        ) from None


def _split(line: str, delimiter: str) -> list[str]:
    """One line's cells, read forgivingly, as the delimiter is only being tried."""
    line = _tidy(line[:_OPENING_WIDTH], delimiter)
    cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    return _trimmed([cell.strip() for cell in cells])


def _tidy(line: str, delimiter: str) -> str:
    return line.replace("\t", " ").strip() if delimiter == " " else line.rstrip(" ")


def _trimmed(cells: list[str]) -> list[str]:
    while cells and not cells[-1]:
        cells.pop()
    return cells


def _places(header: Sequence[str], line: int, columns: Sequence[Column]) -> dict[str, int]:
    headings = [_key(cell) for cell in header]
    places = {}
    for column in columns:
        keys = [key for key in _keys(column) if key in headings]
        if not keys:
            if column.required:
                raise _no_header(line - 1, columns)
            continue
        if headings.count(keys[0]) > 1:
            raise InputError(f"Line {line}: two columns are both called {keys[0]!r}.")
        if column.numeric and len(set(keys)) > 1 and keys[0] != _key(column.name):
            raise InputError(
                f"Line {line}: the {column.name} could be the column {keys[0]!r} or {keys[1]!r}. "
                f"Rename the one you mean to {column.name!r}."
            )
        places[column.name] = headings.index(keys[0])
    return places


def _keys(column: Column) -> list[str]:
    return [_key(name) for name in (column.name, *column.aliases)]


def _key(heading: str) -> str:
    return re.sub(r"(?<=.)[(\[][^()\[\]]*[)\]]|[\W_]", "", heading.casefold())


def _decimal_mark(numbers: Iterable[str], delimiter: str) -> str | None:
    """What the mark in a number such as 1,234 or 1.234 may safely be taken for, if anything."""
    marks = numerals.decimal_marks(numbers)
    if len(marks) == 1:
        return marks.pop()
    # Spreadsheets separate with semicolons in just those countries where 1.234 is a thousand.
    return None if marks or delimiter == ";" else "."
