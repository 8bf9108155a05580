"""Prim and Kruskal, step by step. A tree is no route, so each ends by walking round its tree."""

import math
from heapq import nsmallest

from crowflies.algorithms.tours.spanning_trees import Leg, kruskal, prim, walk_round
from crowflies.puzzles.points.board import PointsBoard, capital, figure, leg_name
from crowflies.puzzles.points.rules import length
from crowflies.puzzles.replay import Outcome, Replay, Run, Step

_CHOICES_SHOWN = 6
_LEGEND = {"links": "Spanning tree", "settled": "In the tree"}
_BEGIN, _TRY, _TAKE, _BOUND, _WALK = 0, 2, 3, 4, 5


def _run_prim(board: PointsBoard) -> Run[int]:
    distances = board.distances()
    caption = f"The tree begins as {board.name(0)} alone."
    yield Step(_BEGIN, caption, 0, focus=[0], marks=[(0, "settled")], legend=_LEGEND)
    tree, work = [], 0
    for leg, point, candidates in prim(distances):
        work += len(candidates)
        shown = nsmallest(_CHOICES_SHOWN, candidates, key=distances.item)
        caption = f"No leg out of the tree is shorter than {_measured(board, leg)}."
        yield Step(_TRY, caption, work, focus=[point], trying=shown)
        tree.append(leg)
        caption = f"{capital(board.name(point))} joins the tree."
        yield Step(_TAKE, caption, work, marks=[(point, "settled")], links=[(*leg, 1)])
    yield from _conclude(board, tree, work)


def _run_kruskal(board: PointsBoard) -> Run[int]:
    work = math.comb(len(board.points), 2)
    yield Step(_BEGIN, "Sort every leg between two points by its length.", work, legend=_LEGEND)
    tree = []
    for leg, taken in kruskal(board.distances()):
        work += 1
        if taken:
            tree.append(leg)
            caption = f"Take {_measured(board, leg)}, which joins two trees."
            yield Step(_TAKE, caption, work, focus=leg, links=[(*leg, 1)])
        else:
            caption = f"Skip {_measured(board, leg)}, which would close a cycle."
            yield Step(_TRY, caption, work, trying=[leg])
    yield from _conclude(board, tree, work)


def _measured(board: PointsBoard, leg: Leg) -> str:
    return f"{leg_name(board, leg)}, at {figure(board.distance(*leg))}"


def _conclude(board: PointsBoard, tree: list[Leg], work: int) -> Run[int]:
    total = math.fsum(board.distance(*leg) for leg in tree)
    bound = f"The tree's legs add up to {figure(total)}, so no {board.puzzle} is shorter than that."
    yield Step(_BOUND, bound, work)
    route = walk_round(tree)
    found = length(board, route)
    message = f"{bound} A walk round it gives a {board.puzzle} of length {figure(found)}."
    yield Step(_WALK, message, work, route=(0, route), best=route, best_length=found)
    yield Outcome(found, route, work, message)


def _ending(puzzle: str) -> tuple[str, str]:
    return f"no {puzzle} is shorter than the tree", f"walk round the tree for a {puzzle}"


def prim_replay(puzzle: str) -> Replay[PointsBoard, int]:
    return Replay(
        title="Prim",
        pseudocode=(
            "the tree is the first point",
            "while some point is outside the tree:",
            "    find the shortest leg out of the tree",
            "    add that leg and its point",
            *_ending(puzzle),
        ),
        work_unit="distances compared",
        run=_run_prim,
    )


def kruskal_replay(puzzle: str) -> Replay[PointsBoard, int]:
    return Replay(
        title="Kruskal",
        pseudocode=(
            "sort the legs, shortest first",
            "for each leg, until there is one tree:",
            "    if it would close a cycle, skip it",
            "    otherwise take it",
            *_ending(puzzle),
        ),
        work_unit="legs sorted or tried",
        run=_run_kruskal,
    )
