"""Reading roads, for `solve` and for boards alike: a table, a matrix or adjacency lists."""

import re
from collections.abc import Sequence
from itertools import islice

from crowflies.errors import InputError
from crowflies.formats import numerals
from crowflies.formats.counts import Counts, is_followed_by, leave_out_counts, whole_numbers
from crowflies.formats.matrices import Frame, find_matrix, read_matrix
from crowflies.formats.sheet import OPENING_LINES, Sheet
from crowflies.formats.tables import Row, Shape
from crowflies.formats.understood import Choices, Option, UnclearError, Understood, count
from crowflies.formats.units import unit_in
from crowflies.puzzles.roads.formats import table
from crowflies.puzzles.roads.formats.listing import (
    MAX_ROWS,
    ListedRoad,
    Listing,
    checked_cost,
    settle_spellings,
    town_name,
)

LAYOUTS = {"table": "A road a row", "matrix": "A matrix", "adjacency": "A town and its neighbours"}
_DIRECTIONS = (("two-way", "Two-way"), ("one-way", "One-way"))
_MOST_MATRIX_TOWNS = 1000
_TOWN = re.compile(r"[^,:;]+:?")
_TOWN_AND_COST = re.compile(r"[^,:;]+[,:](?:-?[\d.]+(?:[eE][+-]?\d+)?,?)?")


def read_roads(
    text: str, choices: Choices, understood: Understood, max_rows: int = MAX_ROWS
) -> Listing:
    choices.check(layouts=LAYOUTS)
    sheet = Sheet(text, spaces_divide=True, understood=understood)
    has_header = table.has_header(sheet)
    leave_out_counts(sheet, choices.skip, lambda: None if has_header else _find_counts(sheet))
    layout = choices.layout or ("table" if has_header or choices.columns else _find_layout(sheet))
    if choices.layout or layout != "table":
        understood.options.append(Option("layout", "Layout", list(LAYOUTS.items()), layout))
    if layout == "matrix" and (frame := find_matrix(sheet, is_chosen=True, least=2)):
        listing = _read_matrix(sheet, frame)
    elif layout == "adjacency":
        listing = _read_neighbours(sheet, max_rows)
    else:
        listing = table.read_rows(sheet, choices, max_rows)
    for spelling, name in islice(settle_spellings(listing).items(), 1):
        understood.facts.append(f"Names such as {spelling} and {name} are one town.")
    if layout == "adjacency" and not choices.direction and (road := listing.first_one_way()):
        understood.options.append(Option("direction", "Roads are", _DIRECTIONS, None))
        raise UnclearError(
            f"Line {road.line}: {road.a} lists {road.b}, with no like road back. The roads could "
            "be one-way, or two-way and listed once. Choose which.",
            understood,
        )
    if choices.direction == "two-way":
        listing.roads = [road._replace(is_one_way=False) for road in listing.roads]
    _describe(listing, choices, understood)
    return listing


def _describe(listing: Listing, choices: Choices, understood: Understood) -> None:
    one_way = listing.first_one_way()
    towns = count(len(listing.all_towns()), "town")
    understood.facts[:0] = [
        f"{count(understood.rows, 'row')}, with {towns}.",
        f"There are one-way roads, as on line {one_way.line}." if one_way else "Roads are two-way.",
    ]
    if choices.direction:
        understood.options.append(Option("direction", "Roads are", _DIRECTIONS, choices.direction))
        return
    costs = {road[:2]: road.cost for road in listing.roads if not road.is_one_way}
    for a, b, cost, line, is_one_way in listing.roads:
        if a != b and not is_one_way and costs.get((b, a), cost) != cost:
            understood.warnings.append(
                f"Line {line}: {a} to {b} has one cost and {b} to {a} another. The lower counts "
                "both ways, unless the roads are read as one-way."
            )
            break


def _find_counts(sheet: Sheet) -> Counts | None:
    rows = list(sheet.sample(sheet.likeliest_delimiter()).values())
    first, second = (whole_numbers(row) for row in [*rows, []][:2])
    if len(rows) < 2 or not first:
        return None
    both = "the numbers of towns and roads"
    if len(first) == len(second) == 1 and is_followed_by(sheet, 2, second[0], MAX_ROWS):
        return Counts(2, both)
    if len(first) == 1 and is_followed_by(sheet, 1, first[0], MAX_ROWS):
        return Counts(1, "the number of rows")
    if len(first) == 1 and first[0] == _towns_in(rows[1:]):
        return Counts(1, "the number of towns")
    if len(first) not in (2, 3, 4) or not is_followed_by(sheet, 1, first[1], MAX_ROWS):
        return None
    if len(first) != len(rows[1]):
        return Counts(1, both) if len(rows[1]) > 2 else None
    towns = whole_numbers([cell for row in rows[1:] for cell in row[:2]])
    counts_towns = first[0] == _towns_in(rows[1:]) or len(rows) == OPENING_LINES or first[1] > 5
    if towns and max(*towns, first[2]) <= first[0] and counts_towns:
        road = f"a road from {first[0]} to {first[1]}"
        return Counts(1, f"counts ({first[0]} towns, {first[1]} roads, and a start)", road)
    return None


def _towns_in(rows: Sequence[Sequence[str]]) -> int:
    return len({cell for row in rows for cell in row[:2]})


def _find_layout(sheet: Sheet) -> str:
    delimiter = sheet.likeliest_delimiter()
    rows = list(sheet.sample(delimiter).values())
    could_be_roads = all(len(row) == 3 and numerals.is_number(row[2]) for row in rows)
    if frame := find_matrix(sheet, is_chosen=False):
        is_symmetric = could_be_roads and rows == [list(side) for side in zip(*rows, strict=True)]
        if frame.header or not could_be_roads or is_symmetric:
            return "matrix"
        raise _two_layouts(sheet, "matrix", "a matrix of costs between three towns")
    if _lists_with_costs(sheet):
        return "adjacency"
    neighbours = {row[0].removesuffix(":"): row[1:] for row in rows if row}
    is_mutual = all(
        a in neighbours.get(b, ()) and a != b for a in neighbours for b in neighbours[a]
    )
    if len(neighbours) == len(rows) > 2 and is_mutual and any(neighbours.values()):
        if not could_be_roads:
            return "adjacency"
        if delimiter in " \t":
            raise _two_layouts(sheet, "adjacency", "each town followed by its neighbours")
    return "table"


def _lists_with_costs(sheet: Sheet) -> Shape | None:
    """Where lists of `town,cost` begin, below any titles, if most lines are such lists."""
    best, most = None, len(sheet.opening) // 2
    # Spaces come first, as they divide at tabs too.
    for delimiter in sorted(sheet.delimiters, key=lambda each: each != " "):
        lists, with_costs = [], []
        for line, cells in sheet.sample(delimiter).items():
            town, *neighbours = _list_items(cells) or [""]
            costed = [bool(_TOWN_AND_COST.fullmatch(each)) for each in neighbours]
            is_title = not neighbours and len(town.split()) > 1
            if _TOWN.fullmatch(town) and all(costed) and not is_title:
                lists.append(line)
            if any(costed):
                with_costs.append(line)
        if len(lists) > most and set(lists) & set(with_costs):
            best, most = Shape(min(lists[0], with_costs[0]), delimiter), len(lists)
    return best


def _list_items(cells: Sequence[str]) -> list[str]:
    """A semicolon sets neighbours apart, whatever divides the cells."""
    return [item.strip() for cell in cells for item in cell.split(";") if item.strip()]


def _two_layouts(sheet: Sheet, layout: str, meaning: str) -> UnclearError:
    values = [(each, LAYOUTS[each]) for each in ("table", layout)]
    sheet.understood.options.append(Option("layout", "Layout", values, None))
    return UnclearError(
        f"Line {min(sheet.opening)}: this could be roads, as from, to and cost, or {meaning}. "
        "Choose the layout.",
        sheet.understood,
    )


def _read_matrix(sheet: Sheet, frame: Frame) -> Listing:
    matrix = read_matrix(sheet, frame, _MOST_MATRIX_TOWNS)
    towns = [town_name(*each) for each in zip(matrix.names, matrix.lines, strict=True)]
    apart = {cell for a, row in enumerate(matrix.cells) for b, cell in enumerate(row) if a != b}
    is_symmetric = matrix.cells == [list(column) for column in zip(*matrix.cells, strict=True)]
    # A matrix has one way to say that there is no road.
    no_road = next((mark for mark in (None, -1, 0) if mark in apart), None)
    if no_road == -1 and not is_symmetric and any(cell and cell < -1 for cell in apart):
        no_road = None
    named = "" if frame.header or frame.has_row_names else " Its towns are numbered from 1."
    sheet.understood.facts.append(f"A matrix, from each row's town to each column's.{named}")
    if no_road is not None:
        sheet.understood.warnings.append(f"A {no_road} between two towns is read as no road.")
    roads = [
        ListedRoad(towns[a], towns[b], checked_cost(cost, line), line, not is_symmetric)
        for a, (line, row) in enumerate(zip(matrix.lines, matrix.cells, strict=True))
        for b, cost in enumerate(row)
        if cost is not None and cost != no_road and (a < b if is_symmetric else a != b)
    ]
    return Listing(roads, unit_in(matrix.corner) or "", towns=towns)


def _read_neighbours(sheet: Sheet, max_rows: int) -> Listing:
    """Each line is a town, and then its neighbours: all as `town,cost`, or all bare."""
    shape = _lists_with_costs(sheet)
    sheet.begin_at(shape.first if shape else 0)
    listing = Listing([], "")
    for line, cells in sheet.records(shape.delimiter if shape else sheet.likeliest_delimiter()):
        first, *neighbours = _list_items(cells) or [""]
        if not (first and cells[0]) or (shape and not _TOWN.fullmatch(first)):
            raise InputError(f"Line {line}: expected a town, and then its neighbours.")
        listing.towns.append(town := town_name(first.removesuffix(":"), line))
        for item in neighbours:
            name, _, cost = item.replace(":", ",").partition(",") if shape else (item, "", "1")
            row = Row(line, {"cost": cost.removesuffix(",")}, ".")
            number = checked_cost(row.number("cost"), line)
            listing.roads.append(ListedRoad(town, town_name(name, line), number, line, True))
        if max(len(listing.roads), len(listing.towns)) > max_rows:
            raise InputError(f"Line {line}: the lists are past the limit of {max_rows:,} roads.")
    if not listing.roads:
        raise InputError("Line 1: there are no roads. Write each town, and then its neighbours.")
    sheet.understood.rows = len(listing.towns)
    each = "with the cost to each" if shape else "each at a cost of 1"
    sheet.understood.facts.append(f"A row is a town and its neighbours, {each}.")
    return listing
