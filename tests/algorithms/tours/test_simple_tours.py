import math

import numpy as np
import pytest

from crowflies.algorithms.tours.brute_force import brute_force
from crowflies.algorithms.tours.distances import distance_matrix, squared_distances
from crowflies.algorithms.tours.greedy import (
    nearest_neighbour,
    squared_greedy,
    squared_greedy_trials,
)
from crowflies.algorithms.tours.held_karp import held_karp, table_entries
from crowflies.algorithms.tours.two_opt import two_opt
from support.puzzles import lines


@pytest.mark.parametrize("solver", [brute_force, held_karp])
@pytest.mark.parametrize(
    ("points", "line", "tour"),
    [
        ([], 0, 0),
        ([(5, 5)], 0, 0),
        ([(0, 0), (3, 4)], 5, 10),
        ([(0, 0), (6, 0), (3, 4)], 10, 16),
        ([(2, 0), (0, 0), (2, 0), (7, 0), (3, 0)], 7, 14),
        ([(0, 0), (4, 3), (4, 0), (0, 3)], 10, 14),
    ],
)
def test_exact_methods_give_lengths_known_by_hand(solver, points, line, tour):
    distances = distance_matrix(points)
    for closed, expected in ((False, line), (True, tour)):
        found = solver(distances, closed)
        assert found.length == expected
        assert sorted(found.route) == list(range(len(points)))


@pytest.mark.parametrize("closed", [False, True])
@pytest.mark.parametrize("seed", range(15))
def test_held_karp_agrees_with_brute_force(seed, closed):
    points = lines.scattered(3 + seed % 5, seed, side=5 if seed % 2 else 360)
    distances = distance_matrix(points)
    found = held_karp(distances, closed)
    assert found.length == pytest.approx(brute_force(distances, closed).length)
    walk = found.route + found.route[:closed]
    assert lines.length_of(points, walk) == pytest.approx(found.length)


def test_the_table_has_one_entry_for_each_set_and_end():
    entries = list(table_entries(distance_matrix(lines.scattered(8, 1))))
    assert len({(frozenset(e.route), e.route[-1]) for e in entries}) == len(entries) == 8 * 2**7


@pytest.mark.parametrize("side", [6, 360])
@pytest.mark.parametrize("seed", range(12))
def test_greedy_methods_agree_with_plain_versions_even_on_ties(seed, side):
    points = lines.scattered(2 + 2 * seed, seed, side)
    assert nearest_neighbour(distance_matrix(points), 1) == lines.plain_nearest_neighbour(points, 1)
    squares = squared_distances(points)
    assert squared_greedy(squares) == lines.plain_squared_greedy(points)
    kept = min(squared_greedy_trials(squares), key=lambda trial: trial.squared_legs)
    assert squared_greedy(squares) == kept.route


@pytest.mark.parametrize("seed", range(12))
def test_two_opt_agrees_with_a_plain_version(seed):
    points = lines.scattered(2 + 2 * seed, seed)
    distances = distance_matrix(points)
    assert two_opt(distances, nearest_neighbour(distances)) == lines.plain_two_opt(points)


@pytest.mark.parametrize("scale", [1e-9, 1, 1e12])
def test_two_opt_ends_at_a_local_optimum_among_ties(scale):
    points = [(x * scale, y * scale) for x, y in lines.scattered(25, 3, side=5)]
    route = two_opt(distance_matrix(points), range(25))
    others = (other for first in range(24) for other in lines.reversals(route, first))
    least = min(lines.length_of(points, other) for other in others)
    assert math.isclose(least, lines.length_of(points, route))


def test_no_method_changes_its_input():
    distances, route = distance_matrix(lines.scattered(6, 2)), [3, 1, 4, 0, 5, 2]
    before = distances.copy()
    for method in (brute_force, held_karp, nearest_neighbour):
        method(distances)
    assert two_opt(distances, route) != route == [3, 1, 4, 0, 5, 2]
    assert np.array_equal(distances, before)
