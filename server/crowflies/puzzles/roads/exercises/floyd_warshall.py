"""One pass of Floyd–Warshall, marked one changed cell at a time, in any order."""

from decimal import Decimal
from itertools import islice
from math import comb
from typing import Any

from msgspec import Struct

from crowflies.algorithms.graphs.floyd_warshall import passes
from crowflies.algorithms.graphs.network import tidy
from crowflies.errors import InputError
from crowflies.puzzles.exercise import ENDED, FEWEST_STEPS, MOST_STEPS, Exercise, agrees
from crowflies.puzzles.roads.board import RoadsBoard
from crowflies.puzzles.roads.exercises.maps import drafts
from crowflies.puzzles.roads.rules import figure

# Every request works through the earlier passes, which takes O(towns³).
MAX_TOWNS = 40


class Cell(Struct):
    # Either way round, since every road runs both ways.
    pair: tuple[int, int]
    value: float


class _Pass:
    """It is the middle town's, so that earlier passes have left ways to join and to beat."""

    def __init__(self, board: RoadsBoard) -> None:
        if len(board.points) > MAX_TOWNS:
            raise InputError(
                f"A pass of Floyd–Warshall is marked on at most {MAX_TOWNS} towns, "
                f"and this map has {len(board.points)}."
            )
        self._names, self._stopover = board.names, len(board.points) // 2
        run = islice(passes(board.network()), self._stopover, None)
        self._best = [row.copy() for row in next(run).best]
        after = next(run)
        self._due = {(i, j): after.best[i][j] for i, j, _, _ in after.improvements if i < j}
        self._filled: set[tuple[int, int]] = set()

    def right_step(self, given: Cell | None) -> Cell | None:
        if not self._due:
            return None
        is_due = given and _in_order(given) in self._due
        pair = _in_order(given) if given and is_due else next(iter(self._due))
        return Cell(pair, tidy(float(self._due[pair])))

    def fault(self, given: Cell, right: Cell) -> str | None:
        (i, j), k, best = given.pair, self._stopover, self._best
        if not all(0 <= town < len(best) for town in given.pair):
            return "That town is not on this map."
        way = f"{self._names[i]} to {self._names[j]}"
        if _in_order(given) in self._filled:
            return f"{way} is filled in already, at {_figure(best[i][j])}."
        to_k, from_k, total = map(_figure, (best[i][k], best[k][j], best[i][k] + best[k][j]))
        offer = f"{way} through {self._names[k]} is {to_k} + {from_k} = {total}"
        if _in_order(given) != right.pair:
            return f"{offer}, which does not beat {_figure(best[i][j])}."
        return None if agrees(given.value, right.value) else f"{offer}, not {figure(given.value)}."

    def take(self, right: Cell) -> None:
        i, j = right.pair
        self._best[i][j] = self._best[j][i] = self._due.pop(right.pair)
        self._filled.add(right.pair)

    def follow(self, given: Cell) -> str | None:
        """No cell of a pass depends on another, so a mistake is never carried on."""
        if (right := self.right_step(given)) is None:
            return ENDED
        fault = self.fault(given, right)
        if right.pair == _in_order(given):
            self.take(right)
        return fault

    def table(self) -> dict[str, Any]:
        rows = [[tidy(float(n)) if n.is_finite() else None for n in row] for row in self._best]
        return {"stopover": self._stopover, "matrix": rows}

    def is_instructive(self) -> bool:
        """It finds a first way between two towns, and beats the known way between two others."""
        were_known = {self._best[i][j].is_finite() for i, j in self._due}
        return FEWEST_STEPS <= len(self._due) <= MOST_STEPS and were_known == {True, False}


def _in_order(cell: Cell) -> tuple[int, int]:
    return min(cell.pair), max(cell.pair)


def _figure(number: Decimal) -> str:
    return figure(float(number)) if number.is_finite() else "∞"


EXERCISE = Exercise[RoadsBoard, Cell](
    step_type=Cell,
    begin=_Pass,
    longest_run=lambda board: comb(len(board.points), 2),
    drafts=drafts,
    is_instructive=lambda board: _Pass(board).is_instructive(),
)
