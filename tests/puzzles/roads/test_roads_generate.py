from functools import cache
from itertools import combinations, islice, takewhile
from math import dist
from statistics import mean

import networkx as nx
import numpy as np
import pytest
from scipy.spatial.distance import cdist

from crowflies.puzzles.protocol import LEVELS
from crowflies.puzzles.roads.puzzle import PUZZLE
from support.puzzles.boards import generated
from support.puzzles.roads import graph_of, least_time

SIZES = [*((level, None) for level in LEVELS), ("expert", 7), ("medium", 45)]


@cache
def sample(level, towns=None):
    if towns:
        return [PUZZLE.generate(level, seed, {"towns": towns}) for seed in range(4)]
    return [generated("roads", level, seed) for seed in range(20)]


def assert_is_readable(board):
    """Judged from 101 samples along each road, not by the generator's own geometry."""
    points = np.array(board.points)
    traces = np.array([np.linspace(points[a], points[b], 101) for a, b, _ in board.roads])
    labels = traces[:, 50]
    assert all(dist(p, q) >= 56 for p, q in combinations(board.points, 2))
    assert ((points >= 20) & (points <= board.width - 20)).all()
    for i, (a, b, _) in enumerate(board.roads):
        others = np.delete(traces, i, axis=0)
        assert gap(traces[i], np.delete(points, [a, b], axis=0)) >= 20
        assert gap(labels[[i]], points) >= 28
        assert gap(labels[[i]], others[:, 50]) >= 27
        assert gap(labels[[i]], others.reshape(-1, 2)) >= 14
    for (a, b, _), (c, d, _) in combinations(board.roads, 2):
        if len({a, b, c, d}) == 4:
            assert not cross(*(board.points[town] for town in (a, b, c, d)))


def gap(some, others):
    return cdist(some, others).min()


def cross(a, b, c, d):
    def turns_left(p, q, r):
        return (q[0] - p[0]) * (r[1] - p[1]) > (q[1] - p[1]) * (r[0] - p[0])

    return turns_left(a, c, d) != turns_left(b, c, d) and turns_left(a, b, c) != turns_left(a, b, d)


@pytest.mark.parametrize(("level", "towns"), SIZES)
def test_towns_roads_and_costs_keep_clear_of_each_other(level, towns):
    for board in sample(level, towns):
        assert_is_readable(board)


@pytest.mark.parametrize(("level", "towns"), list(zip(LEVELS, (7, 11, 16, 24), strict=True)))
def test_a_level_fits_a_phone_and_has_one_answer(level, towns):
    for board in sample(level):
        graph = graph_of(board)
        assert (board.width, board.height, len(board.points)) == (360, 360, towns)
        assert all(isinstance(cost, int) and 0 < cost < 100 for _, _, cost in board.roads)
        assert nx.is_connected(graph)
        assert len(list(nx.all_shortest_paths(graph, board.start, board.goal, "weight"))) == 1


@pytest.mark.parametrize(("level", "towns"), SIZES[1:])
def test_neither_the_fewest_roads_nor_the_shortest_looking_way_is_quickest(level, towns):
    for board in sample(level, towns):
        graph = graph_of(board)
        for a, b in graph.edges:
            graph[a][b]["look"] = dist(board.points[a], board.points[b])
        for measure in (None, "look"):
            for route in nx.all_shortest_paths(graph, board.start, board.goal, measure):
                assert nx.path_weight(graph, route, "weight") > least_time(board)


def test_each_level_has_longer_answers_and_more_close_rivals():
    def measures(board):
        graph = graph_of(board)
        routes = islice(nx.shortest_simple_paths(graph, board.start, board.goal, "weight"), 40)
        best = next(routes)
        most = 1.15 * nx.path_weight(graph, best, "weight")
        rivals = takewhile(lambda route: nx.path_weight(graph, route, "weight") <= most, routes)
        return len(best), len([best, *rivals])

    means = [[*map(mean, zip(*map(measures, sample(level)), strict=True))] for level in LEVELS]
    assert (np.diff(means, axis=0) > 0).all(), means


def test_the_largest_custom_map_fits_a_link():
    board = PUZZLE.generate("expert", 0, {"towns": 200})
    PUZZLE.validate(board)
    assert len(board.points) == 200
    assert board.names[25:28] == ["Z", "AA", "AB"]
