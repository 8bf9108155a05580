"""The quickest ways between all towns: the fast twin of `floyd_warshall.py`, which explains it.

NumPy runs the two inner loops, so that 1,000 towns take seconds and not minutes. It keeps only the
costs, and a route is worked out from them when it is asked for.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic

import numpy as np

from crowflies.algorithms.graphs.dijkstra import quickest
from crowflies.algorithms.graphs.network import Network, Town, cost_of, network_of, require_towns
from crowflies.algorithms.solution import NO_ROUTE, Solution
from crowflies.algorithms.tours.distances import Matrix
from crowflies.errors import InputError

MAX_TOWNS = 1000


class NegativeCycleError(InputError):
    """Going round `cycle`, which ends where it begins, has a `cost` below zero."""

    def __init__(self, cycle: list[Any], cost: float) -> None:
        super().__init__(cycle, cost)
        self.cycle, self.cost = cycle, cost

    def __str__(self) -> str:
        return (
            f"The roads {' -> '.join(map(str, self.cycle))} form a negative cycle. "
            f"Each lap costs {self.cost}, so no route is the quickest."
        )


@dataclass(frozen=True, eq=False, repr=False)
class AllPairs(Generic[Town]):
    """The quickest ways between all towns, by way of only the first `_stopovers` of them."""

    _network: Network[Town]
    _scaled: Matrix
    _scale: int
    _stopovers: int

    @cached_property
    def towns(self) -> list[Town]:
        """In the order in which the roads first name them."""
        return list(self._network)

    @cached_property
    def distances(self) -> Matrix:
        """From `towns[i]` to `towns[j]` at `[i, j]`, and infinite where there is no route."""
        return self._scaled / self._scale

    def between(self, start: Town, goal: Town) -> Solution[Town]:
        """The quickest route. Where there is none it is empty, and its length is -1."""
        require_towns(self._network, start, goal)
        route = quickest(self._waste(start, goal), start, goal).route
        return Solution(cost_of(self._network, route) if route else NO_ROUTE, route)

    def _waste(self, start: Town, goal: Town) -> Network[Town]:
        """What each road loses against the quickest way to the goal.

        A quickest route is one that wastes nothing. Following it this way, unlike following a
        table of next towns, cannot be led in circles by rounding.
        """
        column = self.distances[:, self.towns.index(goal)].tolist()
        left = dict(zip(self.towns, column, strict=True)) | {goal: 0}
        allowed = {town for town in [*self.towns[: self._stopovers], goal] if left[town] < np.inf}
        return {
            a: {b: max(0, cost + left[b] - left[a]) for b, cost in exits.items() if b in allowed}
            for a, exits in self._network.items()
            if a in allowed or a == start
        }

    def _negative_cycle(self) -> NegativeCycleError:
        """The cheapest way out of the next stopover and back to it."""
        k = self._stopovers
        town = self.towns[k]
        exits = self._network[town]
        back = dict(zip(self.towns[:k], self.distances[:k, k], strict=True)) | {town: 0}
        first = min((b for b in exits if b in back), key=lambda b: exits[b] + back[b])
        cycle = [town, *self.between(first, town).route]
        return NegativeCycleError(cycle, cost_of(self._network, cycle))


def floyd_warshall(
    roads: Iterable[tuple[Town, Town, float]], *, directed: bool = False
) -> AllPairs[Town]:
    """The quickest ways between all towns of `(from, to, cost)` roads. Costs may be negative.

    Raises NegativeCycleError where a round trip costs less than nothing, as a two-way road with a
    negative cost does.
    """
    network = network_of(roads, directed=directed)
    if len(network) > MAX_TOWNS:
        raise InputError(
            f"There are {len(network):,} towns, and Floyd–Warshall takes at most {MAX_TOWNS:,}."
        )
    best, scale = _in_whole_numbers(_direct_costs(network))
    for k in range(len(network)):
        if best[k, k] < 0:
            raise AllPairs(network, best, scale, k)._negative_cycle()
        np.minimum(best, best[:, [k]] + best[[k], :], out=best)
    return AllPairs(network, best, scale, len(network))


def _direct_costs(network: Network[Town]) -> Matrix:
    index = {town: i for i, town in enumerate(network)}
    costs = np.full((len(index), len(index)), np.inf)
    for town, exits in network.items():
        costs[index[town], [index[neighbour] for neighbour in exits]] = list(exits.values())
    np.fill_diagonal(costs, np.minimum(costs.diagonal(), 0))
    return costs


def _in_whole_numbers(costs: Matrix) -> tuple[Matrix, int]:
    """The costs in tenths, hundredths or whatever makes them whole, so that sums are exact.

    In binary, 0.3 − 0.1 − 0.2 is just below zero, and would pass for a negative cycle.
    """
    finite = costs[np.isfinite(costs)]
    for scale in (10**places for places in range(10)):
        if np.array_equal(np.round(finite * scale) / scale, finite):
            return np.round(costs * scale), scale
    return costs, 1
