"""Backtracking: try every route that never repeats a cell, and keep the shortest.

It forgets a cell on stepping back from it, so it may enter that cell again by countless other
ways. Pruning and the early stop help, but the time still grows exponentially with the open space.
"""

from collections.abc import Iterator
from functools import cache
from math import inf

from crowflies.algorithms.grids.grid import CellPosition, Searchable, estimator
from crowflies.algorithms.searching import SearchEvent


def backtracking(grid: Searchable) -> Iterator[SearchEvent[int]]:
    goals = set(grid.goals)
    unbeatable = min(map(estimator(grid), grid.starts), default=0)
    best = inf
    # It asks these of the same few cells, thousands of times each.
    position, neighbours = cache(grid.position), cache(grid.neighbours)
    # The route in hand. A dict keeps its order, and tells at once whether it passes a place.
    route: dict[CellPosition, int] = {}
    # A stack in place of recursion: the starts not yet tried, then the same for each route cell.
    frontier = [iter(grid.starts)]

    while frontier:
        cell = next((other for other in frontier[-1] if position(other) not in route), None)
        if cell is None:
            frontier.pop()
            if route:
                _, dead_end = route.popitem()
                yield SearchEvent("retreat", dead_end, len(route))
            continue

        distance = len(route)
        yield SearchEvent("visit", cell, distance)
        if distance >= best:
            yield SearchEvent("prune", cell, distance)
        elif cell in goals:
            best = distance
            yield SearchEvent("arrive", cell, distance, [*route.values(), cell])
            if best == unbeatable:
                return
        else:
            route[position(cell)] = cell
            frontier.append(iter(neighbours(cell)))
