"""Mazes with loops and tempting wrong ways.

Rooms lie at even coordinates, with walls between them. A random walk opens a tree of passages, some
more doors turn its branches into loops, and the ends go where the way between them deceives.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import isqrt

from crowflies.algorithms.grids import quick
from crowflies.algorithms.grids.grid import Grid, estimator
from crowflies.puzzles.grids.generating import Dice, best_of, has_second_way, sides
from crowflies.puzzles.maze.board import Maze, from_grid
from crowflies.puzzles.protocol import Level


@dataclass(frozen=True)
class Recipe:
    side: int
    # The best route is at least this many times as long as it would be with no walls.
    detour: float
    # At least this many wrong turns off the best route head for the helicopter.
    lures: int


RECIPES: Mapping[Level, Recipe] = {
    "easy": Recipe(9, 1.2, 1),
    "medium": Recipe(13, 1.5, 2),
    "hard": Recipe(17, 1.7, 3),
    "expert": Recipe(19, 2.0, 4),
}

# How often the walk starts a new branch, and the share of the walls left over that get a door.
BRANCHING = 0.12
DOORS = 0.11
# A larger maze gets fewer tries.
CELLS_TO_CARVE = 40_000
ENDS_TO_TRY = 10


def generate(level: Level, seed: int, size: Mapping[str, int]) -> Maze:
    recipe = RECIPES[level]
    width, height = sides(size, recipe.side)
    dice = Dice(f"maze {level} {seed}")

    def flaw(grid: Grid) -> float:
        return _flaw(grid, recipe)

    def make() -> Grid:
        walls = _stretch(_carve(_odd(width), _odd(height), dice), width, height, dice)
        near, far = _ends(walls)
        return best_of(
            ENDS_TO_TRY, lambda: walls.between([dice.pick(near)], [dice.pick(far)]), flaw
        )

    return from_grid(best_of(min(40, CELLS_TO_CARVE // (width * height)), make, flaw))


def _odd(side: int) -> int:
    return side if side % 2 else side - 1


def _carve(width: int, height: int, dice: Dice) -> Grid:
    """A maze with odd sides, in which every open cell can be reached."""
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
    _add_loops(cells, plan, dice)
    return Grid(width, bytes(cells))


def _add_loops(cells: bytearray, plan: Grid, dice: Dice) -> None:
    """Open some more doors, but leave no corner post standing alone: that loop is too small."""
    closed = [cell for cell in range(1, len(cells), 2) if not cells[cell]]
    wanted = max(2, round(DOORS * len(closed)))
    for door in dice.shuffled(closed):
        posts = [cell for cell in plan.beside(door) if not cells[cell]]
        if all(sum(not cells[wall] for wall in plan.beside(post)) > 1 for post in posts):
            cells[door] = 1
            wanted -= 1
            if not wanted:
                return


def _stretch(grid: Grid, width: int, height: int, dice: Dice) -> Grid:
    """Reach an even width or height by doubling one line of walls."""

    def indices(side: int) -> Sequence[int]:
        doubled = [] if side % 2 else [dice.pick(range(1, side - 1, 2))]
        return sorted([*range(_odd(side)), *doubled])

    xs, ys = indices(width), indices(height)
    return Grid(width, bytes(grid.passable[y * grid.width + x] for y in ys for x in xs))


def _ends(grid: Grid) -> tuple[list[int], list[int]]:
    """The open cells of the first column and of the last, or of those rows in a tall maze."""
    width, size = grid.width, len(grid.passable)
    if size > width * width:
        near, far = range(width), range(size - width, size)
    else:
        near, far = range(0, size, width), range(width - 1, size, width)
    return [c for c in near if grid.passable[c]], [c for c in far if grid.passable[c]]


def _flaw(grid: Grid, recipe: Recipe) -> float:
    route = quick.shortest_route(grid)
    estimate = estimator(grid)
    steps, direct = len(route) - 1, estimate(route[0])
    if steps == direct:
        return float("inf")
    on_route = set(route)
    lures = sum(
        estimate(other) < estimate(cell)
        for cell in route
        for other in grid.neighbours(cell)
        if other not in on_route
    )
    # Ends that happen to lie close together must not make the level easier.
    too_direct = max(0, recipe.detour * max(direct, 1.4 * isqrt(len(grid.passable))) - steps)
    # A route that mostly follows the border is found without thought.
    on_border = sum(len(grid.beside(cell)) < 4 for cell in route)
    too_plain = max(0, on_border - 0.55 * len(route))
    return (
        too_direct
        + too_plain
        + 4 * max(0, recipe.lures - lures)
        + 20 * (not has_second_way(grid, route))
    )
