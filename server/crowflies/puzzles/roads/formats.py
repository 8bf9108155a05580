"""A board as a table of roads, and back."""

from crowflies.algorithms.graphs.network import MAX_COST, tidy
from crowflies.formats.tables import Row, write_table
from crowflies.puzzles.roads.board import (
    MAX_MINUTES,
    MAX_NAME_LENGTH,
    Point,
    Road,
    RoadsBoard,
    check_size,
)
from crowflies.puzzles.roads.layout import fit, lay_out
from crowflies.puzzles.roads.packing import validate
from crowflies.puzzles.roads.table import COLUMNS, RoadTable, read_roads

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
    return write_table([header, *(row + [""] * (len(header) - len(row)) for row in rows)])


def from_text(text: str) -> RoadsBoard:
    table = read_roads(text, _MAX_ROWS)
    index = _number_towns(table)
    roads = _roads(table, index)
    check_size(len(index), len(roads))
    width, height, points = _places(table, len(index), roads)
    start, goal = table.ends()
    board = RoadsBoard(
        width=width,
        height=height,
        points=points,
        roads=roads,
        start=index[start],
        goal=index[goal],
        names=list(index),
    )
    validate(board)
    return board


def _number_towns(table: RoadTable) -> dict[str, int]:
    index = {name: town for town, name in enumerate(table.listed)}
    for row, (a, b, _) in zip(table.rows, table.roads, strict=True):
        for name in (a, b):
            if len(name) > MAX_NAME_LENGTH:
                raise row.error(f"a town's name may have at most {MAX_NAME_LENGTH} characters.")
            if table.listed and name not in index:
                raise row.error(f"{name} has no position. List it under town, x and y.")
            index.setdefault(name, len(index))
    return index


def _roads(table: RoadTable, index: dict[str, int]) -> list[Road]:
    """The cheapest road between each two different towns."""
    cheapest: dict[frozenset[str], Road] = {}
    for row, (a, b, cost) in zip(table.rows, table.roads, strict=True):
        if not 0 <= cost <= MAX_MINUTES:
            raise row.error(f"on a board, a road takes from 0 to {MAX_MINUTES:,} minutes.")
        pair = frozenset((a, b))
        if a != b and (pair not in cheapest or cost < cheapest[pair][2]):
            cheapest[pair] = (index[a], index[b], cost)
    return list(cheapest.values())


def _places(table: RoadTable, towns: int, roads: list[Road]) -> tuple[float, float, list[Point]]:
    if not table.listed:
        side, points = lay_out(towns, roads)
        return side, side, points
    points = [_position(row) for row in table.listed.values()]
    for row in table.rows:
        if row.text("board_width") or row.text("board_height"):
            return tidy(row.number("board_width")), tidy(row.number("board_height")), points
    side, points = fit(points)
    return side, side, points


def _position(row: Row) -> Point:
    x, y = row.number("x"), row.number("y")
    if max(abs(x), abs(y)) > MAX_COST:
        raise row.error("this position is too far away to draw.")
    return tidy(x), tidy(y)
