"""Awkward sets of points, and an exact solver that shares no code with the real one."""

import math
from itertools import combinations, pairwise
from random import Random

import networkx as nx
import numpy as np
from scipy.optimize import Bounds, LinearConstraint, milp


def uniform(count, chance):
    return [(chance.uniform(0, 1000), chance.uniform(0, 1000)) for _ in range(count)]


def duplicates(count, chance):
    return chance.choices(uniform(count // 2 + 1, chance), k=count)


def collinear(count, chance):
    return [(3 * t, 7 - t) for t in (chance.uniform(0, 100) for _ in range(count))]


def lattice(count, chance):
    side = math.isqrt(count) + 1
    return [divmod(cell, side) for cell in chance.sample(range(side * side), count)]


def clusters(count, chance):
    centres = uniform(count // 5 + 2, chance)
    return [(chance.gauss(x, 5), chance.gauss(y, 5)) for x, y in chance.choices(centres, k=count)]


def nearly_tied(count, chance):
    return [(x + chance.uniform(0, 1e-5), y) for x, y in lattice(count, chance)]


SHAPES = [uniform, duplicates, collinear, lattice, clusters, nearly_tied]


def points_of(shape, count, seed):
    return shape(count, Random(seed))


def table_of(points):
    return np.array([[math.dist(p, q) for q in points] for p in points])


def random_table(count, seed, most):
    """Whole distances from 0 up, which break the triangle inequality."""
    upper = np.triu(np.random.default_rng(seed).integers(0, most + 1, (count, count)), 1)
    return (upper + upper.T).astype(float)


def measured(table, route, closed):
    assert sorted(route) == list(range(len(table)))
    return math.fsum(table[a, b] for a, b in pairwise(route + route[:closed]))


def least_by_milp(table, closed):
    """Dantzig, Fulkerson and Johnson's integer program, solved again for each loop it makes.

    An open line is stated directly, as one leg fewer than there are points, with no free point.
    """
    points = range(len(table))
    legs = list(combinations(points, 2))
    costs = np.array([table[leg] for leg in legs])
    count = len(table) - (not closed)
    rules = [
        LinearConstraint([[point in leg for leg in legs] for point in points], 1, 2),
        LinearConstraint(np.ones(len(legs)), count, count),
    ]
    while True:
        # Its tolerances are absolute, so the costs are made large.
        answer = milp(
            costs * (1e6 / costs.max()),
            constraints=rules,
            integrality=1,
            bounds=Bounds(0, 1),
            options={"mip_rel_gap": 0},
        )
        assert answer.success
        chosen = [leg for leg, used in zip(legs, answer.x, strict=True) if used > 0.5]
        pieces = list(nx.connected_components(nx.Graph(chosen)))
        if len(pieces) == 1:
            return math.fsum(table[leg] for leg in chosen)
        for piece in pieces:
            inside = [piece.issuperset(leg) for leg in legs]
            rules.append(LinearConstraint(inside, ub=len(piece) - 1))
