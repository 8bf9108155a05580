"""A*: visit first the cell with the least distance so far plus estimate of the distance left.

The estimate is never too high and changes by at most 1 a step. So a cell's distance is final when
it is visited, as in breadth-first search, but cells that lead away from the goal wait their turn.
"""

from collections.abc import Iterator
from heapq import heappop, heappush
from math import inf

from crowflies.algorithms.grids.events import Event, route_to
from crowflies.algorithms.grids.grid import Grid, estimator


def a_star(grid: Grid) -> Iterator[Event]:
    goals = set(grid.goals)
    estimate = estimator(grid)
    distance = dict.fromkeys(grid.starts, 0)
    came_from: dict[int, int] = {}
    # A heap of (total, estimate, cell): of equal totals, the cell nearest a goal goes first.
    frontier = sorted((estimate(start), estimate(start), start) for start in grid.starts)

    while frontier:
        total, left, cell = heappop(frontier)
        if total - left > distance[cell]:
            continue  # A shorter way to this cell was found after this entry was made.
        yield Event("visit", cell, distance[cell])
        if cell in goals:
            yield Event("arrive", cell, distance[cell], route_to(cell, came_from))
            return

        further = distance[cell] + 1
        found = [other for other in grid.neighbours(cell) if further < distance.get(other, inf)]
        for other in found:
            distance[other] = further
            came_from[other] = cell
            heappush(frontier, (further + estimate(other), estimate(other), other))
        yield Event("discover", cell, distance[cell], found)
