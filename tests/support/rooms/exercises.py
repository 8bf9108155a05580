"""Exercises for a class, with one that is small enough to mark by eye."""

from crowflies.play import ids
from support.by_hand import BY_HAND

# From A to D. C is settled before D, whose 9 by way of B falls to 8.
DIJKSTRA = {"puzzle": "roads", "text": "A B 4\nA C 7\nB D 5\nC D 1", "exercise": "dijkstra"}
RIGHT = [{"stop": town, "value": time} for town, time in enumerate((0, 4, 7, 8))]
# The last step alone is wrong, which scores 75.
SLIPPED = [*RIGHT[:3], {"stop": 3, "value": 9}]
# D is settled too soon, and the student stops there.
HASTY = [*RIGHT[:2], {"stop": 3, "value": 9}]

PUZZLES = {
    "dijkstra": "roads",
    "floyd-warshall": "roads",
    "bfs": "maze",
    "a-star": "minefield",
    "nearest-neighbour": "line",
    "two-opt": "tour",
    "prim": "line",
    "kruskal": "line",
    "lower-bound": "tour",
    "upper-bound": "tour",
}


def by_hand(algorithm, board, chance):
    """A right run on a JSON board that has an id."""
    return [right for right, _ in BY_HAND[algorithm](ids.decode(board["id"]), chance)]


def scores(host, round=1):
    listed = host.do("GET", f"/rounds/{round}/routes")["routes"]
    return {row["name"]: row["score"] for row in listed}
