"""Mazes with loops and tempting wrong ways.

Rooms lie at even coordinates, with walls between them. A random walk opens a tree of passages, and
more doors turn its branches into loops while leaving the way between the ends long. One last door
makes a slightly shorter way, which leaves the way that looked best as a decoy.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, partial
from itertools import chain, islice
from math import isqrt

from crowflies.algorithms.grids import quick
from crowflies.algorithms.grids.grid import Grid, estimator
from crowflies.puzzles.candidates import Dice, best_of
from crowflies.puzzles.decoys import is_close
from crowflies.puzzles.grids.generating.decoys import (
    DEMANDS,
    Ways,
    has_second_way,
    heading_for_goal,
    shortfall,
)
from crowflies.puzzles.grids.generating.sizes import sides
from crowflies.puzzles.maze.board import Maze, from_grid
from crowflies.puzzles.protocol import Level


@dataclass(frozen=True)
class MazeRecipe:
    side: int
    # The best route is at least this many times as long as it would be with no walls.
    detour: float
    # At least this many wrong turns off the best route head for the helicopter.
    lures: int


RECIPES: Mapping[Level, MazeRecipe] = {
    "easy": MazeRecipe(9, 1.2, 1),
    "medium": MazeRecipe(13, 1.5, 2),
    "hard": MazeRecipe(17, 1.7, 3),
    "expert": MazeRecipe(19, 2.0, 4),
}

# How often the walk starts a new branch, and the share of the walls left over that get a door.
BRANCHING = 0.12
DOORS = 0.11
# A larger maze gets fewer tries, and has its length checked after several doors at once.
CELLS_TO_CARVE = 40_000
CHECKS_OF_LENGTH = 20
ENDS_TO_TRY = 10
SHORTCUTS_TO_TRY = 4
# The steps that the last door is expected to save.
SHORTCUT = 4
# In steps. Any smaller flaw is not worth a player's wait.
SLIGHT_FLAW = 3


def generate(level: Level, seed: int, size: Mapping[str, int]) -> Maze:
    recipe = RECIPES[level]
    width, height = sides(size, recipe.side)
    dice = Dice(f"maze {level} {seed}")
    demand = dice.pick(DEMANDS[level])
    falls_short = cache(partial(shortfall, demand=demand))

    def flaw(grid: Grid) -> float:
        return falls_short(grid) + max(0, _flaw(grid, recipe) - SLIGHT_FLAW)

    def wanted(grid: Grid) -> float:
        return _long_enough(grid, recipe) + (SHORTCUT if demand else 0)

    def make() -> Grid:
        tree = _carve(_odd(width), _odd(height), dice)
        near, far = _ends(tree)
        tree = best_of(
            ENDS_TO_TRY,
            lambda: tree.between((dice.pick(near),), (dice.pick(far),)),
            lambda grid: max(0, wanted(grid) - quick.shortest_length(grid)),
        )
        grid = _stretch(_with_loops(tree, wanted(tree), dice), width, height, dice)
        choices = chain([grid], islice(_with_shortcuts(grid, dice), SHORTCUTS_TO_TRY))
        return next((choice for choice in choices if not falls_short(choice)), grid)

    return from_grid(best_of(min(20, CELLS_TO_CARVE // (width * height)), make, flaw))


def _odd(side: int) -> int:
    return side if side % 2 else side - 1


def _carve(width: int, height: int, dice: Dice) -> Grid:
    """A maze with odd sides, with exactly one way between any two open cells."""
    cells = bytearray(width * height)
    plan = Grid(width, bytes(cells))
    active, cells[0] = [0], 1
    while active:
        if dice.chance(BRANCHING):
            other = dice.pick(range(len(active)))
            active[other], active[-1] = active[-1], active[other]
        room = active[-1]
        # The room beyond a door lies as far again in the same direction.
        if doors := [door for door in plan.beside(room) if not cells[2 * door - room]]:
            door = dice.pick(doors)
            cells[door] = cells[2 * door - room] = 1
            active.append(2 * door - room)
        else:
            active.pop()
    return Grid(width, bytes(cells))


def _with_loops(tree: Grid, steps: float, dice: Dice) -> Grid:
    """Open more doors, but none that brings the best route below so many steps."""
    grid, cells = tree, bytearray(tree.passable)
    steps = min(steps, quick.shortest_length(tree))
    closed = [cell for cell in range(1, len(cells), 2) if not cells[cell]]
    wanted = max(2, round(DOORS * len(closed)))
    at_once = 1 + wanted // CHECKS_OF_LENGTH
    doors = dice.shuffled(closed)
    for first in range(0, len(doors), at_once):
        for door in doors[first : first + at_once]:
            cells[door] = _may_open(door, cells, tree)
        trial = tree._replace(passable=bytes(cells))
        if quick.shortest_length(trial) >= steps:
            grid = trial
        cells[:] = grid.passable
        if cells.count(1) - tree.passable.count(1) >= wanted:
            break
    return grid


def _may_open(door: int, cells: bytes | bytearray, plan: Grid) -> bool:
    """No corner post may be left standing alone: that loop is too small."""
    posts = [cell for cell in plan.beside(door) if not cells[cell]]
    return all(sum(not cells[wall] for wall in plan.beside(post)) > 1 for post in posts)


def _with_shortcuts(grid: Grid, dice: Dice) -> Iterator[Grid]:
    """The maze with one more door, on a way that just beats the one that heads for the goal."""
    ways, tempting = Ways(grid), len(heading_for_goal(grid)) - 1
    cells = grid.passable
    doors = [
        (before + after) // 2
        for before, steps in enumerate(ways.from_start)
        if cells[before]
        for after in (before - 2, before + 2, before - 2 * grid.width, before + 2 * grid.width)
        if 0 <= after < len(cells)
        and cells[after]
        and (through := steps + 2 + ways.to_goal[after]) <= ways.shortest
        and is_close(tempting, through)
    ]
    for door in dice.shuffled(doors):
        rooms = grid.neighbours(door)
        is_wall_between = not cells[door] and len(rooms) == 2 and sum(rooms) == 2 * door
        if is_wall_between and _may_open(door, cells, grid):
            yield grid._replace(passable=cells[:door] + b"\1" + cells[door + 1 :])


def _stretch(grid: Grid, width: int, height: int, dice: Dice) -> Grid:
    """Reach an even width or height by doubling one line of walls."""

    def indices(side: int) -> Sequence[int]:
        doubled = [] if side % 2 else [dice.pick(range(1, side - 1, 2))]
        return sorted([*range(_odd(side)), *doubled])

    xs, ys = indices(width), indices(height)
    cells = [y * grid.width + x for y in ys for x in xs]
    start, goal = cells.index(grid.starts[0]), cells.index(grid.goals[0])
    return Grid(width, bytes(grid.passable[cell] for cell in cells), (start,), (goal,))


def _ends(grid: Grid) -> tuple[list[int], list[int]]:
    """The open cells of the first column and of the last, or of those rows in a tall maze."""
    width, size = grid.width, len(grid.passable)
    if size > width * width:
        near, far = range(width), range(size - width, size)
    else:
        near, far = range(0, size, width), range(width - 1, size, width)
    return [c for c in near if grid.passable[c]], [c for c in far if grid.passable[c]]


def _long_enough(grid: Grid, recipe: MazeRecipe) -> float:
    """Ends that happen to lie close together must not make the level easier."""
    direct = estimator(grid)(grid.starts[0])
    return recipe.detour * max(direct, 1.4 * isqrt(len(grid.passable)))


def _flaw(grid: Grid, recipe: MazeRecipe) -> float:
    route = quick.shortest_route(grid)
    estimate = estimator(grid)
    steps, direct = len(route) - 1, estimate(route[0])
    if steps == direct:
        return float("inf")
    on_route, to_goal = set(route), quick.distances(grid, *grid.goals)
    lures = sum(
        estimate(other) < estimate(cell)
        for cell in route
        for other in grid.neighbours(cell)
        if other not in on_route and to_goal[other] > to_goal[cell]
    )
    too_direct = max(0, _long_enough(grid, recipe) - steps)
    # A route that mostly follows the border is found without thought.
    on_border = sum(len(grid.beside(cell)) < 4 for cell in route)
    too_plain = max(0, on_border - 0.55 * len(route))
    return (
        too_direct
        + too_plain
        + 4 * max(0, recipe.lures - lures)
        + 20 * (not has_second_way(grid, route))
    )
