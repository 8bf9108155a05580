"""Prim, Kruskal and the lower bound on paper."""

from collections.abc import Sequence
from itertools import combinations
from math import comb

from crowflies.algorithms.tours.spanning_trees import Forest
from crowflies.play.paper.lengths import Lengths
from crowflies.play.paper.page import Page, Part, Run, step_tables, tie_remarks
from crowflies.puzzles.points.board import Leg, PointsBoard

_SAME_TOTAL = "The tree may then differ, but its length is the same."
_KRUSKAL = (
    "List the legs in the order that you try them, and say whether you take each. Stop once the "
    "tree is whole."
)


def prim(board: PointsBoard, run: Run) -> Page:
    lengths, legs = Lengths(board), [step.leg for step in run.steps]
    tree, rows, ties = [0], [], []
    for step, (a, b) in enumerate(legs, 1):
        leg = (a, b) if a in tree else (b, a)
        leaving = [(i, j) for i in tree for j in lengths.points if j not in tree and (i, j) != leg]
        ties.append((step, _as_long(lengths, leg, leaving)))
        rows.append([lengths.way(leg), lengths.written(leg)])
        tree.append(leg[1])
    columns = {"Leg": lengths.leg_width + 20, "Length": 25.0}
    work = Part(
        "Legs in the order taken.", step_tables(columns, rows, len(board.points) - 1), "steps"
    )
    return lengths.page(
        "Prim’s algorithm",
        f"Use Prim’s algorithm, from {board.name(0)}, to find a minimum spanning tree. List its "
        "legs in the order that you take them, and draw it.",
        legs,
        [work],
        [("Length of the tree", lengths.total(legs))],
        tie_remarks(ties, _SAME_TOTAL),
    )


def kruskal(board: PointsBoard, run: Run) -> Page:
    lengths, legs = Lengths(board), [step.leg for step in run.steps]
    work, remarks = _trials(lengths, lengths.points, legs)
    task = f"Use Kruskal’s algorithm to find a minimum spanning tree, and draw it. {_KRUSKAL}"
    answers = [("Length of the tree", lengths.total(legs))]
    return lengths.page("Kruskal’s algorithm", task, legs, [work], answers, remarks)


def lower_bound(board: PointsBoard, run: Run) -> Page:
    lengths, legs = Lengths(board), [step.leg for step in run.steps if step.leg]
    # Any point would do. The sheet names the marker's own, so that one key serves.
    tree, spokes = (legs[:-2], legs[-2:]) if board.closed else (legs, [])
    work, remarks = _trials(lengths, lengths.points[board.closed :], tree)
    answers = [("Lower bound", lengths.total(legs))]
    task = (
        "No line through all the points is shorter than a minimum spanning tree. Find one by "
        f"Kruskal’s algorithm, and so a lower bound. {_KRUSKAL}"
    )
    if board.closed:
        point = board.name(0)
        task = (
            f"Find a lower bound for a round trip. Leave out {point}, and find a minimum spanning "
            f"tree of the rest by Kruskal’s algorithm. {_KRUSKAL} Then add the two shortest legs "
            f"to {point}."
        )
        told = " and ".join(f"{lengths.way(leg)} ({lengths.written(leg)})" for leg in spokes)
        answers[:0] = [("Length of the tree", lengths.total(tree)), (f"Legs to {point}", told)]
        others = [(0, other) for other in lengths.points[1:] if (0, other) not in spokes]
        if spokes and (tied := _as_long(lengths, spokes[-1], others)):
            remarks.append(f"{' or '.join(tied)} may stand for {lengths.way(spokes[-1])}.")
    return lengths.page("A lower bound", task, legs, [work], answers, remarks)


def _trials(lengths: Lengths, points: range, taken: Sequence[Leg]) -> tuple[Part, list[str]]:
    """The marker's steps are the legs taken. Each shorter leg that it passed closes a cycle."""
    waiting = sorted(combinations(points, 2), key=lengths.of)
    forest = Forest(len(lengths.points))
    rows: list[list[str]] = []
    ties = []
    for leg in taken:
        waiting.remove(leg)
        while waiting and lengths.of(waiting[0]) < lengths.of(leg):
            cycle = waiting.pop(0)
            rows.append([lengths.way(cycle), lengths.written(cycle), "No: cycle"])
        rows.append([lengths.way(leg), lengths.written(leg), "Yes"])
        joining = [other for other in waiting if not forest.closes_cycle(other)]
        ties.append((len(rows), _as_long(lengths, leg, joining)))
        forest.join(leg)
    columns = {"Leg": lengths.leg_width, "Length": 15.0, "Take it?": 18.0}
    tables = step_tables(columns, rows, min(comb(len(points), 2), 4 * len(points)))
    advice = "" if taken else " You may not need every row. If you need more, go on overleaf."
    remarks = tie_remarks(ties, _SAME_TOTAL)
    remarks.append("A leg that closes a cycle may be turned down before or after any as long.")
    return Part(f"Legs in the order tried.{advice}", tables, "steps"), remarks


def _as_long(lengths: Lengths, leg: Leg, others: Sequence[Leg]) -> list[str]:
    return [lengths.way(other) for other in others if lengths.of(other) == lengths.of(leg)]
