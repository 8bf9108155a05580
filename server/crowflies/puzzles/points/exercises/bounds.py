"""Trapping the shortest route between two lengths. Each bound is some legs, and then their sum.

A line is a spanning tree, so it is no shorter than the minimum one. A tour is a line through all
its points but one, and two legs to that one. Any route at all is an upper bound.
"""

import math
from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from crowflies.algorithms.choices import are_tied
from crowflies.algorithms.tours.spanning_trees import Leg, leg_between
from crowflies.errors import InputError
from crowflies.puzzles.exercise import ENDED
from crowflies.puzzles.points.board import PointsBoard, capital, figure, leg_name
from crowflies.puzzles.points.exercises.routes import Move, NearestNeighbour
from crowflies.puzzles.points.exercises.trees import Join, Kruskal
from crowflies.puzzles.points.exercises.words import (
    NO_SUCH_POINT,
    are_on,
    measured,
    not_a_leg,
    not_shortest,
)

# The most by which a length that is written to one decimal is off.
_ROUNDING = 0.05
_LACKS_A_LEG = "The bound still lacks a leg, so a leg comes next."


class Entry(Struct, omit_defaults=True):
    """A step has the one field that its part of the work calls for."""

    stop: int | None = None
    leg: Leg | None = None
    value: float | None = None


class UpperBound:
    """Nearest neighbour's stops, and then its length."""

    def __init__(self, board: PointsBoard) -> None:
        self._board, self._greedy = board, NearestNeighbour(board)
        self._bound: float | None = None

    def right_step(self, given: Entry | None) -> Entry | None:
        wanted = Move(given.stop) if given and given.stop is not None else None
        if move := self._greedy.right_step(wanted):
            return Entry(stop=move.stop)
        return Entry(value=_sum(self._board, self._legs())) if self._bound is None else None

    def fault(self, given: Entry, right: Entry) -> str | None:
        if right.stop is None:
            return _wrong_sum(self._board, self._legs(), given)
        if given.stop is None:
            return self._not_whole()
        return self._greedy.fault(Move(given.stop), Move(right.stop))

    def take(self, right: Entry) -> None:
        if right.stop is not None:
            self._greedy.take(Move(right.stop))
        self._bound = right.value

    def follow(self, given: Entry) -> str | None:
        if self._bound is not None:
            return ENDED
        if len(self._greedy.route) < len(self._board.points):
            if given.stop is None:
                return self._not_whole()
            return self._greedy.follow(Move(given.stop))
        self._bound = given.value
        return _wrong_sum(self._board, self._legs(), given)

    def table(self) -> dict[str, Any]:
        return {**self._greedy.table(), "bound": self._bound}

    def _not_whole(self) -> str:
        return f"The {self._board.puzzle} is not whole yet, so a point comes next."

    def _legs(self) -> list[Leg]:
        return self._board.legs(self._greedy.route)


class LowerBound:
    """Kruskal's legs, and then their sum. A tour leaves out a point first, and joins it last."""

    def __init__(self, board: PointsBoard) -> None:
        if board.closed and len(board.points) < 3:
            raise InputError("A tour's lower bound needs 3 points or more, and this board has 2.")
        self._board, self._tree = board, Kruskal(board)
        self._left_out: int | None = None
        # The legs of the point that is left out: those taken, and the shortest of the others.
        self._spokes: list[Leg] = []
        self._owed: list[Leg] = []
        self._bound: float | None = None

    def right_step(self, given: Entry | None) -> Entry | None:
        given = given or Entry()
        if self._board.closed and self._left_out is None:
            return Entry(stop=given.stop if given.stop and are_on(self._board, given.stop) else 0)
        if join := self._tree.right_step(Join(given.leg) if given.leg else None):
            return Entry(leg=join.leg)
        if self._owed:
            is_right = given.leg and self._stands_for(given.leg)
            return Entry(leg=leg_between(*given.leg) if given.leg and is_right else self._owed[0])
        return Entry(value=_sum(self._board, self._legs())) if self._bound is None else None

    def fault(self, given: Entry, right: Entry) -> str | None:
        if right.stop is not None:
            if given.stop is None:
                return "A tour's lower bound begins with a point to leave out."
            return None if given.stop == right.stop else NO_SUCH_POINT
        if right.leg is None:
            return _wrong_sum(self._board, self._legs(), given)
        if given.leg is None:
            return _LACKS_A_LEG
        if self._left_out is not None and self._left_out in right.leg:
            return self._wrong_spoke(given.leg, right.leg, self._left_out)
        return self._tree.fault(Join(given.leg), Join(right.leg))

    def take(self, right: Entry) -> None:
        board, point = self._board, right.stop
        if point is not None:
            self._left_out, self._tree = point, Kruskal(board, without=point)
            legs = [
                leg_between(point, other) for other in range(len(board.points)) if other != point
            ]
            self._owed = sorted(legs, key=lambda leg: board.distance(*leg))[:2]
        elif right.leg and (owed := self._stands_for(right.leg)):
            self._owed.remove(owed)
            self._spokes.append(right.leg)
        elif right.leg:
            self._tree.take(Join(right.leg))
        self._bound = right.value

    def follow(self, given: Entry) -> str | None:
        board = self._board
        if self._bound is not None:
            return ENDED
        if board.closed and self._left_out is None:
            first = self.right_step(given) or Entry()
            self.take(first)
            return self.fault(given, first)
        missing = len(board.points) - (not board.closed) - len(self._legs())
        if given.leg and self._left_out is not None and missing <= len(self._owed):
            return self._follow_spoke(given.leg, self._left_out)
        if given.leg:
            return self._tree.follow(Join(given.leg))
        if missing > 0:
            return _LACKS_A_LEG
        self._bound = given.value
        return _wrong_sum(board, self._legs(), given)

    def _follow_spoke(self, leg: Leg, left_out: int) -> str | None:
        if not self._owed:
            return _wrong_sum(self._board, self._legs(), Entry())
        owed = self._stands_for(leg)
        fault = None if owed else self._wrong_spoke(leg, self._owed[0], left_out)
        if not not_a_leg(self._board, leg) and leg_between(*leg) not in self._spokes:
            self._owed.remove(owed or self._owed[-1])
            self._spokes.append(leg_between(*leg))
        return fault

    def table(self) -> dict[str, Any]:
        legs = measured(self._board, self._legs())
        return {"left_out": self._left_out, "legs": legs, "bound": self._bound}

    def _legs(self) -> list[Leg]:
        return [*self._tree.legs, *self._spokes]

    def _stands_for(self, leg: Leg) -> Leg | None:
        """The owed leg that this one is, or ties with. The two may come in either order."""
        leg, distance = leg_between(*leg), self._board.distance
        if leg in self._owed:
            return leg
        if not_a_leg(self._board, leg) or self._left_out not in leg or leg in self._spokes:
            return None
        return next((it for it in self._owed if are_tied(distance(*it), distance(*leg))), None)

    def _wrong_spoke(self, leg: Leg, right: Leg, left_out: int) -> str | None:
        board = self._board
        if leg_between(*leg) == right:
            return None
        if problem := not_a_leg(board, leg):
            return problem
        if left_out not in leg:
            return f"The tree is whole, so next come the shortest legs to {board.name(left_out)}."
        if leg_between(*leg) in self._spokes:
            return f"{capital(leg_name(board, leg))} is taken already."
        return not_shortest(board, leg, right)


def _sum(board: PointsBoard, legs: Sequence[Leg]) -> float:
    return math.fsum(board.distance(*leg) for leg in legs)


def _wrong_sum(board: PointsBoard, legs: Sequence[Leg], given: Entry) -> str | None:
    """A student adds rounded lengths. One that is under 1 is written to two figures."""
    if given.value is None:
        return "Every leg is there, so their sum comes next."
    total = _sum(board, legs)
    slack = sum(_ROUNDING * min(1, board.distance(*leg)) for leg in legs)
    if abs(given.value - total) <= slack:
        return None
    return f"The legs add up to {figure(total)}, not {given.value:,.12g}."
