"""The exercises of a line or a tour, and the small boards that they are set on."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import combinations
from random import Random
from typing import Any

from crowflies.algorithms.tours.distances import Point
from crowflies.algorithms.tours.greedy import greedy_moves, nearest_neighbour
from crowflies.algorithms.tours.spanning_trees import kruskal, prim
from crowflies.puzzles.exercise import FEWEST_STEPS, MOST_STEPS, Exercise, Marker, meets_a_tie
from crowflies.puzzles.points.board import SIDE, PointsBoard
from crowflies.puzzles.points.exercises.bounds import Entry, LowerBound, UpperBound
from crowflies.puzzles.points.exercises.routes import Move, NearestNeighbour, Reverse, TwoOpt
from crowflies.puzzles.points.exercises.trees import Join, Kruskal, Prim
from crowflies.puzzles.points.rivals import two_opt_route
from crowflies.puzzles.points.rules import length
from crowflies.puzzles.routes import is_longer

_POINTS = 9
# On a coarse lattice two legs tie exactly, or else differ in their whole numbers.
_LATTICE = range(30, SIDE, 50)


def _drafts(puzzle: str, chance: Random) -> Iterator[PointsBoard]:
    """No three points are in a row, so no leg hides another."""
    lattice = [(x, y) for x in _LATTICE for y in _LATTICE]
    while True:
        points: list[Point] = []
        for point in sorted(lattice, key=lambda _: chance.random()):
            if not any(_in_a_row(a, b, point) for a, b in combinations(points, 2)):
                points.append(point)
            if len(points) == _POINTS:
                yield PointsBoard(puzzle=puzzle, width=SIDE, height=SIDE, points=tuple(points))
                break


def _in_a_row(a: Point, b: Point, c: Point) -> bool:
    return (b[0] - a[0]) * (c[1] - a[1]) == (b[1] - a[1]) * (c[0] - a[0])


def _greed_ties_and_loses(board: PointsBoard) -> bool:
    distances = board.distances()
    greedy, better = nearest_neighbour(distances), two_opt_route(board)
    has_tie = meets_a_tie(partial(greedy_moves, distances, 0))
    return has_tie and is_longer(length(board, greedy), length(board, better))


def _is_tangled(board: PointsBoard) -> bool:
    marker, steps = TwoOpt(board), 0
    while step := marker.right_step(None):
        marker.take(step)
        steps += 1
    return FEWEST_STEPS <= steps <= MOST_STEPS


def _prim_ties_and_skips(board: PointsBoard) -> bool:
    """At some step, a leg inside the tree is shorter than any that leaves it."""
    distances = board.distances()
    inside, legs, is_tempted = [0], [], False
    for leg, point, _ in prim(distances):
        unused = (pair for pair in combinations(sorted(inside), 2) if pair not in legs)
        is_tempted |= any(distances[pair] < distances[leg] for pair in unused)
        inside.append(point)
        legs.append(leg)
    return is_tempted and meets_a_tie(partial(prim, distances))


def _kruskal_ties_and_skips(board: PointsBoard) -> bool:
    distances = board.distances()
    *trials, (last, _) = kruskal(distances)
    must_skip = any(
        not taken and is_longer(distances[last], distances[leg]) for leg, taken in trials
    )
    return must_skip and meets_a_tie(partial(kruskal, distances))


def exercises(puzzle: str) -> dict[str, Exercise[PointsBoard, Any]]:
    def exercise(
        step_type: type[Any],
        begin: Callable[[PointsBoard], Marker[Any]],
        is_instructive: Callable[[PointsBoard], bool],
        longest_run: Callable[[int], int],
    ) -> Exercise[PointsBoard, Any]:
        return Exercise(
            step_type=step_type,
            begin=begin,
            longest_run=lambda board: longest_run(len(board.points)),
            drafts=partial(_drafts, puzzle),
            is_instructive=is_instructive,
        )

    return {
        "nearest-neighbour": exercise(Move, NearestNeighbour, _greed_ties_and_loses, lambda n: n),
        # Its runs have no useful limit in theory. This one is far past any that a person makes.
        "two-opt": replace(
            exercise(Reverse, TwoOpt, _is_tangled, lambda n: n * n),
            tally=lambda board, steps: TwoOpt(board).tally(steps),
        ),
        "prim": exercise(Join, Prim, _prim_ties_and_skips, lambda n: n - 1),
        "kruskal": exercise(Join, Kruskal, _kruskal_ties_and_skips, lambda n: n - 1),
        "lower-bound": exercise(Entry, LowerBound, _kruskal_ties_and_skips, lambda n: n + 2),
        "upper-bound": exercise(Entry, UpperBound, _greed_ties_and_loses, lambda n: n + 1),
    }
