"""Breadth-first search with charges, a whole wave at a time.

A set of (cell, charges used) is one long integer, with a bit for each. A shift then moves every
member one step at once, which is what lets a generator try hundreds of boards while a player waits.
"""

from collections.abc import Iterable, Iterator

from crowflies.algorithms.grids.charges import ChargedGrid

_DIGITS = bytes.maketrans(b"\0\1", b"01")


class Waves:
    def __init__(self, grid: ChargedGrid) -> None:
        ground, blocked, charges = grid
        self._width = ground.width
        # An empty row lies between the layers, so that no step down lands in the next one.
        self._layer = len(blocked) + ground.width
        self._copies = _bits(used * self._layer for used in range(charges + 1))
        self._blocked = self._copies * _flags(blocked)
        self._enterable = self._copies * _flags(ground.passable)
        self._clear = self._enterable & ~self._blocked
        self._not_first_column = ~self._in_any_layer(range(0, len(blocked), ground.width))
        self._starts = self._entering(_bits(ground.starts))
        self._goals = self._in_any_layer(ground.goals)

    def spread(self, barred: Iterable[int] = ()) -> list[int]:
        """The waves from the starts until one reaches a goal, or none where no route exists."""
        unseen = self._enterable & ~self._in_any_layer(barred)
        waves, wave = [], self._starts & unseen
        while wave:
            waves.append(wave)
            if wave & self._goals:
                return waves
            unseen ^= wave
            wave = self._entering(self._beside(wave)) & unseen
        return []

    def shortest_routes(self) -> list[set[tuple[int, int]]]:
        """For each step, every (cell, charges used) that a shortest route may have reached."""
        steps, leading_on = [], self._goals
        for wave in reversed(self.spread()):
            kept = wave & leading_on
            steps.append({(bit % self._layer, bit // self._layer) for bit in _members(kept)})
            leading_on = self._beside(kept & self._clear | (kept & self._blocked) >> self._layer)
        return steps[::-1]

    def _in_any_layer(self, cells: Iterable[int]) -> int:
        return self._copies * _bits(cells)

    def _beside(self, wave: int) -> int:
        left, right = (wave & self._not_first_column) >> 1, wave << 1 & self._not_first_column
        return left | right | wave >> self._width | wave << self._width

    def _entering(self, wave: int) -> int:
        return wave & self._clear | (wave & self._blocked) << self._layer


def _flags(cells: bytes) -> int:
    return int(cells.translate(_DIGITS)[::-1], 2)


def _bits(members: Iterable[int]) -> int:
    return sum(1 << member for member in set(members))


def _members(bits: int) -> Iterator[int]:
    while bits:
        yield (highest := bits.bit_length() - 1)
        bits ^= 1 << highest
