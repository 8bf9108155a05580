"""A fractional tour as a weighted graph, whose nodes can be merged."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass

Group = frozenset[int]
# Two points, and how much of the edge between them a fractional tour uses.
Link = tuple[int, int, float]

# Weights that differ by less than this are equal: the difference is the LP solver's rounding.
NOISE = 1e-6


@dataclass
class Support:
    """Each node stands for a group of points, and is named after one of them."""

    edges: dict[int, dict[int, float]]
    groups: dict[int, Group]

    @classmethod
    def of(cls, size: int, links: Iterable[Link]) -> "Support":
        edges: dict[int, dict[int, float]] = {point: {} for point in range(size)}
        for a, b, weight in links:
            edges[a][b] = edges[b][a] = weight
        return cls(edges, {point: frozenset([point]) for point in edges})

    def copy(self) -> "Support":
        return Support({node: near.copy() for node, near in self.edges.items()}, self.groups.copy())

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
