"""Dice to make candidate boards with, their sizes, and the choice among them."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import TypeVar

from crowflies.algorithms.grids import quick
from crowflies.algorithms.grids.grid import Grid
from crowflies.puzzles.grids.board import MAX_SIDE
from crowflies.puzzles.protocol import Dimension

T = TypeVar("T")

DIMENSIONS = (
    Dimension("width", "Columns", least=7, most=MAX_SIDE, default=30),
    Dimension("height", "Rows", least=7, most=MAX_SIDE, default=30),
)


class Dice:
    """Built on `random()` alone, whose sequence Python promises never to change."""

    def __init__(self, seed: str) -> None:
        self._random = Random(seed).random

    def chance(self, probability: float) -> bool:
        return self._random() < probability

    def pick(self, choices: Sequence[T]) -> T:
        return choices[int(self._random() * len(choices))]

    def shuffled(self, choices: Sequence[T]) -> list[T]:
        return sorted(choices, key=lambda _: self._random())


def sides(size: Mapping[str, int], usual: int) -> tuple[int, int]:
    return size.get("width", usual), size.get("height", usual)


def best_of(tries: int, make: Callable[[], T], flaw: Callable[[T], float]) -> T:
    """The first candidate whose flaw is 0, or else the least flawed, so that it always ends."""
    made: list[tuple[float, T]] = []
    while len(made) < tries and (not made or made[-1][0] > 0):
        candidate = make()
        made.append((flaw(candidate), candidate))
    return min(made, key=lambda pair: pair[0])[1]


def has_second_way(grid: Grid, route: Sequence[int]) -> bool:
    """Whether some route avoids the whole middle third of this one, so that there is a choice."""
    passable = bytearray(grid.passable)
    for cell in route[len(route) // 3 : 2 * len(route) // 3]:
        passable[cell] = 0
    return quick.shortest_length(grid._replace(passable=bytes(passable))) >= 0
