"""Good tours without a proof. The shorter the best tour, the more of the search it cuts off."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from random import Random

import numpy as np

from crowflies.algorithms.tours.branch_and_cut.deadline import Deadline
from crowflies.algorithms.tours.distances import Matrix

_NEIGHBOURS = 7
_KICK_SPAN = 50
# A gain as small as rounding is none, and taking it could go round in circles.
_SURELY = 1 - 1e-14

# Points a, b, c, d, …, meaning: remove the edge ab, add bc, remove cd, and so on back to a.
Chain = tuple[int, ...]


class LocalSearch:
    """3-opt: swap two or three edges for shorter ones, looking only among near neighbours."""

    def __init__(self, distances: Matrix, deadline: Deadline) -> None:
        self.neighbours = _nearest(distances)
        self._distances = distances
        self._deadline = deadline
        self._tour: list[int] = []
        self._place = [0] * len(distances)

    @cached_property
    def _cost(self) -> list[list[float]]:
        # Python reads single numbers from lists several times faster than from arrays.
        return [row.tolist() for row in self._distances]

    @cached_property
    def _random(self) -> Random:
        return Random(0)

    def improve(self, tour: Sequence[int], kicks: int, suspects: Iterable[int]) -> list[int]:
        """Descend from the suspect points. Then kick, descend again, and keep what is no worse."""
        self._set(list(tour))
        self._descend(list(suspects))
        for _ in range(kicks):
            if self._deadline.passed():
                break
            before = self._tour
            loss, touched = self._kick()
            if self._descend(touched) < loss:
                self._set(before)
        return self._tour

    def _set(self, tour: list[int]) -> None:
        self._tour, place = tour, self._place
        for index, point in enumerate(tour):
            place[point] = index

    def _kick(self) -> tuple[float, list[int]]:
        """A double bridge, which turns three stretches BCD into DCB. No 3-opt move undoes it."""
        start = self._random.randrange(len(self._tour))
        tour = self._tour[start:] + self._tour[:start]
        i, j, k = sorted(self._random.sample(range(1, min(len(tour), _KICK_SPAN)), 3))
        self._set(tour[j:k] + tour[i:j] + tour[:i] + tour[k:])
        ends = [tour[index] for cut in (0, i, j, k) for index in (cut - 1, cut)]
        a, b, c, d, e, f, g, h = ends
        cost = self._cost
        added = cost[a][f] + cost[g][d] + cost[e][b] + cost[c][h]
        return added - cost[a][b] - cost[c][d] - cost[e][f] - cost[g][h], ends

    def _descend(self, waiting: list[int]) -> float:
        """Make moves from these points, and from those that they disturb. Returns the gain."""
        gained = 0.0
        while waiting and not self._deadline.passed():
            if move := next(self._moves(waiting.pop()), None):
                gain, chain = move
                gained += gain
                self._apply(chain)
                waiting += [point for point in chain if point not in waiting]
        return gained

    def _moves(self, a: int) -> Iterator[tuple[float, Chain]]:
        """Gainful chains from a. Lin and Kernighan's rule: follow only those that gain so far."""
        tour, place, cost, size = self._tour, self._place, self._cost, len(self._tour)
        for way in (1, -1):
            b = tour[(place[a] + way) % size]
            for c in self.neighbours[b]:
                if cost[b][c] >= cost[a][b]:
                    break
                for side in (-way, way):
                    d = tour[(place[c] + side) % size]
                    if d == b:
                        continue
                    removed, added = cost[a][b] + cost[c][d], cost[b][c]
                    if side != way and removed * _SURELY > added + cost[d][a]:
                        yield removed - added - cost[d][a], (a, b, c, d)
                    yield from self._third_swaps((a, b, c, d), way, side, removed, added)

    def _third_swaps(
        self, chain: Chain, way: int, side: int, removed: float, added: float
    ) -> Iterator[tuple[float, Chain]]:
        tour, place, cost, size = self._tour, self._place, self._cost, len(self._tour)
        a, b, c, d = chain
        for e in self.neighbours[d]:
            if added + cost[d][e] >= removed:
                break
            if e in (a, c):
                continue
            is_between = (place[e] - place[b]) * way % size <= (place[c] - place[b]) * way % size
            if side == way:
                # The stretch from b to c is now a loop, and the third swap must open it.
                steps = [1, -1] if is_between else []
            else:
                # That stretch is now reversed, and f must be the neighbour on the way to d.
                steps = [way] if is_between else [-way]
            for step in steps:
                f = tour[(place[e] + step) % size]
                out, back = removed + cost[e][f], added + cost[d][e] + cost[f][a]
                if out * _SURELY > back and f not in (a, d):
                    yield out - back, (*chain, e, f)

    def _apply(self, chain: Chain) -> None:
        """Break the tour at the chain's removed edges, and walk it again by the added ones."""
        size = len(self._tour)
        places = [self._place[point] for point in chain]
        # Each point of the chain ends a stretch, which runs away from its partner in the break.
        ways = [1 if (place - places[i ^ 1]) % size == 1 else -1 for i, place in enumerate(places)]
        around = sorted(range(len(chain)), key=lambda i: (places[i], -ways[i]))
        twice, walked, near = self._tour * 2, [], 0
        for _ in range(len(chain) // 2):
            way = ways[near]
            far = around[(around.index(near) + way) % len(chain)]
            first, last = (places[near], places[far])[::way]
            walked += twice[first : first + (last - first) % size + 1][::way]
            near = (far + (1 if far % 2 else -1)) % len(chain)
        self._set(walked)


def _nearest(distances: Matrix) -> list[list[int]]:
    """Each point's closest others, the closest first."""
    others = distances.copy()
    np.fill_diagonal(others, np.inf)
    ranked: list[list[int]] = others.argsort(axis=1)[
        :, : min(_NEIGHBOURS, len(others) - 1)
    ].tolist()
    return ranked
