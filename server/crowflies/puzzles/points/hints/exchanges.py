"""Exchanging a few legs for those of the best route, where no simple change helps."""

from collections.abc import Iterator
from heapq import nlargest
from itertools import combinations
from typing import NamedTuple

from crowflies.algorithms.tours.distances import Matrix

# The search for an exchange follows this many chains at once, for this many legs each.
_CHAINS, _LONGEST_CHAIN = 40, 12
_MOST_PATCHES = 12

# The two points on either side of each point of a ring.
Neighbours = dict[int, tuple[int, int]]


class _Chain(NamedTuple):
    """A ring with one leg cut out, and the length saved so far, that leg included."""

    saving: float
    path: list[int]


def exchanges(distances: Matrix, ring: list[int], best: list[int]) -> Iterator[list[int]]:
    """Rings between two others that may be shorter than the first, small changes first."""
    wanted = _neighbours(best)
    yield from _chained(distances, ring, wanted)
    yield from _patched(_neighbours(ring), wanted)


def _neighbours(ring: list[int]) -> Neighbours:
    return {point: (ring[i - 1], ring[(i + 1) % len(ring)]) for i, point in enumerate(ring)}


def _chained(distances: Matrix, ring: list[int], wanted: Neighbours) -> Iterator[list[int]]:
    """Exchange one leg after another, as in Lin and Kernighan's method.

    Cut a leg, join the loose end to a point beside it in the best ring, cut a leg there to free a
    new end, and go on until closing the ring pays.
    """
    cuts = (ring[i:] + ring[:i] for i in range(len(ring)) if ring[i - 1] not in wanted[ring[i]])
    chains = [_Chain(distances[p[0], p[-1]], p) for cut in cuts for p in (cut, cut[::-1])]
    for _ in range(_LONGEST_CHAIN):
        chains = [longer for chain in chains for longer in _longer(distances, chain, wanted)]
        for saving, path in chains:
            if saving > distances[path[0], path[-1]]:
                yield path
        chains = nlargest(_CHAINS, chains)


def _longer(distances: Matrix, chain: _Chain, wanted: Neighbours) -> Iterator[_Chain]:
    saving, path = chain
    for target in wanted[path[-1]]:
        at = path.index(target)
        freed = path[at + 1]
        if freed not in wanted[target]:
            gain = distances[target, freed] - distances[path[-1], target]
            yield _Chain(saving + gain, path[: at + 1] + path[:at:-1])


def _patched(drawn: Neighbours, wanted: Neighbours) -> Iterator[list[int]]:
    """Follow the best ring in one or two patches. A patch alone may split the ring in two."""
    patches = sorted(_patches(drawn, wanted), key=len)[:_MOST_PATCHES]
    for points in sorted([*patches, *(a | b for a, b in combinations(patches, 2))], key=len):
        mixed = drawn | {point: wanted[point] for point in points}
        ring = [0, mixed[0][1]]
        while ring[-1] != 0:
            one, other = mixed[ring[-1]]
            ring.append(other if one == ring[-2] else one)
        if len(ring) > len(drawn):
            yield ring[:-1]


def _patches(drawn: Neighbours, wanted: Neighbours) -> Iterator[set[int]]:
    """The groups of points that are joined by legs on which the two rings differ."""
    differing = {p: others for p in drawn if (others := {*drawn[p]} ^ {*wanted[p]})}
    while differing:
        patch, frontier = set(), [min(differing)]
        while frontier:
            patch.add(point := frontier.pop())
            frontier += differing.pop(point, ())
        yield patch
