"""Comparing two routes: by their lengths, and leg by leg."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise

from crowflies.algorithms.solution import Stop
from crowflies.formats.understood import listed

# Relative. Sums of square roots differ by about 1e-15 with their order; no eye sees 1e-9.
TOLERANCE = 1e-9
# A sentence names at most this many stretches, and the board shows them all.
_MOST_NAMED = 6


def is_longer(length: float, other: float) -> bool:
    return length - other > TOLERANCE * abs(other)


def legs_not_in(route: Sequence[Stop], other: Sequence[Stop]) -> list[tuple[Stop, Stop]]:
    """The legs of a route, in its own order, that the other lacks in either direction."""
    first, last = shared_ends(route, other)
    route, other = route[first : len(route) - last], other[first : len(other) - last]
    # Counted, since a walk may use a leg more than once.
    unmatched = Counter(map(frozenset, pairwise(other)))
    legs = []
    for leg in pairwise(route):
        if unmatched[ends := frozenset(leg)]:
            unmatched[ends] -= 1
        else:
            legs.append(leg)
    return legs


def shared_ends(route: Sequence[Stop], other: Sequence[Stop]) -> tuple[int, int]:
    """How many legs the two have in common at their beginnings, and then at their ends."""
    most = min(len(route), len(other))
    first = _shared_legs(route, other, most, lambda stops, i, j: stops[i:j])
    last = _shared_legs(route, other, most - first, lambda stops, i, j: stops[-j : len(stops) - i])
    return first, last


def _shared_legs(
    route: Sequence[Stop],
    other: Sequence[Stop],
    most: int,
    part: Callable[[Sequence[Stop], int, int], Sequence[Stop]],
) -> int:
    # A change is mostly local, and a maze's route may have 40,000 stops, so this strides at first.
    stops = 0
    for stride in (200, 1):
        for end in range(stops + stride, most + 1, stride):
            if [*part(route, stops, end)] != [*part(other, stops, end)]:
                break
            stops = end
    return max(0, stops - 1)


def without_loops(walk: Iterable[Stop]) -> list[Stop]:
    """From each stop, carry on from the last time that the walk was there."""
    stops = list(walk)
    if len(set(stops)) == len(stops):
        return stops
    last_visit = {stop: index for index, stop in enumerate(stops)}
    route, index = [], 0
    while index < len(stops):
        route.append(stops[index])
        index = last_visit[stops[index]] + 1
    return route


def change_in_words(
    before: Sequence[Stop], after: Sequence[Stop], name: Callable[[list[Stop]], str]
) -> str:
    """A sentence made from the change itself, so that the two cannot disagree.

    `name` words one stretch of legs, given its stops in order.
    """
    sides = ("take out", legs_not_in(before, after)), ("draw", legs_not_in(after, before))
    deeds = []
    for verb, legs in sides:
        if names := [name(stretch) for stretch in _stretches(legs)]:
            deeds.append(f"{verb} {listed(names, most=_MOST_NAMED, more='more stretches')}")
    sentence = ", and ".join(deeds)
    return f"{sentence[0].upper()}{sentence[1:]}." if deeds else ""


def _stretches(legs: Sequence[tuple[Stop, Stop]]) -> list[list[Stop]]:
    stretches: list[list[Stop]] = []
    for a, b in legs:
        if stretches and stretches[-1][-1] == a:
            stretches[-1].append(b)
        else:
            stretches.append([a, b])
    return stretches
