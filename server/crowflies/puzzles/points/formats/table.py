"""A table with a point a row, under a header or not, and perhaps below a count or a size."""

import re
from collections.abc import Sequence

import numpy as np

from crowflies.algorithms.tours.shortest import MAX_POINTS
from crowflies.errors import InputError
from crowflies.formats import numerals
from crowflies.formats.columns import Column
from crowflies.formats.counts import Counts, is_followed_by, whole_numbers
from crowflies.formats.sheet import Sheet
from crowflies.formats.tables import Row, find_header, read_table
from crowflies.formats.understood import Choices, Understood, count
from crowflies.puzzles.points.formats.instance import Instance

_COLUMNS = (
    Column("x", ("x coordinate", "x coord", "easting"), numeric=True),
    Column("y", ("y coordinate", "y coord", "northing"), numeric=True),
    Column("z", ("z coordinate", "z coord"), required=False, numeric=True),
    Column("name", ("label", "point", "place", "town", "city", "id"), required=False),
)
_SUMMARIES = {"total", "totals", "grand total", "sum", "average", "mean"}
# Among this many points with decimals, a first row without any is no accident.
_MANY_POINTS = 10


def read_points(sheet: Sheet, choices: Choices) -> Instance:
    understood = sheet.understood
    rows = read_table(
        sheet, _COLUMNS, chosen=choices.columns, layouts=_layouts(sheet), max_rows=MAX_POINTS
    ).rows
    if not rows:
        raise InputError("There are no points here. Give one x,y a line.")
    if (name := rows[-1].text("name")).casefold().rstrip(":") in _SUMMARIES:
        raise rows[-1].error(f"{name!r} looks like a summary, not a point. Remove or rename it.")
    return _instance(rows, understood)


def names_its_axes(sheet: Sheet, choices: Choices) -> bool:
    return find_header(sheet, _COLUMNS, choices.columns) is not None


def find_counts(sheet: Sheet) -> Counts | None:
    delimiter = sheet.likeliest_delimiter()
    first, *rest = sheet.sample(delimiter).values()
    numbers = whole_numbers(first)
    if not numbers or not rest or not any(map(numerals.is_number, rest[0])):
        return None
    counts_rows = is_followed_by(sheet, 1, numbers[0], MAX_POINTS)
    if len(numbers) == 1 and counts_rows:
        return Counts(1, "the number of points")
    if len(numbers) == 1 and numbers[0] > MAX_POINTS:
        raise InputError(f"This counts {numbers[0]:,} points, past the limit of {MAX_POINTS:,}.")
    if len(numbers) != 2 or len(rest) < 3:
        return None
    if counts_rows and numbers[1] == 2 and delimiter == " ":
        return Counts(1, "the numbers of points and of coordinates", "a point")
    return _find_size(numbers, rest, delimiter)


def _find_size(size: Sequence[int], rows: Sequence[Sequence[str]], delimiter: str) -> Counts | None:
    """Two whole numbers, above points that have decimals and lie within them."""
    if not all(len(row) == 2 and all(re.fullmatch(r"\d+\.\d+", c) for c in row) for row in rows):
        return None
    if any(float(cell) > side for row in rows for cell, side in zip(row, size, strict=True)):
        return None
    meaning = "the size of the canvas"
    # Whatever writes 100 as 100.0 did not write the first row as a point.
    if any(float(cell).is_integer() for row in rows for cell in row):
        return Counts(1, meaning)
    if delimiter == " ":
        return Counts(1, meaning, "a point" if len(rows) < _MANY_POINTS else "")
    return None


def _layouts(sheet: Sheet) -> list[list[str]]:
    """Of three columns, one is taken for names only if it holds words, or counts the rows."""
    rows = [row for row in sheet.sample(sheet.likeliest_delimiter()).values() if len(row) == 3]
    ids = whole_numbers([row[0] for row in rows])
    is_count = len(ids) > 2 and ids == list(range(ids[0], ids[0] + len(ids)))
    if is_count or (rows and not any(numerals.is_number(row[0]) for row in rows)):
        return [["x", "y"], ["name", "x", "y"]]
    if rows and all(re.search(r"[^\W\d]", row[2]) and not numerals.plain(row[2]) for row in rows):
        return [["x", "y"], ["x", "y", "name"]]
    return [["x", "y"]]


def _instance(rows: Sequence[Row], understood: Understood) -> Instance:
    points, lines = [(row.number("x"), row.number("y")) for row in rows], [row.line for row in rows]
    if len({row.text("z") for row in rows}) == 1:
        understood.facts.append(f"{count(len(rows), 'point')} on a flat map, with no unit.")
        return Instance(points, lines)
    understood.facts.append(f"{count(len(rows), 'point')} in space, with no unit.")
    places = np.array([(*point, row.number("z")) for point, row in zip(points, rows, strict=True)])
    if np.abs(places).max() > 1e15:
        raise InputError("These points are too far away to measure. Scale them first.")
    return Instance(points, lines, np.linalg.norm(places[:, None] - places, axis=2))
