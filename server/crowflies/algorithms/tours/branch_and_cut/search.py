"""Branch-and-cut: raise a lower bound on all tours until it meets the best tour found.

1. Solve a linear program that allows fractions of edges. No tour costs less than it does.
2. Add cuts that its answer breaks, and solve again.
3. When cuts stop helping, split the tours into two branches, and treat each in the same way.
4. Close a branch once its bound reaches the best tour. When none is left, that tour is proven.
"""

import math
from collections.abc import Generator, Iterator, Sequence
from contextlib import suppress
from heapq import heappop, heappush
from itertools import count
from typing import Literal, NamedTuple

from crowflies.algorithms.solution import Progress, Solution
from crowflies.algorithms.tours.branch_and_cut.best_tour import GAP, BestTour
from crowflies.algorithms.tours.branch_and_cut.branching import choose_group, sides
from crowflies.algorithms.tours.branch_and_cut.combs import combs
from crowflies.algorithms.tours.branch_and_cut.cuts import Cut, Link, SupportGraph, smaller_side
from crowflies.algorithms.tours.branch_and_cut.deadline import Deadline, OutOfTimeError
from crowflies.algorithms.tours.branch_and_cut.relaxation import Limits, Relaxation, RelaxedAnswer
from crowflies.algorithms.tours.branch_and_cut.subtours import (
    clusters,
    hidden_subtours,
    plain_subtours,
    separate_loops,
)
from crowflies.algorithms.tours.distances import Matrix, route_length

# HiGHS's tolerances are absolute, so lengths are scaled until the best tour's mean leg is this.
_MEAN_LEG = 1e4
# Cuts have stalled when this many rounds of them close less than this share of the gap.
_STALL_ROUNDS = 10
_STALL_SHARE = 0.005
_ROUNDS_BETWEEN_GUESSES = 15
# Kicks are dear, and most searches end without them. One guess in this many has some.
_GUESSES_BETWEEN_KICKS = 12


# Found a better tour, solved the linear program, added cuts, split a branch, or closed one. The
# last milestone is the proof, or a stop without one.
MilestoneKind = Literal["tour", "solve", "cut", "split", "close", "proof", "stop"]


class Milestone(NamedTuple):
    kind: MilestoneKind
    # No tour is shorter than the bound, and `tour` is the best so far.
    bound: float
    length: float
    tour: list[int]
    # The fractional tour of a solve. It is empty where the branch allows none.
    links: Sequence[Link] = ()
    # The cuts added, or the one border that a split is about.
    cuts: Sequence[Cut] = ()

    def solution(self) -> Solution[int]:
        if self.kind == "proof":
            return Solution(self.length, self.tour)
        return Solution(self.length, self.tour, proven=False, lower_bound=self.bound)


class Branch(NamedTuple):
    """The lowest bound goes first, and among bounds that tie but for rounding, the newest."""

    rank: tuple[float, int]
    bound: float
    limits: Limits
    # The cuts that held up the bound. Work on other branches may have dropped them since.
    cuts: Sequence[Cut]


def shortest_tour(
    distances: Matrix, deadline: Deadline, progress: Progress | None = None
) -> Solution[int]:
    for milestone in branch_and_cut(distances, deadline):
        if progress:
            progress(milestone.bound, milestone.length)
    return milestone.solution()


def branch_and_cut(
    distances: Matrix, deadline: Deadline, head_start: bool = True
) -> Iterator[Milestone]:
    """The distances are symmetric, finite and not negative.

    A `head_start` guesses some cuts in advance. That saves time, but hides why they are needed.
    """
    if len(distances) <= 3:  # There is only one tour.
        tour = list(range(len(distances)))
        length = route_length(distances, tour, closed=True)
        yield Milestone("proof", length, length, tour)
        return
    best = BestTour(distances, deadline)
    bound = 0.0
    while best.length > 0:
        tree = _BranchTree(distances, best, deadline)
        with suppress(OutOfTimeError, _OutOfScaleError):
            yield from tree.search(head_start)
            if tree.is_proof():
                break
        bound = max(bound, tree.bound)
        if deadline.passed() or not tree.is_out_of_scale():
            yield Milestone("stop", bound, best.length, best.tour)
            return
    yield Milestone("proof", best.length, best.length, best.tour)


class _OutOfScaleError(Exception):
    """The best tour has shrunk so far that the search must start again on a finer scale."""


class _BranchTree:
    def __init__(self, distances: Matrix, best: BestTour, deadline: Deadline) -> None:
        self._distances, self._best = distances, best
        self._size = len(distances)
        self._first_length = best.length
        # An edge that is longer than a whole tour is of no use, and might overflow.
        costs = distances.clip(max=best.length) / best.length * (_MEAN_LEG * self._size)
        costs[distances > best.length] = math.inf
        self._relaxation = Relaxation(costs, deadline)
        self._branches = [Branch((0.0, 0), 0.0, {}, ())]
        # The lowest bound of the branch in hand, and of any that could be neither closed nor split.
        self._in_hand, self._unsettled = 0.0, math.inf
        self._root: RelaxedAnswer | None = None
        self._guesses = 0

    @property
    def _enough(self) -> float:
        """A bound this high shows that nothing beats the best tour."""
        return self._best.to_beat / self._first_length * (_MEAN_LEG * self._size)

    @property
    def bound(self) -> float:
        waiting = min((branch.bound for branch in self._branches), default=math.inf)
        lowest = min(self._in_hand, self._unsettled, waiting) / (_MEAN_LEG * self._size)
        # The first margin covers rounding, and the second the tours that GAP lets us pass over.
        return min(lowest * self._first_length * (1 - GAP), self._best.length) * (1 - GAP)

    def is_out_of_scale(self) -> bool:
        return self._best.length < self._first_length / 4

    def is_proof(self) -> bool:
        """Whether a search that ran to its end closed every branch."""
        return self._unsettled >= self._enough

    def search(self, head_start: bool) -> Iterator[Milestone]:
        yield self._milestone("tour")
        self._relaxation.add_edges(*self._best.likely_edges())
        if head_start:
            groups = clusters(self._distances, self._best.short_edges)
            self._relaxation.add_cuts((smaller_side(group, self._size),) for group in groups)
        ages = count(1)
        while self._branches:
            _, self._in_hand, limits, cuts = heappop(self._branches)
            if self._in_hand < self._enough:
                self._relaxation.add_cuts(cuts)
                for side in (yield from self._explore(limits)):
                    rank = (round(self._in_hand, 3), -next(ages))
                    cuts = self._relaxation.tight_cuts()
                    heappush(self._branches, Branch(rank, self._in_hand, {**limits, **side}, cuts))

    def _explore(self, limits: Limits) -> Generator[Milestone, None, Sequence[Limits]]:
        """Close a branch, or return the two sides that it splits into."""
        self._relaxation.restrict(limits)
        relaxed = yield from self._tighten()
        if self._in_hand < self._enough:
            yield from self._guess(relaxed)
        if self._in_hand >= self._enough:
            yield self._milestone("close")
            return ()
        if not limits and relaxed.links:
            self._root = relaxed
            self._rule_out_edges()
        group = choose_group(self._relaxation, relaxed, self._enough)
        if group is None:
            self._unsettled = min(self._unsettled, self._in_hand)
            return ()
        yield self._milestone("split", cuts=[(group,)])
        return sides(group)

    def _tighten(self) -> Generator[Milestone, None, RelaxedAnswer]:
        """Solve and cut, for as long as it helps."""
        bounds: list[float] = []
        while True:
            relaxed = self._relaxation.solve(self._enough)
            self._in_hand = max(self._in_hand, relaxed.bound)
            yield self._milestone("solve", links=relaxed.links)
            bounds.append(relaxed.bound)
            if len(bounds) % _ROUNDS_BETWEEN_GUESSES == 0 and self._in_hand < self._enough:
                yield from self._guess(relaxed)
            if self._in_hand >= self._enough or not relaxed.links:
                return relaxed
            self._relaxation.drop_idle_cuts()
            cuts = self._relaxation.add_cuts(self._broken_cuts(relaxed, self._has_stalled(bounds)))
            if not cuts:
                return relaxed
            yield self._milestone("cut", cuts=cuts)

    def _has_stalled(self, bounds: Sequence[float]) -> bool:
        if len(bounds) <= _STALL_ROUNDS:
            return False
        before = bounds[-1 - _STALL_ROUNDS]
        return bounds[-1] - before < _STALL_SHARE * (self._enough - before)

    def _broken_cuts(self, relaxed: RelaxedAnswer, stalled: bool) -> list[Cut]:
        """Subtours must always go. Combs only save branching, so they may be left."""
        support = SupportGraph.of(self._size, relaxed.links)
        cuts: list[Cut]
        if len(relaxed.links) == self._size:  # Every edge is whole.
            cuts = [(group,) for group in separate_loops(support)]
        else:
            cuts = [(group,) for group in plain_subtours(support)]
            cuts += [] if stalled else combs(support)
            cuts = cuts or [(group,) for group in hidden_subtours(support)]
        return [(smaller_side(first, self._size), *teeth) for first, *teeth in cuts]

    def _guess(self, relaxed: RelaxedAnswer) -> Iterator[Milestone]:
        self._guesses += 1
        kicks = 0 if self._guesses % _GUESSES_BETWEEN_KICKS else self._size // 3
        if self._best.try_rounding(relaxed.links, kicks):
            if self.is_out_of_scale():
                raise _OutOfScaleError
            yield self._milestone("tour")
            self._rule_out_edges()

    def _rule_out_edges(self) -> None:
        """Forget each edge that would lift the bound on all tours past the best one."""
        if self._root is not None:
            self._relaxation.rule_out(self._root.bound + self._root.reduced_costs > self._enough)

    def _milestone(
        self, kind: MilestoneKind, links: Sequence[Link] = (), cuts: Sequence[Cut] = ()
    ) -> Milestone:
        return Milestone(kind, self.bound, self._best.length, self._best.tour, links, cuts)
