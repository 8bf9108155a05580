"""Dijkstra's algorithm: always settle the nearest town that is not yet settled.

No cost is negative, so any other way to that town leaves through a town that is at least as far,
and cannot be quicker. With a heap, the search takes O(roads × log towns).
"""

from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass
from math import inf
from typing import Generic

from crowflies.algorithms.choices import Choose
from crowflies.algorithms.graphs.network import Network, Town, cost_of, network_of, require_towns
from crowflies.algorithms.searching import PriorityQueue, SearchEvent, route_to
from crowflies.algorithms.solution import NO_ROUTE, Solution
from crowflies.errors import InputError


def nearest_first(
    network: Network[Town], start: Town, goals: Container[Town] = (), choose: Choose[Town] = next
) -> Iterator[SearchEvent[Town]]:
    """Settles towns outwards from the start, until one is a goal or none is left."""
    settled = set()
    distance: dict[Town, float] = {start: 0}
    came_from: dict[Town, Town] = {}
    frontier: PriorityQueue[Town] = PriorityQueue()
    frontier.put(start, 0)

    while frontier:
        town = choose(frontier.least())
        frontier.remove(town)
        settled.add(town)
        yield SearchEvent("visit", town, distance[town])
        if town in goals:
            yield SearchEvent("arrive", town, distance[town], route_to(town, came_from))
            return

        for neighbour, cost in network[town].items():
            if neighbour in settled:
                continue
            further, known = distance[town] + cost, distance.get(neighbour, inf)
            if further < known:
                distance[neighbour] = further
                came_from[neighbour] = town
                frontier.put(neighbour, further)
            yield SearchEvent("relax", neighbour, further, (town,), known)


@dataclass(frozen=True)
class Tree(Generic[Town]):
    """The quickest ways from one town to each town that it can reach."""

    distance: dict[Town, float]
    came_from: dict[Town, Town]

    def route_to(self, town: Town) -> list[Town]:
        return route_to(town, self.came_from) if town in self.distance else []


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


def quickest(network: Network[Town], start: Town, goal: Town) -> Solution[Town]:
    for event in nearest_first(network, start, {goal}):
        if event.kind == "arrive":
            return Solution(cost_of(network, event.nodes), list(event.nodes))
    return Solution(NO_ROUTE, [])


def search(network: Network[Town], start: Town) -> Tree[Town]:
    tree: Tree[Town] = Tree({}, {})
    for kind, town, distance, previous, known in nearest_first(network, start):
        if kind == "visit":
            tree.distance[town] = distance
        elif distance < known:
            (tree.came_from[town],) = previous
    return tree
