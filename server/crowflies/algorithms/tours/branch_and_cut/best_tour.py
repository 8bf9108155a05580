"""The best tour found so far, and the guesses that try to replace it."""

from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from crowflies.algorithms.tours.branch_and_cut.cuts import NOISE, Indices, Link
from crowflies.algorithms.tours.branch_and_cut.deadline import Deadline
from crowflies.algorithms.tours.branch_and_cut.local_search import LocalSearch
from crowflies.algorithms.tours.distances import Matrix, route_length

# "Proven" means that no tour is shorter by more than this share of the length.
GAP = 1e-10
# Below this size the proof often comes sooner than a polished first tour would.
_POLISH_FROM = 150

Edge = tuple[int, int]


class BestTour:
    def __init__(self, distances: Matrix, deadline: Deadline) -> None:
        self._distances = distances
        self._is_whole = bool((distances == distances.round()).all())
        self._search = LocalSearch(distances, deadline)
        self.short_edges = short_edges(distances, self._search.neighbours)
        self.tour = greedy_tour(distances, self.short_edges)
        if len(distances) >= _POLISH_FROM:
            self.tour = self._search.improve(self.tour, len(distances) // 4, suspects=self.tour)
        self.length = route_length(distances, self.tour, closed=True)

    @property
    def to_beat(self) -> float:
        """A better tour is shorter than this. With whole numbers, it must save a whole unit."""
        return self.length - max(GAP * self.length, 0.99 if self._is_whole else 0.0)

    def likely_edges(self) -> tuple[Indices, Indices]:
        """The short edges and the tour's own, each from its lower point to its higher."""
        legs = zip(self.tour, self.tour[1:] + self.tour[:1], strict=True)
        edges = {*self.short_edges, *((a, b) if a < b else (b, a) for a, b in legs)}
        a, b = np.array(sorted(edges)).T
        return a, b

    def try_rounding(self, links: Sequence[Link], kicks: int) -> bool:
        """Make a tour from a fractional one's heaviest edges. Returns whether it is the best."""
        heaviest_first = sorted(links, key=lambda link: -link[2])
        tour = greedy_tour(self._distances, [(a, b) for a, b, _ in heaviest_first])
        if suspects := {point for *ends, weight in links if weight < 1 - NOISE for point in ends}:
            tour = self._search.improve(tour, kicks, suspects)
        length = route_length(self._distances, tour, closed=True)
        if length >= self.length:
            return False
        self.tour, self.length = tour, length
        return True


def short_edges(distances: Matrix, neighbours: list[list[int]]) -> list[Edge]:
    """The edges between neighbours, the shortest first."""
    edges = {(a, b) if a < b else (b, a) for a, near in enumerate(neighbours) for b in near}
    return sorted(edges, key=distances.item)


def greedy_tour(distances: Matrix, favourites: Iterable[Edge]) -> list[int]:
    """Join the points into one path: by the favourite edges in turn, then by the shortest."""
    # The paths so far, each under both of its ends.
    paths = {point: [point] for point in range(len(distances))}

    def edges() -> Iterator[Edge]:
        yield from favourites
        ends = list(paths)
        for edge in distances[np.ix_(ends, ends)].argsort(axis=None, kind="stable").tolist():
            yield ends[edge // len(ends)], ends[edge % len(ends)]

    path = paths[0]
    for a, b in edges():
        if a in paths and b in paths and paths[a] is not paths[b]:
            head, tail = paths.pop(a), paths.pop(b)
            path = (head if head[-1] == a else head[::-1]) + (tail if tail[0] == b else tail[::-1])
            if len(path) == len(distances):
                break
            paths[path[0]] = paths[path[-1]] = path
    return path
