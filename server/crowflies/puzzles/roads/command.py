"""`crowflies solve roads`."""

from itertools import pairwise
from math import inf
from typing import Any

import click

from crowflies.algorithms.graphs.all_pairs import AllPairs, NegativeCycleError, floyd_warshall
from crowflies.algorithms.graphs.dijkstra import dijkstra
from crowflies.algorithms.graphs.network import tidy
from crowflies.algorithms.solution import Solution
from crowflies.formats.tables import write_table
from crowflies.formats.text import read_text
from crowflies.formats.understood import Understood
from crowflies.formats.units import unit_sentence
from crowflies.puzzles.command import Answer, SolveCommand, SolveRequest
from crowflies.puzzles.roads.formats.listing import Listing
from crowflies.puzzles.roads.formats.reading import read_roads


def _solve(request: SolveRequest) -> list[Answer]:
    options, understood = request.options, Understood()
    listing = read_roads(read_text(request.file), request.choices, understood)
    understood.facts.append(unit_sentence(listing.unit))
    request.on_read(understood)
    start, goal = listing.ends(options.get("start"), options.get("goal"))
    roads = _ways(listing)
    wants_all = bool(options.get("all_pairs"))
    if wants_all or any(cost < 0 for _, _, cost in roads):
        pairs = _all_pairs(listing, roads)
        found = pairs.between(start, goal)
        if wants_all:
            return [_matrix(pairs, _record(found, start, goal), request.as_json)]
    else:
        found = dijkstra(roads, start, goal, directed=True)
    lines = [
        str(found.length),
        " -> ".join(found.route) or f"No route leads from {start} to {goal}.",
    ]
    if not all(options.get(role) or role in listing.roles for role in ("start", "goal")):
        lines.append(f"Took {start} as the start and {goal} as the goal: see --start and --goal.")
    return [Answer("\n".join(lines), _record(found, start, goal))]


def _ways(listing: Listing) -> list[tuple[str, str, float]]:
    """Each road once for each way that it may be taken, after the towns in the file's order."""
    ways: list[tuple[str, str, float]] = [(town, town, 0) for town in listing.towns]
    for a, b, cost, _, is_one_way in listing.roads:
        ways += [(a, b, cost)] if is_one_way else [(a, b, cost), (b, a, cost)]
    return ways


def _all_pairs(listing: Listing, ways: list[tuple[str, str, float]]) -> AllPairs[str]:
    try:
        return floyd_warshall(ways, directed=True)
    except NegativeCycleError as error:
        legs = set(pairwise(error.cycle))
        road = next(
            road
            for road in listing.roads
            if road.cost < 0
            and ((road.a, road.b) in legs or (not road.is_one_way and (road.b, road.a) in legs))
        )
        advice = "" if road.is_one_way else " If the roads are one-way, add --directed."
        raise road.error(f"{error}{advice}") from None


def _record(found: Solution[str], start: str, goal: str) -> dict[str, Any]:
    return {
        "length": found.length,
        "route": found.route,
        "has_route": found.has_route,
        "proven": True,
        "start": start,
        "goal": goal,
    }


def _matrix(pairs: AllPairs[str], record: dict[str, Any], as_json: bool) -> Answer:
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
        "Find the quickest route over roads written as from,to,cost, as a matrix, or as each "
        "town's neighbours.\n\n"
        "Prints its cost, or -1 where there is none, and then the route. Dijkstra's algorithm "
        "finds it, or Floyd–Warshall where a cost is negative."
    ),
    solve=_solve,
    choices=("columns", "skip", "layout", "direction"),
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
        click.Option(
            ["--all-pairs"], is_flag=True, help="Print the least cost between all towns, as CSV."
        ),
    ],
)
