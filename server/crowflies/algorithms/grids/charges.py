"""Routes that may break through a few blocked cells, at one charge for each.

The cell alone does not say where a search stands: it also matters how many charges are used. So
the grid is copied into a layer for each count, and a step into a blocked cell leads to the next
layer. On those `Layers`, any search works unchanged.
"""

from array import array
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from crowflies.algorithms.grids import quick
from crowflies.algorithms.grids.grid import CellPosition, Grid, positions
from crowflies.algorithms.grids.quick import UNREACHED
from crowflies.algorithms.solution import Solution
from crowflies.errors import InputError

MAX_CHARGES = 3
# The search with charges runs in Python, and takes some seconds on this many cells.
MAX_CELLS = 1_000_000


class ChargedGrid(NamedTuple):
    # Its passable cells are all that a route may enter, with a charge or without.
    ground: Grid
    # One byte a cell: 1 where entering takes a charge. A route's first cell counts too.
    blocked: bytes
    charges: int

    def spent(self, cells: Iterable[int]) -> int:
        return sum(self.blocked[cell] for cell in cells)

    def between(self, starts: Sequence[int], goals: Sequence[int], charges: int) -> "ChargedGrid":
        return ChargedGrid(self.ground.between(starts, goals), self.blocked, charges)


def charged(grid: Grid, whole: Grid, charges: int) -> ChargedGrid:
    """`whole` is the grid as it would be with every blocked cell opened."""
    size = len(grid.passable)
    if not charges:
        return ChargedGrid(grid, bytes(size), 0)
    if size > MAX_CELLS:
        raise InputError(f"This grid has {size:,} cells. With charges, the limit is {MAX_CELLS:,}.")
    # As one long integer, a whole grid takes a single `^`.
    blocked = int.from_bytes(grid.passable) ^ int.from_bytes(whole.passable)
    return ChargedGrid(whole, blocked.to_bytes(size), charges)


class Layers:
    """The graph of (cell, charges used), whose nodes are numbered `used * size + cell`."""

    def __init__(self, grid: ChargedGrid) -> None:
        self.ground, self.blocked, self.charges = grid
        self.size = len(self.blocked)
        self.starts = self._entering(self.ground.starts, used=0)
        layers = range(self.charges + 1)
        self.goals = [used * self.size + cell for used in layers for cell in self.ground.goals]

    def used(self, node: int) -> int:
        return node // self.size

    def position(self, node: int) -> CellPosition:
        return self.ground.position(node % self.size)

    def neighbours(self, node: int) -> list[int]:
        return self._entering(self.ground.neighbours(node % self.size), self.used(node))

    def _entering(self, cells: Iterable[int], used: int) -> list[int]:
        counts = ((cell, used + self.blocked[cell]) for cell in cells)
        return [count * self.size + cell for cell, count in counts if count <= self.charges]


def distances(
    grid: ChargedGrid, sources: Sequence[int], until: Iterable[int] = ()
) -> Sequence[Sequence[int]]:
    """`[k][cell]` is the fewest steps from a source with at most k charges, or UNREACHED.

    This is breadth-first search on the layers, with one saving: to come back to a cell, a route
    must have used fewer charges than any before it. It may stop once it has reached `until`.
    """
    ground, blocked, charges = grid
    if not charges and 1 not in blocked:
        return [quick.distances(ground, *sources)]
    steps = [array("i", [UNREACHED]) * len(blocked) for _ in range(charges + 1)]
    # A cell that cannot be entered counts as reached with no charges, so nothing improves on it.
    fewest = bytearray(ground.passable.replace(b"\1", bytes([charges + 1])))
    targets, distance = set(until), 0
    arrivals: list[tuple[Sequence[int], int]] = [(sources, 0)]
    while arrivals:
        frontier = []
        for cells, used_before in arrivals:
            for cell in cells:
                if (used := used_before + blocked[cell]) < fewest[cell]:
                    for allowed in range(used, fewest[cell]):
                        steps[allowed][cell] = distance
                    fewest[cell] = used
                    frontier.append((cell, used))
        if targets and any(cell in targets for cell, _ in frontier):
            break
        arrivals = [(ground.beside(cell), used) for cell, used in frontier]
        distance += 1
    return steps


def shortest_route(grid: ChargedGrid) -> Sequence[int]:
    """The cells of a shortest route, or none. Search from the goals, then walk down the labels."""
    ground, blocked, left = grid
    if 1 not in blocked:
        return quick.shortest_route(ground)
    to_goal = distances(grid, ground.goals, until=ground.starts)
    route: list[int] = []
    ways = ground.starts
    while reached := [cell for cell in ways if to_goal[left][cell] != UNREACHED]:
        cell = min(reached, key=to_goal[left].__getitem__)
        route.append(cell)
        ways = ground.beside(cell) if to_goal[left][cell] else []
        left -= blocked[cell]
    return route


def solve(grid: ChargedGrid) -> Solution[CellPosition]:
    route = shortest_route(grid)
    return Solution(len(route) - 1, positions(route, grid.ground.width))
