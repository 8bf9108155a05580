"""A grid's other routes: a second way, the decoys, and the route that looks best."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from heapq import heappop, heappush
from typing import Literal

from crowflies.algorithms.grids import quick
from crowflies.algorithms.grids.grid import Grid
from crowflies.algorithms.searching import route_to
from crowflies.puzzles.decoys import goes_its_own_way, is_close
from crowflies.puzzles.protocol import Level

# A tempting decoy is the route that heads for the goal. At its worst, a player who works back from
# the goal goes wrong as well.
Demand = Literal["any decoy", "tempting decoy", "tempting both ways"]

# A board draws one of its level's demands. Were the way that looks best always wrong, a player
# could rule it out unseen.
DEMANDS: Mapping[Level, Sequence[Demand | None]] = {
    "easy": [None],
    "medium": ["any decoy"],
    "hard": ["any decoy", "tempting decoy", "tempting decoy", "tempting decoy"],
    "expert": ["any decoy", *6 * ("tempting both ways",)],
}
# Among a board's flaws, this is worse than any but a route with no detour.
NO_DECOY = 1000

# A decoy avoids the shortest routes for half of the way: in the middle, at first, or at last.
_HALVES = ((0.25, 0.75), (0.05, 0.55), (0.45, 0.95))


class Ways:
    """The shortest routes over a grid that has one, to judge other routes by."""

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.from_start = quick.distances(grid, *grid.starts)
        self.to_goal = quick.distances(grid, *grid.goals)
        self.shortest = quick.shortest_length(grid)

    @cached_property
    def on_shortest(self) -> set[int]:
        both = enumerate(zip(self.from_start, self.to_goal, strict=True))
        return {cell for cell, (a, b) in both if a >= 0 and a + b == self.shortest}

    def is_decoy(self, route: Sequence[int]) -> bool:
        return is_close(len(route) - 1, self.shortest) and goes_its_own_way(route, self.on_shortest)

    def offers(self, demand: Demand) -> bool:
        if demand == "any decoy":
            return self._has_decoy()
        if not self.is_decoy(heading_for_goal(self.grid)):
            return False
        back = self.grid.between(self.grid.goals, self.grid.starts)
        return demand == "tempting decoy" or len(heading_for_goal(back)) - 1 > self.shortest

    def _has_decoy(self) -> bool:
        others = (self._avoiding(*half) for half in _HALVES)
        return any(self.is_decoy(way) and self.is_decoy(taut(self.grid, way)) for way in others)

    def _avoiding(self, begin: float, end: float) -> Sequence[int]:
        passable = bytearray(self.grid.passable)
        for cell in self.on_shortest:
            passable[cell] = not begin <= self.from_start[cell] / self.shortest <= end
        return quick.shortest_route(self.grid._replace(passable=bytes(passable)))


def shortfall(grid: Grid, demand: Demand | None) -> int:
    """The flaw of a grid that does not meet the demand."""
    return 0 if demand is None or Ways(grid).offers(demand) else NO_DECOY


def has_second_way(grid: Grid, route: Sequence[int]) -> bool:
    """Whether some route avoids the whole middle third of this one, so that there is a choice."""
    passable = bytearray(grid.passable)
    for cell in route[len(route) // 3 : 2 * len(route) // 3]:
        passable[cell] = 0
    return quick.shortest_length(grid._replace(passable=bytes(passable))) >= 0


def heading_for_goal(grid: Grid) -> Sequence[int]:
    """The route found by always going on from the cell that is nearest the goal as the crow flies.

    The goals are one cell or one column, and a route to them exists.
    """
    goals = set(grid.goals)
    (goal_x, top), (_, bottom) = grid.position(min(goals)), grid.position(max(goals))

    def as_the_crow_flies(cell: int) -> int:
        y, x = divmod(cell, grid.width)
        return (x - goal_x) ** 2 + max(top - y, 0, y - bottom) ** 2

    frontier = sorted((as_the_crow_flies(cell), 0, cell) for cell in grid.starts)
    unseen = bytearray(grid.passable)
    for cell in grid.starts:
        unseen[cell] = 0
    came_from: dict[int, int] = {}
    while True:
        _, steps, cell = heappop(frontier)
        if cell in goals:
            return taut(grid, route_to(cell, came_from))
        for other in grid.beside(cell):
            if unseen[other]:
                unseen[other], came_from[other] = 0, cell
                heappush(frontier, (as_the_crow_flies(other), steps + 1, other))


def taut(grid: Grid, route: Sequence[int]) -> Sequence[int]:
    """The route with its slack pulled out, as any player would, past the same obstacles."""
    while len(shorter := quick.shortest_route(_near(grid, route))) < len(route):
        route = shorter
    return route


def _near(grid: Grid, cells: Iterable[int]) -> Grid:
    passable = bytearray(len(grid.passable))
    for cell in cells:
        for other in (cell, *grid.beside(cell)):
            passable[other] = grid.passable[other]
    return grid._replace(passable=bytes(passable))
