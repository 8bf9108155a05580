"""Which roads are drawn as fast and which as slow. `road-paces.js` has the same rule.

A road's pace is its cost for its length on the map, beside that of the map's middling road. So
its look is true in any unit and wherever the towns were put, and where costs follow the picture
all roads look alike.
"""

from math import dist
from statistics import median_high

from crowflies.puzzles.labels.lettering import Pace
from crowflies.puzzles.roads.board import RoadsBoard

STANDS_OUT = 1.3


def paces(board: RoadsBoard) -> list[Pace]:
    rates = [cost / dist(board.points[a], board.points[b]) for a, b, cost in board.roads]
    usual = median_high(rates or [0])
    return [
        "fast" if rate * STANDS_OUT < usual else "slow" if rate > usual * STANDS_OUT else "usual"
        for rate in rates
    ]
