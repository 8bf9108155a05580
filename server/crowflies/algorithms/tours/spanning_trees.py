"""A minimum spanning tree: the legs that join all the points for the least total length.

Split the points in two, in any way, and the shortest leg across the split is safe to take. Prim
splits his one tree from the rest, and Kruskal any tree of his forest from the rest. A line through
all the points is a spanning tree too, so no line or tour is shorter than the minimum one.
"""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from itertools import combinations, takewhile
from typing import NamedTuple

from crowflies.algorithms.choices import Choose, are_tied, ties_with
from crowflies.algorithms.tours.distances import Matrix

# The lower point comes first.
Leg = tuple[int, int]


def leg_between(a: int, b: int) -> Leg:
    return (a, b) if a < b else (b, a)


class Growth(NamedTuple):
    leg: Leg
    # The point that it adds to the tree.
    point: int
    # The legs that were compared: the shortest from the tree to each point outside it.
    candidates: list[Leg]


def prim(distances: Matrix, choose: Choose[Leg] = next) -> Iterator[Growth]:
    """Grow one tree from point 0, by the shortest leg that leaves it. It takes O(points²)."""
    length = distances.tolist()
    tree = [0]
    # For each point outside the tree, the nearest point inside it.
    nearest = dict.fromkeys(range(1, len(length)), 0)

    def gap(point: int) -> float:
        return float(length[point][nearest[point]])

    def shortest_legs() -> Iterator[Leg]:
        for outside in ties_with(min(nearest, key=gap), nearest, gap):
            for inside in ties_with(nearest[outside], tree, length[outside].__getitem__):
                yield leg_between(inside, outside)

    while nearest:
        a, b = choose(shortest_legs())
        point = a if a in nearest else b
        yield Growth((a, b), point, [leg_between(*pair) for pair in nearest.items()])
        tree.append(point)
        del nearest[point]
        for other in nearest:
            if length[other][point] < gap(other):
                nearest[other] = point


class Forest:
    """Which points are joined already. Each leads to its tree's root, as in union–find."""

    def __init__(self, count: int) -> None:
        self._parent = list(range(count))

    def root(self, point: int) -> int:
        while self._parent[point] != point:
            # Skipping a generation keeps the way short for next time.
            self._parent[point] = self._parent[self._parent[point]]
            point = self._parent[point]
        return point

    def closes_cycle(self, leg: Leg) -> bool:
        return self.root(leg[0]) == self.root(leg[1])

    def join(self, leg: Leg) -> None:
        self._parent[self.root(leg[0])] = self.root(leg[1])


class Trial(NamedTuple):
    leg: Leg
    # False where it would close a cycle.
    taken: bool


def kruskal(
    distances: Matrix, choose: Choose[Leg] = next, without: int | None = None
) -> Iterator[Trial]:
    """Try the legs from the shortest up, and take each that closes no cycle.

    The sort is most of the work, at O(legs × log legs). The tree leaves out the point `without`.
    """
    rows = distances.tolist()
    points = [point for point in range(len(rows)) if point != without]
    length = {(a, b): rows[a][b] for a, b in combinations(points, 2)}
    waiting = deque(sorted(length, key=length.__getitem__))
    forest = Forest(len(rows))

    for _ in range(len(points) - 1):
        while forest.closes_cycle(waiting[0]):
            yield Trial(waiting.popleft(), taken=False)
        tied = takewhile(lambda leg: are_tied(length[leg], length[waiting[0]]), waiting)
        leg = choose(leg for leg in tied if not forest.closes_cycle(leg))
        waiting.remove(leg)
        forest.join(leg)
        yield Trial(leg, taken=True)


def walk_round(tree: Iterable[Leg]) -> list[int]:
    """The points in the order that a walk round the tree, from point 0, first meets them.

    The walk takes each leg twice, and skipping a point that was met before never lengthens it.
    So this route is at most twice as long as the tree, and so as the shortest route.
    """
    neighbours = defaultdict(list)
    for a, b in tree:
        neighbours[a].append(b)
        neighbours[b].append(a)
    route, stack = [], [0]
    while stack:
        route.append(point := stack.pop())
        stack += sorted(set(neighbours[point]).difference(route), reverse=True)
    return route
