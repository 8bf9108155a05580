"""Finding combs: a handle, and an odd number of separate teeth, each partly inside it.

A tour crosses the borders of a tooth and the handle three times a tooth. Every border is crossed
an even number of times, so with an odd number of teeth there must be one crossing more.
"""

from collections.abc import Iterator

from crowflies.algorithms.tours.branch_and_cut.cuts import Cut
from crowflies.algorithms.tours.branch_and_cut.support import NOISE, Support

_WORTHWHILE = 0.01


def combs(support: Support) -> Iterator[Cut]:
    """Blossoms, whose teeth are single edges, in ever coarser graphs, where they are combs."""
    graph = support.copy()
    while True:
        for handle in _handles(graph):
            if comb := _blossom(graph, handle):
                yield comb
        if not _coarsen(graph):
            return


def _coarsen(graph: Support) -> bool:
    merged = False
    for path in list(graph.components(least=1 - NOISE)):
        for node in path[1:]:
            graph.merge(path[0], node)
            merged = True
    return merged


def _handles(graph: Support) -> Iterator[set[int]]:
    """Groups joined by undecided edges, grown from the edges nearest to a half outwards."""
    undecided = sorted(
        (abs(weight - 0.5), a, b)
        for a, near in graph.edges.items()
        for b, weight in near.items()
        if a < b and weight < 1 - NOISE
    )
    group_of: dict[int, set[int]] = {}
    for _, a, b in undecided:
        one, other = group_of.setdefault(a, {a}), group_of.setdefault(b, {b})
        if one is not other:
            joined = one | other
            group_of.update(dict.fromkeys(joined, joined))
            if len(joined) >= 3:
                yield joined


def _blossom(graph: Support, handle: set[int]) -> Cut | None:
    """The handle with its best teeth, if the fractional tour breaks that cut."""
    leaving = [
        (weight, a, b) for a in handle for b, weight in graph.edges[a].items() if b not in handle
    ]
    teeth = {(a, b) for weight, a, b in leaving if weight > 0.5}
    slack = sum(min(weight, 1 - weight) for weight, _, _ in leaving) - 1
    if leaving and len(teeth) % 2 == 0:
        weight, a, b = min(leaving, key=lambda edge: abs(edge[0] - 0.5))
        teeth ^= {(a, b)}
        slack += abs(1 - 2 * weight)
    if slack > -_WORTHWHILE:
        return None
    return _untangle(graph, handle, sorted(teeth))


def _untangle(graph: Support, handle: set[int], teeth: list[tuple[int, int]]) -> Cut | None:
    """Where two teeth meet, drop both and move their shared node across the handle's border."""
    tooth_at: dict[int, tuple[int, int]] = {}
    for tooth in teeth:
        for node in tooth:
            if node in tooth_at:
                handle = handle ^ {node}
            tooth_at[node] = tooth
    apart = [(a, b) for a, b in teeth if (a in handle) != (b in handle)]
    ends = {node for tooth in apart for node in tooth}
    if len(apart) < 3 or len(apart) % 2 == 0 or len(ends) < 2 * len(apart):
        return None
    return (graph.points(handle), *sorted(map(graph.points, apart), key=min))
