"""Rules, hints and replays."""

from itertools import combinations, pairwise

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from crowflies.puzzles.roads.puzzle import PUZZLE
from crowflies.puzzles.roads.replays import floyd_warshall
from crowflies.puzzles.roads.rules import amount
from support.puzzles.boards import generated
from support.puzzles.replays import Picture, apply, rebuild
from support.puzzles.roads import board_of, boards, graph_of, least_time

# Two triangles in a row, A-B-C and C-D-E, each quicker the long way round, then E-F.
MAP = board_of([(0, 1, 1), (1, 2, 1), (0, 2, 5), (2, 3, 1), (3, 4, 1), (2, 4, 4), (4, 5, 1)], 6)
ISLANDS = board_of([(0, 1, 1), (2, 3, 1)], 4)


def solve(board):
    return PUZZLE.solve(board, 1, lambda *_: None)


def replay(board, name):
    *steps, outcome = PUZZLE.replays[name].run(board)
    return steps, outcome


def holds(region, town):
    x, y = MAP.points[town]
    return region.x < x < region.x + region.width and region.y < y < region.y + region.height


@pytest.mark.parametrize(
    ("route", "length"),
    [([0, 2, 4, 5], 10), ([5, 4, 2, 0], 10), ([0, 1, 0, 2, 4, 5], 12), ([], -1)],
)
def test_a_route_along_roads_is_valid_either_way_round(route, length):
    assert PUZZLE.fault(MAP, route) is None
    assert PUZZLE.length(MAP, route) == length


@pytest.mark.parametrize(
    ("route", "message", "town"),
    [
        ([0, 1, 4, 5], "No road joins B to E.", 4),
        ([0, 0], "No road joins A to itself.", 0),
        ([0, 2], "Your route stops at C, not at F.", 2),
        ([3, 4, 5], "Your route stops at D, not at A.", 3),
        ([5, 4, 3], "Your route stops at D, not at A.", 3),
        ([2, 0], "Your route stops at C, not at F.", 2),
        ([0], "Your route stops at A, not at F.", 0),
        ([1, 2], "Your route must run from A to F.", 5),
    ],
)
def test_a_fault_has_a_reason_and_a_place(route, message, town):
    fault = PUZZLE.fault(MAP, route)
    assert fault.message == message
    assert holds(fault.region, town)


def test_only_one_minute_is_singular():
    board = board_of([], 2)
    assert [amount(board, cost) for cost in (0, 1, 1.5)] == ["0 minutes", "1 minute", "1.5 minutes"]


@pytest.mark.parametrize("town", [-1, 6])
def test_a_town_off_the_map_is_a_fault(town):
    assert "not on this map" in PUZZLE.fault(MAP, [0, 2, 4, town]).message


@pytest.mark.parametrize(
    ("route", "words", "town"),
    [
        ([0, 1, 2, 4, 5], "first wrong turn is at C: the road to E", 2),
        ([5, 4, 2, 0], "first wrong turn is at E: the road to C", 4),
        ([2, 0], "first wrong turn is at A: the road to C", 0),
        ([0, 1, 0], "at B: going to A turns back", 0),
        ([0, 1], "Carry on from B", 1),
        ([], "Begin at A", 0),
        ([0, 3], "No road joins A to D", 3),
    ],
)
def test_the_first_hint_points_at_the_first_wrong_turn(route, words, town):
    remark = PUZZLE.locate(MAP, route, solve(MAP))
    assert words in remark.message
    assert holds(remark.region, town)


@pytest.mark.parametrize(
    ("route", "mended", "words"),
    [
        ([0, 2, 4, 5], [0, 1, 2, 4, 5], "saves 3 minutes. Take out A – C, and draw A – B – C."),
        ([0, 1, 2, 1, 2, 4, 5], [0, 1, 2, 4, 5], "saves 2 minutes. Take out C – B – C."),
        ([0, 2, 3], [0, 1], "Go back to A. Take out A – C – D, and draw A – B."),
        ([4, 5], [3, 4, 5], "Draw D – E."),
        ([0, 2, 5], [0, 2, 3, 4, 5], "Take out C – F, and draw C – D – E – F."),
        ([2, 3], [0, 1, 2, 3], "lead from A. Draw A – B – C."),
        ([0, 1, 2, 3, 4, 5, 4], [0, 1, 2, 3, 4, 5], "Stop at F"),
    ],
)
def test_a_repair_changes_one_thing(route, mended, words):
    repair = PUZZLE.repair(MAP, route, solve(MAP))
    assert repair.route == mended
    assert words in repair.message


def test_only_the_wrong_turns_are_blamed():
    for route in ([0, 2, 4, 5], [5, 4, 2, 0]):
        assert PUZZLE.mistakes(MAP, route, solve(MAP)) == [(0, 2), (2, 4)]


def test_hints_on_a_map_without_a_route_lead_to_saying_so():
    assert "can reach" in PUZZLE.locate(ISLANDS, [0, 1], solve(ISLANDS)).message
    assert PUZZLE.repair(ISLANDS, [0, 1], solve(ISLANDS)).route == []


@settings(max_examples=400)
@given(boards(), st.lists(st.integers(-1, 7), max_size=8))
def test_repairs_shorten_a_valid_route_and_end_at_the_optimum(board, route):
    best = solve(board)
    assert best.length == pytest.approx(least_time(board))
    for _ in range(40):
        assert PUZZLE.locate(board, route, best).message
        mended = PUZZLE.repair(board, route, best).route
        if mended == route:
            break
        if route and PUZZLE.fault(board, route) is None:
            assert PUZZLE.mistakes(board, route, best)
            assert PUZZLE.fault(board, mended) is None
            assert PUZZLE.length(board, mended) < PUZZLE.length(board, route)
        route = mended
    assert PUZZLE.fault(board, route) is None
    assert PUZZLE.length(board, route) == pytest.approx(best.length)


@given(boards())
def test_dijkstras_steps_rebuild_true_times_and_a_tree_of_them(board):
    steps, outcome = replay(board, "dijkstra")
    picture, graph = rebuild(steps), graph_of(board)
    times = nx.single_source_bellman_ford_path_length(graph, board.start)
    assert outcome.length == pytest.approx(least_time(board))
    assert picture.best == outcome.route
    settled = [town for step in steps for town, mark in step.marks if mark == "settled"]
    assert [picture.labels[t] for t in settled] == pytest.approx(sorted(times[t] for t in settled))
    tree = graph.edge_subgraph(picture.links)
    assert len(picture.links) == len(picture.labels) - 1
    for town in set(picture.labels) - {board.start}:
        along_tree = nx.shortest_path_length(tree, board.start, town, "weight")
        assert picture.labels[town] == pytest.approx(along_tree)
    assert outcome.work == sum(len(step.trying) for step in steps)


@given(boards(most_towns=14))
def test_floyd_warshalls_steps_rebuild_the_whole_matrix(board):
    steps, outcome = replay(board, "floyd-warshall")
    times = nx.all_pairs_bellman_ford_path_length(graph_of(board))
    picture = rebuild(steps)
    assert picture.matrix == pytest.approx({(a, b): t for a, row in times for b, t in row.items()})
    assert outcome.length == pytest.approx(least_time(board))
    assert picture.best == outcome.route
    assert outcome.work == len(board.points) ** 3


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_the_matrix_and_the_best_way_use_only_the_stopovers_allowed_so_far(level):
    board = generated("roads", level, 1)
    graph, picture = graph_of(board), Picture()
    for step in replay(board, "floyd-warshall")[0]:
        for k, _ in step.marks:
            for a, b in combinations(graph, 2):
                allowed = graph.subgraph([a, b, *range(k)])
                expected = nx.single_source_dijkstra_path_length(allowed, a).get(b)
                assert picture.matrix.get((a, b)) == expected
        apply(picture, step)
        if step.best:
            assert set(step.best[1:-1]) <= set(picture.marks)
            assert step.best_length == picture.matrix[board.start, board.goal]


def test_a_large_matrix_comes_in_pieces():
    board = board_of([(a, b, 1) for a, b in pairwise([*range(0, 120, 2), *range(119, 0, -2)])], 120)
    steps, outcome = replay(board, "floyd-warshall")
    assert outcome.finished
    assert len(rebuild(steps).matrix) == 120**2
    assert max(len(step.matrix) for step in steps) == 2000


def test_floyd_warshall_stops_at_its_budget_and_says_how_far_it_got(monkeypatch):
    monkeypatch.setattr(floyd_warshall, "CELL_BUDGET", 10)
    steps, outcome = replay(MAP, "floyd-warshall")
    assert not outcome.finished
    assert f"Stopped after {len(rebuild(steps).marks)} of 6 stopovers" in outcome.message
