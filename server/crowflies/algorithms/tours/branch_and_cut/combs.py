"""Finding combs: a handle, and an odd number of separate teeth, each partly inside it.

Count a tour's crossings of the borders of the handle and of the teeth. Each tooth accounts for at
least three. But every border is crossed an even number of times, so there must be one more.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from operator import itemgetter

from crowflies.algorithms.tours.branch_and_cut.cuts import NOISE, Cut, Group, SupportGraph

# A cut that is broken by less than this hardly lifts the bound.
_WORTHWHILE = 0.01
# Two paths that are joined by this much make a promising tooth.
_HEAVY = 0.7
_SMALLEST_COMB = 6


def combs(support: SupportGraph) -> list[Cut]:
    """Look for blossoms, whose teeth are single edges, in ever coarser graphs until one has some.

    A node of a coarse graph is a group of points, so a blossom there is a comb with large teeth.
    """
    graph = support.copy()
    changed = list(graph.edges)
    while changed and len(graph.edges) >= _SMALLEST_COMB:
        blossoms = (_blossom(graph, handle) for handle in _handles(graph, changed))
        if found := [comb for comb in blossoms if comb]:
            return found
        changed = _coarsen(graph)
    return []


def _coarsen(graph: SupportGraph) -> list[int]:
    """Shrink some paths of whole edges to one node each, and return those nodes."""
    paths = list(graph.components(least=1 - NOISE))
    shrinking = [path for path in _promising(graph, paths) or paths if len(path) > 1]
    for first, *rest in shrinking:
        for node in rest:
            graph.merge(first, node)
    return [path[0] for path in shrinking]


def _promising(graph: SupportGraph, paths: list[list[int]]) -> list[list[int]]:
    """Pairs of paths that, once shrunk, would be the ends of a new heavy edge. Smallest first."""
    path_of = {node: index for index, path in enumerate(paths) for node in path}
    pairs = []
    for index, path in enumerate(paths):
        if len(path) > 1:
            joins: defaultdict[int, float] = defaultdict(float)
            for node in path:
                for other, weight in graph.edges[node].items():
                    joins[path_of[other]] += weight
            pairs += [
                (len(graph.points(path + paths[other])), index, other)
                for other, weight in joins.items()
                if weight > _HEAVY and other != index
            ]
    chosen: set[int] = set()
    for _, *pair in sorted(pairs):
        if chosen.isdisjoint(pair):
            chosen.update(pair)
    return [paths[index] for index in chosen]


def _handles(graph: SupportGraph, changed: list[int]) -> Iterator[Group]:
    """Groups of nodes with little doubt on their border, grown as in Kruskal's algorithm."""
    doubts = _doubts(graph, changed)
    edges = [(w, a, b) for a, near in doubts.edges.items() for b, w in near.items() if a < b]
    owner = {node: node for node in doubts.edges}
    # An edge inside a group counts twice, so this is odd just when the group's teeth are.
    heavy_ends = {node: sum(w > 0.5 for w in graph.edges[node].values()) for node in owner}
    for doubt, a, b in sorted(edges, key=itemgetter(0), reverse=True):
        kept, gone = owner[a], owner[b]
        if kept == gone:
            continue
        if len(doubts.groups[kept]) < len(doubts.groups[gone]):
            kept, gone = gone, kept
        for node in doubts.groups[gone]:
            owner[node] = kept
        doubts.merge(kept, gone)
        heavy_ends[kept] += heavy_ends[gone]
        # Making an even number of teeth odd costs at least 1 - 2 * doubt.
        room = (1 if heavy_ends[kept] % 2 else 2 * doubt) - _WORTHWHILE
        if len(doubts.groups[kept]) >= 3 and sum(doubts.edges[kept].values()) < room:
            yield doubts.groups[kept]


def _doubts(graph: SupportGraph, changed: list[int]) -> SupportGraph:
    """The fractional edges that hang together with these nodes, weighed by distance from whole."""
    edges: dict[int, dict[int, float]] = {}
    reached = list(changed)
    for node in reached:
        if node not in edges:
            near = graph.edges[node].items()
            edges[node] = {other: w if w < 0.5 else 1 - w for other, w in near if w < 1 - NOISE}
            reached += edges[node]
    return SupportGraph(edges, {node: Group([node]) for node in edges})


def _blossom(graph: SupportGraph, handle: Group) -> Cut | None:
    """The handle with its best teeth, if the fractional tour breaks that cut."""
    leaving = [(w, a, b) for a in handle for b, w in graph.edges[a].items() if b not in handle]
    teeth = {(a, b) for weight, a, b in leaving if weight > 0.5}
    slack = sum(w if w < 0.5 else 1 - w for w, _, _ in leaving) - 1
    if leaving and len(teeth) % 2 == 0:
        weight, a, b = min(leaving, key=lambda edge: abs(edge[0] - 0.5))
        teeth ^= {(a, b)}
        slack += abs(1 - 2 * weight)
    return _untangle(graph, handle, teeth) if slack < -_WORTHWHILE else None


def _untangle(graph: SupportGraph, handle: Group, teeth: set[tuple[int, int]]) -> Cut | None:
    """Where two teeth meet, drop both and move their shared node across the handle's border."""
    uses = Counter(node for tooth in teeth for node in tooth)
    handle ^= {node for node, times in uses.items() if times > 1}
    apart = [(a, b) for a, b in teeth if uses[a] == uses[b] == 1]
    if len(apart) < 3 or len(apart) % 2 == 0:
        return None
    if sum(map(graph.border, [handle, *apart])) > 3 * len(apart) + 1 - _WORTHWHILE:
        return None
    return (graph.points(handle), *sorted(map(graph.points, apart), key=min))
