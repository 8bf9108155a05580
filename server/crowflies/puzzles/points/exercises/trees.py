"""Prim and Kruskal, marked one leg of the tree at a time."""

from collections.abc import Iterator
from functools import cached_property
from itertools import combinations, islice
from typing import Any

from msgspec import Struct

from crowflies.algorithms.tours.spanning_trees import Forest, Leg, kruskal, leg_between, prim
from crowflies.puzzles.exercise import Steering, passed_over
from crowflies.puzzles.points.board import PointsBoard, capital, leg_name
from crowflies.puzzles.points.exercises.words import measured, not_a_leg, not_shortest


class Join(Struct):
    # Either way round.
    leg: Leg


class _Tree:
    _run: Iterator[Leg]

    def __init__(self, board: PointsBoard) -> None:
        self._board = board
        self._steering = Steering[Leg]()
        self._forest = Forest(len(board.points))
        self._excused: set[Leg] = set()
        self._touched = {0}
        self.legs: list[Leg] = []

    def right_step(self, given: Join | None) -> Join | None:
        self._steering.wanted = leg_between(*given.leg) if given else None
        leg = next(self._run, None)
        return Join(leg) if leg else None

    def fault(self, given: Join, right: Join) -> str | None:
        if leg_between(*given.leg) == right.leg:
            return None
        return self._unfit(given) or not_shortest(self._board, given.leg, right.leg)

    def follow(self, given: Join) -> str | None:
        leg, fault = leg_between(*given.leg), self._unfit(given)
        if not_a_leg(self._board, leg) or leg in self.legs:
            return fault
        if not fault:
            closes_cycle = self._forest.closes_cycle
            fit = (it for it in self._by_length if not (closes_cycle(it) or self._out_of_reach(it)))
            shortest = islice(fit, len(self._excused) + 1)
            due = passed_over(leg, shortest, self._length, self._excused)
            fault = not_shortest(self._board, given.leg, due) if due else None
        self.take(Join(leg))
        return fault

    def _length(self, leg: Leg) -> float:
        return self._board.distance(*leg)

    @cached_property
    def _by_length(self) -> list[Leg]:
        return sorted(combinations(range(len(self._board.points)), 2), key=self._length)

    def _unfit(self, given: Join) -> str | None:
        """Why a leg cannot be taken, however short it is."""
        board, leg = self._board, leg_between(*given.leg)
        if problem := not_a_leg(board, leg):
            return problem
        name = capital(leg_name(board, given.leg))
        if leg in self.legs:
            return f"{name} is taken already."
        if self._forest.closes_cycle(leg):
            return f"{name} would close a cycle: other legs join its ends already."
        if reason := self._out_of_reach(leg):
            return f"{name} {reason}."
        return None

    def take(self, right: Join) -> None:
        self._forest.join(right.leg)
        self._touched.update(right.leg)
        self.legs.append(right.leg)

    def table(self) -> dict[str, Any]:
        return {"legs": measured(self._board, self.legs)}

    def _out_of_reach(self, leg: Leg) -> str | None:
        """Why the algorithm would not look at a leg now, however short it is."""
        raise NotImplementedError


class Prim(_Tree):
    def __init__(self, board: PointsBoard) -> None:
        super().__init__(board)
        self._run = (growth.leg for growth in prim(board.distances(), self._steering))

    def _out_of_reach(self, leg: Leg) -> str | None:
        if self._touched.intersection(leg):
            return None
        return f"does not touch the tree, which grows from {self._board.name(0)}"


class Kruskal(_Tree):
    def __init__(self, board: PointsBoard, without: int | None = None) -> None:
        super().__init__(board)
        self._without = without
        trials = kruskal(board.distances(), self._steering, without)
        self._run = (leg for leg, taken in trials if taken)

    def _out_of_reach(self, leg: Leg) -> str | None:
        if self._without is None or self._without not in leg:
            return None
        return f"must wait: {self._board.name(self._without)} is left out until the tree is whole"
