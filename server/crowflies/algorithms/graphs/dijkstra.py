"""Dijkstra's algorithm: always settle the nearest town that is not yet settled.

No cost is negative, so any other way to that town leaves through a town that is at least as far,
and cannot be quicker. With a heap, the search takes O(roads × log towns).
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import count
from math import inf
from typing import Generic

from crowflies.algorithms.graphs.network import Network, Town, cost_of, network_of, require_towns
from crowflies.algorithms.solution import NO_ROUTE, Solution
from crowflies.errors import InputError


@dataclass(frozen=True)
class Settled(Generic[Town]):
    """The distance to a town has become final."""

    town: Town
    distance: float


@dataclass(frozen=True)
class Relaxed(Generic[Town]):
    """A road has offered its far end a distance, to compare with the one that was known."""

    town: Town
    neighbour: Town
    offered: float
    known: float


@dataclass(frozen=True)
class Tree(Generic[Town]):
    """The quickest ways from one town to each town that was settled."""

    distance: dict[Town, float]
    came_from: dict[Town, Town]

    def route_to(self, town: Town) -> list[Town]:
        if town not in self.distance:
            return []
        route = [town]
        while route[-1] in self.came_from:
            route.append(self.came_from[route[-1]])
        return route[::-1]


def dijkstra(
    roads: Iterable[tuple[Town, Town, float]], start: Town, goal: Town, *, directed: bool = False
) -> Solution[Town]:
    """The quickest route over `(from, to, cost)` roads, none of whose costs may be negative.

    Where there is none, the route is empty and its length is -1.
    """
    network = network_of(roads, directed=directed)
    require_towns(network, start, goal)
    for town, exits in network.items():
        for neighbour, cost in exits.items():
            if cost < 0:
                raise InputError(
                    f"The road from {town!r} to {neighbour!r} costs {cost}. "
                    "Dijkstra's algorithm cannot take negative costs: use Floyd–Warshall."
                )
    return quickest(network, start, goal)


def quickest(
    network: Network[Town],
    start: Town,
    goal: Town,
    watch: Callable[[Settled[Town] | Relaxed[Town]], None] | None = None,
) -> Solution[Town]:
    route = search(network, start, {goal}, watch).route_to(goal)
    return Solution(cost_of(network, route) if route else NO_ROUTE, route)


def search(
    network: Network[Town],
    start: Town,
    goals: set[Town] | None = None,
    watch: Callable[[Settled[Town] | Relaxed[Town]], None] | None = None,
) -> Tree[Town]:
    """Settles towns outwards from the start, until one is a goal or none is left."""
    settled: dict[Town, float] = {}
    known: dict[Town, float] = {start: 0}
    came_from: dict[Town, Town] = {}
    # The ticket breaks ties, so that towns themselves need no order.
    ticket = count()
    frontier = [(known[start], next(ticket), start)]

    while frontier:
        distance, _, town = heappop(frontier)
        if town in settled:
            continue  # An old entry: a quicker way here was found after it joined the heap.
        settled[town] = distance
        if watch:
            watch(Settled(town, distance))
        if goals and town in goals:
            break
        for neighbour, cost in network[town].items():
            if neighbour in settled:
                continue
            offered = distance + cost
            if watch:
                watch(Relaxed(town, neighbour, offered, known.get(neighbour, inf)))
            if offered < known.get(neighbour, inf):
                known[neighbour] = offered
                came_from[neighbour] = town
                heappush(frontier, (offered, next(ticket), neighbour))

    return Tree(settled, came_from)
