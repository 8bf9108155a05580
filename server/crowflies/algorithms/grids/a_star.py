"""A*: visit first the cell with the least distance so far plus estimate of the distance left.

The estimate is never too high and changes by at most 1 a step. So a cell's distance is final when
it is visited, as in breadth-first search, but cells that lead away from the goal wait their turn.
"""

from collections.abc import Iterator
from math import inf

from crowflies.algorithms.choices import Choose
from crowflies.algorithms.grids.grid import Searchable, estimator
from crowflies.algorithms.searching import PriorityQueue, SearchEvent, route_to


def a_star(grid: Searchable, choose: Choose[int] = next) -> Iterator[SearchEvent[int]]:
    goals = set(grid.goals)
    estimate = estimator(grid)
    distance = dict.fromkeys(grid.starts, 0)
    came_from: dict[int, int] = {}
    frontier = PriorityQueue[int]()
    for start in grid.starts:
        frontier.put(start, estimate(start), tie_break=(estimate(start), start))

    while frontier:
        cell = choose(frontier.least())
        frontier.remove(cell)
        yield SearchEvent("visit", cell, distance[cell])
        if cell in goals:
            yield SearchEvent("arrive", cell, distance[cell], route_to(cell, came_from))
            return

        further = distance[cell] + 1
        found = [other for other in grid.neighbours(cell) if further < distance.get(other, inf)]
        for neighbour in found:
            distance[neighbour] = further
            came_from[neighbour] = cell
            # Of equal totals, the cell nearest a goal goes first.
            left = estimate(neighbour)
            frontier.put(neighbour, further + left, tie_break=(left, neighbour))
        yield SearchEvent("discover", cell, distance[cell], found)
