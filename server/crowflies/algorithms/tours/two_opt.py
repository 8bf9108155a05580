"""Shortening a route by 2-opt (Croes, 1958): reverse a stretch of it wherever that saves length.

A reversal changes only the two legs at the ends of the stretch. The result never crosses itself,
but it is only a local optimum: a shorter route may be several changes away.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from crowflies.algorithms.tours.distances import Matrix, route_length

# A smaller share of the length is rounding error, and chasing it could go on for ever.
LEAST_SAVING = 1e-12


class Reversal(NamedTuple):
    """The best stretch to reverse from position `first`, and the route once it was tried."""

    first: int
    last: int
    saving: float
    # How many stretches were compared to find it.
    compared: int
    taken: bool
    route: list[int]


def two_opt(distances: Matrix, route: Sequence[int], closed: bool = False) -> list[int]:
    shortest = list(route)
    for trial in two_opt_trials(distances, route, closed):
        shortest = trial.route
    return shortest


def two_opt_trials(
    distances: Matrix, start: Sequence[int], closed: bool = False
) -> Iterator[Reversal]:
    """Sweep along the route, again and again, until a whole sweep changes nothing."""
    rows = distances.tolist()
    route = list(start)
    least = LEAST_SAVING * route_length(distances, route)
    changed = True
    while changed:
        changed = False
        # A tour's first point stays put: reversing a stretch is the same as reversing the rest.
        for first in range(1 if closed else 0, len(route) - 1):
            options = list(reversals(rows, route, first, closed))
            saving, last = max(options)
            if saving > least:
                route = route[:first] + route[first : last + 1][::-1] + route[last + 1 :]
                changed = True
            yield Reversal(first, last, saving, len(options), saving > least, route)


def reversals(
    rows: list[list[float]], route: list[int], first: int, closed: bool
) -> Iterator[tuple[float, int]]:
    """What reversing each stretch from position `first` would save, with its last position."""
    for last in range(first + 1, len(route)):
        saving = 0.0
        # A stretch that reaches an end of a line has no leg to change on that side.
        if first > 0:
            from_before = rows[route[first - 1]]
            saving += from_before[route[first]] - from_before[route[last]]
        if closed or last < len(route) - 1:
            to_after = rows[route[(last + 1) % len(route)]]
            saving += to_after[route[last]] - to_after[route[first]]
        yield saving, last
