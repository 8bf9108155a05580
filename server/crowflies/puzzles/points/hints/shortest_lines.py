"""The lines that tie for shortest. A hint may blame only a leg that none of them uses."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from crowflies.algorithms.solution import Solution
from crowflies.puzzles.points.board import Leg, LineBoard
from crowflies.puzzles.points.rules import length, shortest_with_toll
from crowflies.puzzles.routes import TOLERANCE, is_longer, legs_not_in

# A share of the best length that is just enough to tip a tie.
_TIPPING = 10 * TOLERANCE
_SECONDS = 2


@dataclass(frozen=True)
class ShortestLines:
    board: LineBoard
    lines: list[list[int]]
    # The legs of those lines, each in both directions.
    legs: set[Leg]
    # Whether it is proven that no shortest line has any other leg.
    has_every_leg: bool

    def unused(self, route: Sequence[int]) -> list[Leg]:
        return [leg for leg in self.board.legs(route) if leg not in self.legs]

    def most_like(self, route: Sequence[int]) -> list[int]:
        return min(self.lines, key=lambda line: len(legs_not_in(route, line)))

    def through(self, start: Sequence[int]) -> list[int]:
        """A shortest line with every leg of an unfinished one, or else the one most like it."""
        known = self.most_like(start)
        if self.unused(start) or not legs_not_in(start, known):
            return known
        shortest = length(self.board, known)
        found = shortest_with_toll(self.board, pairwise(start), -_TIPPING * shortest, _SECONDS)
        return known if is_longer(length(self.board, found.route), shortest) else found.route


def shortest_lines(board: LineBoard, best: Solution[int]) -> ShortestLines:
    return _search(board, tuple(best.route), _SECONDS if best.proven else 0)


@lru_cache(maxsize=16)
def _search(board: LineBoard, best: tuple[int, ...], seconds: float) -> ShortestLines:
    """Put a toll on every leg found so far. A tie with a new leg then wins, if there is one."""
    deadline, shortest = time.monotonic() + seconds, length(board, best)
    lines, legs = [list(best)], _both_ways(board.legs(best))
    while (left := deadline - time.monotonic()) > 0:
        found = shortest_with_toll(board, legs, _TIPPING * shortest, left)
        if legs >= _both_ways(board.legs(found.route)):
            return ShortestLines(board, lines, legs, has_every_leg=found.proven)
        if is_longer(length(board, found.route), shortest):
            break
        lines.append(found.route)
        legs |= _both_ways(board.legs(found.route))
    return ShortestLines(board, lines, legs, has_every_leg=False)


def _both_ways(legs: Sequence[Leg]) -> set[Leg]:
    return {*legs, *((b, a) for a, b in legs)}
