"""What sets the tour apart from the line: the leg home, and a start that may be anywhere."""

import io
import math
from collections import Counter
from functools import cache
from itertools import pairwise
from xml.etree import ElementTree

import numpy as np
import pytest

from crowflies.play import boards
from crowflies.play.pictures import board_svg
from crowflies.play.verdicts import judge
from crowflies.puzzles import registry
from crowflies.puzzles.command import SolveRequest
from crowflies.puzzles.protocol import LEVELS
from crowflies.puzzles.tour.puzzle import PUZZLE
from crowflies.rooms.reveal import charts
from support.puzzles import lines
from support.puzzles.replays import rebuild

RECTANGLE = lines.board_of([(10, 10), (10, 40), (50, 40), (50, 10)], puzzle="tour")
TSPLIB = """TYPE: TSP
DIMENSION: 4
EDGE_WEIGHT_TYPE: EUC_2D
NODE_COORD_SECTION
1 0 10
2 10 0
3 20 10
4 10 20
"""


def solved(board):
    return PUZZLE.solve(board, 30, lambda *_: None)


def tour_length(points, route):
    return lines.length_of(points, lines.round_trip(route))


def small_board(seed):
    """Every other one is so crowded that tours tie."""
    points = lines.scattered(2 + seed % 7, seed, side=4 if seed % 2 else 360)
    return lines.board_of(points, puzzle="tour")


@cache
def generated(level):
    made = [PUZZLE.generate(level, seed, {}) for seed in range(3)]
    return [(board, solved(board)) for board in made]


@pytest.mark.parametrize("seed", range(14))
def test_the_solver_and_the_exact_replays_agree_with_brute_force(seed):
    board = small_board(seed)
    least = min(tour_length(board.points, tour) for tour in lines.every_tour(len(board.points)))
    exact = [list(PUZZLE.replays[name].run(board))[-1] for name in ("held-karp", "branch-and-cut")]
    for found in (solved(board), *exact):
        assert sorted(found.route) == list(range(len(board.points)))
        assert found.length == pytest.approx(least) == tour_length(board.points, found.route)


@pytest.mark.parametrize("count", [2, 3, 4, 9])
@pytest.mark.parametrize("name", PUZZLE.replays)
def test_a_replay_speaks_of_tours_and_counts_the_leg_home(name, count):
    board, replay = lines.board_of(lines.scattered(count, 1), puzzle="tour"), PUZZLE.replays[name]
    *steps, outcome = replay.run(board)
    assert rebuild(steps).best == outcome.route
    assert outcome.length == pytest.approx(tour_length(board.points, outcome.route))
    words = " ".join([*replay.pseudocode, *(step.caption for step in steps), outcome.message])
    assert "tour" in words
    assert " line" not in words.replace("linear", "")
    if name in PUZZLE.rivals:
        assert PUZZLE.rivals[name](board) == outcome.route


@pytest.mark.parametrize("seed", range(5))
def test_no_reversal_shortens_the_tour_that_two_opt_ends_with(seed):
    points = lines.scattered(14, seed)
    route = PUZZLE.rivals["two-opt"](lines.board_of(points, puzzle="tour"))
    others = (other for first in range(14) for other in lines.reversals(route, first))
    assert min(tour_length(points, other) for other in others) > tour_length(points, route) - 1e-9


def test_any_start_and_either_direction_win():
    board, best = generated("medium")[0]
    for start in range(len(best.route)):
        turned = best.route[start:] + best.route[:start]
        assert {judge(board, way, best).verdict for way in (turned, turned[::-1])} == {"shortest"}


def test_a_route_that_lists_home_twice_is_told_that_the_leg_is_implied():
    assert "implied" in PUZZLE.fault(RECTANGLE, [1, 2, 3, 0, 1]).message
    assert "each point once" in PUZZLE.fault(RECTANGLE, [1, 2, 1]).message


@pytest.mark.parametrize("level", LEVELS)
def test_no_leg_of_a_levels_best_tour_brushes_another_point(level):
    for board, best in generated(level):
        places = np.array([complex(*point) for point in board.points])
        for a, b in pairwise(lines.round_trip(best.route)):
            leg = np.linspace(places[a], places[b], 400)
            assert abs(leg[:, None] - np.delete(places, [a, b])).min() > 16


def test_an_easy_tour_beats_every_other_by_half_a_percent():
    for board, best in generated("easy"):
        lengths = sorted(tour_length(board.points, tour) for tour in lines.every_tour(7))
        assert lengths[2] >= 1.005 * best.length


@pytest.mark.parametrize("level", LEVELS[1:])
def test_greedy_fails_from_medium_up(level):
    for board, best in generated(level):
        greedy = PUZZLE.rivals["squared-greedy"](board)
        assert tour_length(board.points, greedy) >= 1.01 * best.length


def test_a_class_sees_the_leg_home_in_its_heat_map_and_its_commonest_mistake():
    # The diagonal from 0 to 2 is the leg home of both, and the only wrong leg that they share.
    points = [(10, 10), (30, 0), (50, 40), (30, 45), (10, 40)]
    board = lines.board_of(points, puzzle="tour")
    routes = {(0, 1, 3, 4, 2): 2, (2, 1, 4, 3, 0): 1}
    assert charts.commonest_mistake(board, routes, solved(board)) == charts.Mistake((0, 2), 3)
    # An unfinished tour has no leg home.
    heat = charts.heat_map(board, {**routes, (0, 1, 2): 5})
    assert Counter({(a, b): uses for a, b, uses in heat.legs})[0, 2] == 3


def test_the_answers_picture_is_closed():
    svg = ElementTree.fromstring(board_svg(RECTANGLE, [0, 1, 2, 3]))
    corners = svg.find("{*}polyline").get("points")
    assert corners == "10,10 10,40 50,40 50,10 10,10"


def test_a_tsplib_file_is_a_tour_whose_board_says_that_it_does_not_round():
    board, understood = boards.read("tour", TSPLIB)
    assert (board.puzzle, understood.meant_for) == ("tour", "tour")
    assert solved(board).length == pytest.approx(40 * math.sqrt(2))
    (warning,) = understood.warnings
    assert "EUC_2D" in warning


def test_solve_tour_is_solve_line_closed():
    def answers(name, **options):
        file = io.BytesIO(TSPLIB.encode())
        command = registry.command(name)
        defaults = {option.name: None for option in command.options}
        return command.solve(SolveRequest(file, defaults | options, True, lambda *_: None))

    assert answers("tour") == answers("line", closed=True)
    assert answers("tour")[0].record["length"] == 4 * 14
