"""Lines and tours, and slow, plain answers to check their code against."""

import math
from itertools import pairwise, permutations
from random import Random

from crowflies.puzzles.points.board import PointsBoard


def board_of(points, side=360, puzzle="line"):
    return PointsBoard(puzzle=puzzle, width=side, height=side, points=tuple(points))


def scattered(count, seed, side=360):
    """Distinct whole-number points. A small side gives many ties."""
    return [divmod(cell, side) for cell in Random(seed).sample(range(side * side), count)]


def length_of(points, route):
    return sum(math.dist(points[a], points[b]) for a, b in pairwise(route))


def every_line(count):
    return [list(order) for order in permutations(range(count)) if order[0] < order[-1]]


def round_trip(route):
    return [*route, route[0]]


def every_tour(count):
    """Each from the first point, and in both directions."""
    return [[0, *order] for order in permutations(range(1, count))]


def square(points, a, b):
    return (points[a][0] - points[b][0]) ** 2 + (points[a][1] - points[b][1]) ** 2


def plain_nearest_neighbour(points, start=0):
    route = [start]
    while left := [p for p in range(len(points)) if p not in route]:
        route.append(min(left, key=lambda p: square(points, route[-1], p)))
    return route


def plain_squared_greedy(points):
    routes = [plain_nearest_neighbour(points, start) for start in range(len(points))]
    return min(routes, key=lambda route: sum(square(points, a, b) for a, b in pairwise(route)))


def reversals(route, first):
    return [
        route[:first] + route[first:stop][::-1] + route[stop:]
        for stop in range(first + 2, len(route) + 1)
    ]


def plain_two_opt(points):
    """Measures every candidate in full, where the real one works out only the saving."""
    route, before = plain_nearest_neighbour(points), None
    while route != before:
        before = route
        for first in range(len(route) - 1):
            best = min(reversals(route, first), key=lambda other: length_of(points, other))
            if length_of(points, best) < length_of(points, route) - 1e-9:
                route = best
    return route
