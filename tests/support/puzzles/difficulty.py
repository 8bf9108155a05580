"""How hard a board is for a model player, who misjudges every length a little on each try.

It ranks boards of one kind sensibly. It has not been compared with people.
"""

from itertools import pairwise, starmap
from math import dist, exp, isclose
from random import Random

import networkx as nx

from crowflies.puzzles import registry
from support.puzzles.charges import BruteForce
from support.puzzles.roads import graph_of

TRIES = 30
# The most by which a leg, a road and a step are misjudged, as the logarithm of the factor.
BLUR_OF_LEG, BLUR_OF_ROAD, BLUR_OF_STEP = 0.1, 0.5, 1.5
# The difficulty of each weekday's daily board, from Monday.
WEEKDAY_BANDS = tuple(starmap(range, pairwise((7, 14, 25, 40, 60, 95, 150, 700))))


def solution_of(board):
    return registry.puzzle(board.puzzle).solve(board, 60, lambda lower, best: None)


def difficulty(board):
    """The stops that the model draws for each win: a route's stops, times its tries."""
    best, chance = solution_of(board), Random(0)
    play = {"line": _join, "tour": _join, "roads": _drive}.get(board.puzzle, _walk)
    attempt = play(board, lambda most: exp(most * (2 * chance.random() - 1)))
    length = registry.puzzle(board.puzzle).length
    wins = sum(isclose(length(board, attempt(n)), best.length) for n in range(TRIES))
    return round(len(best.route) * (TRIES + 1) / (wins + 1))


def _join(board, blur):
    """From each point in turn, go to what looks nearest, then reverse any stretch that helps."""
    true = board.distances().tolist()
    count = len(true)

    def attempt(number):
        # A line is a round trip through one more point, which is no distance from any other.
        seen = [[0.0] * (count + 1) for _ in range(count + 1)]
        for a in range(count):
            for b in range(a):
                seen[a][b] = seen[b][a] = true[a][b] * blur(BLUR_OF_LEG)
        route = nearest_first(seen, number % count, count)
        return _untangled(route, seen) if board.closed else _untangled([count, *route], seen)[1:]

    return attempt


def nearest_first(table, start, count):
    route, left = [start], [point for point in range(count) if point != start]
    while left:
        route.append(min(left, key=table[route[-1]].__getitem__))
        left.remove(route[-1])
    return route


def _untangled(trip, seen):
    trip, before = [*trip, trip[0]], None
    while trip != before:
        before = list(trip)
        for first in range(1, len(trip) - 2):
            for last in range(first + 1, len(trip) - 1):
                a, b, c, d = trip[first - 1], trip[first], trip[last], trip[last + 1]
                if seen[a][c] + seen[b][d] < seen[a][b] + seen[c][d] - 1e-9:
                    trip[first : last + 1] = trip[last : first - 1 : -1]
    return trip[:-1]


def _drive(board, blur):
    """Judge a road mostly by its number, and partly by its length on the map."""
    graph = graph_of(board)

    def attempt(_):
        for a, b, cost in board.roads:
            on_map = dist(board.points[a], board.points[b])
            graph[a][b]["seen"] = cost**0.7 * on_map**0.3 * blur(BLUR_OF_ROAD)
        return nx.dijkstra_path(graph, board.start, board.goal, "seen")

    return attempt


def _walk(board, blur):
    """Take the way that seems shortest, where some patches seem longer to cross than others."""
    states = BruteForce(board).states()

    def attempt(_):
        seen = [[blur(BLUR_OF_STEP) for _ in board.rows[0][::2]] for _ in board.rows[::2]]

        def cost(_, to, __):
            return 0 if to == "out" else 1 + seen[to[0][1] // 2][to[0][0] // 2]

        return [cell for cell, _ in nx.dijkstra_path(states, "in", "out", cost)[1:-1]]

    return attempt
