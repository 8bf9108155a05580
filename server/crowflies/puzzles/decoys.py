"""A decoy is a wrong route that is worth weighing against the right one."""

from collections.abc import Container, Sequence

MOST_PERCENT_LONGER = 15


def is_close(length: float, shortest: float) -> bool:
    return shortest < length and 100 * length <= (100 + MOST_PERCENT_LONGER) * shortest


def goes_its_own_way(route: Sequence[int], on_shortest: Container[int]) -> bool:
    """Whether at least half of its inner stops lie on no shortest route."""
    inner = route[1:-1]
    return 0 < len(inner) <= 2 * sum(stop not in on_shortest for stop in inner)
