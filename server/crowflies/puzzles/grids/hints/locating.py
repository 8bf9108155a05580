"""The first hint: where a route first wastes a step."""

from collections.abc import Sequence

from crowflies.algorithms.grids.grid import CellPosition
from crowflies.algorithms.solution import Solution
from crowflies.puzzles.grids import rules
from crowflies.puzzles.grids.board import GridBoard, place, region
from crowflies.puzzles.grids.hints import attempt
from crowflies.puzzles.protocol import Remark

NO_ROUTE_IS_RIGHT = "Nothing gets through on this board, so “No route” is the right answer."


def locate(board: GridBoard, route: Sequence[CellPosition], best: Solution[CellPosition]) -> Remark:
    if not route:
        if not best.route:
            return Remark(NO_ROUTE_IS_RIGHT, None)
        message = f"There is a route. A shortest one begins at {place(best.route[0])}."
        return Remark(message, region(best.route[:1]))
    grid, cells = board.charged_grid(), rules.cells_of(board, route)
    if misstep := rules.misstep(board, grid, route, cells):
        return misstep
    drawn = attempt.read(board, grid, cells)
    tip = drawn.grid.position(drawn.route[-1])
    if not best.route:
        message = f"This route cannot be finished. Does anything lead to {drawn.goal_name}?"
        return Remark(message, region([tip]))
    if (index := drawn.first_waste(best.length)) is not None:
        return _waste(drawn, index)
    if len(route) - 1 == best.length:
        return Remark("No step is wasted. This is a shortest route.", None)
    if drawn.route[0] not in drawn.grid.starts:
        tip = drawn.grid.position(drawn.route[0])
    return Remark(f"No step is wasted so far. Carry on from {place(tip)}.", region([tip]))


def mistakes(
    board: GridBoard, route: Sequence[CellPosition], best: Solution[CellPosition]
) -> list[tuple[CellPosition, CellPosition]]:
    if len(route) < 2:
        return []
    drawn = attempt.read(board, board.charged_grid(), rules.cells_of(board, route))
    if (index := drawn.first_waste(best.length)) is None:
        return []
    # Where the choice of start was the mistake, the first step takes the blame.
    before, after = drawn.route[max(index - 1, 0) :][:2]
    return [(drawn.grid.position(before), drawn.grid.position(after))]


def _waste(drawn: attempt.Attempt, index: int) -> Remark:
    here = drawn.grid.position(drawn.route[index])
    if index == 0:
        verb = "sets out from" if drawn.route[0] in drawn.grid.starts else "passes through"
        return Remark(f"No shortest route {verb} {place(here)}.", region([here]))
    before = drawn.grid.position(drawn.route[index - 1])
    message = f"Your first wasted step goes from {place(before)} to {place(here)}."
    if drawn.charged.blocked[drawn.route[index]]:
        message += " Save that charge."
    return Remark(message, region([before, here]))
