"""The proven line, against brute force, Held–Karp and an integer program."""

import copy
import math
from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from crowflies.algorithms.tours.brute_force import brute_force
from crowflies.algorithms.tours.held_karp import held_karp
from crowflies.algorithms.tours.shortest import good_route, shortest_by_distances, shortest_line
from crowflies.errors import InputError
from support.puzzles import tours

either_kind = pytest.mark.parametrize("closed", [False, True], ids=["open", "closed"])
every_shape = pytest.mark.parametrize("shape", tours.SHAPES)


def close_to(length):
    return pytest.approx(length, rel=1e-10, abs=0)


def check(found, table, closed, least):
    assert (found.proven, found.lower_bound) == (True, None)
    assert tours.measured(table, found.route, closed) == close_to(least)
    assert found.length == close_to(least)


@given(st.lists(st.tuples(*[st.floats(-1e300, 1e300)] * 2), max_size=6), st.booleans())
def test_any_few_points_agree_with_brute_force(points, closed):
    table = tours.table_of(points).reshape(len(points), len(points))
    check(shortest_line(points, closed=closed), table, closed, brute_force(table, closed).length)


@either_kind
@every_shape
def test_small_boards_agree_with_held_karp(shape, closed):
    for count, seed in product(range(4, 11), range(2)):
        points = tours.points_of(shape, count, seed)
        table = tours.table_of(points)
        check(shortest_line(points, closed=closed), table, closed, held_karp(table, closed).length)


@either_kind
def test_the_integer_program_agrees_with_held_karp(closed):
    for shape in tours.SHAPES:
        table = tours.table_of(tours.points_of(shape, 9, 0))
        assert tours.least_by_milp(table, closed) == close_to(held_karp(table, closed).length)


@either_kind
@pytest.mark.parametrize(
    ("shape", "count"),
    [(tours.uniform, 32), (tours.lattice, 20), (tours.nearly_tied, 20), (tours.clusters, 16)],
)
def test_middling_boards_agree_with_an_integer_program(shape, count, closed):
    for seed in range(2):
        points = tours.points_of(shape, count, seed)
        table = tours.table_of(points)
        least = tours.least_by_milp(table, closed)
        check(shortest_line(points, closed=closed), table, closed, least)


@either_kind
@pytest.mark.parametrize("most", [1, 3, 1000])
def test_tables_that_break_the_triangle_inequality(most, closed):
    for seed in range(4):
        table = tours.random_table(6 + 6 * seed, seed, most)
        least = tours.least_by_milp(table, closed)
        # Whole distances have a rule of their own for closing a branch. Sevenths do not.
        for unit in (1, 1 / 7):
            found = shortest_by_distances(table * unit, closed=closed)
            check(found, table * unit, closed, least * unit)


@either_kind
def test_huge_distances_that_stand_for_missing_roads(closed):
    for seed in range(12):
        table = tours.random_table(9, seed, 100) / 7
        table[table > 8] = 1e200
        found = shortest_by_distances(table, closed=closed)
        check(found, table, closed, held_karp(table, closed).length)


@either_kind
@pytest.mark.parametrize("scale", [1e-300, 1e-150, 1e-9, 1e9, 1e150, 1e300])
def test_the_scale_changes_nothing(scale, closed):
    points = np.array(tours.points_of(tours.uniform, 40, 3))
    plain, scaled = (shortest_line(points * factor, closed=closed) for factor in (1, scale))
    assert scaled.proven
    assert scaled.length == close_to(plain.length * scale)
    assert tours.measured(tours.table_of(points), scaled.route, closed) == close_to(plain.length)


@pytest.mark.parametrize("offset", [1e9, -1e15])
def test_a_large_offset_changes_nothing(offset):
    points = np.array(tours.points_of(tours.uniform, 40, 4)).round()
    least = shortest_line(points).length
    check(shortest_line(points + offset), tours.table_of(points), False, least)


@either_kind
@pytest.mark.parametrize("far", [1e4, 1e7, 1e12, 1e300])
def test_one_point_far_from_the_rest(far, closed):
    points = [*tours.points_of(tours.uniform, 8, 5), (far, -far)]
    table = tours.table_of(points)
    check(shortest_line(points, closed=closed), table, closed, held_karp(table, closed).length)


@pytest.mark.parametrize(
    ("points", "line", "tour"),
    [
        ([(7, 7)] * 1000, 0, 0),
        ([(3 * (i * 37 % 101), 4 * (i * 37 % 101)) for i in range(101)], 500, 1000),
        (list(product(range(8), range(8))), 63, 64),
        # Coloured like a chessboard, an odd lattice has a spare point, which costs a diagonal.
        (list(product(range(7), range(7))), 48, 48 + math.sqrt(2)),
    ],
    ids=["one spot", "collinear", "even lattice", "odd lattice"],
)
def test_large_boards_whose_answers_are_known(points, line, tour):
    for closed, least in ((False, line), (True, tour)):
        found = shortest_line(points, closed=closed)
        assert (found.length, found.proven) == (close_to(least), True)
        assert sorted(found.route) == list(range(len(points)))


def test_a_tour_starts_at_the_first_point_and_a_line_at_its_lower_end():
    points = tours.points_of(tours.uniform, 25, 6)
    line = shortest_line(points).route
    assert line[0] < line[-1]
    assert shortest_line(points, closed=True).route[0] == 0


def test_inputs_are_unchanged_and_answers_repeat():
    points = [list(point) for point in tours.points_of(tours.lattice, 30, 7)]
    table = tours.table_of(points) + 9 * np.eye(30)
    for solve, argument in (
        (shortest_line, points),
        (shortest_line, np.array(points, dtype=float)),
        (shortest_by_distances, table),
        (good_route, table),
    ):
        before = copy.deepcopy(argument)
        assert solve(argument) == solve(argument)
        assert np.array_equal(argument, before)


@every_shape
def test_the_quick_route_visits_every_point_and_is_nearly_shortest(shape):
    for count in (1, 2, 3, 4, 5, 40):
        points = tours.points_of(shape, count, 8)
        table = tours.table_of(points)
        length = tours.measured(table, good_route(table), closed=False)
        assert length <= 1.03 * shortest_line(points).length


@pytest.mark.parametrize(
    ("solve", "argument", "cause"),
    [
        (shortest_line, [(0, 0), (1,)], "pairs of numbers"),
        (shortest_line, [(0, 0, 0)], "pairs of numbers"),
        (shortest_line, [("a", "b")], "pairs of numbers"),
        (shortest_line, [(10**400, 0)], "pairs of numbers"),
        (shortest_line, None, "pairs of numbers"),
        (shortest_line, [(0, 0), (1, math.nan)], "index 1 .* NaN or infinite"),
        (shortest_line, [(-math.inf, 0)], "index 0 .* NaN or infinite"),
        (shortest_line, [(-1e308, 0), (1e308, 0)], "too far apart"),
        (shortest_line, [(0, 0)] * 1001, "1,001 points, and the limit is 1,000"),
        (shortest_by_distances, [[0, 1]], "square table"),
        (shortest_by_distances, [[0, -1], [-1, 0]], "index 0 to index 1 is negative"),
        (shortest_by_distances, [[0, 1], [2, 0]], "differs from the distance back"),
    ],
)
def test_bad_input_is_refused_with_its_cause(solve, argument, cause):
    with pytest.raises(InputError, match=cause):
        solve(argument)


@pytest.mark.parametrize("seconds", [-1, math.nan])
def test_a_bad_time_limit_is_refused(seconds):
    with pytest.raises(InputError, match="time limit"):
        shortest_line([(0, 0)], time_limit=seconds)
