"""Maps of roads for tests, and NetworkX's view of them."""

from itertools import combinations

import networkx as nx
from hypothesis import strategies as st

from crowflies.puzzles.roads.board import RoadsBoard


def board_of(roads, towns, **changes):
    """A map from its first town to its last."""
    points = [(20 + 20 * (town % 16), 20 + 20 * (town // 16)) for town in range(towns)]
    fields = {"width": 360, "height": 360, "points": points, "start": 0, "goal": towns - 1}
    return RoadsBoard(roads=roads, **fields | changes)


def graph_of(board):
    graph = nx.empty_graph(len(board.points))
    graph.add_weighted_edges_from(board.roads)
    return graph


def least_time(board):
    times = nx.single_source_bellman_ford_path_length(graph_of(board), board.start)
    return times.get(board.goal, -1)


@st.composite
def boards(draw, most_towns=7):
    """Maps with ties, free roads, fractions and islands."""
    towns = draw(st.integers(2, most_towns))
    pairs = draw(st.lists(st.sampled_from(list(combinations(range(towns), 2))), unique=True))
    costs = st.sampled_from([1, 2, 3, 7, 0, 0.1, 0.2, 0.3])
    return board_of([(a, b, draw(costs)) for a, b in pairs], towns)
