"""The two greedy methods, step by step."""

import math
from collections.abc import Iterator, Sequence
from heapq import nsmallest

from crowflies.algorithms.tours.distances import distance_matrix
from crowflies.algorithms.tours.greedy import GreedyMove, greedy_moves, squared_greedy_trials
from crowflies.puzzles.points.board import LineBoard, figure
from crowflies.puzzles.points.replays.ending import conclude
from crowflies.puzzles.points.rules import length
from crowflies.puzzles.replay import Replay, Run, Step
from crowflies.puzzles.routes import is_longer

# Once this many legs have been shown one by one, each further start takes a single step.
_LEGS_IN_DETAIL = 100
_CHOICES_SHOWN = 6


def _walk(board: LineBoard, start: int, moves: Sequence[GreedyMove], work: int) -> Iterator[Step]:
    """Show a greedy route leg by leg, each among the nearest of the legs that it beat."""
    yield Step(0, f"Start at point {start + 1}.", work, focus=[start], route=(0, [start]))
    here = start
    for drawn, (nearest, unvisited) in enumerate(moves, 1):
        choices = [(here, point) for point in unvisited]
        shown = nsmallest(_CHOICES_SHOWN, choices, key=lambda leg: length(board, leg))
        which = f"the nearest of the {len(unvisited)}" if len(unvisited) > 1 else "the only one"
        away = figure(length(board, (here, nearest)))
        caption = f"Point {nearest + 1}, {away} away, is {which} left."
        work += len(unvisited)
        yield Step(2, caption, work, focus=[nearest], trying=shown, route=(drawn, [nearest]))
        here = nearest


def _compared(moves: Sequence[GreedyMove]) -> int:
    return sum(len(move.unvisited) for move in moves)


def _run_nearest_neighbour(board: LineBoard) -> Run[int]:
    moves = list(greedy_moves(distance_matrix(board.points), start=0))
    yield from _walk(board, 0, moves, 0)
    yield from conclude(board, [0, *(move.nearest for move in moves)], 3, _compared(moves))


def _run_squared_greedy(board: LineBoard) -> Run[int]:
    kept: list[int] = []
    least, work = math.inf, 0
    for start, (moves, route, squares) in enumerate(squared_greedy_trials(board.points)):
        if start * len(route) < _LEGS_IN_DETAIL:
            yield from _walk(board, start, moves, work)
        work += _compared(moves)
        total = f"From point {start + 1} the squared legs add up to {figure(squares)}"
        step = Step(3, "", work, focus=[start], route=(0, route))
        found = length(board, route)
        if squares < least:
            misled = kept and is_longer(found, length(board, kept))
            step.caption = (
                f"{total}, the least yet{', though the line is longer' if misled else ''}."
            )
            step.best, step.best_length = route, found
            kept, least = route, squares
        else:
            misled = is_longer(length(board, kept), found)
            step.caption = f"{total}, so it is dropped{', though it is shorter' if misled else ''}."
        yield step
    yield from conclude(board, kept, 4, work)


NEAREST_NEIGHBOUR = Replay(
    title="Nearest neighbour",
    pseudocode=(
        "start at the first point",
        "while some point is unvisited:",
        "    go to the nearest unvisited point",
        "return the line",
    ),
    work_unit="distances compared",
    run=_run_nearest_neighbour,
)

SQUARED_GREEDY = Replay(
    title="Greedy from every start",
    pseudocode=(
        "for each point, start there:",
        "    while some point is unvisited:",
        "        go to the nearest unvisited point",
        "    keep the line if its squared legs sum to least",
        "return the line that was kept",
    ),
    work_unit="distances compared",
    run=_run_squared_greedy,
)
