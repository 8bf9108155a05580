"""Points as text: one x,y a line, a table with named columns, or TSPLIB."""

from crowflies.algorithms.tours.shortest import MAX_POINTS
from crowflies.errors import InputError
from crowflies.formats.columns import Column
from crowflies.formats.tables import read_table
from crowflies.puzzles.line.board import LineBoard
from crowflies.puzzles.line.case import Case
from crowflies.puzzles.line.framing import framed
from crowflies.puzzles.line.rules import check_count, first_twins, validate
from crowflies.puzzles.line.tsplib import is_tsplib, read_tsplib

_COLUMNS = (
    Column("x", ("x coordinate", "x coord", "easting"), numeric=True),
    Column("y", ("y coordinate", "y coord", "northing"), numeric=True),
    Column("name", ("label", "point", "place", "town", "city", "id"), required=False),
)
_SUMMARIES = {"total", "totals", "grand total", "sum", "average", "mean"}


def read_case(text: str) -> Case:
    text = text.removeprefix("\ufeff").rstrip("\x1a")
    if is_tsplib(text):
        return read_tsplib(text)
    rows = read_table(text, _COLUMNS, max_rows=MAX_POINTS).rows
    if not rows:
        raise InputError("There are no points here. Give one x,y a line.")
    if (name := rows[-1].text("name")).casefold().rstrip(":") in _SUMMARIES:
        raise rows[-1].error(f"{name!r} looks like a summary, not a point. Remove or rename it.")
    return Case([(row.number("x"), row.number("y")) for row in rows], [row.line for row in rows])


def from_text(text: str) -> LineBoard:
    case = read_case(text)
    if not case.points:
        raise InputError(
            "This file gives distances but no coordinates, so it can be solved but not drawn. "
            "Run: crowflies solve line FILE"
        )
    check_count(len(case.points))
    if twins := first_twins(case.points):
        first, second = (case.lines[index] for index in twins)
        raise InputError(f"Line {second}: this point is at the same place as that on line {first}.")
    board = framed(case.points)
    validate(board)
    return board


def to_text(board: LineBoard) -> str:
    return "".join(f"{_shortest_form(x)},{_shortest_form(y)}\n" for x, y in board.points)


def _shortest_form(number: float) -> str:
    return repr(number).removesuffix(".0")
