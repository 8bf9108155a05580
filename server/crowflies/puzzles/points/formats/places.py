"""A table with a place a row: its latitude, its longitude, and perhaps its name."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from crowflies.algorithms.tours.shortest import MAX_POINTS
from crowflies.errors import InputError
from crowflies.formats import numerals
from crowflies.formats.columns import Column, key
from crowflies.formats.sheet import Sheet
from crowflies.formats.tables import Row, read_table, write_table
from crowflies.formats.understood import count
from crowflies.puzzles.points.board import first_twins
from crowflies.puzzles.points.formats.instance import Instance
from crowflies.puzzles.points.places.board import UNPRINTABLE, PlacesBoard
from crowflies.puzzles.points.places.globe import great_circles, spot_of


class _Axis(NamedTuple):
    name: str
    # A heading with one of these words in it holds this axis.
    words: str
    most: int
    positive: str
    negative: str


_AXES = (
    _Axis("latitude", "lat latitude latitud latitudine breite breitengrad", 90, "north", "south"),
    _Axis(
        "longitude",
        "lon lng long longitude longitud longitudine länge längengrad",
        180,
        "east",
        "west",
    ),
)
_NAMES = ("place", "city", "town", "stop name", "label", "title", "location", "capital", "address")
_PART = r"\d+(?:[.,]\d+)?"
_ANGLE = re.compile(
    rf"(?P<before>[-+NSEW]?) ?(?P<degrees>{_PART}) ?"
    rf"(?:[°º] ?(?:(?P<minutes>{_PART}) ?['′’] ?(?:(?P<seconds>{_PART}) ?(?:[\"″”]|''))?)?)?"
    r" ?(?P<after>[NSEW]?)"
)


def axis_of(heading: str) -> str | None:
    """Whether a heading such as "Lat", "stop_lon" or "decimalLatitude" names one of the two."""
    words = _words(heading)
    found = [axis.name for axis in _AXES if words & set(axis.words.split())]
    return found[0] if len(found) == 1 and "name" not in words else None


def find_header(sheet: Sheet) -> tuple[list[str], list[str]] | None:
    """A row that names both axes, and the row below it."""
    for delimiter in sheet.delimiters:
        rows = list(sheet.sample(delimiter).values())
        for row, below in zip(rows, [*rows[1:], []], strict=False):
            # Split at its spaces, a title may name them too.
            is_title = delimiter == " " and len(below) not in (len(row), len(row) - 1)
            if not is_title and len({axis_of(cell) for cell in row} - {None}) == len(_AXES):
                return row, below
    return None


def read_places(sheet: Sheet, chosen: Mapping[str, str]) -> Instance:
    understood = sheet.understood
    columns = _columns(*find_header(sheet) or ([], []))
    rows = read_table(sheet, columns, chosen=chosen, layouts=[], max_rows=MAX_POINTS).rows
    if not rows:
        raise InputError("There are no places here. Give a name, latitude and longitude a line.")
    names = [_name(row) or str(number) for number, row in enumerate(rows, 1)]
    latitude, longitude = ((axis, understood.heading(axis.name) or "") for axis in _AXES)
    places = [(_degrees(row, *latitude), _degrees(row, *longitude)) for row in rows]
    if twins := first_twins([spot_of(place) for place in places]):
        first, second = (rows[index] for index in twins)
        raise second.error(
            f"{_called(second)} is at the same place as {_called(first)} on line {first.line}. "
            "Remove one of them."
        )
    understood.facts.append(
        f"{count(len(rows), 'place')} on the globe. Distances are in kilometres as the crow "
        "flies, not by road."
    )
    lines = [row.line for row in rows]
    return Instance([], lines, great_circles(places), names=names, places=places)


def to_text(board: PlacesBoard) -> str:
    rows = ((name, *place) for name, place in zip(board.names, board.places, strict=True))
    return write_table([("name", "latitude", "longitude"), *rows])


def _columns(header: Sequence[str], below: Sequence[str]) -> list[Column]:
    """Under an unusual heading, such as "Customer", the first column of words holds the names."""
    axes = [
        Column(axis.name, [cell for cell in header if axis_of(cell) == axis.name], numeric=True)
        for axis in _AXES
    ]
    wordy = [
        heading
        for heading, cell in zip(header, below, strict=False)
        if key(heading) and cell and not axis_of(heading) and not numerals.is_number(cell)
    ]
    return [*axes, Column("name", (*_NAMES, *wordy[:1], "id"), required=False)]


def _words(heading: str) -> set[str]:
    return set(re.findall(r"[^\W\d_]+", re.sub("(?<=[a-z])(?=[A-Z])", " ", heading).lower()))


def _name(row: Row) -> str:
    return " ".join(UNPRINTABLE.sub(" ", row.text("name")).split())


def _called(row: Row) -> str:
    return repr(_name(row)[:40]) if _name(row) else "the row"


def _degrees(row: Row, axis: _Axis, heading: str) -> float:
    cell = row.text(axis.name)
    subject = f"the {axis.name} of {_called(row)}" if _name(row) else f"the {axis.name}"
    if not cell:
        raise row.error(f"{subject} is missing.")
    # A column such as "Longitude (W)" needs no minus signs.
    sides = {side[0] for side in axis[-2:] if _words(heading) & {side, side[0]}}
    usual_side = sides.pop().upper() if len(sides) == 1 else ""
    degrees = _angle(" ".join(cell.replace("−", "-").upper().split()), axis, usual_side)
    if degrees is None:
        example = f"-33.87 or 33°52′{axis.negative[0].upper()}"
        raise row.error(f"{subject} is {cell[:40]!r}. Write it in degrees, such as {example}.")
    if abs(degrees) > axis.most:
        is_swapped = axis.name == "latitude" and abs(degrees) <= 180
        raise row.error(
            f"{subject} is {cell[:40]}, but a {axis.name} is from -{axis.most} to {axis.most}."
            + " Are the latitude and the longitude the wrong way round?" * is_swapped
        )
    return degrees


def _angle(cell: str, axis: _Axis, usual_side: str) -> float | None:
    """No angle is in the thousands, so a comma or a point is always a decimal mark."""
    positive, negative = axis.positive[0].upper(), axis.negative[0].upper()
    if re.fullmatch(r"[-+]?\d*[.,]?\d+(E[-+]?\d+)?", cell):
        degrees = float(cell.replace(",", "."))
        return -abs(degrees) if usual_side == negative else degrees
    if not (match := _ANGLE.fullmatch(cell)):
        return None
    side = match["before"] + match["after"] or usual_side
    degrees, minutes, seconds = (
        float((match[part] or "0").replace(",", ".")) for part in ("degrees", "minutes", "seconds")
    )
    if side not in ("", "+", "-", positive, negative) or max(minutes, seconds) >= 60:
        return None
    return round(degrees + minutes / 60 + seconds / 3600, 7) * (
        -1 if side in ("-", negative) else 1
    )
