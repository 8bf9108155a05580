"""A grid's answer on the command line."""

from crowflies.algorithms.grids import quick
from crowflies.algorithms.grids.grid import Grid
from crowflies.puzzles.command import Answer


def answer(grid: Grid, as_json: bool) -> Answer:
    if not as_json:
        return Answer(str(quick.shortest_length(grid)))
    best = quick.solve(grid)
    return Answer(str(best.length), {"length": best.length, "route": best.route, "proven": True})
