"""The two greedy methods, step by step."""

import math
from collections.abc import Iterator, Sequence
from heapq import nsmallest

from crowflies.algorithms.tours.greedy import GreedyMove, greedy_moves, squared_greedy_trials
from crowflies.puzzles.points.board import PointsBoard, capital, figure
from crowflies.puzzles.points.replays.ending import conclude
from crowflies.puzzles.points.rules import length
from crowflies.puzzles.replay import Replay, Run, Step
from crowflies.puzzles.routes import is_longer

# Once this many legs have been shown one by one, each further start takes a single step.
_LEGS_IN_DETAIL = 100
_CHOICES_SHOWN = 6


def _walk(board: PointsBoard, start: int, moves: Sequence[GreedyMove], work: int) -> Iterator[Step]:
    """Show a greedy route leg by leg, each among the nearest of the legs that it beat."""
    yield Step(0, f"Start at {board.name(start)}.", work, focus=[start], route=(0, [start]))
    here = start
    for drawn, (nearest, unvisited) in enumerate(moves, 1):
        choices = [(here, point) for point in unvisited]
        shown = nsmallest(_CHOICES_SHOWN, choices, key=lambda leg: board.distance(*leg))
        which = f"the nearest of the {len(unvisited)}" if len(unvisited) > 1 else "the only one"
        away = figure(board.distance(here, nearest))
        caption = f"{capital(board.name(nearest))}, {away} away, is {which} left."
        if board.closed and len(unvisited) == 1:
            caption += f" From there it is {figure(board.distance(nearest, start))} home."
        work += len(unvisited)
        yield Step(2, caption, work, focus=[nearest], trying=shown, route=(drawn, [nearest]))
        here = nearest


def _compared(moves: Sequence[GreedyMove]) -> int:
    return sum(len(move.unvisited) for move in moves)


def _run_nearest_neighbour(board: PointsBoard) -> Run[int]:
    moves = list(greedy_moves(board.distances(), start=0))
    yield from _walk(board, 0, moves, 0)
    yield from conclude(board, [0, *(move.nearest for move in moves)], 3, _compared(moves))


def _run_squared_greedy(board: PointsBoard) -> Run[int]:
    kept: list[int] = []
    least, work = math.inf, 0
    trials = squared_greedy_trials(board.squared_distances(), board.closed)
    for start, (moves, route, squares) in enumerate(trials):
        if start * len(route) < _LEGS_IN_DETAIL:
            yield from _walk(board, start, moves, work)
        work += _compared(moves)
        total = f"From {board.name(start)} the squared legs add up to {figure(squares)}"
        step = Step(3, "", work, focus=[start], route=(0, route))
        found = length(board, route)
        if squares < least:
            misled = kept and is_longer(found, length(board, kept))
            doubt = f", though the {board.puzzle} is longer" if misled else ""
            step.caption = f"{total}, the least yet{doubt}."
            step.best, step.best_length = route, found
            kept, least = route, squares
        else:
            misled = is_longer(length(board, kept), found)
            step.caption = f"{total}, so it is dropped{', though it is shorter' if misled else ''}."
        yield step
    yield from conclude(board, kept, 4, work)


def replay(puzzle: str) -> Replay[PointsBoard, int]:
    return Replay(
        title="Nearest neighbour",
        pseudocode=(
            "start at the first point",
            "while some point is unvisited:",
            "    go to the nearest unvisited point",
            f"return the {puzzle}",
        ),
        work_unit="distances compared",
        run=_run_nearest_neighbour,
    )


def squared_replay(puzzle: str) -> Replay[PointsBoard, int]:
    return Replay(
        title="Greedy from every start",
        pseudocode=(
            "for each point, start there:",
            "    while some point is unvisited:",
            "        go to the nearest unvisited point",
            f"    keep the {puzzle} if its squared legs sum to least",
            f"return the {puzzle} that was kept",
        ),
        work_unit="distances compared",
        run=_run_squared_greedy,
    )
