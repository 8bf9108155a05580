"""Minefields that force a detour and offer a choice.

Mines are first scattered. Then more are laid across the best route, one at a time, so that each
makes the crossing longer without closing it.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from crowflies.algorithms.grids import quick
from crowflies.algorithms.grids.grid import Grid
from crowflies.algorithms.grids.minefield import crossing
from crowflies.puzzles.grids.generating import Dice, best_of, has_second_way, sides
from crowflies.puzzles.minefield.board import Minefield, from_field
from crowflies.puzzles.minefield.formats import Field
from crowflies.puzzles.protocol import Level


@dataclass(frozen=True)
class Recipe:
    side: int
    # The share of cells that get a scattered mine.
    scatter: float
    # The best route is at least this many times as long as a straight one.
    detour: float
    shows_unsafe: bool
    chance_of_no_route: float = 0


RECIPES: Mapping[Level, Recipe] = {
    "easy": Recipe(8, 0.05, 1.1, shows_unsafe=True),
    "medium": Recipe(12, 0.055, 1.4, shows_unsafe=True),
    "hard": Recipe(16, 0.06, 1.6, shows_unsafe=False),
    "expert": Recipe(20, 0.065, 1.8, shows_unsafe=False, chance_of_no_route=0.2),
}

# Extra steps. On a large field the scattered mines alone force this many.
ENOUGH_DETOUR = 24
# Each mine that is tried costs a search, so a larger field gets fewer tries.
CELLS_TO_SEARCH = 1_000_000


def generate(level: Level, seed: int, size: Mapping[str, int]) -> Minefield:
    recipe = RECIPES[level]
    width, height = sides(size, recipe.side)
    dice = Dice(f"minefield {level} {seed}")
    # The target varies, or the level would give away the length of the answer.
    wanted = min(recipe.detour * (width - 1), width + ENOUGH_DETOUR)
    wanted += dice.pick(range(recipe.side // 3 + 1))
    searches = CELLS_TO_SEARCH // (width * height)
    tries = min(searches, 4 * max(width, height))

    def make() -> Field:
        return _lengthen(_scatter(width, height, recipe.scatter, dice), wanted, tries, dice)

    field = best_of(max(4, min(40, searches // tries)), make, lambda made: _flaw(made, wanted))
    if dice.chance(recipe.chance_of_no_route):
        crossable = field
        field = best_of(min(12, searches // 25), lambda: _close(crossable, dice), _obviousness)
    return from_field(field, recipe.shows_unsafe)


def _scatter(width: int, height: int, share: float, dice: Dice) -> Field:
    """Mines far enough apart that each keeps its own cross, and clear of one wandering lane."""
    cells = bytearray(b"\1" * (width * height))
    grid = Grid(width, bytes(cells))
    barred = {other for cell in _lane(width, height, dice) for other in (cell, *grid.beside(cell))}
    for _ in range(round(1.5 * share * len(cells))):
        if (mine := dice.pick(range(len(cells)))) not in barred:
            cells[mine] = 0
            barred.update(far for near in (mine, *grid.beside(mine)) for far in grid.beside(near))
    return Field(bytes(cells), width)


def _lane(width: int, height: int, dice: Dice) -> list[int]:
    """A route from side to side, which drifts up or down for a while and then turns."""
    y, drift = dice.pick(range(height)), dice.pick((-1, 1))
    cells = []
    for x in range(width):
        cells.append(y * width + x)
        while dice.chance(0.5) and 0 <= y + drift < height:
            y += drift
            cells.append(y * width + x)
        if dice.chance(0.25):
            drift = -drift
    return cells


def _lengthen(field: Field, wanted: float, tries: int, dice: Dice) -> Field:
    route = quick.shortest_route(crossing(*field))
    for _ in range(tries):
        if len(route) - 1 >= wanted:
            break
        trial = _with_mine_near(field, dice.pick(route), dice)
        if trial == field:
            continue
        grid = crossing(*trial)
        longer = quick.shortest_route(grid)
        # Blocking every straight route matters more than leaving a choice.
        if longer and (len(route) == field.width or has_second_way(grid, longer)):
            field, route = trial, longer
    return field


def _close(field: Field, dice: Dice) -> Field:
    """Mine the best route, away from its ends, until none is left. Each mine takes a safe cell."""
    while route := quick.shortest_route(crossing(*field)):
        cell = dice.pick(route[len(route) // 4 : 3 * len(route) // 4])
        spaced = _with_mine_near(field, cell, dice)
        field = _with_mine(field, cell) if spaced == field else spaced
    return field


def _with_mine_near(field: Field, cell: int, dice: Dice) -> Field:
    """One more mine that makes the cell unsafe, unless every such mine would touch another."""
    grid = Grid(field.width, quick.safe_cells(*field))
    places = grid.neighbours(cell)
    roomy = [place for place in places if len(grid.beside(place)) - len(grid.neighbours(place)) < 2]
    return _with_mine(field, dice.pick(roomy)) if roomy else field


def _with_mine(field: Field, cell: int) -> Field:
    return Field(field.cells[:cell] + b"\0" + field.cells[cell + 1 :], field.width)


def _flaw(field: Field, wanted: float) -> float:
    grid = crossing(*field)
    route = quick.shortest_route(grid)
    if _is_direct(grid, route):
        return float("inf")
    return max(0, wanted - (len(route) - 1)) + 2 * (not has_second_way(grid, route))


def _is_direct(grid: Grid, route: Sequence[int]) -> bool:
    """Whether the route is as short as if nothing lay between the two sides' safe cells."""
    rows_apart = min(
        abs(start // grid.width - goal // grid.width)
        for start in grid.starts
        for goal in grid.goals
    )
    return len(route) == grid.width + rows_apart


def _obviousness(field: Field) -> float:
    """Low where the ground that can be reached from each side runs far past that of the other."""
    grid = crossing(*field)

    def columns(*sources: int) -> list[int]:
        reach = enumerate(quick.distances(grid, *sources))
        return [cell % grid.width for cell, steps in reach if steps != quick.UNREACHED]

    from_left = max(columns(*grid.starts), default=0)
    from_right = min(columns(*grid.goals), default=grid.width)
    return max(0, grid.width // 3 - (from_left - from_right))
