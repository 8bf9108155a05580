"""What an exercise is: an algorithm that a student carries out, with a marker beside them.

The marker runs the algorithm's own code, and breaks each tie as the student did.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from math import isclose
from random import Random
from typing import Any, Generic, Protocol, TypeVar

from msgspec import Struct

from crowflies.algorithms.choices import Choose

B = TypeVar("B")
S = TypeVar("S", bound=Struct)
T = TypeVar("T")

# How many steps a board that is made for an exercise takes.
FEWEST_STEPS, MOST_STEPS = 6, 20


class Marker(Protocol[S]):
    """One run. Each turn calls `right_step`, then `fault` and `take` with what it returned."""

    def right_step(self, given: S | None) -> S | None:
        """The algorithm's next step, as like the student's as it can be. None once it has ended."""

    def fault(self, given: S, right: S) -> str | None:
        """Why the student's step is wrong, from the state before it."""

    def take(self, right: S) -> None: ...

    def table(self) -> dict[str, Any]:
        """The state that the steps taken so far have left."""


@dataclass(frozen=True, kw_only=True)
class Exercise(Generic[B, S]):
    step_type: type[S]
    # Raises InputError for a board that the algorithm does not fit.
    begin: Callable[[B], Marker[S]]
    # No run on the board has more steps than this.
    longest_run: Callable[[B], int]
    # Small boards at random, without end, and the test that picks one of them.
    drafts: Callable[[Random], Iterator[B]]
    is_instructive: Callable[[B], bool]


class Steering(Generic[T]):
    """A `choose` that takes the student's option if it is offered, and otherwise the first."""

    wanted: T | None = None

    def __call__(self, options: Iterator[T]) -> T:
        first = next(options)
        if self.wanted is None or self.wanted == first:
            return first
        return self.wanted if self.wanted in options else first


def agrees(given: float, right: float) -> bool:
    """To the 12 figures that a sentence shows."""
    return isclose(given, right, rel_tol=1e-11)


def meets_a_tie(run: Callable[[Choose[T]], Iterable[object]]) -> bool:
    counts = []

    def choose(options: Iterator[T]) -> T:
        offered = list(options)
        counts.append(len(offered))
        return offered[0]

    list(run(choose))
    return any(count > 1 for count in counts)
