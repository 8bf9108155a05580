"""The Floyd–Warshall algorithm: allow one more town as a stopover, until all are allowed.

Once town k is allowed, the quickest way from i to j either avoids k, and is known already, or is
the quickest way from i to k followed by the quickest from k to j. Costs may be negative, so long
as no round trip is. It takes O(towns³). `all_pairs.py` has a fast twin, for large tables.
"""

from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

from crowflies.algorithms.graphs.network import Network


class Improvement(NamedTuple):
    """The way from i to j through the stopover beat the `known` one, at comparison `compared`."""

    i: int
    j: int
    known: Decimal
    compared: int


class Pass(NamedTuple):
    """The tables once a stopover is allowed. The next pass changes them in place."""

    best: list[list[Decimal]]
    route: list[list[tuple[int, ...]]]
    improvements: list[Improvement]
    # Pairs compared so far, in all passes.
    compared: int


def passes(network: Network[int]) -> Iterator[Pass]:
    """The roads alone, and then a pass for each of the towns, which are numbered from 0."""
    towns = range(len(network))
    # In decimals, 0.1 + 0.7 does not pass for less than 0.8.
    best = [[Decimal("Infinity") for _ in towns] for _ in towns]
    route: list[list[tuple[int, ...]]] = [[() for _ in towns] for _ in towns]
    for i in towns:
        for j, cost in network[i].items():
            best[i][j], route[i][j] = Decimal(repr(cost)), (i, j)
        best[i][i], route[i][i] = Decimal(0), (i,)
    compared = 0
    yield Pass(best, route, [], compared)

    for k in towns:
        improvements = []
        for i in towns:
            for j in towns:
                compared += 1
                if best[i][k] + best[k][j] < best[i][j]:
                    improvements.append(Improvement(i, j, best[i][j], compared))
                    best[i][j] = best[i][k] + best[k][j]
                    route[i][j] = route[i][k] + route[k][j][1:]
        yield Pass(best, route, improvements, compared)
