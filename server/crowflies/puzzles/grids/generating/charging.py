"""Reworking a generated board for its charges.

Walls or mines are laid across its shortest routes, one at a time, until every such route needs
all the charges and passes up its first chance to spend one. From medium up, the work goes on
until the way winds, and breaking through somewhere else is nearly as good.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from math import inf
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from crowflies.algorithms.grids.charges import MAX_CHARGES, ChargedGrid
from crowflies.algorithms.grids.grid import estimator
from crowflies.algorithms.grids.waves import Waves
from crowflies.errors import InputError
from crowflies.formats.understood import count
from crowflies.puzzles.candidates import Dice
from crowflies.puzzles.decoys import MOST_PERCENT_LONGER
from crowflies.puzzles.grids.board import GridBoard, to_rows
from crowflies.puzzles.protocol import Charges, Level

B = TypeVar("B", bound=GridBoard)
# The steps from a cell to the goal, were the board empty.
Estimate = Callable[[int], int]

# The steps that a shortest route should take beyond those on an empty board.
DETOURS: Mapping[Level, int] = {"easy": 0, "medium": 2, "hard": 6, "expert": 8}
# Each trial costs a search. After this many cells, a board that keeps the promise will do.
CELLS_TO_POLISH = 120_000
# What a trial costs on a board of any size, as a number of cells.
CELLS_A_TRIAL = 300
# A custom size may have no such board, so its search has an end. A level's own size has plenty.
CELLS_TO_SEARCH = 2_000_000
# After this many trials with no gain, the work begins on a new board.
PATIENCE = 30
# A cell is early while more than this share of the way is still to go.
EARLY = 0.6
# A rival that is this many steps too long for a decoy is no better than none.
HOPELESS = 6
# A step of a rival's lag is as dull as this many steps of missing detour.
LAG_WEIGHT = 2


class Survey(NamedTuple):
    """What a board's shortest routes are like."""

    # Infinite unless they all need every charge, and none spends one at its first chance. It is 0
    # where they also wind enough, agree on where to spend the charges, and have a close rival.
    dullness: float
    cells: Sequence[int]
    # The cells on which one of them spends a charge at its first chance.
    hasty: Sequence[int]
    lacks_rival: bool = False


def charges_for(
    board_type: type[B],
    generate_plain: Callable[[Level, int, Mapping[str, int]], B],
    sides: Mapping[Level, int],
) -> Charges[B]:
    def generate(level: Level, seed: int, size: Mapping[str, int], how_many: int) -> B:
        dice = Dice(f"charges {how_many} {level} {seed}")
        shape = size or {"width": sides[level], "height": sides[level]}

        def new_board() -> B:
            # A harder level's detours and decoy take long to find, and charges would undo them.
            plain = generate_plain("easy", dice.pick(range(2**32)), shape)
            return replace(plain, charges=how_many)

        return fit(new_board, level, dice, most_cells=CELLS_TO_SEARCH if size else inf)

    return Charges(MAX_CHARGES, board_type.blocked_name, generate)


def fit(new_board: Callable[[], B], level: Level, dice: Dice, most_cells: float = inf) -> B:
    best, least_dullness, searched = None, inf, 0
    while True:
        for board, dullness in _reworking(new_board(), level, dice):
            searched += board.width * board.height + CELLS_A_TRIAL
            if dullness < least_dullness:
                best, least_dullness = board, dullness
            if best and (not least_dullness or searched > CELLS_TO_POLISH):
                return best
            if searched > most_cells:
                raise InputError(
                    f"No board of this size was found that needs {count(board.charges, 'charge')}. "
                    "Choose fewer charges, or more columns."
                )


def _reworking(board: B, level: Level, dice: Dice) -> Iterator[tuple[B, float]]:
    """The board and its dullness, at first and after each trial, until the gains stop."""
    estimate = cache(_as_the_crow_flies(board))
    survey, idle = _survey(board, level, estimate), 0
    # A tall minefield is like several, one above another, and each needs its own changes.
    parts = 1 + len(board.grid().starts) // (2 * board.width)
    while idle < PATIENCE * parts:
        yield board, survey.dullness
        trial = board
        for _ in range(min(parts, 1 + len(survey.hasty) // 2)):
            trial = _changed(trial, survey, estimate, dice)
        found = survey if trial == board else _survey(trial, level, estimate)
        idle = 0 if found.dullness < survey.dullness else idle + 1
        # Until the board keeps the promise, any change that leaves a route is kept.
        if found.dullness <= survey.dullness and (found.cells or not survey.cells):
            board, survey = trial, found


def _changed(board: B, survey: Survey, estimate: Estimate, dice: Dice) -> B:
    """With one obstacle more or one fewer, where that is likeliest to help."""
    symbols = bytearray("".join(board.rows).encode())
    clear, obstacle = ord(board.clear_symbol), ord(board.obstacle_symbol)
    grid = board.grid()
    way = max(map(estimate, survey.cells), default=0)

    def is_early(cell: int) -> bool:
        return estimate(cell) > EARLY * way

    spot = dice.pick(survey.hasty) if survey.hasty else None
    cells: Sequence[int]
    if not survey.cells or (survey.lacks_rival and dice.chance(0.5)):
        cells, symbol = range(len(symbols)), clear
    elif spot is not None and not is_early(spot):
        # The route meets nothing for a long time, so give it an earlier chance.
        cells, symbol = [c for c in survey.cells if is_early(c) and estimate(c) < way - 1], obstacle
    elif spot is not None and dice.chance(0.25):
        cells, symbol = [spot, *grid.beside(spot)], clear
    else:
        # Make the charges worth more later on.
        cells, symbol = [cell for cell in survey.cells if not is_early(cell)], obstacle
    replaced = obstacle if symbol == clear else clear
    places = [cell for cell in cells if symbols[cell] == replaced]
    # A wall in a passage looks like a shut door, where one at a junction would be a blot.
    if dice.chance(0.5):
        places = [c for c in places if grid.passable[c] and len(grid.neighbours(c)) == 2] or places
    if places:
        symbols[dice.pick(places)] = symbol
    return replace(board, rows=to_rows(symbols, board.width))


def _as_the_crow_flies(board: GridBoard) -> Estimate:
    rows = tuple(row.replace(board.obstacle_symbol, board.clear_symbol) for row in board.rows)
    return estimator(replace(board, rows=rows).grid())


def _survey(board: GridBoard, level: Level, estimate: Estimate) -> Survey:
    grid = board.charged_grid()
    waves = Waves(grid)
    steps = waves.shortest_routes()
    if not steps:
        return Survey(inf, [], [])
    cells = sorted({cell for step in steps for cell, _ in step})
    hasty = sorted(_hasty(grid, steps, estimate))
    if hasty or any(used < grid.charges for _, used in steps[-1]):
        return Survey(inf, cells, hasty)
    if level == "easy":
        return Survey(0, cells, [])
    length, opened = len(steps) - 1, [cell for cell in cells if grid.blocked[cell]]
    too_direct = max(0, min(map(estimate, grid.ground.starts)) + DETOURS[level] - length)
    other_places = len(opened) - grid.charges
    # A rival goes its own way for half of the distance, and opens none of the same cells.
    middle = [cell for step in steps[length // 4 : length - length // 4 + 1] for cell, _ in step]
    rival = len(waves.spread(barred=[*middle, *opened])) - 1
    lag = rival - length * (100 + MOST_PERCENT_LONGER) // 100 if rival >= 0 else HOPELESS
    lag = min(max(0, lag), HOPELESS)
    dullness = too_direct + other_places / 4 + LAG_WEIGHT * lag
    return Survey(dullness, cells, [], lacks_rival=lag > 0)


def _hasty(
    grid: ChargedGrid, steps: Sequence[set[tuple[int, int]]], estimate: Estimate
) -> Iterator[int]:
    """The cells where a shortest route spends a charge before it has passed up a chance to.

    A chance is a blocked cell beside the route that is nearer the goal, as the crow flies.
    """
    ground, blocked, _ = grid
    # Where the routes may go next that have neither spent a charge nor passed up a chance.
    onward = set(ground.starts)
    for step in steps:
        tips = [cell for cell in onward if (cell, blocked[cell]) in step]
        onward = set()
        for cell in tips:
            if blocked[cell]:
                yield cell
                continue
            ways = ground.neighbours(cell)
            has_chance = any(blocked[way] and estimate(way) < estimate(cell) for way in ways)
            onward.update(way for way in ways if blocked[way] or not has_chance)
