"""The Floyd–Warshall algorithm, told as the changes to its matrix for each stopover."""

from collections.abc import Generator, Iterator

import numpy as np
from numpy.typing import NDArray

from crowflies.algorithms.graphs.floyd_warshall import AllPairs, Matrix, rounds
from crowflies.algorithms.solution import Solution
from crowflies.puzzles.replay import Outcome, Replay, Run, Step
from crowflies.puzzles.roads.board import RoadsBoard
from crowflies.puzzles.roads.rules import amount, figure, words

CELLS_A_STEP = 2000
# The replay stops before the round that would take it past this many changed cells.
CELL_BUDGET = 500_000
# On a map this small, each improved pair of towns gets a step of its own.
_FEW_TOWNS = 11

_PSEUDOCODE = (
    "best[i][j] = the road from i to j, or ∞",
    "for each town k:",
    "  for each pair of towns i, j:",
    "    if best[i][k] + best[k][j] < best[i][j]:",
    "      best[i][j] = best[i][k] + best[k][j]",
    "read off best[start][goal]",
)
_BEGIN, _STOPOVER, _COMPARE, _IMPROVE, _READ = 0, 1, 3, 4, 5
_LEGEND = {"settled": "Allowed stopover", "trying": "By way of k"}


def _run(board: RoadsBoard) -> Run[int]:
    towns, ends = len(board.points), (board.start, board.goal)
    stages = rounds(board.network())
    before = next(stages)
    caption = "With no stopover allowed, the only ways are the roads themselves."
    for cells in _batches(before.distances, np.isfinite(before.distances)):
        yield Step(_BEGIN, caption, 0, matrix=cells, legend=_LEGEND)
    best = yield from _announce(board, before, 0)
    work = changed = 0
    for k, after in enumerate(stages):
        changed += int(np.count_nonzero(after.distances < before.distances))
        if changed > CELL_BUDGET:
            message = (
                f"Stopped after {k} of {towns} stopovers, at the budget of {CELL_BUDGET:,} "
                f"changes to the matrix. A {words(board).better} way may remain."
            )
            yield Outcome(best.length, best.route, work, message, finished=False)
            return
        yield from _round(board, k, before.distances, after.distances, work)
        work += towns**2
        if after.distances[ends] < before.distances[ends]:
            best = yield from _announce(board, after, work)
        before = after
    start, goal = board.names[board.start], board.names[board.goal]
    reading = amount(board, best.length) if best.route else "∞, so there is no route"
    message = f"The matrix is now final, and from {start} to {goal} it is {reading}."
    yield Step(_READ, message, work, focus=ends)
    yield Outcome(best.length, best.route, work, message)


def _announce(
    board: RoadsBoard, known: AllPairs[int], work: int
) -> Generator[Step, None, Solution[int]]:
    """Shows the way from the start to the goal that the matrix holds so far, if it holds one."""
    best = known.between(board.start, board.goal)
    if best.route:
        caption = (
            f"The best way known from {board.names[board.start]} to {board.names[board.goal]} "
            f"now {words(board).takes} {amount(board, best.length)}."
        )
        line = _IMPROVE if work else _BEGIN
        yield Step(line, caption, work, best=best.route, best_length=best.length)
    return best


def _round(board: RoadsBoard, k: int, before: Matrix, after: Matrix, work: int) -> Iterator[Step]:
    names, towns = board.names, len(before)
    _, better, _, takes = words(board)
    caption = f"Allow {names[k]} as a stopover."
    yield Step(_STOPOVER, caption, work, focus=[k], marks=[(k, "settled")])
    improved = after < before
    pairs = np.argwhere(np.triu(improved)).tolist()
    if not pairs:
        caption = f"No way is {better} through {names[k]}."
        yield Step(_COMPARE, caption, work + towns**2, focus=[k])
    elif towns <= _FEW_TOWNS:
        for i, j in pairs:
            yield Step(
                _IMPROVE,
                f"{names[i]} to {names[j]} through {names[k]} {takes} {figure(before[i, k])} + "
                f"{figure(before[k, j])} = {figure(after[i, j])}, which beats "
                f"{figure(before[i, j]) if before[i, j] < np.inf else '∞'}.",
                work + i * towns + j + 1,
                focus=[k],
                trying=[(i, k), (k, j)],
                matrix=[(i, j, float(after[i, j])), (j, i, float(after[j, i]))],
            )
    else:
        gain = "1 pair of towns has" if len(pairs) == 1 else f"{len(pairs):,} pairs of towns have"
        caption = f"{gain} a {better} way through {names[k]}."
        for cells in _batches(after, improved):
            yield Step(_IMPROVE, caption, work + towns**2, focus=[k], matrix=cells)


def _batches(matrix: Matrix, chosen: NDArray[np.bool_]) -> Iterator[list[tuple[int, int, float]]]:
    rows, columns = np.nonzero(chosen)
    cells = list(zip(rows.tolist(), columns.tolist(), matrix[chosen].tolist(), strict=True))
    for first in range(0, len(cells), CELLS_A_STEP):
        yield cells[first : first + CELLS_A_STEP]


FLOYD_WARSHALL = Replay[RoadsBoard, int](
    title="Floyd–Warshall", pseudocode=_PSEUDOCODE, work_unit="pairs compared", run=_run
)
