"""A route seen as its legs, which have no direction."""

from collections.abc import Sequence
from itertools import pairwise

Leg = tuple[int, int]


def legs_not_in(route: Sequence[int], other: Sequence[int]) -> list[Leg]:
    """The legs of a route, in its own order, that the other route lacks."""
    shared = {*pairwise(other), *pairwise(other[::-1])}
    return [leg for leg in pairwise(route) if leg not in shared]
