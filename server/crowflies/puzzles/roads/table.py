"""Reading a table of roads, `from,to,cost`, for the command line and for boards alike.

Beside the roads, and unrelated to the road on the same row, the table may list towns under
`town,x,y,role`, and give the size of their board. A role is `start`, `goal` or empty.
"""

from dataclasses import dataclass
from unicodedata import normalize

from crowflies.algorithms.graphs.network import MAX_COST, tidy
from crowflies.errors import InputError
from crowflies.formats.columns import Column
from crowflies.formats.tables import Row, read_table
from crowflies.puzzles.roads.board import UNPRINTABLE

MAX_ROWS = 1_000_000

COLUMNS = (
    Column("from", ("source", "src", "origin", "start", "from town", "town 1", "node 1", "u")),
    Column(
        "to",
        ("target", "dst", "destination", "dest", "end", "goal", "to town", "town 2", "node 2", "v"),
    ),
    Column(
        "cost",
        ("weight", "minutes", "time", "travel time", "duration", "distance", "length", "km", "w"),
        numeric=True,
    ),
    Column("town", required=False),
    Column("x", required=False, numeric=True),
    Column("y", required=False, numeric=True),
    Column("role", required=False),
    Column("board_width", required=False, numeric=True),
    Column("board_height", required=False, numeric=True),
)


@dataclass(frozen=True)
class RoadTable:
    rows: list[Row]
    # One for each row.
    roads: list[tuple[str, str, float]]
    # The rows that list a town, by its name.
    listed: dict[str, Row]
    # The towns marked "start" and "goal", where there are any.
    roles: dict[str, str]

    def ends(self, start: str | None = None, goal: str | None = None) -> tuple[str, str]:
        """The ends asked for, else those marked, else the first and the last town on a road."""
        start = normalize("NFC", start or self.roles.get("start", ""))
        goal = normalize("NFC", goal or self.roles.get("goal", ""))
        named = [town for a, b, _ in self.roads for town in (a, b)]
        start = start or next((town for town in named if town != goal), named[0])
        goal = goal or next((town for town in reversed(named) if town != start), start)
        return start, goal


def read_roads(text: str, max_rows: int = MAX_ROWS) -> RoadTable:
    rows = read_table(text, COLUMNS, max_rows=max_rows).rows
    if not rows:
        raise InputError("Line 1: there are no roads. Write one a line, as from,to,cost.")
    roads = [(_name(row, "from"), _name(row, "to"), _cost(row)) for row in rows]
    listed = _listed(rows) if {"town", "x", "y"} <= rows[0].cells.keys() else {}
    _refuse_second_spellings(rows, roads, listed)
    return RoadTable(rows, roads, listed, _roles(listed))


def _name(row: Row, column: str) -> str:
    # An accent may be saved with its letter or after it, and both must name the same town.
    name = normalize("NFC", row.text(column))
    if not name:
        raise row.error(f"the town under {column!r} is missing.")
    if UNPRINTABLE.search(name):
        raise row.error(f"the name {name[:40]!r} holds a line break or a control character.")
    return name


def _refuse_second_spellings(
    rows: list[Row], roads: list[tuple[str, str, float]], listed: dict[str, Row]
) -> None:
    """Two spellings would make two towns, and a wrong answer. Labels such as a and A may differ."""
    mentions: dict[str, Row] = {}
    for row, (a, b, _) in zip(rows, roads, strict=True):
        mentions.setdefault(a, row)
        mentions.setdefault(b, row)
    spellings: dict[str, str] = {}
    for name, row in mentions.items():
        loose = " ".join(normalize("NFKC", name).casefold().rstrip(".").split())
        first = spellings.setdefault(loose, name)
        if first != name and len(loose) > 2 and not (first in listed and name in listed):
            raise row.error(
                f"{name[:40]!r} looks like {first[:40]!r} on line {mentions[first].line}. "
                "Spell one town one way, or give two towns names that differ more."
            )


def _cost(row: Row) -> float:
    cost = row.number("cost")
    if abs(cost) > MAX_COST:
        raise row.error(f"the cost must lie within ±{MAX_COST:g}.")
    return tidy(cost)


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
