"""A table with a road a row: `from,to,cost`, and perhaps a one-way mark or a reverse cost.

Beside the roads, and unrelated to the road on the same row, the table may list towns under
`town,x,y,role`, and give the size of their board. A role is `start`, `goal` or empty.
"""

import re
from collections.abc import Iterator, Mapping
from itertools import islice

from crowflies.errors import InputError
from crowflies.formats.columns import Column, key
from crowflies.formats.sheet import Sheet
from crowflies.formats.tables import Row, find_header, read_table
from crowflies.formats.understood import Choices
from crowflies.formats.units import UNIT_WORDS, unit_in
from crowflies.puzzles.roads.formats.listing import ListedRoad, Listing, checked_cost, town_name

_PLACES = ("town", "city", "node", "station", "stop", "place", "vertex", "point", "id", "location")
_FROM = ["source", "src", "origin", "start", "u", "tail", "source id", "start node", "start city"]
_FROM += [name for it in _PLACES for name in (f"from {it}", f"{it} from", f"{it} 1", f"{it} a")]
_TO = ["target", "dst", "destination", "dest", "end", "goal", "v", "head", "target id", "end node"]
_TO += ["end city"]
_TO += [name for it in _PLACES for name in (f"to {it}", f"{it} to", f"{it} 2", f"{it} b")]
_PERHAPS_TIMES = ("cost", "weight", "w", "time", "traveltime", "duration")
# A heading that says this much is not about minutes, even where it names no unit.
_NOT_TIMES = ("distance", "dist", "length", "price", "fare", "toll")
_MEASURES = ("cost", "weight", "time", "travel time", "duration", *_NOT_TIMES)
_COST = [*_MEASURES[1:], "w", "minutes", "min", "mins", "hours", "seconds", "km", "miles"]
_COST += ["kilometres", "kilometers", "metres", "meters"]
_COST += [f"{it} {link}{unit}" for it in _MEASURES for link in ("", "in ") for unit in UNIT_WORDS]
_REVERSE = ["rev cost", "rcost", "cost reverse", "cost back", "cost rev"]
_REVERSE += [
    f"{way} {it}" for way in ("reverse", "return", "back") for it in (*_MEASURES, "minutes")
]

COLUMNS = (
    Column("from", _FROM),
    Column("to", _TO),
    Column("cost", _COST, numeric=True, is_vague=True),
    Column("town", required=False),
    Column("x", required=False, numeric=True),
    Column("y", required=False, numeric=True),
    Column("role", required=False),
    Column("board_width", required=False, numeric=True),
    Column("board_height", required=False, numeric=True),
)
_ALL_COLUMNS = (
    *COLUMNS,
    Column("one_way", ("is one way", "directed", "is directed", "unidirectional"), required=False),
    Column("two_way", ("is two way", "bidirectional", "both ways", "undirected"), required=False),
    Column("reverse_cost", _REVERSE, required=False, numeric=True),
)

# Whether a road may be taken forwards and backwards, by its mark under `one_way`.
_YES, _NO = "true t yes y 1 1.0 x wahr ja vrai oui", "false f no n 0 0.0 falsch nein faux non"
_WAYS = {
    (True, False): f"{_YES} oneway directed forward ft -> →",
    (False, True): "-1 -1.0 reverse reversed backward tf <- ←",
    (True, True): f"{_NO} 2 3 twoway undirected both b bidirectional reversible unknown <-> ↔",
}
_MARKS = {mark: ways for ways, marks in _WAYS.items() for mark in marks.split()}
# Columns with these headings hold one-way marks in some files, and other things in others.
_PERHAPS_MARKS = ("direction", "dir", "type", "way", "flow")


def has_header(sheet: Sheet) -> bool:
    return find_header(sheet, _ALL_COLUMNS, {}) is not None


def read_rows(sheet: Sheet, choices: Choices, max_rows: int) -> Listing:
    chosen = {**_implied_columns(sheet, choices), **choices.columns}
    rows = read_table(sheet, _ALL_COLUMNS, chosen=chosen, max_rows=max_rows).rows
    if not rows:
        raise InputError("Line 1: there are no roads. Write one a line, as from,to,cost.")
    roads = [road for row in rows for road in _roads(row, choices.direction == "one-way")]
    listed = _listed(rows) if {"town", "x", "y"} <= rows[0].cells.keys() else {}
    size = next((row for row in rows if row.text("board_width") or row.text("board_height")), None)
    heading = sheet.understood.heading("cost") or ""
    unit = unit_in(heading)
    if unit is None and key(heading) not in _PERHAPS_TIMES and not heading.isdigit():
        unit = ""
    return Listing(roads, unit, listed, _roles(listed), size)


def _implied_columns(sheet: Sheet, choices: Choices) -> Mapping[str, str]:
    """The columns that only their neighbours or their cells give away."""
    if not (shape := find_header(sheet, _ALL_COLUMNS, choices.columns)):
        return {}
    header, *rows = (c for n, c in sheet.sample(shape.delimiter).items() if n >= shape.first)
    headings = {key(heading): heading for heading in header}
    implied = {}
    # pgRouting's pair of costs outranks any length beside it.
    if {"cost", "reversecost"} <= headings.keys():
        if "cost" not in choices.columns:
            implied["cost"] = headings["cost"]
        elif choices.columns["cost"].casefold() != headings["cost"].casefold():
            sheet.understood.warnings.append("The reverse cost may not be in the cost's unit.")
    if not any(column.matches(header) for column in _ALL_COLUMNS[-3:]):
        for place, heading in enumerate(header):
            marks = {_mark(row[place]) for row in islice(rows, 50) if place < len(row)} - {""}
            words = marks - {*_YES.split(), *_NO.split(), "2", "3", "b", "unknown"}
            if key(heading) in _PERHAPS_MARKS and words and marks <= _MARKS.keys():
                implied["one_way"] = heading
            elif key(heading) in _PERHAPS_MARKS[:2]:
                sheet.understood.warnings.append(
                    f"The column {heading!r} is not read as one-way marks. Choose it if it is."
                )
    return implied


def _roads(row: Row, all_one_way: bool) -> Iterator[ListedRoad]:
    a, b = _name(row, "from"), _name(row, "to")
    there = back = checked_cost(row.number("cost"), row.line)
    goes_there, goes_back = _ways(row)
    if "reverse_cost" in row.cells:
        if row.text("reverse_cost"):
            back = checked_cost(row.number("reverse_cost"), row.line)
        elif not {"one_way", "two_way"} & row.cells.keys():
            raise row.error("the reverse cost is missing. Write -1 for a one-way road.")
        # As in pgRouting, a negative cost means that there is no road that way.
        goes_there, goes_back = goes_there and there >= 0, goes_back and back >= 0
    elif all_one_way and goes_there:
        goes_back = False
    if goes_there and goes_back and there == back:
        yield ListedRoad(a, b, there, row.line)
        return
    if goes_there:
        yield ListedRoad(a, b, there, row.line, is_one_way=True)
    if goes_back:
        yield ListedRoad(b, a, back, row.line, is_one_way=True)
    if not (goes_there or goes_back):
        # The towns are still there, though nothing may reach them.
        yield from (ListedRoad(town, town, 0, row.line) for town in (a, b))


def _ways(row: Row) -> tuple[bool, bool]:
    column = "one_way" if "one_way" in row.cells else "two_way"
    if not (mark := _mark(row.text(column))):
        if column in row.cells and column == "two_way":
            raise row.error("the two-way mark is missing. Write yes or no.")
        return True, True
    if mark not in _MARKS:
        raise row.error(f"{row.text(column)[:40]!r} is not a one-way mark. Write yes or no.")
    if column == "two_way" and mark in f"{_YES} {_NO}".split():
        return True, mark in _YES.split()
    return _MARKS[mark]


def _mark(cell: str) -> str:
    return re.sub(r"(?<=[a-z])[-_ ]", "", cell.casefold())


def _name(row: Row, column: str) -> str:
    if not row.text(column):
        raise row.error(f"the town under {column!r} is missing.")
    return town_name(row.text(column), row.line)


def _listed(rows: list[Row]) -> dict[str, Row]:
    listed: dict[str, Row] = {}
    for row in rows:
        if row.text("town") or row.text("role"):
            name = _name(row, "town")
            first = listed.setdefault(name, row)
            if any(row.text(column) != first.text(column) for column in ("x", "y", "role")):
                raise row.error(f"the town {name} was listed differently on line {first.line}.")
    return listed


def _roles(listed: dict[str, Row]) -> dict[str, str]:
    roles: dict[str, str] = {}
    for name, row in listed.items():
        if role := row.text("role").casefold():
            if role not in ("start", "goal"):
                raise row.error(f"a role is start, goal or empty, not {role[:40]!r}.")
            if roles.setdefault(role, name) != name:
                raise row.error(f"{roles[role]} is already the {role}.")
    return roles
