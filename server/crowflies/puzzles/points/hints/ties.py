"""The routes that tie for shortest. A hint may blame only a leg that none of them uses."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from crowflies.algorithms.solution import Solution
from crowflies.puzzles.points.board import Leg, PointsBoard
from crowflies.puzzles.points.rules import legs_lacking, length, shortest_with_toll
from crowflies.puzzles.routes import TOLERANCE, is_longer

# A share of the best length that is just enough to tip a tie.
_TIPPING = 10 * TOLERANCE
_SECONDS = 2


@dataclass(frozen=True)
class ShortestRoutes:
    board: PointsBoard
    routes: list[list[int]]
    # The legs of those routes, each in both directions.
    legs: set[Leg]
    # Whether it is proven that no shortest route has any other leg.
    has_every_leg: bool

    def unused(self, route: Sequence[int]) -> list[Leg]:
        return [leg for leg in self.board.legs(route) if leg not in self.legs]

    def most_like(self, route: Sequence[int]) -> list[int]:
        return min(self.routes, key=lambda other: len(legs_lacking(self.board, route, other)))

    def through(self, start: Sequence[int]) -> list[int]:
        """A shortest route with every leg of an unfinished one, or else the one most like it."""
        known = self.most_like(start)
        if self.unused(start) or not legs_lacking(self.board, start, known):
            return known
        shortest = length(self.board, known)
        found = shortest_with_toll(self.board, pairwise(start), -_TIPPING * shortest, _SECONDS)
        return known if is_longer(length(self.board, found.route), shortest) else found.route


def shortest_routes(board: PointsBoard, best: Solution[int]) -> ShortestRoutes:
    return _search(board, tuple(best.route), _SECONDS if best.proven else 0)


@lru_cache(maxsize=16)
def _search(board: PointsBoard, best: tuple[int, ...], seconds: float) -> ShortestRoutes:
    """Put a toll on every leg found so far. A tie with a new leg then wins, if there is one."""
    deadline, shortest = time.monotonic() + seconds, length(board, best)
    routes, legs = [list(best)], _both_ways(board.legs(best))
    while (left := deadline - time.monotonic()) > 0:
        found = shortest_with_toll(board, legs, _TIPPING * shortest, left)
        if legs >= _both_ways(board.legs(found.route)):
            return ShortestRoutes(board, routes, legs, has_every_leg=found.proven)
        if is_longer(length(board, found.route), shortest):
            break
        routes.append(found.route)
        legs |= _both_ways(board.legs(found.route))
    return ShortestRoutes(board, routes, legs, has_every_leg=False)


def _both_ways(legs: Sequence[Leg]) -> set[Leg]:
    return {*legs, *((b, a) for a, b in legs)}
