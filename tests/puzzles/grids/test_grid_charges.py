"""Charges: the solver, the rules, the replays, the generator and links."""

import json
from itertools import pairwise
from random import Random

import networkx as nx
import pytest
from click.testing import CliRunner

from crowflies.algorithms.grids import charges
from crowflies.algorithms.grids.waves import Waves
from crowflies.cli import main
from crowflies.errors import InputError
from crowflies.play import boards, ids, verdicts
from crowflies.puzzles.candidates import Dice
from crowflies.puzzles.grids import narration, packing
from crowflies.puzzles.grids.generating import charging
from support.puzzles.charges import THROUGH_THE_SECOND, TWO_WALLS, BruteForce, has_decoy, text_of
from support.puzzles.grids import MAZE, puzzle_of, solved
from support.puzzles.replays import rebuild, run_through

GRIDS = ["maze", "minefield"]


def board_of(name, text, how_many):
    return boards.make(boards.BoardRequest(name, text=text, charges=how_many))


def small_board(name, seed):
    dice = Random(seed)
    return board_of(name, text_of(name, dice, dice.randint(2, 6), dice.randint(1, 4)), 1 + seed % 3)


def run(*arguments, stdin=None):
    return CliRunner().invoke(main, list(map(str, arguments)), stdin, catch_exceptions=False)


@pytest.mark.parametrize("name", GRIDS)
def test_the_solver_and_every_replay_agree_with_brute_force(name):
    for seed in range(60):
        board = small_board(name, seed)
        oracle, size = BruteForce(board), board.width * board.height
        length, best = oracle.length(), solved(board)
        assert best.length == length == len(best.route) - 1
        assert length < 0 or oracle.crosses(best.route)
        assert ids.decode(ids.encode(board)) == board
        for replay in puzzle_of(board).replays.values():
            outcome, steps = run_through(replay, board)
            assert (outcome.length, outcome.finished) == (length, True)
            for found in (step.best for step in steps if step.best):
                route = [board.grid().position(node % size) for node in found]
                assert oracle.crosses(route)
                layers = [oracle.spent(route[: i + 1]) for i in range(len(route))]
                assert [node // size for node in found] == layers


@pytest.mark.parametrize("name", GRIDS)
def test_a_route_is_valid_exactly_where_brute_force_says_so(name):
    for seed in range(60):
        board, dice = small_board(name, seed), Random(seed)
        oracle = BruteForce(board)
        for route in (oracle.wander(dice, 30) for _ in range(5) if oracle.starts):
            for drawn in (route, route[::-1]):
                assert (puzzle_of(board).fault(board, drawn) is None) == oracle.crosses(route)


def test_breadth_first_search_labels_a_cell_once_in_each_layer():
    board = board_of("maze", TWO_WALLS, 1)
    _, steps = run_through(MAZE.replays["bfs"], board)
    labels = rebuild(steps).labels
    assert (labels[2], labels[20 + 2]) == (4, 2)
    assert all(node >= 20 for node in labels if board.rows[node % 20 // 5][node % 5] == "1")
    assert "Take column 2, row 1 (1 charge used), at distance 1." in [it.caption for it in steps]


def test_backtracking_stops_at_its_budget_on_layers_too(monkeypatch):
    monkeypatch.setattr(narration, "BUDGET", 5)
    outcome, _ = run_through(MAZE.replays["backtracking"], board_of("maze", TWO_WALLS, 1))
    assert "budget of 5 visits to just 20 cells" in outcome.message


@pytest.mark.parametrize(
    ("name", "text", "route", "message"),
    [
        (
            "maze",
            TWO_WALLS,
            [(x, 0) for x in range(5)],
            "Your route spends 2 charges, but you have only 1. None is left for column 4, row 1.",
        ),
        (
            "minefield",
            "1 1\n0 0",
            [(0, 0), (1, 0)],
            "Your route spends 2 charges, but you have only 1. None is left for column 2, row 1.",
        ),
        (
            "minefield",
            "1 0 1",
            [(0, 0), (1, 0), (2, 0)],
            "Your route steps on a mine at column 2, row 1.",
        ),
    ],
)
def test_a_verdict_says_what_no_charge_covers(name, text, route, message):
    assert verdicts.broken_rule(board_of(name, text, 1), route).message == message


def shortest_routes(board):
    found = nx.all_shortest_paths(BruteForce(board).states(), "in", "out")
    return [[cell for cell, _ in route[1:-1]] for route in found]


@pytest.mark.parametrize("name", GRIDS)
def test_waves_hold_every_shortest_route_and_nothing_else(name):
    for seed in range(60):
        board = small_board(name, seed)
        oracle, waves = BruteForce(board), Waves(board.charged_grid())
        routes = shortest_routes(board) if oracle.length() >= 0 else []
        expected = {
            (step, y * board.width + x, oracle.spent(route[: step + 1]))
            for route in routes
            for step, (x, y) in enumerate(route)
        }
        found = enumerate(waves.shortest_routes())
        assert {(step, *node) for step, nodes in found for node in nodes} == expected


@pytest.mark.parametrize("how_many", [1, 2, 3])
@pytest.mark.parametrize("level", ["easy", "medium"])
@pytest.mark.parametrize("name", GRIDS)
def test_a_new_board_needs_every_charge_and_none_at_the_first_chance(name, level, how_many):
    board = boards.generate(name, level, how_many, {}, how_many)
    oracle = BruteForce(board)
    assert (board.charges, board.level) == (how_many, level)

    def to_go(cell):
        return min(abs(cell[0] - x) + abs(cell[1] - y) * (name == "maze") for x, y in oracle.goals)

    for route in shortest_routes(board):
        assert oracle.spent(route) == how_many
        first = next(i for i, cell in enumerate(route) if cell in oracle.blocked)
        passed_up = [
            wall
            for cell, _ in pairwise(route[:first])
            for wall in oracle.blocked.intersection(oracle.graph[cell])
            if to_go(wall) < to_go(cell)
        ]
        assert passed_up


@pytest.mark.parametrize("name", GRIDS)
def test_from_medium_up_breaking_through_elsewhere_is_a_decoy(name):
    levels = ["medium", "hard", "expert"]
    made = [boards.generate(name, levels[seed % 3], seed, {}, 1 + seed // 3) for seed in range(9)]
    assert sum(map(has_decoy, made)) >= 8
    assert not has_decoy(board_of("maze", "S1E\n111", 1))


def test_a_first_board_that_cannot_be_reworked_gives_way_to_another():
    hopeless, roomy = board_of("maze", "S1E", 1), boards.generate("maze", "easy", 1, {}, 1)
    assert charging.fit(iter([hopeless, roomy]).__next__, "easy", Dice("any")) == roomy


def test_a_board_that_cannot_be_made_to_need_its_charges_is_refused():
    with pytest.raises(InputError, match="needs 3 charges"):
        charging.fit(lambda: board_of("maze", "S1E", 3), "easy", Dice("any"), most_cells=100)


def test_a_tall_minefield_gets_its_charges():
    board = boards.generate("minefield", "medium", 1, {"width": 7, "height": 200}, 2)
    with_fewer = boards.with_charges(board, 1)
    assert board.charges == 2
    assert solved(board).length > 0
    assert not 0 <= solved(with_fewer).length <= solved(board).length


def test_only_a_custom_size_is_ever_given_up_on(monkeypatch):
    monkeypatch.setattr(charging, "CELLS_TO_SEARCH", 0)
    assert boards.generate("minefield", "easy", 2367299523, {}, 1).charges == 1
    assert boards.generate("minefield", "easy", 1, {}, 3).charges == 3
    with pytest.raises(InputError, match="needs 3 charges"):
        boards.generate("minefield", "easy", 1, {"width": 8, "height": 8}, 3)


def test_charges_are_asked_for_beside_a_level_or_a_text(site):
    def make(**wanted):
        return site.post("/api/boards", wanted)

    plain = make(puzzle="maze", text=TWO_WALLS).json()
    assert (plain["charges"], plain) == (0, make(puzzle="maze", text=TWO_WALLS, charges=0).json())
    board = make(puzzle="maze", text=TWO_WALLS, charges=1).json()
    assert site.get(f"/api/boards/{board['id']}").json()["charges"] == 1
    assert make(puzzle="maze", board=board).json()["id"] == board["id"] != plain["id"]
    verdict = site.post(f"/api/boards/{board['id']}/check", {"route": THROUGH_THE_SECOND})
    assert verdict.json()["verdict"] == "shortest"
    assert "You have 1 charge." in site.get(f"/print/{board['id']}").text
    assert make(puzzle="minefield", level="easy", seed=1, charges=2).json()["charges"] == 2
    for wanted in (
        {"puzzle": "maze", "charges": 4},
        {"puzzle": "maze", "text": TWO_WALLS, "charges": -1},
        {"puzzle": "maze", "board": {**board, "charges": 4}},
        {"puzzle": "maze", "charges": "1"},
        {"puzzle": "line", "charges": 1},
    ):
        refusal = make(**wanted)
        assert refusal.status_code == 400
        assert "charges" in refusal.json()["error"]


@pytest.mark.parametrize("head", [b"\2", b"\2\0", b"\2\4", b"\3\1"])
def test_a_link_with_an_impossible_number_of_charges_is_damaged(head):
    with pytest.raises(InputError, match="damaged"):
        packing.unpack(head + b"\3\1\1\0", 1)


def test_the_command_line_takes_charges(monkeypatch):
    assert run("solve", "maze", stdin=TWO_WALLS).stdout == "10\n"
    assert run("solve", "maze", "--charges", 2, stdin=TWO_WALLS).stdout == "4\n"
    cases = "2\n2 3\n1 1 1\n0 1 1\n1 3\n1 0 1\n"
    lines = run("solve", "minefield", "--charges", 1, "--json", stdin=cases).stdout.splitlines()
    assert [json.loads(line)["route"] for line in lines] == [[[0, 0], [1, 0], [2, 0]], []]
    assert run("solve", "maze", "--charges", 4, stdin=TWO_WALLS).exit_code == 2

    text = run("generate", "maze", "--level", "easy", "--seed", 1, "--charges", 2).stdout
    board = ids.decode(run("link", "maze", "--charges", 2, stdin=text).stdout)
    assert (board.rows, board.charges) == (boards.generate("maze", "easy", 1, {}, 2).rows, 2)

    monkeypatch.setattr(charges, "MAX_CELLS", 19)
    assert "the limit is 19" in run("solve", "maze", "--charges", 1, stdin=TWO_WALLS).stderr
