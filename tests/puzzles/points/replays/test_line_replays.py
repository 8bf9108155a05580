import math
import re
from itertools import combinations

import msgspec
import networkx as nx
import pytest

from crowflies.algorithms.tours.shortest import shortest_line
from crowflies.puzzles.line.puzzle import PUZZLE
from crowflies.puzzles.points.replays import held_karp, two_opt
from crowflies.puzzles.replay import MAX_STEPS
from support.puzzles import lines
from support.puzzles.replays import rebuild

PLAIN = {
    "squared-greedy": lines.plain_squared_greedy,
    "nearest-neighbour": lines.plain_nearest_neighbour,
    "two-opt": lines.plain_two_opt,
}


def watch(name, board):
    """Run a replay, and check that its steps are sound and rebuild its result."""
    replay = PUZZLE.replays[name]
    *steps, outcome = replay.run(board)
    msgspec.json.encode([steps, outcome])
    assert all(step.line < len(replay.pseudocode) and step.caption.endswith(".") for step in steps)
    work = [step.work for step in steps]
    assert work == sorted(work)
    assert work[-1] == outcome.work
    picture = rebuild(steps)
    assert picture.best == picture.route == outcome.route
    assert picture.best_length == (outcome.length if outcome.route else None)
    return steps, outcome


def test_the_algorithms_come_in_teaching_order():
    assert list(PUZZLE.replays) == [*PLAIN, "held-karp", "branch-and-cut", "prim", "kruskal"]
    assert list(PUZZLE.rivals) == ["squared-greedy", "two-opt"]


@pytest.mark.parametrize("name", PLAIN)
@pytest.mark.parametrize("count", [2, 3, 7, 12, 20, 35])
def test_a_heuristic_ends_where_a_plain_version_does(name, count):
    points = lines.scattered(count, seed=count)
    steps, outcome = watch(name, lines.board_of(points))
    assert outcome.route == PLAIN[name](points)
    assert outcome.length == pytest.approx(lines.length_of(points, outcome.route))
    assert outcome.finished
    assert len(steps) < 400
    if name in PUZZLE.rivals:
        assert PUZZLE.rivals[name](lines.board_of(points)) == outcome.route


@pytest.mark.parametrize("name", PLAIN)
def test_the_largest_board_fits_the_steps_and_claims_no_proof(name):
    steps, outcome = watch(name, lines.board_of(lines.scattered(200, 0)))
    assert len(steps) <= MAX_STEPS
    assert "longer than a better line" in outcome.message


def test_greedy_is_shown_where_it_goes_wrong():
    board = PUZZLE.generate("medium", 0, {})
    steps, outcome = watch("squared-greedy", board)
    best = shortest_line(board.points)
    assert steps[-1].trying == PUZZLE.mistakes(board, outcome.route, best) != []
    assert sum(PUZZLE.length(board, leg) for leg in rebuild(steps).links) == pytest.approx(
        best.length
    )
    assert f"{100 * (outcome.length / best.length - 1):.1f}% longer" in outcome.message


@pytest.mark.parametrize("count", [2, 3, 7, 12])
def test_held_karp_finds_the_optimum_and_charts_its_table(count):
    points = lines.scattered(count, seed=count)
    steps, outcome = watch("held-karp", lines.board_of(points))
    assert outcome.length == pytest.approx(shortest_line(points).length)
    assert rebuild(steps).bars == {k: k * math.comb(count, k) for k in range(1, count + 1)}
    assert len(steps) < 400


@pytest.mark.parametrize(
    ("count", "words"), [(20, "sets of 4 of the 20 .* 10,485,760"), (200, "sets of 2 .* 63-digit")]
)
def test_held_karp_stops_at_its_budget_and_says_how_far_it_got(count, words, monkeypatch):
    monkeypatch.setattr(held_karp, "BUDGET", 5000)
    steps, outcome = watch("held-karp", lines.board_of(lines.scattered(count, 0)))
    assert (outcome.finished, outcome.length, outcome.route) == (False, -1, [])
    assert sum(rebuild(steps).bars.values()) == outcome.work == 5000
    assert re.search(f"budget of 5,000 .*{words}", outcome.message)


@pytest.mark.parametrize("name", ["prim", "kruskal"])
@pytest.mark.parametrize(("count", "side"), [(2, 360), (3, 360), (12, 5), (60, 360)])
def test_a_spanning_tree_is_least_and_its_walk_at_most_twice_as_long(name, count, side):
    points = lines.scattered(count, seed=count, side=side)
    steps, outcome = watch(name, lines.board_of(points))
    every = nx.Graph()
    for a, b in combinations(range(count), 2):
        every.add_edge(a, b, weight=math.dist(points[a], points[b]))
    tree = every.edge_subgraph(rebuild(steps).links)
    least = nx.minimum_spanning_tree(every).size("weight")
    assert nx.is_tree(tree) and len(tree) == count
    assert tree.size("weight") == pytest.approx(least)
    assert f"add up to {least:,.1f}," in outcome.message
    assert sorted(outcome.route) == list(range(count))
    assert outcome.length == pytest.approx(lines.length_of(points, outcome.route))
    assert outcome.length <= 2 * least


def test_two_opt_stops_before_it_runs_out_of_steps(monkeypatch):
    monkeypatch.setattr(two_opt, "MAX_STEPS", 100)
    steps, outcome = watch("two-opt", lines.board_of(lines.scattered(35, 0)))
    assert not outcome.finished
    assert len(steps) <= 100
