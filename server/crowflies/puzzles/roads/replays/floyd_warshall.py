"""The Floyd–Warshall algorithm, told as the changes to its matrix for each stopover."""

from collections.abc import Iterator, Sequence

from crowflies.algorithms.graphs.floyd_warshall import Pass, passes
from crowflies.puzzles.replay import Outcome, Replay, Run, Step
from crowflies.puzzles.roads.board import RoadsBoard
from crowflies.puzzles.roads.rules import amount, figure, length, words

CELLS_A_STEP = 2000
# The replay stops before the pass that would take it past this many changed cells.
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
    towns, start, goal = range(len(board.points)), board.start, board.goal
    run = passes(board.network())
    first = next(run)
    caption = "With no stopover allowed, the only ways are the roads themselves."
    for cells in _batches(first, [(i, j) for i in towns for j in towns if first.route[i][j]]):
        yield Step(_BEGIN, caption, 0, matrix=cells, legend=_LEGEND)
    if route := list(first.route[start][goal]):
        yield _announcing(board, _BEGIN, route, 0)
    work = changed = 0
    for k, done in enumerate(run):
        changed += len(done.improvements)
        if changed > CELL_BUDGET:
            message = (
                f"Stopped after {k} of {len(towns)} stopovers, at the budget of {CELL_BUDGET:,} "
                f"changes to the matrix. A {words(board).better} way may remain."
            )
            yield Outcome(length(board, route), route, work, message, finished=False)
            return
        caption = f"Allow {board.names[k]} as a stopover."
        yield Step(_STOPOVER, caption, work, focus=[k], marks=[(k, "settled")])
        yield from _improving(board, k, done)
        work = done.compared
        if list(done.route[start][goal]) != route:
            route = list(done.route[start][goal])
            yield _announcing(board, _IMPROVE, route, work)
    reading = amount(board, length(board, route)) if route else "∞, so there is no route"
    ends = f"from {board.names[start]} to {board.names[goal]}"
    message = f"The matrix is now final, and {ends} it is {reading}."
    yield Step(_READ, message, work, focus=(start, goal))
    yield Outcome(length(board, route), route, work, message)


def _announcing(board: RoadsBoard, line: int, route: list[int], work: int) -> Step:
    total = length(board, route)
    caption = (
        f"The best way known from {board.names[board.start]} to {board.names[board.goal]} "
        f"now {words(board).takes} {amount(board, total)}."
    )
    return Step(line, caption, work, best=route, best_length=total)


def _improving(board: RoadsBoard, k: int, done: Pass) -> Iterator[Step]:
    names, best = board.names, done.best
    _, better, _, takes = words(board)
    # Every road runs both ways, so the way back improves too, and is shown in the same step.
    pairs = [each for each in done.improvements if each.i < each.j]
    if not pairs:
        yield Step(_COMPARE, f"No way is {better} through {names[k]}.", done.compared, focus=[k])
    elif len(names) <= _FEW_TOWNS:
        for i, j, known, compared in pairs:
            to_k, from_k, total = (figure(float(n)) for n in (best[i][k], best[k][j], best[i][j]))
            caption = (
                f"{names[i]} to {names[j]} through {names[k]} {takes} {to_k} + {from_k} = {total}, "
                f"which beats {figure(float(known)) if known.is_finite() else '∞'}."
            )
            (both,) = _batches(done, [(i, j), (j, i)])
            yield Step(_IMPROVE, caption, compared, [k], trying=[(i, k), (k, j)], matrix=both)
    else:
        gain = "1 pair of towns has" if len(pairs) == 1 else f"{len(pairs):,} pairs of towns have"
        caption = f"{gain} a {better} way through {names[k]}."
        for cells in _batches(done, [(each.i, each.j) for each in done.improvements]):
            yield Step(_IMPROVE, caption, done.compared, focus=[k], matrix=cells)


def _batches(
    done: Pass, pairs: Sequence[tuple[int, int]]
) -> Iterator[list[tuple[int, int, float]]]:
    for first in range(0, len(pairs), CELLS_A_STEP):
        yield [(i, j, float(done.best[i][j])) for i, j in pairs[first : first + CELLS_A_STEP]]


FLOYD_WARSHALL = Replay[RoadsBoard, int](
    title="Floyd–Warshall", pseudocode=_PSEUDOCODE, work_unit="pairs compared", run=_run
)
