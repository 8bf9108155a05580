"""Breadth-first search: visit the cells in order of their distance from the nearest start.

Every start enters the queue at distance 0, so one search does the work of one from each start.
Each cell enters at most once, so the time grows in step with the number of cells.
"""

from collections import deque
from collections.abc import Iterator

from crowflies.algorithms.grids.events import Event, route_to
from crowflies.algorithms.grids.grid import Grid


def breadth_first(grid: Grid) -> Iterator[Event]:
    goals = set(grid.goals)
    distance = dict.fromkeys(grid.starts, 0)
    came_from: dict[int, int] = {}
    frontier = deque(grid.starts)

    while frontier:
        cell = frontier.popleft()
        yield Event("visit", cell, distance[cell])
        if cell in goals:
            # Every nearer cell has been visited, and none was a goal.
            yield Event("arrive", cell, distance[cell], route_to(cell, came_from))
            return

        found = [other for other in grid.neighbours(cell) if other not in distance]
        for other in found:
            distance[other] = distance[cell] + 1
            came_from[other] = cell
            frontier.append(other)
        yield Event("discover", cell, distance[cell], found)
