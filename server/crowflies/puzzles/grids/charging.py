"""Reworking a generated board for its charges.

Walls or mines are laid across its shortest routes, one at a time, until every such route needs
all the charges and passes up its first chance to spend one.
"""

from collections.abc import Callable, Mapping, Sequence
from math import inf
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from crowflies.algorithms.grids import charges
from crowflies.algorithms.grids.charges import MAX_CHARGES, ChargedGrid
from crowflies.algorithms.grids.grid import estimator
from crowflies.algorithms.grids.quick import UNREACHED
from crowflies.errors import InputError
from crowflies.formats.understood import count
from crowflies.puzzles.grids.board import GridBoard, to_rows
from crowflies.puzzles.grids.generating import Dice
from crowflies.puzzles.protocol import Charges, Level

B = TypeVar("B", bound=GridBoard)

# The steps that a shortest route should take beyond those on an empty board.
DETOURS: Mapping[Level, int] = {"easy": 0, "medium": 2, "hard": 6, "expert": 8}
# Each trial costs a search. After this many cells, a board that keeps the promise will do.
CELLS_TO_POLISH = 16_000
CELLS_TO_SEARCH = 600_000
# After this many trials the board is getting crowded, so the work begins on a new one.
PATIENCE = 30
# A cell is early while more than this share of the way is still to go.
EARLY = 0.6


class Survey(NamedTuple):
    """What a board's shortest routes are like."""

    # Whether they all need every charge, and none spends one at its first chance.
    is_fit: bool
    # 0 where they also wind enough, and agree on where to spend the charges.
    dullness: float
    cells: Sequence[int]
    # The cells on which one of them spends a charge at its first chance.
    hasty: Sequence[int]


def charges_for(
    board_type: type[B],
    generate_plain: Callable[[Level, int, Mapping[str, int]], B],
    sides: Mapping[Level, int],
) -> Charges[B]:
    def generate(level: Level, seed: int, size: Mapping[str, int], how_many: int) -> B:
        dice = Dice(f"charges {how_many} {level} {seed}")
        size = size or {"width": sides[level], "height": sides[level]}

        def new_board() -> B:
            # A harder level's detours and decoy take long to find, and charges would undo them.
            return replace(generate_plain("easy", dice.pick(range(2**32)), size), charges=how_many)

        return fit(new_board, level, dice)

    return Charges(MAX_CHARGES, board_type.blocked_name, generate)


def fit(new_board: Callable[[], B], level: Level, dice: Dice) -> B:
    board = new_board()
    survey, size = _survey(board, level), board.width * board.height
    for trials, searched in enumerate(range(0, CELLS_TO_SEARCH, size), 1):
        if survey.is_fit and (not survey.dullness or searched > CELLS_TO_POLISH):
            break
        if not survey.is_fit and trials % PATIENCE == 0:
            board = new_board()
            survey = _survey(board, level)
            continue
        trial = _changed(board, survey, dice)
        found = survey if trial == board else _survey(trial, level)
        is_as_good = found.is_fit and found.dullness <= survey.dullness
        # Until the board is fit, any change that leaves a route is kept.
        if is_as_good or (not survey.is_fit and (found.cells or not survey.cells)):
            board, survey = trial, found
    if not survey.is_fit:
        raise InputError(
            f"No board of this size was found that needs {count(board.charges, 'charge')}. "
            "Choose fewer charges, or more columns."
        )
    return board


def _changed(board: B, survey: Survey, dice: Dice) -> B:
    """With one obstacle more or one fewer, where that is likeliest to help."""
    symbols = bytearray("".join(board.rows).encode())
    clear, obstacle = ord(board.clear_symbol), ord(board.obstacle_symbol)
    grid = board.grid()
    estimate = _as_the_crow_flies(board)
    way = max(map(estimate, survey.cells), default=0)

    def is_early(cell: int) -> bool:
        return estimate(cell) > EARLY * way

    spot = dice.pick(survey.hasty) if survey.hasty else None
    cells: Sequence[int]
    if not survey.cells:
        cells, symbol = range(len(symbols)), clear
    elif spot is not None and not is_early(spot):
        # The route meets nothing for a long time, so give it an earlier chance.
        cells, symbol = [c for c in survey.cells if is_early(c) and estimate(c) < way - 1], obstacle
    elif spot is not None and dice.chance(0.25):
        cells, symbol = [spot, *grid.beside(spot)], clear
    else:
        # Make the charges worth more later on.
        cells, symbol = [cell for cell in survey.cells if not is_early(cell)], obstacle
    places = [cell for cell in cells if {symbols[cell], symbol} == {clear, obstacle}]
    # A wall in a passage looks like a shut door, where one at a junction would be a blot.
    passages = [cell for cell in places if grid.passable[cell] and len(grid.neighbours(cell)) == 2]
    if places:
        symbols[dice.pick(passages if passages and dice.chance(0.5) else places)] = symbol
    return replace(board, rows=to_rows(symbols, board.width))


def _as_the_crow_flies(board: GridBoard) -> Callable[[int], int]:
    """The steps from a cell to the goal, were the board empty."""
    rows = tuple(row.replace(board.obstacle_symbol, board.clear_symbol) for row in board.rows)
    return estimator(replace(board, rows=rows).grid())


def _survey(board: GridBoard, level: Level) -> Survey:
    grid = board.charged_grid()
    ground = grid.ground
    to_goal = charges.distances(grid, ground.goals, until=ground.starts)
    reached = [cell for cell in ground.starts if to_goal[-1][cell] != UNREACHED]
    if not reached:
        return Survey(False, inf, [], [])
    length = to_goal[-1][reached[0]]
    # The search stopped at the nearest starts, so any that it reached begins a shortest route.
    needed = next(k for k, steps in enumerate(to_goal) if any(steps[s] >= 0 for s in reached))
    estimate = _as_the_crow_flies(board)
    cells, hasty = _follow_shortest_routes(grid._replace(charges=needed), to_goal, estimate)
    direct = min(map(estimate, ground.starts))
    too_direct = max(0, direct + DETOURS[level] - length)
    other_places = grid.spent(cells) - needed if level != "easy" else 0
    is_fit = needed == grid.charges and not hasty
    return Survey(is_fit, too_direct + other_places / 4, sorted(cells), sorted(hasty))


def _follow_shortest_routes(
    grid: ChargedGrid, to_goal: Sequence[Sequence[int]], estimate: Callable[[int], int]
) -> tuple[set[int], set[int]]:
    """Their cells, and those where one spends a charge before it has passed up a chance to.

    A chance is a blocked cell beside the route that is nearer the goal, as the crow flies.
    """
    ground, blocked, allowed = grid
    # The ends of the routes so far: a cell, the charges left for it, and whether a chance is past.
    tips = {(cell, allowed, False) for cell in ground.starts if to_goal[allowed][cell] >= 0}
    cells: set[int] = set()
    hasty: set[int] = set()
    while tips:
        onward = set()
        for cell, left, has_waited in tips:
            cells.add(cell)
            if blocked[cell] and not has_waited:
                hasty.add(cell)
            ways, steps, later = ground.neighbours(cell), to_goal[left][cell], left - blocked[cell]
            chances = (way for way in ways if blocked[way] and estimate(way) < estimate(cell))
            has_chance = not has_waited and any(True for _ in chances)
            onward |= {
                (way, later, has_waited or (has_chance and not blocked[way]))
                for way in ways
                if steps and to_goal[later][way] == steps - 1
            }
        tips = onward
    return cells, hasty
