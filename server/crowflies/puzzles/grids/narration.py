"""The pseudocode and captions of the searches. A step's `line` indexes the pseudocode here."""

from collections.abc import Iterable, Iterator
from functools import cache, partial

from crowflies.algorithms.grids.charges import Layers
from crowflies.algorithms.grids.grid import CellPosition, Grid, estimator
from crowflies.algorithms.searching import SearchEvent
from crowflies.formats.understood import count
from crowflies.puzzles.grids.board import place
from crowflies.puzzles.replay import Outcome, Step

# Backtracking stops after visiting this many cells.
BUDGET = 100_000

BREADTH_FIRST = (
    "label {start} 0, and put it in the queue",
    "while the queue has cells, take the oldest:",
    "    if it is at {goal}, follow the labels back",
    "    label and queue each new neighbour: distance + 1",
    "the queue is empty, so there is no route",
)
A_STAR = (
    "label {start} 0, and put it on the frontier",
    "while it has cells, take the least distance + estimate:",
    "    if it is at {goal}, follow the labels back",
    "    label and add each neighbour that this brings nearer",
    "the frontier is empty, so there is no route",
)
BACKTRACKING = (
    "from {start}, step to each free cell in turn:",
    "    if the route is as long as the best, go no further",
    "    if it is at {goal}, keep the route as the best",
    "    once every way on is tried, step back",
    "stop when all is tried, or no route could be shorter",
)


def spreading(
    grid: Grid | Layers,
    events: Iterable[SearchEvent[int]],
    outcome: Outcome[CellPosition],
    with_estimates: bool,
) -> Iterator[Step]:
    """Breadth-first search and A*, which differ only in the cell that they take next."""
    estimate = estimator(grid)
    caption = f"Begin with {count(len(grid.starts), 'cell')} at distance 0."
    if isinstance(grid, Layers):
        caption += " Each count of charges used has its own layer of cells."
    yield _joining(Step(0, caption, 0), grid.starts, 0)
    for event in events:
        kind, cell, distance, cells = event.kind, event.node, int(event.distance), event.nodes
        if kind == "visit":
            outcome.work += 1
            caption = f"Take {_where(grid, cell)}, at distance {distance}"
            caption += f" with at least {estimate(cell)} to go." if with_estimates else "."
            yield Step(1, caption, outcome.work, focus=[cell], marks=[(cell, "settled")])
        elif kind == "discover":
            caption = f"Add {count(len(cells), 'neighbour')} at distance {distance + 1}."
            caption = caption if cells else "This cell has no new neighbour."
            caption += _about_layers(grid, cell, cells)
            step = Step(3, caption, outcome.work, [cell], [(cell, other) for other in cells])
            yield _joining(step, cells, distance + 1)
        else:
            caption = f"The labels lead back in {count(distance, 'step')}, and no route is shorter."
            yield _record(grid, event, caption, outcome)

    visited = count(outcome.work, "cell") + _in_layers(grid)
    if outcome.route:
        steps = count(len(outcome.route) - 1, "step")
        outcome.message = f"It proved that {steps} is the shortest by visiting {visited}."
    else:
        outcome.message = f"It visited the {visited} within reach, so there is no route."
        yield Step(4, "No cell is left to take, so there is no route.", outcome.work)


def trial_and_error(
    grid: Grid | Layers, events: Iterable[SearchEvent[int]], outcome: Outcome[CellPosition]
) -> Iterator[Step]:
    where = cache(partial(_where, grid))
    for event in events:
        kind, cell, distance = event.kind, event.node, int(event.distance)
        if kind == "visit":
            if outcome.work == BUDGET:
                outcome.finished = False
                break
            outcome.work += 1
            caption = f"{'Step to' if distance else 'Set out from'} {where(cell)}."
            route = distance, [cell]
            yield Step(0, caption, outcome.work, [cell], marks=[(cell, None)], route=route)
        elif kind == "arrive":
            caption = f"This route of {count(distance, 'step')} is the best so far."
            yield _record(grid, event, caption, outcome)
        elif kind == "prune":
            caption = f"After {count(distance, 'step')}, this route cannot beat the best."
            yield Step(1, caption, outcome.work, [cell], route=(distance, []))
        else:
            caption = f"Every way on from {where(cell)} is tried, so step back."
            route = distance, []
            yield Step(3, caption, outcome.work, [cell], marks=[(cell, "dead-end")], route=route)
    outcome.message = _how_it_ended(grid, outcome)
    yield Step(4, outcome.message, outcome.work, route=(0, []))


def _how_it_ended(grid: Grid | Layers, outcome: Outcome[CellPosition]) -> str:
    visits, steps = count(outcome.work, "visit"), count(len(outcome.route) - 1, "step")
    if not outcome.finished:
        found = f"with an unproven best of {steps}" if outcome.route else "without finding a route"
        ground = grid.ground if isinstance(grid, Layers) else grid
        cells = count(ground.passable.count(1), "open cell" if ground is grid else "cell")
        return f"It stopped at its budget of {visits} to just {cells}, {found}."
    if not outcome.route:
        return f"It tried everything in {visits}, so there is no route."
    if outcome.length == min(map(estimator(grid), grid.starts)):
        return f"It stopped early, after {visits}: even an empty board would take {steps}."
    return f"It tried everything in {visits}, so {steps} is the shortest."


def _where(grid: Grid | Layers, cell: int) -> str:
    used = f" ({count(grid.used(cell), 'charge')} used)" if isinstance(grid, Layers) else ""
    return place(grid.position(cell)) + used


def _about_layers(grid: Grid | Layers, cell: int, found: Iterable[int]) -> str:
    if not isinstance(grid, Layers):
        return ""
    blocked = sum(grid.used(other) > grid.used(cell) for other in found)
    return f" A charge takes {blocked} to the next layer." if blocked else ""


def _in_layers(grid: Grid | Layers) -> str:
    return f" in {grid.charges + 1} layers" if isinstance(grid, Layers) else ""


def _joining(step: Step, cells: Iterable[int], distance: int) -> Step:
    """The step, with these cells joining the frontier."""
    step.marks = [(cell, "frontier") for cell in cells]
    step.labels = [(cell, distance) for cell in cells]
    return step


def _record(
    grid: Grid | Layers, arrival: SearchEvent[int], caption: str, outcome: Outcome[CellPosition]
) -> Step:
    outcome.length = arrival.distance
    outcome.route = [grid.position(cell) for cell in arrival.nodes]
    return Step(
        2, caption, outcome.work, [arrival.node], best=arrival.nodes, best_length=arrival.distance
    )
