"""Small maps for exercises, with times that can be added in the head."""

from collections.abc import Iterator
from math import dist
from random import Random

from msgspec.structs import replace

from crowflies.puzzles.roads.board import RoadsBoard
from crowflies.puzzles.roads.generate import generate

_TOWNS = 8
_TIMINGS_A_MAP = 200
_UNITS_A_MINUTE = 20


def drafts(chance: Random) -> Iterator[RoadsBoard]:
    while True:
        board = generate("easy", int(chance.random() * 2**48), {"towns": _TOWNS})
        usual = [(a, b, dist(board.points[a], board.points[b])) for a, b, _ in board.roads]
        for _ in range(_TIMINGS_A_MAP):
            roads = [
                (a, b, 1 + int(length / _UNITS_A_MINUTE * 2 * chance.random()))
                for a, b, length in usual
            ]
            yield replace(board, roads=roads)
