"""A line seen as legs, which have no direction, or as a ring."""

from collections.abc import Sequence
from itertools import pairwise

Leg = tuple[int, int]


def legs_not_in(route: Sequence[int], other: Sequence[int]) -> list[Leg]:
    """The legs of a route, in its own order, that the other route lacks."""
    shared = {*pairwise(other), *pairwise(other[::-1])}
    return [leg for leg in pairwise(route) if leg not in shared]


def opened(ring: list[int]) -> list[int]:
    """The line that is left when a ring loses its ghost point, which has the highest index."""
    at = ring.index(len(ring) - 1)
    return ring[at + 1 :] + ring[:at]
