"""A first tour, built by taking each edge that still fits."""

from collections.abc import Iterable, Iterator

import numpy as np

from crowflies.algorithms.tours.distances import Matrix

Edge = tuple[int, int]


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
