import random
import re

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from crowflies.puzzles.protocol import Region
from support.chance import seeded
from support.puzzles.boards import generated
from support.puzzles.grids import MAZE, MINEFIELD, Oracle, boards, puzzle_of, solved

FIELD = MINEFIELD.from_text("11111\n11011\n11111\n11111")
ACROSS = [(x, 3) for x in range(5)]
ROOM = MAZE.from_text("S000000E\n00000000\n00000010")
dice = st.randoms(use_true_random=True)
scribbles = seeded(
    lambda it: [(it.randint(-1, 8), it.randint(-1, 8)) for _ in range(it.randint(0, 20))]
)


@pytest.mark.parametrize(
    ("board", "route", "words", "region"),
    [
        (FIELD, [(0, 1), (1, 1)], "beside a mine at column 2, row 2", (1, 1, 1, 1)),
        (FIELD, [(2, 1)], "on a mine at column 3, row 2", (2, 1, 1, 1)),
        (FIELD, [(0, 2), (1, 3)], "diagonally from column 1, row 3 to column 2", (0, 2, 2, 2)),
        (FIELD, [(0, 3), (4, 3)], "jumps from column 1, row 4 to column 5", (0, 3, 5, 1)),
        (FIELD, [(0, 3), (-1, 3)], "leaves the board near column 1, row 4", (0, 3, 1, 1)),
        (FIELD, [(0, 3), (10**30, 3)], "leaves the board", (4, 3, 1, 1)),
        (FIELD, [(0, 3), (1, 3), (0, 3)], "twice at column 1, row 4", (0, 3, 1, 1)),
        (FIELD, [(0, 3), (0, 3)], "twice", (0, 3, 1, 1)),
        (FIELD, ACROSS[:3], "stops at column 3, row 4.*the last column", (2, 3, 1, 1)),
        (FIELD, ACROSS[2:], "stops at column 3, row 4.*the first column", (2, 3, 1, 1)),
        (ROOM, [(3, 1)], "must run from the start to the helicopter", (3, 1, 1, 1)),
        (ROOM, [(5, 2), (6, 2)], "wall at column 7, row 3", (6, 2, 1, 1)),
    ],
)
def test_a_fault_gives_its_reason_and_its_place(board, route, words, region):
    fault = puzzle_of(board).fault(board, route)
    assert re.search(words, fault.message)
    assert fault.region == Region(*region)


def test_the_empty_route_claims_that_there_is_none():
    assert MINEFIELD.fault(FIELD, []) is None
    assert MINEFIELD.length(FIELD, []) == -1


def test_a_field_of_one_column_is_crossed_by_one_cell():
    board = MINEFIELD.from_text("1\n1\n1")
    assert MINEFIELD.fault(board, [(0, 1)]) is None
    assert MINEFIELD.length(board, [(0, 1)]) == solved(board).length == 0


def some_route(oracle, dice):
    """A whole route, a part of one or a damaged one, drawn in either direction."""
    route = oracle.wander(dice)
    begin, end = sorted(dice.choices(range(len(route) + 1), k=2))
    forms = [route, route[:end], route[begin:], route[begin:end], route[:begin] + route[end:]]
    return dice.choice([*forms, route[:end] + route[begin:]])[:: dice.choice([1, -1])]


@settings(max_examples=300)
@given(boards(), dice)
def test_the_rules_agree_with_an_independent_reading(board, dice):
    oracle = Oracle(board)
    assume(oracle.length >= 0)
    route = some_route(oracle, dice)
    is_valid = not route or oracle.crosses(route) or oracle.crosses(route[::-1])
    assert (puzzle_of(board).fault(board, route) is None) == is_valid


@given(boards(), dice)
def test_the_first_wasted_step_is_the_same_from_either_direction(board, dice):
    oracle, puzzle, best = Oracle(board), puzzle_of(board), solved(board)
    assume(oracle.length > 0)
    route = oracle.wander(dice)
    wasted = [i for i, cell in enumerate(route) if i + oracle.to_goal[cell] > oracle.length]
    for drawn in (route, route[::-1]):
        region, legs = puzzle.locate(board, drawn, best).region, puzzle.mistakes(board, drawn, best)
        if not wasted:
            assert (region, legs) == (None, [])
            continue
        index = max(wasted[0], 1)
        assert legs == [(route[index - 1], route[index])]
        x, y = route[wasted[0]]
        assert region.x <= x < region.x + region.width
        assert region.y <= y < region.y + region.height
        assert region.width * region.height <= 2


def assert_repairs_end_at_an_optimum(board, route):
    oracle, puzzle, best = Oracle(board), puzzle_of(board), solved(board)
    for _ in range(board.width * board.height + 5):
        if oracle.is_shortest(route) or oracle.is_shortest(route[::-1]):
            assert puzzle.repair(board, route, best).route == route
            return
        remark = puzzle.locate(board, route, best)
        assert remark.region.x + remark.region.width <= board.width
        repaired = puzzle.repair(board, route, best).route
        assert not repaired or oracle.is_walk(repaired)
        if route and puzzle.fault(board, route) is None:
            assert puzzle.fault(board, repaired) is None
            assert 0 < len(repaired) < len(route)
        route = repaired
    pytest.fail("the repairs go on for ever")


@settings(max_examples=400)
@given(boards(10), dice)
def test_repairs_take_any_attempt_to_an_optimum(board, dice):
    oracle = Oracle(board)
    assume(oracle.length >= 0)
    assert_repairs_end_at_an_optimum(board, some_route(oracle, dice))


@settings(max_examples=200)
@given(boards(), scribbles)
def test_repairs_take_any_scribble_to_an_optimum_or_to_no_route(board, route):
    assert_repairs_end_at_an_optimum(board, route)


@pytest.mark.parametrize("puzzle", [MINEFIELD, MAZE], ids=lambda puzzle: puzzle.name)
def test_repairs_finish_real_boards(puzzle):
    for seed in range(12):
        board = generated(puzzle.name, "hard", seed)
        assert_repairs_end_at_an_optimum(board, Oracle(board).wander(random.Random(seed)))


def test_a_repair_mends_one_detour_and_keeps_the_rest_of_the_route():
    first, second = [(1, 1), (2, 1)], [(4, 1), (5, 1)]
    top = [(x, 0) for x in range(8)]
    route = top[:2] + first + top[2:5] + second + top[5:]
    repair = MAZE.repair(ROOM, route, solved(ROOM))
    assert repair.route == top[:5] + second + top[5:]
    assert "saves 2 steps" in repair.message


@pytest.mark.parametrize("way", [1, -1])
def test_a_repair_of_a_long_route_changes_only_its_detour(way):
    lanes = ["S" + "0" * 199, "1" * 199 + "0", "0" * 200, "0" + "1" * 99 + "00" + "1" * 98]
    board = MAZE.from_text("\n".join([*lanes, "0" + "1" * 199, "0" * 199 + "E"]))
    best = solved(board)
    turn = best.route.index((101, 2)) + 1
    route = [*best.route[:turn], (101, 3), (100, 3), *best.route[turn:]]
    repair = MAZE.repair(board, route[::way], best)
    assert repair.route == best.route[::way]
    assert re.search("Take out the 3 steps .*, and draw the 1 step ", repair.message)


def test_an_unfinished_route_is_followed_from_the_end_where_it_began():
    best, route = solved(ROOM), [(7, 0), (6, 0)]
    assert "Carry on from column 7, row 1" in MAZE.locate(ROOM, route, best).message
    assert MAZE.repair(ROOM, route, best).route == [(7, 0), (6, 0), (5, 0), (4, 0)]
    astray = MAZE.locate(ROOM, [*route, (6, 1)], best)
    assert "from column 7, row 1 to column 7, row 2" in astray.message


def test_hints_on_a_board_with_no_route_lead_to_that_answer():
    board = MAZE.from_text("S01E")
    assert "cannot be finished" in MAZE.locate(board, [(0, 0), (1, 0)], solved(board)).message
    assert "No route" in MAZE.locate(board, [], solved(board)).message
    assert MAZE.repair(board, [(0, 0), (1, 0)], solved(board)).route == []
