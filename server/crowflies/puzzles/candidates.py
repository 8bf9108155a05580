"""For generators: dice to make candidate boards with, and the choice among those."""

from collections.abc import Callable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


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


def best_of(tries: int, make: Callable[[], T], flaw: Callable[[T], float]) -> T:
    """The first candidate whose flaw is 0, or else the least flawed, so that it always ends."""
    made: list[tuple[float, T]] = []
    while len(made) < tries and (not made or made[-1][0] > 0):
        candidate = make()
        made.append((flaw(candidate), candidate))
    return min(made, key=lambda pair: pair[0])[1]
