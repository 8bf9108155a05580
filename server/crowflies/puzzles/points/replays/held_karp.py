"""Held–Karp, step by step: a sample of its table's entries, and the table's growth."""

import math
from collections import Counter
from itertools import islice

from crowflies.algorithms.solution import NO_ROUTE
from crowflies.algorithms.tours.held_karp import TableEntry, table_entries
from crowflies.puzzles.points.board import PointsBoard, capital, figure
from crowflies.puzzles.points.rules import length
from crowflies.puzzles.replay import Outcome, Replay, Run, Step

# Enough for 15 points, in a second or two.
BUDGET = 250_000
_SHOWN_FOR_EACH_SIZE = 20


def _run(board: PointsBoard) -> Run[int]:
    # A tour's sets leave out its home.
    homes = 1 if board.closed else 0
    count = len(board.points) - homes
    filled: Counter[int] = Counter()
    whole_routes = []
    entries = table_entries(board.distances(), board.closed)
    for work, entry in enumerate(islice(entries, BUDGET), 1):
        size = len(entry.route) - homes
        filled[size] += 1
        if size == count:
            whole_routes.append(list(entry.route))
        total = size * math.comb(count, size)
        stride = math.ceil(min(total, BUDGET) / _SHOWN_FOR_EACH_SIZE)
        if (total - filled[size]) % stride == 0:
            caption = _caption(board, entry, f"{filled[size]:,} of {total:,} for sets of {size}")
            step = Step(3 if size > 1 else 0, caption, work, focus=entry.route[-1:])
            step.route, step.bars = (0, entry.route), [(size, filled[size])]
            yield step
    if len(whole_routes) < count:
        yield from _stopped(count, filled)
        return

    route, work = min(whole_routes, key=lambda route: (length(board, route), route)), filled.total()
    shortest = length(board, route)
    message = (
        f"The best of the last {count} entries, at {figure(shortest)}"
        f"{' with its leg home' if board.closed else ''}, is the shortest {board.puzzle}."
    )
    yield Step(4, message, work, route=(0, route), best=route, best_length=shortest, bound=shortest)
    yield Outcome(shortest, route, work, message)


def _caption(board: PointsBoard, entry: TableEntry, which: str) -> str:
    end = entry.route[-1]
    if len(entry.route) == 1:
        return f"{capital(board.name(end))} alone is a line of length 0."
    way = f"way from {board.name(0)}" if board.closed else "line"
    caption = (
        f"Entry {which}: the best {way} through these "
        f"points that ends at {board.name(end)} has length {figure(entry.length)}."
    )
    if board.closed and len(entry.route) == len(board.points):
        caption += f" The leg home adds {figure(board.distance(end, 0))}."
    return caption


def _stopped(count: int, filled: Counter[int]) -> Run[int]:
    size, needed = max(filled), count * 2 ** (count - 1)
    whole = f"{needed:,}" if needed < 10**15 else f"a {len(str(needed))}-digit number of them"
    message = (
        f"It stopped at its budget of {BUDGET:,} entries, having reached sets of {size} of the "
        f"{count} points: the whole table needs {whole}."
    )
    yield Step(1, message, filled.total(), route=(0, []), bars=[(size, filled[size])])
    yield Outcome(NO_ROUTE, [], filled.total(), message, finished=False)


def replay(puzzle: str) -> Replay[PointsBoard, int]:
    first, sets, last = (
        ("leg(home, p) for each other p", "set S of them", "best[all, e] + leg(e, home)")
        if puzzle == "tour"
        else ("0 for each point p", "set S of points", "best[all points, e]")
    )
    return Replay(
        title="Held–Karp",
        pseudocode=(
            f"best[{{p}}, p] = {first}",
            f"for each {sets}, smallest first:",
            "    for each end e in S:",
            "        best[S, e] = least best[S − e, p] + leg(p, e)",
            f"return the least {last}",
        ),
        work_unit="table entries",
        run=_run,
        bars_caption="Table entries for each size of set",
    )
