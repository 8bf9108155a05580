"""Maps of roads for tests, and NetworkX's view of them."""

from itertools import combinations

import networkx as nx

from crowflies.puzzles.roads.board import RoadsBoard
from support.chance import seeded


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


def boards(most_towns=7):
    """Maps with ties, free roads, fractions and islands."""

    def make(dice):
        towns, costs = dice.randint(2, most_towns), [1, 2, 3, 7, 0, 0.1, 0.2, 0.3]
        pairs = list(combinations(range(towns), 2))
        built = dice.sample(pairs, dice.randint(0, min(len(pairs), 2 * towns)))
        return board_of([(a, b, dice.choice(costs)) for a, b in built], towns)

    return seeded(make)
