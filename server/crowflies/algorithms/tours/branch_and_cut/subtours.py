"""Finding subtour cuts: a tour must enter and leave every group of points."""

from collections.abc import Iterator
from heapq import heappop, heappush

from crowflies.algorithms.tours.branch_and_cut.support import NOISE, Group, Support

_TOO_FEW = 2 - 1e-4


def subtours(support: Support) -> Iterator[Group]:
    """Groups whose border weighs under 2. If there are any, at least one is found."""
    pieces = list(support.components())
    if len(pieces) > 1:
        yield from map(support.points, pieces)
        return
    graph = support.copy()
    yield from _shrink(graph, list(graph.edges))
    # Stoer and Wagner's minimum cut: no cut that parts the last two nodes is lighter than the
    # border of the last alone, so once that is checked the two may merge.
    while len(graph.edges) > 2:
        *_, kept, gone = _most_attached_order(graph)
        graph.merge(kept, gone)
        yield from _shrink(graph, [kept])


def _shrink(graph: Support, waiting: list[int]) -> Iterator[Group]:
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


def _most_attached_order(graph: Support) -> list[int]:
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
