from dataclasses import replace

import pytest

from crowflies.algorithms.solution import Solution
from crowflies.errors import InputError, UnavailableError
from crowflies.play import boards, hints, verdicts
from crowflies.play.solving import jobs
from support.puzzles.boards import ALONG_THE_TOP, BLOCKED_FIELD, LOOP, RECTANGLE, THE_LONG_WAY


def judged(name, text, route):
    board = boards.from_text(name, text)
    best = jobs.solve(lambda share: None, board, 60)
    return verdicts.judge(board, verdicts.read_route(board, route), best)


@pytest.mark.parametrize("route", [[0, 1, 2, 3], [3, 2, 1, 0], [1, 0, 3, 2], [2, 3, 0, 1]])
def test_every_tie_and_reversal_wins(route):
    verdict = judged("line", RECTANGLE, route)
    assert (verdict.verdict, verdict.length, verdict.gap_percent) == ("shortest", 10, 0)
    assert verdict.stars == 3


def test_a_longer_line_is_told_by_how_much():
    verdict = judged("line", RECTANGLE, [0, 1, 3, 2])
    assert (verdict.verdict, verdict.length, verdict.gap_percent) == ("longer", 11, 10)
    assert (verdict.message, verdict.stars) == ("10.0% longer than the shortest.", 1)


def test_a_hair_longer_is_longer_and_is_not_called_zero():
    verdict = judged("line", "10,10\n10,20\n20.0001,20\n20.0001,10\n", [1, 2, 3, 0])
    assert (verdict.verdict, verdict.stars) == ("longer", 2)
    assert verdict.message.startswith("Less than 0.1% longer")


@pytest.mark.parametrize(("cost", "amount"), [(100_049, "less than 0.1%"), (100_050, "0.1%")])
def test_a_gap_is_given_as_soon_as_it_rounds_to_a_tenth(cost, amount):
    assert f"({amount})" in judged("roads", f"A,B,50000\nB,C,50000\nA,C,{cost}", [0, 2]).message


@pytest.mark.parametrize(("cost", "stars"), [(100, 3), (105, 2), (106, 1)])
def test_two_stars_reach_to_five_percent(cost, stars):
    assert judged("roads", f"A,B,50\nB,C,50\nA,C,{cost}", [0, 2]).stars == stars


@pytest.mark.parametrize(
    ("cost", "excess"),
    [
        (2.25, "0.25 minutes"),
        (3, "1 minute"),
        (100_002, "100,000 minutes"),
        (1_234_569, "1,234,567 minutes"),
    ],
)
def test_an_excess_is_written_out(cost, excess):
    verdict = judged("roads", f"A,B,1\nB,C,1\nA,C,{cost}", [0, 2])
    assert verdict.message.startswith(f"{excess} (")


def test_a_length_of_zero_ties_with_zero():
    assert judged("roads", "A,B,0", [0, 1]).verdict == "shortest"


def test_a_route_may_pass_every_cell_of_the_largest_board():
    assert len(verdicts.read_route(boards.from_text("maze", LOOP), [[0, 0]] * 40_000)) == 40_000


def test_each_depth_of_hint_gives_only_its_own_part():
    board = boards.from_text("maze", LOOP)
    best, route = jobs.solve(print, board, 60), verdicts.read_route(board, THE_LONG_WAY)
    parts = [
        set(hints.hint(board, route, best, depth)) - {"message", "help"} for depth in (1, 2, 3)
    ]
    assert parts == [{"region"}, {"route", "legs", "region"}, {"route"}]


def test_the_last_hint_says_when_there_is_no_route():
    board = boards.from_text("minefield", BLOCKED_FIELD)
    assert "no route" in hints.hint(board, [], jobs.solve(print, board, 60), 3)["message"]


def test_a_grid_counts_steps():
    assert judged("maze", LOOP, ALONG_THE_TOP).length == 4
    assert judged("maze", LOOP, THE_LONG_WAY).message.startswith("4 steps (100.0%) longer")


def test_no_route_is_right_only_where_there_is_none():
    right = judged("minefield", BLOCKED_FIELD, [])
    assert (right.verdict, right.length) == ("shortest", -1)
    assert judged("maze", LOOP, []).verdict == "invalid"
    assert judged("line", RECTANGLE, []).verdict == "invalid"


def test_an_invalid_route_is_told_why_and_where():
    verdict = judged("maze", LOOP, [[0, 0], [1, 0], [1, 1]])
    assert (verdict.verdict, verdict.length, verdict.stars) == ("invalid", None, 0)
    assert "wall" in verdict.message
    assert verdict.region.x <= 1.5 <= verdict.region.x + verdict.region.width


def test_an_unproven_route_is_never_called_shortest():
    board = boards.from_text("line", RECTANGLE)
    best = Solution(10.0, [0, 1, 2, 3], proven=False, lower_bound=9.0)
    with pytest.raises(UnavailableError, match="ran out of time"):
        verdicts.judge(board, best.route, best)
    with pytest.raises(UnavailableError):
        hints.hint(board, best.route, best, 1)
    assert "shortest" not in verdicts.judge(board, [0, 1, 3, 2], best).message
    assert "not proven" in hints.hint(board, [], best, 3)["message"]
    assert "shortest" in hints.hint(board, [], replace(best, proven=True), 3)["message"]


@pytest.mark.parametrize("route", [None, "012", [0.5], [True], [[0, 1]], [0] * 40_001])
def test_a_malformed_route_is_refused(route):
    with pytest.raises(InputError, match="route"):
        verdicts.read_route(boards.from_text("line", RECTANGLE), route)


def test_a_seed_names_one_board_as_a_number_or_as_text():
    by_seed = [boards.generate("maze", "easy", seed, {}) for seed in (7, "7", "Monday", -7)]
    assert by_seed[0] == by_seed[1]
    assert len(set(by_seed)) == 3
