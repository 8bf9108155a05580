"""What every solver returns."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

Stop = TypeVar("Stop")

NO_ROUTE = -1


@dataclass(frozen=True)
class Solution(Generic[Stop]):
    """A route and its length, which is -1, with an empty route, where none exists.

    A solver that ran out of time sets `proven` to False, and `lower_bound` to a length that no
    route can beat.
    """

    length: float
    route: list[Stop]
    proven: bool = True
    lower_bound: float | None = None

    @property
    def has_route(self) -> bool:
        """Tells "no route" from a route whose roads really add up to -1."""
        return bool(self.route) or self.length != NO_ROUTE


# Called now and then during a long solve with the lower bound and the best length so far.
Progress = Callable[[float, float], None]
