"""What the searches share. Read `breadth_first`, then `dijkstra`, then `a_star`.

Each keeps a `frontier` of the nodes that it has reached but not visited, the `distance` to each
node, and the node that each `came_from`. They differ in which node they visit next.
"""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from heapq import heappop, heappush
from itertools import count
from math import inf
from typing import Generic, Literal, NamedTuple, TypeVar

from crowflies.algorithms.choices import ties_with

# A cell of a grid, or a town.
NodeT = TypeVar("NodeT", bound=Hashable)


class SearchEvent(NamedTuple, Generic[NodeT]):
    kind: Literal[
        "visit",  # The search turns to `node`.
        "discover",  # From `node` it puts `nodes` on the frontier.
        "relax",  # A road from the one town in `nodes` offers `node` a distance, to beat `known`.
        "prune",  # It gives up at `node`, since the route so far is too long to win.
        "retreat",  # It steps back from `node`, having tried every way on.
        "arrive",  # `node` is a goal, and `nodes` is the best route so far.
    ]
    node: NodeT
    # From a start to `node`, along the route by which the search came.
    distance: float
    nodes: Sequence[NodeT] = ()
    known: float = inf


class PriorityQueue(Generic[NodeT]):
    """A heap in which a node's priority may be lowered, by putting the node in again."""

    def __init__(self) -> None:
        self._priority: dict[NodeT, float] = {}
        self._heap: list[tuple[float, tuple[int, ...], int, NodeT]] = []
        self._arrivals = count()

    def __len__(self) -> int:
        return len(self._priority)

    def put(self, node: NodeT, priority: float, tie_break: tuple[int, ...] = ()) -> None:
        self._priority[node] = priority
        heappush(self._heap, (priority, tie_break, next(self._arrivals), node))

    def remove(self, node: NodeT) -> None:
        del self._priority[node]

    def least(self) -> Iterator[NodeT]:
        """The nodes of least priority. The first has the least tie-break, or has waited longest."""
        while self._priority.get(self._heap[0][-1]) != self._heap[0][0]:
            heappop(self._heap)  # Its node has been removed, or put in again.
        return ties_with(self._heap[0][-1], self._priority, self._priority.__getitem__)


def route_to(node: NodeT, came_from: Mapping[NodeT, NodeT]) -> list[NodeT]:
    """Follow the trail back to a start, which is a node that came from nowhere."""
    route = [node]
    while route[-1] in came_from:
        route.append(came_from[route[-1]])
    return route[::-1]
