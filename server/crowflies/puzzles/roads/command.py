"""`crowflies solve roads`."""

from itertools import pairwise
from math import inf
from typing import TYPE_CHECKING, Any

import click

from crowflies.algorithms.graphs.dijkstra import dijkstra
from crowflies.algorithms.graphs.network import tidy
from crowflies.algorithms.solution import Solution
from crowflies.errors import InputError
from crowflies.formats.tables import write_table
from crowflies.puzzles.command import Answer, SolveCommand, SolveRequest
from crowflies.puzzles.roads.table import RoadTable, read_roads
from crowflies.puzzles.text import read_text

if TYPE_CHECKING:
    from crowflies.algorithms.graphs.floyd_warshall import AllPairs


def _solve(request: SolveRequest) -> list[Answer]:
    options = request.options
    table = read_roads(read_text(request.file))
    start, goal = table.ends(options.get("start"), options.get("goal"))
    directed, wants_all = bool(options.get("directed")), bool(options.get("all_pairs"))
    if wants_all or any(cost < 0 for _, _, cost in table.roads):
        pairs = _all_pairs(table, directed)
        found = pairs.between(start, goal)
        if wants_all:
            return [_matrix(pairs, _record(found, start, goal), request.as_json)]
    else:
        found = dijkstra(table.roads, start, goal, directed=directed)
    lines = [
        str(found.length),
        " -> ".join(found.route) or f"No route leads from {start} to {goal}.",
    ]
    if not all(options.get(role) or role in table.roles for role in ("start", "goal")):
        lines.append(f"Took {start} as the start and {goal} as the goal: see --start and --goal.")
    return [Answer("\n".join(lines), _record(found, start, goal))]


def _all_pairs(table: RoadTable, directed: bool) -> "AllPairs[str]":
    # NumPy takes longer to import than Dijkstra takes on most files.
    from crowflies.algorithms.graphs.floyd_warshall import NegativeCycleError, floyd_warshall

    try:
        return floyd_warshall(table.roads, directed=directed)
    except NegativeCycleError as error:
        legs = set(pairwise(error.cycle))
        row = next(
            row
            for row, (a, b, cost) in zip(table.rows, table.roads, strict=True)
            if cost < 0 and ((a, b) in legs or (not directed and (b, a) in legs))
        )
        advice = "" if directed else " If the roads are one-way, add --directed."
        raise InputError(f"Line {row.line}: {error}{advice}") from None


def _record(found: Solution[str], start: str, goal: str) -> dict[str, Any]:
    return {
        "length": found.length,
        "route": found.route,
        "proven": True,
        "start": start,
        "goal": goal,
    }


def _matrix(pairs: "AllPairs[str]", record: dict[str, Any], as_json: bool) -> Answer:
    """A missing route is null or an empty cell, as -1 may be a true distance."""
    rows = (row.tolist() for row in pairs.distances)
    if as_json:
        distances = [[tidy(cell) if cell < inf else None for cell in row] for row in rows]
        return Answer("", record | {"towns": pairs.towns, "distances": distances})
    body: list[list[str | float]] = [
        [town, *(tidy(cell) if cell < inf else "" for cell in row)]
        for town, row in zip(pairs.towns, rows, strict=True)
    ]
    return Answer(write_table([["from", *pairs.towns], *body]).rstrip("\n"))


COMMAND = SolveCommand(
    help=(
        "Find the quickest route over roads written as from,to,cost.\n\n"
        "Prints its cost, or -1 where there is none, and then the route. Dijkstra's algorithm "
        "finds it, or Floyd–Warshall where a cost is negative."
    ),
    solve=_solve,
    options=[
        click.Option(
            ["--start"],
            metavar="NAME",
            help="The town to leave. By default, the file's start or its first town.",
        ),
        click.Option(
            ["--goal"],
            metavar="NAME",
            help="The town to reach. By default, the file's goal or its last town.",
        ),
        click.Option(["--directed"], is_flag=True, help="Read every road as one-way."),
        click.Option(
            ["--all-pairs"], is_flag=True, help="Print the least cost between all towns, as CSV."
        ),
    ],
)
