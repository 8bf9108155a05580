"""What a search reports as it goes."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

Kind = Literal[
    "visit",  # The search turns to `cell`.
    "discover",  # From `cell` it puts `cells` on the frontier.
    "prune",  # It gives up at `cell`, since the route so far is too long to win.
    "retreat",  # It steps back from `cell`, having tried every way on.
    "arrive",  # `cell` is a goal, and `cells` is the best route so far.
]


class Event(NamedTuple):
    kind: Kind
    cell: int
    # The steps from a start to `cell`, along the route by which the search came.
    distance: int
    cells: Sequence[int] = ()


def route_to(cell: int, came_from: Mapping[int, int]) -> list[int]:
    """Follow the trail back to a start, which is a cell that came from nowhere."""
    route = [cell]
    while route[-1] in came_from:
        route.append(came_from[route[-1]])
    return route[::-1]
