"""What makes a route valid. It may run either way, and the empty one claims "no route"."""

from collections.abc import Sequence

from crowflies.algorithms.grids.charges import ChargedGrid
from crowflies.algorithms.grids.grid import CellPosition, Grid
from crowflies.formats.understood import count
from crowflies.puzzles.grids.board import GridBoard, place, region
from crowflies.puzzles.protocol import Remark


def length(board: GridBoard, route: Sequence[CellPosition]) -> int:
    return len(route) - 1


def fault(board: GridBoard, route: Sequence[CellPosition]) -> Remark | None:
    if not route:
        return None
    grid = board.charged_grid()
    return misstep(board, grid, route) or _loose_end(board, grid.ground, route)


def misstep(board: GridBoard, grid: ChargedGrid, route: Sequence[CellPosition]) -> Remark | None:
    """A step that breaks a rule, wherever the route begins and ends."""
    return _impossible_step(board, grid.ground, route) or _overspending(grid, route)


def _overspending(grid: ChargedGrid, route: Sequence[CellPosition]) -> Remark | None:
    opened = [stop for stop in route if grid.blocked[grid.ground.cell(stop)]]
    if len(opened) <= grid.charges:
        return None
    extra = opened[grid.charges]
    return Remark(
        f"Your route spends {count(len(opened), 'charge')}, but you have only {grid.charges}. "
        f"None is left for {place(extra)}.",
        region([extra]),
    )


def _impossible_step(board: GridBoard, grid: Grid, route: Sequence[CellPosition]) -> Remark | None:
    width, height = board.width, board.height
    unvisited = bytearray(grid.passable)
    last_x, last_y = route[0]
    for x, y in route:
        if not (0 <= x < width and 0 <= y < height):
            edge = min(max(x, 0), width - 1), min(max(y, 0), height - 1)
            return Remark(f"Your route leaves the board near {place(edge)}.", region([edge]))
        if abs(x - last_x) + abs(y - last_y) > 1:
            return _jump((last_x, last_y), (x, y))
        if not unvisited[cell := y * width + x]:
            deed = "visits a cell twice" if grid.passable[cell] else board.obstacle((x, y))
            return Remark(f"Your route {deed} at {place((x, y))}.", region([(x, y)]))
        unvisited[cell] = 0
        last_x, last_y = x, y
    return None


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
