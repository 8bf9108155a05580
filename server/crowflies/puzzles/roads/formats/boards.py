"""A board as a table of roads, and back."""

from crowflies.algorithms.graphs.network import MAX_COST, tidy
from crowflies.formats.tables import Row, write_table
from crowflies.formats.understood import NO_CHOICES, Choices, Option, Understood, count
from crowflies.formats.units import NO_UNIT, USUAL_UNITS, unit_called, unit_sentence
from crowflies.puzzles.roads.board import (
    DEFAULT_UNIT,
    MAX_NAME_LENGTH,
    MAX_ROAD_COST,
    Coordinates,
    Road,
    RoadsBoard,
    check_size,
)
from crowflies.puzzles.roads.formats.listing import Listing
from crowflies.puzzles.roads.formats.positions import fit, lay_out
from crowflies.puzzles.roads.formats.reading import read_roads
from crowflies.puzzles.roads.formats.table import COLUMNS
from crowflies.puzzles.roads.packing import validate

# Room for every road to be written in both directions, and more.
_MAX_ROWS = 5000


def to_text(board: RoadsBoard) -> str:
    names = board.names
    roads = [(names[a], names[b], tidy(cost)) for a, b, cost in board.roads]
    # A town without roads gets one to itself, so that any reader of the roads knows of it.
    roads += [(names[town], names[town], 0) for town, exits in board.network().items() if not exits]
    roads += [(names[board.start], names[board.start], 0)] * (len(names) - len(roads))
    roles = {board.start: "start", board.goal: "goal"}
    rows: list[list[str | float]] = [list(road) for road in roads]
    for town, (x, y) in enumerate(board.points):
        rows[town] += [names[town], tidy(x), tidy(y), roles.get(town, "")]
    rows[0] += [tidy(board.width), tidy(board.height)]
    header = [column.name for column in COLUMNS]
    if board.unit != DEFAULT_UNIT:
        header[2] += f" ({board.unit or NO_UNIT})"
    return write_table([header, *(row + [""] * (len(header) - len(row)) for row in rows)])


def from_text(
    text: str, choices: Choices = NO_CHOICES, understood: Understood | None = None
) -> RoadsBoard:
    understood = understood or Understood()
    listing = read_roads(text, choices, understood, _MAX_ROWS)
    if road := listing.first_one_way():
        raise road.error(
            f"the road from {road.a[:40]} to {road.b[:40]} is one-way, or has another cost back, "
            "and a board's roads are two-way. Solve this map with: crowflies solve roads FILE"
        )
    index = _number_towns(listing)
    roads = _roads(listing, index, understood)
    check_size(len(index), len(roads))
    width, height, points = _places(listing, len(index), roads)
    start, goal = listing.ends()
    understood.facts.append(f"The way runs from {start} to {goal}.")
    board = RoadsBoard(
        width=width,
        height=height,
        points=points,
        roads=roads,
        start=index[start],
        goal=index[goal],
        names=list(index),
        unit=_unit(listing, choices, understood),
    )
    validate(board)
    return board


def _unit(listing: Listing, choices: Choices, understood: Understood) -> str:
    unit = listing.unit if choices.unit is None else unit_called(choices.unit)
    if unit is None:
        unit = DEFAULT_UNIT
        understood.facts.append(f"The file names no unit, so the board counts {unit}.")
    else:
        understood.facts.append(unit_sentence(unit))
    values = [(each, each or "None") for each in dict.fromkeys([*USUAL_UNITS, unit])]
    understood.options.append(Option("unit", "Unit", values, unit))
    return unit


def _number_towns(listing: Listing) -> dict[str, int]:
    index = {name: town for town, name in enumerate(listing.listed or dict.fromkeys(listing.towns))}
    for road in listing.roads:
        for name in (road.a, road.b):
            if len(name) > MAX_NAME_LENGTH:
                raise road.error(f"a town's name may have at most {MAX_NAME_LENGTH} characters.")
            if listing.listed and name not in index:
                raise road.error(f"{name} has no position. List it under town, x and y.")
            index.setdefault(name, len(index))
    return index


def _roads(listing: Listing, index: dict[str, int], understood: Understood) -> list[Road]:
    """The cheapest road between each two different towns."""
    cheapest: dict[frozenset[str], Road] = {}
    between = [road for road in listing.roads if road.a != road.b]
    for road in listing.roads:
        if not 0 <= road.cost <= MAX_ROAD_COST:
            raise road.error(f"on a board, a road takes from 0 to {MAX_ROAD_COST:,}.")
    for a, b, cost, _, _ in between:
        pair = frozenset((a, b))
        if pair not in cheapest or cost < cheapest[pair][2]:
            cheapest[pair] = (index[a], index[b], cost)
    if dearer := sum(road.cost > cheapest[frozenset(road[:2])][2] for road in between):
        understood.left_out.append(f"{count(dearer, 'road')} beside a cheaper one")
    return list(cheapest.values())


def _places(
    listing: Listing, towns: int, roads: list[Road]
) -> tuple[float, float, list[Coordinates]]:
    if not listing.listed:
        side, points = lay_out(towns, roads)
        return side, side, points
    points = [_position(row) for row in listing.listed.values()]
    if row := listing.size:
        return tidy(row.number("board_width")), tidy(row.number("board_height")), points
    side, points = fit(points)
    return side, side, points


def _position(row: Row) -> Coordinates:
    x, y = row.number("x"), row.number("y")
    if max(abs(x), abs(y)) > MAX_COST:
        raise row.error("this position is too far away to draw.")
    return tidy(x), tidy(y)
