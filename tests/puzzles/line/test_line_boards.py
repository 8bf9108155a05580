import math
from functools import cache
from itertools import combinations, pairwise
from statistics import mean

import networkx as nx
import numpy as np
import pytest

from crowflies.algorithms.tours.distances import distance_matrix
from crowflies.algorithms.tours.shortest import good_route, shortest_line
from crowflies.errors import InputError
from crowflies.puzzles.line.puzzle import PUZZLE
from crowflies.puzzles.points import generate
from crowflies.puzzles.protocol import LEVELS
from support.puzzles import lines
from support.puzzles.boards import generated


@cache
def solved(level):
    boards = [generated("line", level, seed) for seed in range(12)]
    return [(board, shortest_line(board.points)) for board in boards]


def assert_well_spaced(board):
    for number in (number for point in board.points for number in point):
        assert number == int(number)
        assert 15 <= number <= board.width - 15
    for (x, y), (u, v) in combinations(board.points, 2):
        assert max(abs(x - u), abs(y - v)) > 30


def least_clearance(points, route):
    """Found by walking along each leg, a unit at a time."""
    places, gaps = np.array([complex(*point) for point in points]), []
    for a, b in pairwise(route):
        walk = np.linspace(places[a], places[b], math.ceil(abs(places[b] - places[a])) + 1)
        gaps.append(abs(walk[:, None] - np.delete(places, [a, b])).min())
    return min(gaps)


def two_shortest_lengths(points):
    """Dynamic programming that keeps the two best. Each line is met in both directions."""
    count, legs = len(points), np.array([[math.dist(p, q) for q in points] for p in points])
    subsets = np.arange(1 << count)
    # table[visited, end] holds the two least lengths.
    table = np.full((len(subsets), count, 2), np.inf)
    table[1 << np.arange(count), np.arange(count), 0] = 0
    for size in range(1, count):
        layer = subsets[np.bitwise_count(subsets) == size]
        for p in range(count):
            visited = layer[layer >> p & 1 == 0]
            lengths = (table[visited] + legs[p, :, None]).reshape(len(visited), -1)
            table[visited | 1 << p, p] = np.sort(lengths)[:, :2]
    return sorted(table[-1].flat)[0:3:2]


def forks(board):
    graph = nx.from_numpy_array(distance_matrix(board.points))
    return sum(degree > 2 for _, degree in nx.minimum_spanning_tree(graph).degree)


@pytest.mark.parametrize(("level", "count"), list(zip(LEVELS, (7, 12, 20, 35), strict=True)))
def test_levels_are_well_spaced_and_can_be_drawn_in_straight_strokes(level, count):
    for board, best in solved(level):
        assert (board.width, board.height, board.level) == (360, 360, level)
        assert len(board.points) == count
        assert not PUZZLE.is_slow(board)
        assert_well_spaced(board)
        assert least_clearance(board.points, best.route) > 16


def test_a_few_points_spread_over_the_board():
    for board, _ in solved("easy"):
        assert min(math.dist(*pair) for pair in combinations(board.points, 2)) > 60


@pytest.mark.parametrize("level", ["easy", "medium"])
def test_the_best_line_beats_every_other_by_half_a_percent(level):
    for board, best in solved(level):
        first, second = two_shortest_lengths(board.points)
        assert first == pytest.approx(best.length)
        assert second >= 1.005 * first


@pytest.mark.parametrize("level", LEVELS[1:])
def test_greedy_fails_from_medium_up(level):
    for board, best in solved(level):
        greedy = lines.plain_squared_greedy(board.points)
        assert lines.length_of(board.points, greedy) >= 1.01 * best.length


def test_no_board_is_a_plain_arc_and_levels_get_harder():
    counts = [[forks(board) for board, _ in solved(level)] for level in LEVELS]
    assert min(map(min, counts)) >= 1
    assert all(mean(easier) < mean(harder) for easier, harder in pairwise(counts))


def test_a_seed_always_gives_the_same_board():
    assert PUZZLE.to_text(PUZZLE.generate("easy", 1, {})).split() == [
        "178,307",
        "215,142",
        "97,219",
        "292,179",
        "178,66",
        "307,43",
        "70,72",
    ]
    assert len({PUZZLE.generate("easy", seed, {}) for seed in (-1, 0, 1, 2**70)}) == 4


@pytest.mark.parametrize(
    "size",
    [
        {"points": 3},
        {"points": 4, "side": 100},
        {"points": 7, "side": 123},
        {"points": 12, "side": 161},
        {"points": 60, "side": 360},
        {"points": 60, "side": 2000},
        {"points": 200},
    ],
    ids=str,
)
def test_custom_boards_keep_the_rules_and_survive_export(size):
    board = PUZZLE.generate("medium", 5, size)
    assert len(board.points) == size["points"]
    assert board.width == board.height == size.get("side", board.width)
    assert PUZZLE.is_slow(board) == (size["points"] > 50)
    assert_well_spaced(board)
    assert least_clearance(board.points, good_route(distance_matrix(board.points))) > 16
    assert PUZZLE.from_text(PUZZLE.to_text(board)).points == board.points


def test_a_count_that_cannot_fit_is_refused_with_the_side_it_needs():
    with pytest.raises(InputError, match=r"200 points do not fit .* side of at least 654"):
        PUZZLE.generate("easy", 0, {"points": 200, "side": 360})


def test_generation_ends_where_no_board_is_fair(monkeypatch):
    monkeypatch.setattr(generate, "CLEARANCE", 1000)
    monkeypatch.setattr(generate, "_MOST_MOVES", 20)
    with pytest.raises(InputError, match="No fair board"):
        PUZZLE.generate("easy", 0, {})
