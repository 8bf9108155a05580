"""The second hint: one change to the player's own route. Enough of them end at a shortest one."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from crowflies.algorithms.grids import charges, quick
from crowflies.algorithms.grids.charges import ChargedGrid
from crowflies.algorithms.grids.grid import CellPosition, positions
from crowflies.algorithms.solution import Solution
from crowflies.formats.understood import count
from crowflies.puzzles.grids import rules
from crowflies.puzzles.grids.board import GridBoard, place
from crowflies.puzzles.grids.hints import attempt
from crowflies.puzzles.grids.hints.attempt import Attempt
from crowflies.puzzles.grids.hints.locating import NO_ROUTE_IS_RIGHT
from crowflies.puzzles.protocol import Repair
from crowflies.puzzles.routes import change_in_words, without_loops

# Each bridge costs a search, so a route with more gaps than this is cut off at the next one.
MAX_BRIDGES = 12


def repair(
    board: GridBoard, route: Sequence[CellPosition], best: Solution[CellPosition]
) -> Repair[CellPosition]:
    if not best.route:
        return Repair(NO_ROUTE_IS_RIGHT, [])
    reason, mended = _reason_and_route(board, route, best)
    return Repair(f"{reason} {change_in_words(route, mended, _stretch_name)}".strip(), mended)


def _reason_and_route(
    board: GridBoard, route: Sequence[CellPosition], best: Solution[CellPosition]
) -> tuple[str, list[CellPosition]]:
    grid, cells = board.charged_grid(), rules.cells_of(board, route)
    opening = best.route[: 1 + _steps_given(best)]
    if not route:
        return "Here is a good way to begin.", opening
    if misstep := rules.misstep(board, grid, route, cells):
        return misstep.message, _mend(board, grid, route) or opening

    drawn = attempt.read(board, grid, cells)
    first = drawn.route[0]
    if quick.UNREACHED in (drawn.from_start[-1][first], drawn.to_goal[-1][first]):
        return "Your route is shut in.", opening
    if drawn.from_start[_left_for_lead(drawn)][first] == quick.UNREACHED:
        return f"Your route leaves too few charges to reach {drawn.start_name}.", opening
    reason, improved = _improve(drawn, best)
    return reason, drawn.redrawn(route, improved)


def _left_for_lead(drawn: Attempt) -> int:
    """The charges that a way from a start to the route's first cell may take."""
    return drawn.left_for(len(drawn.route)) + drawn.spent[1]


def _improve(drawn: Attempt, best: Solution[CellPosition]) -> tuple[str, list[int]]:
    grid, route = drawn.grid, drawn.route
    if route[0] not in grid.starts:
        lead = _join(drawn.charged, grid.starts, route[:1], _left_for_lead(drawn))
        return f"Your route must reach {drawn.start_name}.", without_loops(lead + route[1:])

    waste = drawn.first_waste(best.length)
    is_finished = route[-1] in grid.goals
    if waste is None and is_finished:
        return "There is nothing to repair. This is a shortest route.", route
    if waste is not None and (shorter := _trim(drawn) or _shortcut(drawn) or _new_ending(drawn)):
        return f"One change saves {count(len(route) - len(shorter), 'step')}.", shorter
    if is_finished:
        whole = _join(drawn.charged, grid.starts, grid.goals, drawn.left_for(0))
        saving = count(len(route) - len(whole), "step")
        return f"No small change helps, but another way saves {saving}.", whole

    kept = route[:waste]
    left = drawn.left_for(len(kept[:-1]))
    onward = _join(drawn.charged, kept[-1:] or grid.starts, grid.goals, left)
    reason = "No step is wasted so far." if waste is None else "There is a better way on."
    return reason, kept[:-1] + onward[: 1 + _steps_given(best)]


def _trim(drawn: Attempt) -> list[int] | None:
    """Drop what follows the first goal, and what comes before the last start ahead of that."""
    grid, route = drawn.grid, drawn.route
    end = min(np.flatnonzero(np.isin(drawn.cells, grid.goals)).tolist(), default=len(route) - 1)
    begin = max(np.flatnonzero(np.isin(drawn.cells[: end + 1], grid.starts)).tolist())
    return route[begin : end + 1] if end - begin + 1 < len(route) else None


def _shortcut(drawn: Attempt) -> list[int] | None:
    """Find the first cell that is reached late, and redraw as little as possible before it.

    The new stretch takes no more charges than the old, since the rest of the route needs its own.
    """
    route, from_start, spent = drawn.route, drawn.from_start, drawn.spent
    late = next((i for i, cell in enumerate(route) if from_start[spent[i + 1]][cell] < i), None)
    if late is None:
        return None
    to_late, allowed = charges.distances(drawn.charged, [route[late]]), spent[late + 1]
    forks = (i for i in reversed(range(late)) if to_late[allowed - spent[i]][route[i]] < late - i)
    fork = next(forks, None)
    kept, sources = ([], drawn.grid.starts) if fork is None else (route[:fork], [route[fork]])
    stretch = _join(drawn.charged, sources, [route[late]], allowed - spent[len(kept)])
    return without_loops(kept + stretch + route[late + 1 :])


def _new_ending(drawn: Attempt) -> list[int] | None:
    """Turn off, as late as possible, to a nearer goal or through a better place for a charge."""
    grid, route, to_goal = drawn.grid, drawn.route, drawn.to_goal
    if route[-1] not in grid.goals:
        return None
    for index in reversed(range(len(route))):
        cell, left = route[index], drawn.left_for(index)
        if to_goal[left][cell] < len(route) - 1 - index:
            return without_loops(route[:index] + _join(drawn.charged, [cell], grid.goals, left))
    return None


def _mend(board: GridBoard, grid: ChargedGrid, route: Sequence[CellPosition]) -> list[CellPosition]:
    """Keep the cells that a route may use, and bridge the gaps without a further charge."""
    reach = charges.distances(grid, grid.ground.starts)[-1]
    width, height = board.width, board.height
    cells = [y * width + x for x, y in route if 0 <= x < width and 0 <= y < height]
    usable = without_loops(cell for cell in cells if reach[cell] != quick.UNREACHED)
    unpaid = set([cell for cell in usable if grid.blocked[cell]][grid.charges :])
    usable = [cell for cell in usable if cell not in unpaid]
    mended, bridges = usable[:1], 0
    for before, after in pairwise(usable):
        if abs(after % width - before % width) + abs(after // width - before // width) == 1:
            mended.append(after)
        elif bridges < MAX_BRIDGES and (
            bridge := _join(grid, [before], [after], grid.spent([before, after]))
        ):
            mended += bridge[1:]
            bridges += 1
        else:
            break
    return positions(without_loops(mended), width)


def _join(
    grid: ChargedGrid, starts: Sequence[int], goals: Sequence[int], allowed: int
) -> list[int]:
    return list(charges.shortest_route(grid.between(starts, goals, allowed)))


def _stretch_name(cells: list[CellPosition]) -> str:
    return f"the {count(len(cells) - 1, 'step')} from {place(cells[0])} to {place(cells[-1])}"


def _steps_given(best: Solution[CellPosition]) -> int:
    """How many steps one hint gives away."""
    return max(2, len(best.route) // 6)
