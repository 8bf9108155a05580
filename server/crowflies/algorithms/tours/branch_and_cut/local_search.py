"""Good tours without a proof. The shorter the best tour, the more of the search it cuts off."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random

import numpy as np

from crowflies.algorithms.tours.branch_and_cut.deadline import Deadline
from crowflies.algorithms.tours.distances import Matrix

_KICK_SPAN = 50


def nearest(costs: Matrix, count: int) -> list[list[int]]:
    """Each point's closest others, the closest first."""
    others = costs + np.diag(np.full(len(costs), np.inf))
    count = min(count, len(costs) - 1)
    close = np.argpartition(others, count - 1, axis=1)[:, :count]
    rows = np.arange(len(costs))[:, None]
    ranked: list[list[int]] = close[rows, others[rows, close].argsort(axis=1)].tolist()
    return ranked


def greedy_tour(costs: Matrix, favourites: Iterable[tuple[int, int]]) -> list[int]:
    """Take each edge that still fits: first the favourites, then the cheapest of the rest."""
    # The paths so far, each under both of its ends.
    paths = {point: [point] for point in range(len(costs))}

    def closing_edges() -> Iterator[tuple[int, int]]:
        ends = list(paths)
        for edge in costs[np.ix_(ends, ends)].argsort(axis=None).tolist():
            yield ends[edge // len(ends)], ends[edge % len(ends)]

    for edges in (favourites, closing_edges()):
        for a, b in edges:
            if a in paths and b in paths and paths[a] is not paths[b]:
                head, tail = paths.pop(a), paths.pop(b)
                path = (head if head[-1] == a else head[::-1]) + (
                    tail if tail[0] == b else tail[::-1]
                )
                if len(path) == len(costs):
                    return path
                paths[path[0]] = paths[path[-1]] = path
    return paths[0]


class LocalSearch:
    """3-opt: swap two or three edges for shorter ones, looking only among near neighbours."""

    def __init__(self, costs: Matrix, neighbours: list[list[int]], deadline: Deadline) -> None:
        self.neighbours = neighbours
        self._costs: list[list[float]] = costs.tolist()
        self._deadline = deadline
        self._random = Random(0)
        self._tour: list[int] = []
        self._place = [0] * len(costs)

    def improve(self, tour: Sequence[int], kicks: int = 0) -> list[int]:
        """Descend to a local optimum. Then kick it, descend again, and keep what is no worse."""
        self._set(list(tour))
        self._descend(list(tour))
        for _ in range(kicks if len(tour) >= 8 else 0):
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
        cost = self._costs
        added = cost[a][f] + cost[g][d] + cost[e][b] + cost[c][h]
        return added - cost[a][b] - cost[c][d] - cost[e][f] - cost[g][h], ends

    def _descend(self, waiting: list[int]) -> float:
        gained = 0.0
        while waiting and not self._deadline.passed():
            point = waiting.pop()
            if move := self._find_move(point, 1) or self._find_move(point, -1):
                gain, chain = move
                gained += gain
                self._apply(chain)
                waiting += [point for point in chain if point not in waiting]
        return gained

    def _find_move(self, a: int, way: int) -> tuple[float, list[int]] | None:
        """A gainful chain a, b, c, d, …: remove ab, add bc, remove cd, and so on back to a."""
        tour, place, cost, size = self._tour, self._place, self._costs, len(self._tour)
        b = tour[(place[a] + way) % size]
        for c in self.neighbours[b]:
            if cost[b][c] >= cost[a][b]:
                break
            to_c = (place[c] - place[b]) * way % size
            for side in (-way, way):
                d = tour[(place[c] + side) % size]
                if d == b or c == a:
                    continue
                removed, added = cost[a][b] + cost[c][d], cost[b][c]
                if side != way and removed * _SURELY > added + cost[d][a]:
                    return removed - added - cost[d][a], [a, b, c, d]
                for e in self.neighbours[d]:
                    if added + cost[d][e] >= removed:
                        break
                    inside = (place[e] - place[b]) * way % size <= to_c
                    if e == c or e == a or (side == way and not inside):
                        continue
                    steps = (1, -1) if side == way else (way,) if inside else (-way,)
                    for step in steps:
                        f = tour[(place[e] + step) % size]
                        out, back = removed + cost[e][f], added + cost[d][e] + cost[f][a]
                        if out * _SURELY > back and f != a and f != d:
                            return out - back, [a, b, c, d, e, f]
        return None

    def _apply(self, chain: list[int]) -> None:
        """Break the tour at the chain's removed edges, and walk it again by the added ones."""
        tour, size = self._tour, len(self._tour)
        places = [self._place[point] for point in chain]
        # An end is a place, and the way to walk from there that leads away from its break.
        ends = [(p, 1 if (p - places[i ^ 1]) % size == 1 else -1) for i, p in enumerate(places)]
        order = sorted(range(len(ends)), key=lambda i: (ends[i][0], -ends[i][1]))
        twice, walked, end = tour + tour, [], 0
        for _ in range(len(chain) // 2):
            start, way = ends[end]
            far = order[(order.index(end) + way) % len(order)]
            first, last = (start, places[far])[::way]
            walked += twice[first : first + (last - first) % size + 1][::way]
            end = (far + (1 if far % 2 else -1)) % len(chain)
        self._set(walked)


# A gain smaller than rounding is none, and taking it could go round in circles.
_SURELY = 1 - 1e-14
