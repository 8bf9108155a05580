"""Where several steps tie, an algorithm is right whichever it takes.

So it offers them all to its `choose`, and goes on with the one that comes back. That is `next`
unless the caller gives another, so the first is taken and the rest are never worked out.
"""

from collections.abc import Callable, Iterable, Iterator
from math import isclose
from typing import TypeAlias, TypeVar

T = TypeVar("T")
Choose: TypeAlias = Callable[[Iterator[T]], T]


def are_tied(a: float, b: float) -> bool:
    return isclose(a, b, rel_tol=1e-13)


def ties_with(best: T, options: Iterable[T], cost: Callable[[T], float]) -> Iterator[T]:
    """The best option, then each other that costs the same but for rounding."""
    yield best
    for option in options:
        if option != best and are_tied(cost(option), cost(best)):
            yield option
