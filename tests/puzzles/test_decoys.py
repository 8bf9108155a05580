from functools import cache
from statistics import mean

import networkx as nx
import pytest

from crowflies.puzzles.decoys import goes_its_own_way, is_close
from support.puzzles.boards import generated
from support.puzzles.decoys import STRATEGIES, Map
from support.puzzles.roads import board_of

each_puzzle = pytest.mark.parametrize("name", STRATEGIES)
BOARDS = {"easy": 10, "medium": 6, "hard": 5, "expert": 3}


@cache
def sample(name, level):
    """Those that have a route."""
    made = (Map(generated(name, level, seed)) for seed in range(BOARDS[level]))
    return [each for each in made if each.shortest is not None]


@pytest.mark.parametrize(
    ("shared", "own", "cost", "is_decoy"),
    [(1, 1, 115, True), (1, 1, 116, False), (1, 1, 100, False), (2, 1, 101, False)],
    ids=["at both limits", "too long", "a tie", "mostly the same way"],
)
def test_the_generators_and_the_oracle_keep_to_the_definition(shared, own, cost, is_decoy):
    goal = shared + own + 1
    roads = [(town, town + 1, 1) for town in range(goal - 1)]
    board = board_of(
        [*roads, (goal - 1, goal, cost - goal + 1), (shared, goal, 100 - shared)], goal + 1
    )
    route, oracle = list(range(goal + 1)), Map(board)
    assert oracle.has_decoy() == oracle.is_decoy(route) == is_decoy
    assert (is_close(cost, 100) and goes_its_own_way(route, oracle.on_shortest)) == is_decoy


def test_the_oracle_agrees_with_trying_every_route():
    for each in sample("roads", "easy"):
        towns = each.graph.subgraph(range(len(each.board.points)))
        routes = nx.all_simple_paths(towns, each.board.start, each.board.goal)
        assert each.has_decoy() == any(map(each.is_decoy, routes))


@each_puzzle
@pytest.mark.parametrize("level", ["medium", "hard", "expert"])
def test_boards_have_a_decoy_from_medium_up(name, level):
    assert mean(each.has_decoy() for each in sample(name, level)) >= 0.9


@each_puzzle
def test_from_hard_up_the_decoy_is_usually_the_way_that_heads_for_the_goal(name):
    made = sample(name, "hard") + sample(name, "expert")
    assert mean(each.is_decoy(each.straight()) for each in made) > 0.5


@each_puzzle
def test_some_simple_strategy_wins_most_easy_boards(name):
    def is_won(each):
        return any(each.length(play(each)) == each.shortest for play in STRATEGIES[name].values())

    assert mean(map(is_won, sample(name, "easy"))) > 0.5
