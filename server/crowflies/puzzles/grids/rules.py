"""What makes a route valid. It may run either way, and the empty one claims "no route"."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from crowflies.algorithms.grids.charges import ChargedGrid
from crowflies.algorithms.grids.grid import CellPosition, Grid
from crowflies.formats.understood import count
from crowflies.puzzles.grids.board import GridBoard, place, region
from crowflies.puzzles.protocol import Remark

Cells = NDArray[np.intp]

_OFF = -1


def length(board: GridBoard, route: Sequence[CellPosition]) -> int:
    return len(route) - 1


def fault(board: GridBoard, route: Sequence[CellPosition]) -> Remark | None:
    if not route:
        return None
    grid = board.charged_grid()
    cells = cells_of(board, route)
    return misstep(board, grid, route, cells) or _loose_end(board, grid.ground, route)


def cells_of(board: GridBoard, route: Sequence[CellPosition]) -> Cells:
    """A route may have 40,000 stops, so rules and hints look at all of them at once."""
    width, height = board.width, board.height
    cells = [y * width + x if 0 <= x < width and 0 <= y < height else _OFF for x, y in route]
    return np.fromiter(cells, np.intp)


def misstep(
    board: GridBoard, grid: ChargedGrid, route: Sequence[CellPosition], cells: Cells
) -> Remark | None:
    """A step that breaks a rule, wherever the route begins and ends."""
    ys, xs = np.divmod(cells, board.width)
    is_jump = np.append(False, abs(xs[1:] - xs[:-1]) + abs(ys[1:] - ys[:-1]) > 1)
    is_shut = ~np.frombuffer(grid.ground.passable, np.bool_)[cells]
    is_repeat = np.ones(len(cells), np.bool_)
    is_repeat[np.unique(cells, return_index=True)[1]] = False
    is_faulty = (cells == _OFF) | is_jump | is_shut | is_repeat
    if not is_faulty.any():
        return _overspending(grid, cells[np.frombuffer(grid.blocked, np.bool_)[cells]].tolist())

    first = int(is_faulty.argmax())
    x, y = route[first]
    if cells[first] == _OFF:
        edge = min(max(x, 0), board.width - 1), min(max(y, 0), board.height - 1)
        return Remark(f"Your route leaves the board near {place(edge)}.", region([edge]))
    if is_jump[first]:
        return _jump(route[first - 1], (x, y))
    deed = board.obstacle((x, y)) if is_shut[first] else "visits a cell twice"
    return Remark(f"Your route {deed} at {place((x, y))}.", region([(x, y)]))


def _overspending(grid: ChargedGrid, opened: Sequence[int]) -> Remark | None:
    if len(opened) <= grid.charges:
        return None
    extra = grid.ground.position(opened[grid.charges])
    return Remark(
        f"Your route spends {count(len(opened), 'charge')}, but you have only {grid.charges}. "
        f"None is left for {place(extra)}.",
        region([extra]),
    )


def _jump(before: CellPosition, after: CellPosition) -> Remark:
    is_diagonal = abs(before[0] - after[0]) == abs(before[1] - after[1]) == 1
    return Remark(
        f"Your route {'goes diagonally' if is_diagonal else 'jumps'} from {place(before)} to "
        f"{place(after)}. A step goes one cell left, right, up or down.",
        region([before, after]),
    )


def _loose_end(board: GridBoard, grid: Grid, route: Sequence[CellPosition]) -> Remark | None:
    readings = [(route[0], route[-1]), (route[-1], route[0])]
    from_start = [tip for anchor, tip in readings if grid.cell(anchor) in grid.starts]
    from_goal = [tip for anchor, tip in readings if grid.cell(anchor) in grid.goals]
    if any(grid.cell(tip) in grid.goals for tip in from_start):
        return None
    for tips, missing in ((from_start, board.goal_name), (from_goal, board.start_name)):
        if tips:
            message = f"Your route stops at {place(tips[0])}, but it must end at {missing}."
            return Remark(message, region(tips[:1]))
    return Remark(
        f"Your route begins at {place(route[0])}, but it must run from {board.start_name} to "
        f"{board.goal_name}.",
        region(route[:1]),
    )
