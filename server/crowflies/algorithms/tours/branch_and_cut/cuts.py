"""Cuts: rules that every tour obeys, but that a fractional tour may break.

A cut names some groups of points, and says how often a tour must cross their borders in all.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import compress

import numpy as np
from numpy.typing import NDArray

from crowflies.algorithms.tours.distances import Matrix

Group = frozenset[int]
# Two points, and how much of the edge between them a fractional tour uses.
Link = tuple[int, int, float]

# Weights that differ by less than this are equal: the difference is the LP solver's rounding.
NOISE = 1e-6

# One group makes a subtour cut. A comb is a handle, followed by its teeth.
Cut = tuple[Group, ...]

Indices = NDArray[np.intp]
Vector = NDArray[np.float64]

_SMALL_GROUP = 8
# Two ways to write a group: how many ends an edge must have in it to count, and what it counts as.
_INSIDE, _ACROSS = (2, -2), (1, 1)
# All edges against all groups at once would take much memory on the largest boards.
_EDGES_AT_A_TIME = 500


@dataclass
class SupportGraph:
    """The edges of a fractional tour. A node is a group of points, named after one of them."""

    edges: dict[int, dict[int, float]]
    groups: dict[int, Group]

    @classmethod
    def of(cls, size: int, links: Iterable[Link]) -> "SupportGraph":
        edges: dict[int, dict[int, float]] = {point: {} for point in range(size)}
        for a, b, weight in links:
            edges[a][b] = edges[b][a] = weight
        return cls(edges, {point: frozenset([point]) for point in edges})

    def copy(self) -> "SupportGraph":
        return SupportGraph(
            {node: near.copy() for node, near in self.edges.items()}, self.groups.copy()
        )

    def merge(self, kept: int, gone: int) -> None:
        """Make two nodes one. Edges that now run side by side add up."""
        self.groups[kept] |= self.groups.pop(gone)
        near = self.edges[kept]
        for other, weight in self.edges.pop(gone).items():
            del self.edges[other][gone]
            if other != kept:
                near[other] = self.edges[other][kept] = near.get(other, 0.0) + weight

    def points(self, nodes: Iterable[int]) -> Group:
        return Group().union(*(self.groups[node] for node in nodes))

    def border(self, nodes: Collection[int]) -> float:
        return sum(w for a in nodes for b, w in self.edges[a].items() if b not in nodes)

    def components(self, least: float = 0.0) -> Iterator[list[int]]:
        """The pieces that hang together by edges of at least this weight."""
        seen = set()
        for first in self.edges:
            if first in seen:
                continue
            seen.add(first)
            piece = [first]
            for node in piece:
                for other, weight in self.edges[node].items():
                    if other not in seen and weight >= least:
                        seen.add(other)
                        piece.append(other)
            yield piece


def least_crossings(cut: Cut) -> int:
    teeth = len(cut) - 1
    return 3 * teeth + 1 if teeth else 2


def smaller_side(group: Group, size: int) -> Group:
    """A group and the rest of the points share one border. This picks one name for it."""
    is_smaller = (2 * len(group), 0 in group) < (size, True)
    return group if is_smaller else Group(range(size)) - group


def membership(groups: Sequence[Group], size: int) -> NDArray[np.bool_]:
    """A row for each point and a column for each group."""
    members = bytearray(size * len(groups))
    for column, group in enumerate(groups):
        for point in group:
            members[point * len(groups) + column] = True
    return np.ndarray((size, len(groups)), np.bool_, members)


class CutTable:
    """Cuts as rows of a linear program: `coefficients @ weights + offsets >= least_crossings`.

    Every point has two edges, so a group's border is crossed twice for each of its points, less
    twice for each edge inside it. A small group has fewer edges inside than across, and is
    written that way to keep its row sparse.
    """

    def __init__(self, size: int) -> None:
        self.cuts: list[Cut] = []
        self.offsets: list[int] = []
        self._members = np.zeros((size, 0), dtype=np.bool_)
        self._ends = self._values = np.zeros(0, dtype=np.int8)
        self._counts: Indices = np.zeros(0, dtype=np.intp)

    def extend(self, cuts: Sequence[Cut]) -> None:
        groups = [group for cut in cuts for group in cut]
        forms = [_INSIDE if len(group) <= _SMALL_GROUP else _ACROSS for group in groups]
        ends, values = np.array(forms, dtype=np.int8).T
        self.cuts += cuts
        self.offsets += [sum([2 * len(g) for g in cut if len(g) <= _SMALL_GROUP]) for cut in cuts]
        members = membership(groups, len(self._members))
        self._members = np.concatenate([self._members, members], axis=1)
        self._ends = np.concatenate([self._ends, ends])
        self._values = np.concatenate([self._values, values])
        self._counts = np.concatenate([self._counts, [len(cut) for cut in cuts]])

    def keep(self, wanted: NDArray[np.bool_]) -> None:
        groups = wanted.repeat(self._counts)
        self.cuts = list(compress(self.cuts, wanted))
        self.offsets = list(compress(self.offsets, wanted))
        self._members, self._counts = self._members.compress(groups, axis=1), self._counts[wanted]
        self._ends, self._values = self._ends[groups], self._values[groups]

    def coefficients(self, a: Indices, b: Indices, first: int = 0) -> NDArray[np.int16]:
        """A row for each edge from `a` to `b`, and a column for each cut from `first` on."""
        skipped, counts = sum(map(len, self.cuts[:first])), self._counts[first:]
        members = self._members[:, skipped:].view(np.int8)
        rows = np.empty((len(a), len(counts)), dtype=np.int16)
        for edge in range(0, len(a), _EDGES_AT_A_TIME):
            some = slice(edge, edge + _EDGES_AT_A_TIME)
            ends = members.take(a[some], axis=0) + members.take(b[some], axis=0)
            by_group = (ends == self._ends[skipped:]) * self._values[skipped:]
            if len(counts) < members.shape[1]:  # A comb has several groups to add up.
                by_group = np.add.reduceat(by_group, counts.cumsum() - counts, 1, np.int16)
            rows[some] = by_group
        return rows

    def charges(self, prices: Vector) -> Matrix:
        """`coefficients @ prices` for every pair of points at once."""
        by_group = prices.repeat(self._counts)
        priced = by_group.nonzero()[0]
        members = self._members[:, priced].astype(np.float64)
        worth = members * by_group[priced]
        # An edge crosses a border once for each end inside, less twice if both are.
        ends = worth[:, self._ends[priced] == _ACROSS[0]].sum(axis=1)
        charges: Matrix = ends[:, None] + ends - 2 * (worth @ members.T)
        return charges
