"""Cuts: rules that every tour obeys, but that a fractional tour may break.

A cut names some groups of points, and says how often a tour must cross their borders in all.
"""

from collections.abc import Sequence
from itertools import chain, compress

import numpy as np
from numpy.typing import NDArray

from crowflies.algorithms.tours.branch_and_cut.support import Group
from crowflies.algorithms.tours.distances import Matrix

# One group makes a subtour cut. A comb is a handle, followed by its teeth.
Cut = tuple[Group, ...]

Indices = NDArray[np.intp]
Vector = NDArray[np.float64]

_SMALL_GROUP = 8
# All edges against all groups at once would take much memory on the largest boards.
_EDGES_AT_A_TIME = 500


def least_crossings(cut: Cut) -> int:
    teeth = len(cut) - 1
    return 3 * teeth + 1 if teeth else 2


def smaller_side(group: Group, size: int) -> Group:
    """A group and the rest of the points share one border. This picks one name for it."""
    is_smaller = (2 * len(group), 0 in group) < (size, True)
    return group if is_smaller else Group(range(size)) - group


def membership(groups: Sequence[Group], size: int) -> NDArray[np.bool_]:
    """A row for each point and a column for each group."""
    members = np.zeros((size, len(groups)), dtype=np.bool_)
    points = np.fromiter(chain.from_iterable(groups), dtype=np.intp)
    members[points, np.repeat(np.arange(len(groups)), [len(group) for group in groups])] = True
    return members


class CutTable:
    """Cuts as rows of a linear program: `coefficients @ weights + offsets >= least_crossings`.

    Every point has two edges, so a group's border is crossed twice for each of its points, less
    twice for each edge inside it. A small group has fewer edges inside than across, and is
    written that way to keep its row sparse.
    """

    def __init__(self, size: int) -> None:
        self.cuts: list[Cut] = []
        self.offsets: Vector = np.zeros(0)
        self._members = np.zeros((size, 0), dtype=np.bool_)
        self._small = np.zeros(0, dtype=np.bool_)
        self._counts: Indices = np.zeros(0, dtype=np.intp)

    def extend(self, cuts: Sequence[Cut]) -> None:
        groups = [group for cut in cuts for group in cut]
        offsets = [sum(2 * len(g) for g in cut if len(g) <= _SMALL_GROUP) for cut in cuts]
        self.cuts += cuts
        self.offsets = np.append(self.offsets, offsets)
        self._members = np.hstack([self._members, membership(groups, len(self._members))])
        self._small = np.append(self._small, [len(group) <= _SMALL_GROUP for group in groups])
        self._counts = np.append(self._counts, [len(cut) for cut in cuts])

    def keep(self, wanted: NDArray[np.bool_]) -> None:
        groups = np.repeat(wanted, self._counts)
        self.cuts = list(compress(self.cuts, wanted))
        self.offsets, self._counts = self.offsets[wanted], self._counts[wanted]
        self._members, self._small = self._members.compress(groups, axis=1), self._small[groups]

    def coefficients(self, a: Indices, b: Indices, first: int = 0) -> NDArray[np.int16]:
        """A row for each edge from `a` to `b`, and a column for each cut from `first` on."""
        skipped = self._counts[:first].sum()
        counts, small = self._counts[first:], self._small[skipped:]
        starts = counts.cumsum() - counts
        rows = np.empty((len(a), len(counts)), dtype=np.int16)
        for edge in range(0, len(a), _EDGES_AT_A_TIME):
            some = slice(edge, edge + _EDGES_AT_A_TIME)
            has_a, has_b = self._members[a[some], skipped:], self._members[b[some], skipped:]
            across, inside = (has_a ^ has_b) & ~small, has_a & has_b & small
            by_group = across.view(np.int8) - 2 * inside.view(np.int8)
            rows[some] = np.add.reduceat(by_group, starts, axis=1, dtype=np.int16)
        return rows

    def charges(self, prices: Vector) -> Matrix:
        """`coefficients @ prices` for every pair of points at once."""
        by_group = np.repeat(prices, self._counts)
        priced = by_group.nonzero()[0]
        members = self._members[:, priced].astype(np.float64)
        worth = members * by_group[priced]
        # An edge crosses a border once for each end inside, less twice if both are.
        ends = worth[:, ~self._small[priced]].sum(axis=1)
        charges: Matrix = ends[:, None] + ends - 2 * (worth @ members.T)
        return charges
