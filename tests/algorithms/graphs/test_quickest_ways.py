import pickle
import random
from decimal import Decimal
from fractions import Fraction
from itertools import pairwise, product

import networkx as nx
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.sparse import csgraph

from crowflies.algorithms.graphs.all_pairs import NegativeCycleError, floyd_warshall
from crowflies.algorithms.graphs.dijkstra import dijkstra
from crowflies.algorithms.graphs.floyd_warshall import passes
from crowflies.algorithms.graphs.network import cost_of, network_of
from crowflies.errors import InputError


def maps(least_cost):
    town = st.integers(0, 7)
    return st.lists(st.tuples(town, town, st.integers(least_cost, 9)), min_size=1, max_size=18)


def graph_of(roads, directed):
    graph = nx.MultiDiGraph() if directed else nx.MultiGraph()
    graph.add_weighted_edges_from(roads)
    return graph


def assert_is_way(graph, found, start, goal, length):
    if length is None:
        assert (found.length, found.route) == (-1, [])
        return
    assert (found.route[0], found.route[-1]) == (start, goal)
    assert nx.is_simple_path(graph, found.route)
    assert found.length == pytest.approx(length)
    assert nx.path_weight(graph, found.route, "weight") == pytest.approx(length)


@given(maps(0), st.booleans())
def test_dijkstra_agrees_with_networkx(roads, directed):
    graph = graph_of(roads, directed)
    expected = dict(nx.all_pairs_bellman_ford_path_length(graph))
    for start, goal in product(graph, repeat=2):
        found = dijkstra(roads, start, goal, directed=directed)
        assert_is_way(graph, found, start, goal, expected[start].get(goal))


@settings(max_examples=300)
@given(maps(-3), st.booleans())
def test_floyd_warshall_agrees_with_networkx_or_names_a_true_negative_cycle(roads, directed):
    graph = graph_of(roads, directed)
    if nx.negative_edge_cycle(graph.to_directed()):
        with pytest.raises(NegativeCycleError) as caught:
            floyd_warshall(roads, directed=directed)
        cycle = caught.value.cycle
        assert cycle[0] == cycle[-1]
        assert len(set(cycle)) == len(cycle) - 1
        assert nx.path_weight(graph, cycle, "weight") == caught.value.cost < 0
        return
    pairs = floyd_warshall(roads, directed=directed)
    expected = dict(nx.all_pairs_bellman_ford_path_length(graph))
    for (i, start), (j, goal) in product(enumerate(pairs.towns), repeat=2):
        assert pairs.distances[i, j] == expected[start].get(goal, np.inf)
        assert_is_way(graph, pairs.between(start, goal), start, goal, expected[start].get(goal))


@given(maps(0), st.lists(st.integers(0, 9), min_size=8, max_size=8))
def test_the_fast_floyd_warshall_agrees_with_the_three_loops_and_their_routes(roads, heights):
    # Going downhill gives time back, so costs can be negative where no round trip is.
    roads = [(a, b, (cost + heights[b] - heights[a]) / 10) for a, b, cost in roads]
    network = network_of(roads, directed=True, towns=range(8))
    *_, (best, route, _, compared) = passes(network)
    pairs = floyd_warshall(roads, directed=True)
    assert compared == 8**3
    for (i, start), (j, goal) in product(enumerate(pairs.towns), repeat=2):
        way = route[start][goal]
        assert pairs.distances[i, j] == float(best[start][goal])
        assert pairs.between(start, goal).has_route == bool(way)
        if way:
            assert (way[0], way[-1], len(set(way))) == (start, goal, len(way))
            assert cost_of(network, way) == pairs.between(start, goal).length


def test_a_cost_of_minus_one_is_told_from_no_route():
    pairs = floyd_warshall([("A", "B", -1)], directed=True)
    there, back = pairs.between("A", "B"), pairs.between("B", "A")
    assert (there.length, there.has_route) == (-1, True)
    assert (back.length, back.has_route) == (-1, False)


@pytest.mark.parametrize("directed", [False, True])
def test_both_agree_with_scipy_on_a_large_map_with_free_roads(directed):
    rng = random.Random(1)
    graph = nx.gnm_random_graph(120, 400, seed=1, directed=directed)
    matrix = np.full((120, 120), np.inf)
    for a, b in graph.edges:
        matrix[a, b] = graph[a][b]["weight"] = rng.choice([0, rng.random(), rng.random()])
    roads = list(graph.edges.data("weight"))
    expected = csgraph.shortest_path(csgraph.csgraph_from_dense(matrix, np.inf), "D", directed)
    pairs = floyd_warshall(roads, directed=directed)
    np.testing.assert_allclose(pairs.distances, expected[np.ix_(pairs.towns, pairs.towns)])
    for start, goal in pairwise(pairs.towns):
        length = expected[start, goal] if expected[start, goal] < np.inf else None
        assert_is_way(graph, pairs.between(start, goal), start, goal, length)
        assert_is_way(graph, dijkstra(roads, start, goal, directed=directed), start, goal, length)


def test_a_negative_cycle_is_named_in_the_order_it_is_driven():
    roads = [("S", "A", 1), ("A", "B", 1), ("B", "C", -4), ("C", "A", 2)]
    with pytest.raises(InputError, match=r"C -> A -> B -> C .* costs -1") as caught:
        floyd_warshall(roads, directed=True)
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)


def test_decimals_that_cancel_are_no_negative_cycle():
    roads = [("A", "B", -0.1), ("B", "C", -0.2), ("C", "A", 0.3)]
    assert floyd_warshall(roads, directed=True).between("A", "C").length == -0.3


@pytest.mark.parametrize("cost", [0.2, np.float64(0.2), Decimal("0.2"), Fraction(1, 5)])
def test_costs_of_any_numeric_type_add_up_as_on_paper(cost):
    assert dijkstra([("A", "B", 0.1), ("B", "C", cost)], "A", "C").length == 0.3


def test_towns_may_be_anything_hashable_and_roads_any_iterable():
    roads = [(None, (1, 2), 1), (None, "x", 1), ((1, 2), 7, 1), ("x", 7, 5)]
    assert dijkstra(iter(roads), None, 7).route == [None, (1, 2), 7]
    assert floyd_warshall(iter(roads)).between(7, None).route == [7, (1, 2), None]


def test_a_long_chain_needs_no_recursion():
    assert dijkstra(((i, i + 1, 1) for i in range(5000)), 0, 5000).length == 5000


def test_dijkstra_sends_negative_costs_to_floyd_warshall():
    with pytest.raises(InputError, match="use Floyd–Warshall"):
        dijkstra([("A", "B", 1), ("C", "B", -1)], "A", "B", directed=True)


@pytest.mark.parametrize(
    "road",
    [
        ("A", "B"),
        None,
        ([], "B", 1),
        *(("A", "B", c) for c in ("3", None, np.nan, np.inf, 10**400)),
    ],
)
def test_a_malformed_road_is_named(road):
    with pytest.raises(InputError, match="Road 2"):
        dijkstra([("A", "B", 1), road], "A", "B")


def test_an_unknown_town_is_named():
    with pytest.raises(InputError, match="'Z'"):
        dijkstra([("A", "B", 1)], "A", "Z")
    with pytest.raises(InputError, match="'Z'"):
        floyd_warshall([]).between("Z", "Z")


def test_floyd_warshall_refuses_more_towns_than_its_limit():
    with pytest.raises(InputError, match=r"1,001 towns.*at most 1,000"):
        floyd_warshall((i, i + 1, 1) for i in range(1000))
