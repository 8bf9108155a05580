"""A grid's answer on the command line."""

from collections.abc import Callable

import click

from crowflies.algorithms.grids import charges, quick
from crowflies.algorithms.grids.grid import Grid, positions
from crowflies.puzzles.command import Answer, SolveRequest


def charges_option(blocked_cells: str) -> click.Option:
    return click.Option(
        ["--charges"],
        type=click.IntRange(0, charges.MAX_CHARGES),
        default=0,
        metavar="K",
        help=f"Let the route enter up to K {blocked_cells}.",
    )


def answer(request: SolveRequest, grid: Grid, opened_grid: Callable[[], Grid]) -> Answer:
    if how_many := request.options["charges"]:
        route = charges.shortest_route(charges.charged(grid, opened_grid(), how_many))
    else:
        route = quick.shortest_route(grid)
    length = len(route) - 1
    if not request.as_json:
        return Answer(str(length))
    record = {"length": length, "route": positions(route, grid.width), "proven": True}
    return Answer(str(length), record)
