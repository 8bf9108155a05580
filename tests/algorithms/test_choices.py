"""An algorithm offers exactly the steps that tie, and stays right whichever is taken."""

from math import dist

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from crowflies.algorithms.graphs.dijkstra import nearest_first
from crowflies.algorithms.graphs.network import network_of
from crowflies.algorithms.grids.a_star import a_star
from crowflies.algorithms.grids.breadth_first import breadth_first
from crowflies.algorithms.grids.grid import Grid
from crowflies.algorithms.tours.distances import distance_matrix
from crowflies.algorithms.tours.greedy import greedy_moves
from support.puzzles import lines


def least(options, cost):
    lowest = min(map(cost, options))
    return sorted(option for option in options if cost(option) == lowest)


def check_search(search, graph, starts, goal, random, estimate=lambda node: 0):
    """Takes any step on offer, having worked out from the graph alone what should be."""
    true = nx.multi_source_dijkstra_path_length(graph, starts)
    visited = []

    def choose(offered):
        ways = [(start, 0) for start in starts]
        ways += [(b, true[a] + cost) for a, b, cost in graph.edges(visited, "weight", default=1)]
        waiting = [(node, distance) for node, distance in ways if node not in visited]
        expected = {node for node, _ in least(waiting, lambda way: way[1] + estimate(way[0]))}
        assert sorted(offered) == sorted(expected)
        visited.append(random.choice(sorted(expected)))
        return visited[-1]

    visits = [(event.node, event.distance) for event in search(choose) if event.kind == "visit"]
    assert visits == [(node, true[node]) for node in visited]
    assert visited[-1] == goal if goal in true else set(visited) == set(true)


@pytest.mark.parametrize("search", [breadth_first, a_star])
@given(walls=st.sets(st.integers(1, 23).filter(lambda cell: cell != 10)), random=st.randoms())
def test_a_grid_search_offers_every_cell_that_ties(search, walls, random):
    grid = Grid(5, bytes(cell not in walls for cell in range(25)), starts=[0, 10], goals=[24])
    graph = nx.convert_node_labels_to_integers(nx.grid_2d_graph(5, 5), ordering="sorted")
    graph.remove_nodes_from(walls)

    def estimate(cell):
        return 8 - sum(divmod(cell, 5)) if search is a_star else 0

    check_search(
        lambda choose: search(grid, choose), graph.to_directed(), {0, 10}, 24, random, estimate
    )


@given(st.lists(st.tuples(*[st.integers(0, 6)] * 2, st.integers(0, 3))), st.randoms())
def test_dijkstra_offers_every_town_that_ties(roads, random):
    network = network_of(roads, directed=True, towns=range(7))
    graph = nx.empty_graph(7, nx.MultiDiGraph)
    graph.add_weighted_edges_from(roads)
    check_search(lambda choose: nearest_first(network, 0, {6}, choose), graph, {0}, 6, random)


def test_times_that_tie_on_paper_tie_in_spite_of_rounding():
    network = network_of([("S", "A", 0.1), ("A", "B", 0.2), ("S", "C", 0.3)])
    events = nearest_first(network, "S", choose=min)
    assert [event.node for event in events if event.kind == "visit"] == ["S", "A", "B", "C"]


@given(st.integers(0, 100), st.randoms())
def test_nearest_neighbour_offers_every_point_that_ties(seed, random):
    points, route = lines.scattered(10, seed, side=5), [3]

    def choose(offered):
        left = set(range(10)) - set(route)
        expected = least(left, lambda point: round(dist(points[route[-1]], points[point]), 9))
        assert list(offered) == expected
        route.append(random.choice(expected))
        return route[-1]

    moves = list(greedy_moves(distance_matrix(points), 3, choose))
    assert [move.nearest for move in moves] == route[1:]
    assert [len(move.unvisited) for move in moves] == list(range(9, 0, -1))
