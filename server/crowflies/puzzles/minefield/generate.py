"""Minefields that force a detour and offer a choice.

Mines are first scattered. Then more are laid across the best route, one at a time, so that each
makes the crossing longer without closing it. So the ways across take turns at being the best, and
the laying stops when another of them is a decoy.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from crowflies.algorithms.grids import quick
from crowflies.algorithms.grids.grid import Grid
from crowflies.algorithms.grids.minefield import crossing
from crowflies.puzzles.candidates import Dice, best_of
from crowflies.puzzles.grids.generating.decoys import DEMANDS, has_second_way, shortfall
from crowflies.puzzles.grids.generating.sizes import sides
from crowflies.puzzles.minefield.board import Minefield, from_field
from crowflies.puzzles.minefield.formats import Field
from crowflies.puzzles.protocol import Level


@dataclass(frozen=True)
class FieldRecipe:
    side: int
    # The share of cells that get a scattered mine.
    scatter: float
    # The best route is at least this many times as long as a straight one.
    detour: float
    shows_unsafe: bool
    chance_of_no_route: float = 0


RECIPES: Mapping[Level, FieldRecipe] = {
    "easy": FieldRecipe(8, 0.05, 1.1, shows_unsafe=True),
    "medium": FieldRecipe(12, 0.055, 1.4, shows_unsafe=True),
    "hard": FieldRecipe(16, 0.06, 1.6, shows_unsafe=False),
    "expert": FieldRecipe(20, 0.065, 1.7, shows_unsafe=False, chance_of_no_route=0.05),
}

# Extra steps. On a large field the scattered mines alone force this many.
ENOUGH_DETOUR = 24
# Each mine that is tried costs a search, so a larger field gets fewer tries.
CELLS_TO_SEARCH = 1_200_000
MINE, CLEAR = 0, 1


def generate(level: Level, seed: int, size: Mapping[str, int]) -> Minefield:
    recipe = RECIPES[level]
    width, height = sides(size, recipe.side)
    dice = Dice(f"minefield {level} {seed}")
    # The target varies, or the level would give away the length of the answer.
    wanted = min(recipe.detour * (width - 1), width + ENOUGH_DETOUR)
    wanted += dice.pick(range(3))
    searches = CELLS_TO_SEARCH // (width * height)
    tries = min(searches, 8 * max(width, height))
    is_closed = dice.chance(recipe.chance_of_no_route)
    demand = None if is_closed else dice.pick(DEMANDS[level])

    def flaw(field: Field) -> float:
        return shortfall(crossing(*field), demand) + _flaw(field, wanted)

    def make() -> Field:
        scattered = _scatter(width, height, recipe.scatter, dice)
        for field, steps in _lengthening(scattered, tries, dice):
            if steps >= wanted and not flaw(field):
                break
        return field

    fields = max(4, min(18, searches // tries))
    field = best_of(fields, make, flaw)
    if demand != "any decoy" and shortfall(crossing(*field), demand):
        # Now and then no decoy that tempts turns up in time, and any is better than none.
        demand = "any decoy"
        field = best_of(fields, make, flaw)
    if is_closed:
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


def _lengthening(field: Field, tries: int, dice: Dice) -> Iterator[tuple[Field, int]]:
    """The field and the steps across it, at first and after each mine that is laid or lifted."""
    grid = crossing(*field)
    route = quick.shortest_route(grid)
    while True:
        yield field, len(route) - 1
        for place in _places_beside(grid, route, dice):
            if (tries := tries - 1) < 0:
                return
            trial = _with_cell(field, place, MINE)
            trial_grid = crossing(*trial)
            longer = quick.shortest_route(trial_grid)
            # Blocking every straight route matters more than leaving a choice.
            if longer and (len(route) == field.width or has_second_way(trial_grid, longer)):
                field, grid, route = trial, trial_grid, longer
                break
        else:
            # No mine fits, so one is lifted to make room.
            mines = [cell for cell, held in enumerate(field.cells) if held == MINE]
            if not mines:
                return
            field = _with_cell(field, dice.pick(mines), CLEAR)
            grid = crossing(*field)
            route = quick.shortest_route(grid)


def _close(field: Field, dice: Dice) -> Field:
    """Mine the best route, away from its ends, until none is left. Each mine takes a safe cell."""
    while route := quick.shortest_route(grid := crossing(*field)):
        cell = dice.pick(route[len(route) // 4 : 3 * len(route) // 4])
        field = _with_cell(field, next(_places_beside(grid, [cell], dice), cell), MINE)
    return field


def _places_beside(grid: Grid, cells: Sequence[int], dice: Dice) -> Iterator[int]:
    """Where a mine would make one of the cells unsafe, and touch no other. In a random order."""
    seen = set()
    for cell in dice.shuffled(cells):
        for place in dice.shuffled(grid.neighbours(cell)):
            if place not in seen and sum(not grid.passable[c] for c in grid.beside(place)) < 2:
                yield place
            seen.add(place)


def _with_cell(field: Field, cell: int, held: int) -> Field:
    return Field(field.cells[:cell] + bytes([held]) + field.cells[cell + 1 :], field.width)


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
