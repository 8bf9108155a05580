from itertools import pairwise
from random import Random

import numpy as np
import pytest

from crowflies.algorithms.solution import Solution
from crowflies.algorithms.tours.shortest import shortest_line
from crowflies.puzzles.line.puzzle import PUZZLE
from crowflies.puzzles.points.hints.changes import simple_shortening
from crowflies.puzzles.points.hints.exchanges import exchanges
from support.puzzles import lines

ROW = lines.board_of([(30 * n, 100) for n in range(1, 9)])
ALONG = Solution(210, list(range(8)))
SQUARE = lines.board_of([(50, 50), (150, 50), (150, 150), (50, 150)])
ROUND = Solution(300, [0, 1, 2, 3])


def legs(route):
    return set(map(frozenset, pairwise(route)))


def holds(region, point):
    return 0 <= point[0] - region.x <= region.width and 0 <= point[1] - region.y <= region.height


def repairs(board, route, best):
    """Follow the hints until they change nothing: each route, with its repair."""
    for _ in range(10 * len(board.points)):
        repair = PUZZLE.repair(board, route, best)
        if repair.route == route:
            return
        yield route, repair
        route = repair.route
    pytest.fail("the repairs go on for ever")


@pytest.mark.parametrize("seed", range(60))
def test_repairs_lead_from_any_route_to_an_optimum(seed):
    chance = Random(seed)
    count = chance.choice([2, 3, 4, 5, 7, 12, 20])
    board = lines.board_of(lines.scattered(count, seed, side=chance.choice([5, 360])))
    best = shortest_line(board.points)
    drawn = chance.sample(range(count), chance.choice([0, 1, count // 2, count - 1, count]))
    last = drawn
    for route, repair in repairs(board, drawn, best):
        last = repair.route
        assert PUZZLE.locate(board, route, best).region
        assert set(route) <= set(last)
        if len(route) == count:
            assert lines.length_of(board.points, last) < lines.length_of(board.points, route)
        else:
            assert len(last) <= max(2, len(route) + 1)
    assert sorted(last) == list(range(count))
    assert lines.length_of(board.points, last) == pytest.approx(best.length)


@pytest.mark.parametrize("seed", range(20))
def test_a_repair_saves_as_much_as_any_reversal_moved_point_or_new_cut(seed):
    points = lines.scattered(9, seed)
    route = Random(seed).sample(range(9), 9)
    others = [other for first in range(8) for other in lines.reversals(route, first)]
    for i in range(9):
        rest = route[:i] + route[i + 1 :]
        others += [route[i:] + route[:i], *([*rest[:j], route[i], *rest[j:]] for j in range(9))]
    repaired = PUZZLE.repair(lines.board_of(points), route, shortest_line(points)).route
    assert len(legs(route) - legs(repaired)) <= 3
    assert lines.length_of(points, repaired) < 1e-9 + min(
        lines.length_of(points, other) for other in others
    )


def test_where_no_simple_move_helps_the_repair_is_still_small():
    changed = []
    for seed in range(12):
        board = lines.board_of(lines.scattered(45, seed))
        best = shortest_line(board.points)
        for route, repair in repairs(board, PUZZLE.rivals["two-opt"](board), best):
            assert PUZZLE.length(board, repair.route) < PUZZLE.length(board, route)
            if simple_shortening(board, route, keep=()) is None:
                changed.append(len(legs(route) - legs(repair.route)))
    assert len(changed) >= 5
    assert sorted(changed)[len(changed) // 2] <= 5


def test_separate_patches_are_exchanged_one_at_a_time():
    best = list(range(20))
    # Each half has three stretches in the wrong order. With no distances, no chain ever pays.
    ring = [0, 1, 6, 7, 4, 5, 2, 3, 8, 9, 10, 11, 16, 17, 14, 15, 12, 13, 18, 19]
    offered = [legs(route) for route in exchanges(np.zeros((20, 20)), ring, best)]
    assert legs(best[:10] + ring[10:]) in offered
    assert legs(ring[:10] + best[10:]) in offered
    assert all(len(each) == 19 for each in offered)


@pytest.mark.parametrize(
    ("route", "message"),
    [
        (
            [0, 1, 5, 4, 3, 2, 6, 7],
            "Take out 2–6 and 3–7, and draw 2–3 and 6–7. That saves 180.0.",
        ),
        (
            [0, 1, 3, 4, 5, 2, 6, 7],
            "Take out 2–4 and 6–3–7, and draw 2–3–4 and 6–7. That saves 180.0.",
        ),
        ([1, 2, 3, 0, 4, 5, 6, 7], "Take out 4–1–5, and draw 1–2 and 4–5. That saves 150.0."),
        (
            [4, 5, 6, 7, 0, 1, 2, 3],
            "Take out 8–1, and draw 4–5. That saves 180.0.",
        ),
    ],
)
def test_a_repair_says_what_it_does(route, message):
    repair = PUZZLE.repair(ROW, route, ALONG)
    assert repair.message == message
    assert legs(repair.route) == legs(ALONG.route)


def test_the_first_hint_points_at_a_leg_that_the_repair_removes():
    route = [0, 1, 2, 3, 4, 5, 7, 6]
    remark = PUZZLE.locate(ROW, route, ALONG)
    assert "from point 6 to point 8" in remark.message
    assert [i for i, point in enumerate(ROW.points) if holds(remark.region, point)] == [5, 6, 7]
    assert PUZZLE.mistakes(ROW, route, ALONG) == [(5, 7)]


def test_a_tie_is_already_shortest():
    tie = [2, 3, 0, 1]
    assert PUZZLE.locate(SQUARE, tie, ROUND).region is None
    repair = PUZZLE.repair(SQUARE, tie, ROUND)
    assert (repair.route, repair.message) == (tie, "Your line is already the shortest.")
    assert PUZZLE.mistakes(SQUARE, tie, ROUND) == []


def test_the_start_of_a_tie_is_not_blamed():
    assert "So far, so good" in PUZZLE.locate(SQUARE, [3, 0], ROUND).message
    assert legs(PUZZLE.repair(SQUARE, [3, 0], ROUND).route) > legs([3, 0])


def test_an_unfinished_line_is_shown_its_wrong_leg_or_the_way_on():
    assert "does not use the leg from point 2 to point 5" in (
        PUZZLE.locate(ROW, [0, 1, 4, 5], ALONG).message
    )
    assert PUZZLE.repair(ROW, [0, 1, 4, 5], ALONG).route == [0, 1, 2, 4, 5]
    assert "Go on from point 7" in PUZZLE.locate(ROW, [6, 7], ALONG).message
    assert PUZZLE.repair(ROW, [6, 7], ALONG).route == [5, 6, 7]
    assert holds(PUZZLE.locate(ROW, [], ALONG).region, ROW.points[0])


def test_stops_that_break_the_rules_are_taken_out():
    route = [0, 1, 99, 1, -1, 2]
    assert PUZZLE.locate(ROW, route, ALONG) == PUZZLE.fault(ROW, route)
    assert PUZZLE.repair(ROW, route, ALONG).route == [0, 1, 2]


@pytest.mark.parametrize("route", [[], [0, 2], [0, 1], [0, 1, 2, 3], [0, 2, 1, 3]])
def test_an_unproven_line_is_never_called_shortest(route):
    unproven = Solution(300, [0, 1, 2, 3], proven=False, lower_bound=250)
    for hint in (PUZZLE.locate, PUZZLE.repair):
        assert "shortest" not in hint(SQUARE, route, unproven).message
