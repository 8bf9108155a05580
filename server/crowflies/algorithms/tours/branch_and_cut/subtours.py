"""Finding subtour cuts: a tour must enter and leave every group of points."""

from collections.abc import Iterable, Iterator
from heapq import heappop, heappush

from crowflies.algorithms.tours.branch_and_cut.cuts import NOISE, Group, SupportGraph
from crowflies.algorithms.tours.distances import Matrix

_TOO_FEW = 2 - 1e-4


def clusters(distances: Matrix, shortest_first: Iterable[tuple[int, int]]) -> Iterator[Group]:
    """Groups with a moat around them. They are likely subtours, so their cuts can go in at once."""
    # Each point's group so far, and the longest edge that holds that group together.
    cluster_of = [(Group([point]), 0.0) for point in range(len(distances))]
    for a, b in shortest_first:
        one, other = cluster_of[a], cluster_of[b]
        # The free point of an open line is near to all, and would make them all one cluster.
        if one is not other and (moat := distances.item(a, b)) > 0:
            for group, longest in (one, other):
                if 3 <= len(group) <= len(distances) - 3 and longest < moat:
                    yield group
            joined = (one[0] | other[0], moat)
            for point in joined[0]:
                cluster_of[point] = joined


def plain_subtours(support: SupportGraph) -> Iterator[Group]:
    """Groups whose border weighs under 2, and that are quick to see. A separate loop always is."""
    graph = support.copy()
    yield from _shrink(graph, list(graph.edges))
    yield from separate_loops(graph)


def separate_loops(support: SupportGraph) -> list[Group]:
    """The pieces of a graph that is not all in one."""
    pieces = list(support.components())
    return [support.points(piece) for piece in pieces] if len(pieces) > 1 else []


def hidden_subtours(support: SupportGraph) -> Iterator[Group]:
    """If a connected graph has any border under 2, find one: Stoer and Wagner's minimum cut."""
    graph = support.copy()
    yield from _shrink(graph, list(graph.edges))
    # No cut that parts the last two nodes is lighter than the border of the last alone, so once
    # that is checked the two may merge.
    while len(graph.edges) > 2:
        *_, kept, gone = _most_attached_order(graph)
        graph.merge(kept, gone)
        yield from _shrink(graph, [kept])


def _shrink(graph: SupportGraph, waiting: list[int]) -> Iterator[Group]:
    """Merge nodes where that hides no light border (Padberg and Rinaldi), checking each."""
    while waiting and len(graph.edges) > 2:
        node = waiting.pop()
        if node not in graph.edges:
            continue
        near = graph.edges[node]
        border = sum(near.values())
        if border < _TOO_FEW:
            yield graph.groups[node]
        for other, weight in near.items():
            if 2 * weight >= max(border, 2) - NOISE or (
                weight >= 1 - NOISE and 2 * weight >= sum(graph.edges[other].values()) - NOISE
            ):
                graph.merge(node, other)
                waiting.append(node)
                break


def _most_attached_order(graph: SupportGraph) -> list[int]:
    """The nodes, each being the one most heavily joined to those before it."""
    attachment = dict.fromkeys(graph.edges, 0.0)
    queue = [(0.0, next(iter(attachment)))]
    order = []
    while queue:
        _, node = heappop(queue)
        if attachment.pop(node, None) is None:
            continue
        order.append(node)
        for other, weight in graph.edges[node].items():
            if other in attachment:
                attachment[other] += weight
                heappush(queue, (-attachment[other], other))
    return order
