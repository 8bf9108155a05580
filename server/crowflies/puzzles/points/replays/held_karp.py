"""Held–Karp, step by step: a sample of its table's entries, and the table's growth."""

import math
from collections import Counter
from itertools import islice

from crowflies.algorithms.solution import NO_ROUTE
from crowflies.algorithms.tours.distances import distance_matrix
from crowflies.algorithms.tours.held_karp import TableEntry, table_entries
from crowflies.puzzles.points.board import LineBoard, figure
from crowflies.puzzles.points.rules import length
from crowflies.puzzles.replay import Outcome, Replay, Run, Step

# Enough for 15 points, in a second or two.
BUDGET = 250_000
_SHOWN_FOR_EACH_SIZE = 20


def _run(board: LineBoard) -> Run[int]:
    count = len(board.points)
    filled: Counter[int] = Counter()
    whole_lines = []
    entries = table_entries(distance_matrix(board.points), starts=range(count))
    for work, entry in enumerate(islice(entries, BUDGET), 1):
        size = len(entry.route)
        filled[size] += 1
        if size == count:
            whole_lines.append(entry)
        total = size * math.comb(count, size)
        stride = math.ceil(min(total, BUDGET) / _SHOWN_FOR_EACH_SIZE)
        if (total - filled[size]) % stride == 0:
            yield _showing(entry, filled[size], total, work)
    if len(whole_lines) < count:
        yield from _stopped(count, filled)
        return

    route, work = list(min(whole_lines).route), filled.total()
    shortest = length(board, route)
    message = f"The best of the last {count} entries, at {figure(shortest)}, is the shortest line."
    yield Step(4, message, work, route=(0, route), best=route, best_length=shortest, bound=shortest)
    yield Outcome(shortest, route, work, message)


def _showing(entry: TableEntry, filled: int, total: int, work: int) -> Step:
    size, end = len(entry.route), entry.route[-1]
    step = Step(0, f"Point {end + 1} alone is a line of length 0.", work, focus=[end])
    if size > 1:
        step.line = 3
        step.caption = (
            f"Entry {filled:,} of {total:,} for sets of {size}: the best line through these "
            f"points that ends at point {end + 1} has length {figure(entry.length)}."
        )
    step.route, step.bars = (0, entry.route), [(size, filled)]
    return step


def _stopped(count: int, filled: Counter[int]) -> Run[int]:
    size, needed = max(filled), count * 2 ** (count - 1)
    whole = f"{needed:,}" if needed < 10**15 else f"a {len(str(needed))}-digit number of them"
    message = (
        f"It stopped at its budget of {BUDGET:,} entries, having reached sets of {size} of the "
        f"{count} points: the whole table needs {whole}."
    )
    yield Step(1, message, filled.total(), route=(0, []), bars=[(size, filled[size])])
    yield Outcome(NO_ROUTE, [], filled.total(), message, finished=False)


HELD_KARP = Replay(
    title="Held–Karp",
    pseudocode=(
        "best[{p}, p] = 0 for each point p",
        "for each set S of points, smallest first:",
        "    for each end e in S:",
        "        best[S, e] = least best[S − e, p] + leg(p, e)",
        "return the least best[all points, e]",
    ),
    work_unit="table entries",
    run=_run,
    bars_caption="Table entries for each size of set",
)
