"""Breadth-first search: visit the cells in order of their distance from the nearest start.

Every start enters the queue at distance 0, so one search does the work of one from each start.
Each cell enters at most once, so the time grows in step with the number of cells.
"""

from collections import deque
from collections.abc import Iterator

from crowflies.algorithms.choices import Choose, ties_with
from crowflies.algorithms.grids.grid import Searchable
from crowflies.algorithms.searching import SearchEvent, route_to


def breadth_first(grid: Searchable, choose: Choose[int] = next) -> Iterator[SearchEvent[int]]:
    goals = set(grid.goals)
    distance = dict.fromkeys(grid.starts, 0)
    came_from: dict[int, int] = {}
    frontier = deque(grid.starts)

    while frontier:
        # The oldest cell is the nearest, and any other at its distance would do as well.
        cell = choose(ties_with(frontier[0], frontier, distance.__getitem__))
        frontier.remove(cell)
        yield SearchEvent("visit", cell, distance[cell])
        if cell in goals:
            # Every nearer cell has been visited, and none was a goal.
            yield SearchEvent("arrive", cell, distance[cell], route_to(cell, came_from))
            return

        further = distance[cell] + 1
        found = [neighbour for neighbour in grid.neighbours(cell) if neighbour not in distance]
        for neighbour in found:
            distance[neighbour] = further
            came_from[neighbour] = cell
            frontier.append(neighbour)
        yield SearchEvent("discover", cell, distance[cell], found)
