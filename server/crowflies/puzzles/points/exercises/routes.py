"""Nearest neighbour and 2-opt: building a route, and then shortening one."""

from collections import deque
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from msgspec import Struct

from crowflies.algorithms.tours.greedy import GreedyMove, greedy_moves
from crowflies.algorithms.tours.two_opt import LEAST_SAVING, reversals
from crowflies.puzzles.exercise import ENDED, Steering, passed_over
from crowflies.puzzles.points.board import PointsBoard, capital, figure
from crowflies.puzzles.points.exercises.words import NO_SUCH_POINT, are_on, measured, told_apart
from crowflies.puzzles.points.rules import length


class Move(Struct):
    stop: int


class NearestNeighbour:
    def __init__(self, board: PointsBoard) -> None:
        self._board = board
        self._steering = Steering[int]()
        self._moves: Iterator[GreedyMove] = iter(())
        self._excused: set[int] = set()
        self.route: list[int] = []

    def right_step(self, given: Move | None) -> Move | None:
        self._steering.wanted = given.stop if given else None
        if not self.route:
            return given if given and are_on(self._board, given.stop) else Move(0)
        move = next(self._moves, None)
        return Move(move.nearest) if move else None

    def fault(self, given: Move, right: Move) -> str | None:
        board = self._board
        if given == right:
            return None
        if not are_on(board, given.stop):
            return NO_SUCH_POINT
        name, here = capital(board.name(given.stop)), self.route[-1]
        if given.stop in self.route:
            return f"{name} has been visited already."
        far, near = told_apart(board.distance(here, given.stop), board.distance(here, right.stop))
        nearest = board.name(right.stop)
        return f"{name} is {far} from {board.name(here)}, but {nearest} is only {near}."

    def take(self, right: Move) -> None:
        if not self.route:
            self._moves = greedy_moves(self._board.distances(), right.stop, self._steering)
        self.route.append(right.stop)

    def follow(self, given: Move) -> str | None:
        left = [point for point in range(len(self._board.points)) if point not in self.route]
        if not left:
            return ENDED
        if given.stop not in left:
            return self.fault(given, Move(left[0]))
        nearer = None
        if self.route:
            gap = partial(self._board.distance, self.route[-1])
            excused = set(self._excused)
            nearer = passed_over(given.stop, left, gap, excused)
            # Each step has new distances. Were any miss an oversight, guesses would soon be right.
            if passed_over(given.stop, left, gap, excused) is None:
                self._excused = excused
        fault = None if nearer is None else self.fault(given, Move(nearer))
        self.route.append(given.stop)
        return fault

    def table(self) -> dict[str, Any]:
        return _table(self._board, self.route)


class Reverse(Struct):
    # The points at its two ends, either way round, as the route is listed.
    stretch: tuple[int, int]


class TwoOpt:
    """It starts from the points in their own order: greed would leave a student little to find."""

    def __init__(self, board: PointsBoard) -> None:
        self._board, self._rows = board, board.distances().tolist()
        self._route = list(range(len(board.points)))
        self._least = LEAST_SAVING * length(board, self._route)
        self._firsts = range(1 if board.closed else 0, len(self._route) - 1)
        # The positions from which no stretch has been tried since the route last changed.
        self._unswept = deque(self._firsts)

    def right_step(self, given: Reverse | None) -> Reverse | None:
        if given and are_on(self._board, *given.stretch) and self._saving(given) > self._least:
            return given
        # As in the replay, sweep on from the last reversal for the best stretch from a point.
        route, closed = self._route, self._board.closed
        while self._unswept:
            first = self._unswept[0]
            saving, last = max(reversals(self._rows, route, first, closed))
            if saving > self._least:
                return Reverse((route[first], route[last]))
            self._unswept.popleft()
        return None

    def fault(self, given: Reverse, right: Reverse) -> str | None:
        return None if given == right else self._saves_nothing(given)

    def _saves_nothing(self, given: Reverse) -> str:
        board = self._board
        if not are_on(board, *given.stretch):
            return NO_SUCH_POINT
        deed = "Reversing the stretch from {} to {}".format(*map(board.name, given.stretch))
        before, loss = length(board, self._route), -self._saving(given)
        if loss <= self._least:
            return f"{deed} saves nothing: the {board.puzzle} stays at {figure(before)}."
        old, new = told_apart(before, before + loss)
        return f"{deed} makes the {board.puzzle} longer: it goes from {old} to {new}."

    def take(self, right: Reverse) -> None:
        first, last = self._positions(right)
        self._route[first : last + 1] = self._route[first : last + 1][::-1]
        self._unswept = deque(sorted(self._firsts, key=lambda position: position <= first))

    def follow(self, given: Reverse) -> str | None:
        if not are_on(self._board, *given.stretch):
            return NO_SUCH_POINT
        fault = None if self._saving(given) > self._least else self._saves_nothing(given)
        self.take(given)
        return fault

    def tally(self, steps: Sequence[Reverse]) -> tuple[int, int]:
        """A step that only wins back what a mistake lost is not counted, or mistakes would pay."""
        earned, missed, shortest = 0, 0, length(self._board, self._route)
        for step in steps:
            if self.follow(step):
                missed += 1
            elif (now := length(self._board, self._route)) < shortest - self._least / 2:
                earned, shortest = earned + 1, now
        while left := self.right_step(None):
            self.take(left)
            missed += 1
        return earned, earned + missed

    def table(self) -> dict[str, Any]:
        return _table(self._board, self._route)

    def _positions(self, step: Reverse) -> tuple[int, int]:
        first, last = sorted(map(self._route.index, step.stretch))
        # A tour's first point stays put: reversing a stretch is the same as reversing the rest.
        is_rest = self._board.closed and first == 0
        return (last + 1, len(self._route) - 1) if is_rest else (first, last)

    def _saving(self, step: Reverse) -> float:
        first, last = self._positions(step)
        options = reversals(self._rows, self._route, first, self._board.closed)
        return next((saving for saving, end in options if end == last), 0.0)


def _table(board: PointsBoard, route: list[int]) -> dict[str, Any]:
    return {"route": route, "legs": measured(board, board.legs(route))}
