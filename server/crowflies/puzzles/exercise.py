"""What an exercise is: an algorithm that a student carries out, with a marker beside them.

The marker runs the algorithm's own code, and breaks each tie as the student did. In a test
nobody corrects the student, so it can also follow their own steps, mistakes and all.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from math import isclose
from random import Random
from typing import Any, Generic, Protocol, TypeVar

from msgspec import Struct

from crowflies.algorithms.choices import Choose, are_tied

B = TypeVar("B")
S = TypeVar("S", bound=Struct)
T = TypeVar("T")

# How many steps a board that is made for an exercise takes.
FEWEST_STEPS, MOST_STEPS = 6, 20
ENDED = "The algorithm has ended, so there is no step left to take."


class Marker(Protocol[S]):
    """One run. Each turn calls `right_step`, then `fault` and `take` with what it returned.

    A run that follows the student calls only `follow`.
    """

    def right_step(self, given: S | None) -> S | None:
        """The algorithm's next step, as like the student's as it can be. None once it has ended."""

    def fault(self, given: S, right: S) -> str | None:
        """Why the student's step is wrong, from the state before it."""

    def take(self, right: S) -> None: ...

    def follow(self, given: S) -> str | None:
        """Why the step is wrong after the student's own steps. It is taken even so."""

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
    # A test's right steps, and out of how many, where a mistake changes how much is left to do.
    tally: Callable[[B, Sequence[S]], tuple[int, int]] | None = None


class Steering(Generic[T]):
    """A `choose` that takes the student's option if it is offered, and otherwise the first."""

    wanted: T | None = None

    def __call__(self, options: Iterator[T]) -> T:
        first = next(options)
        if self.wanted is None or self.wanted == first:
            return first
        return self.wanted if self.wanted in options else first


def passed_over(
    chosen: T, waiting: Iterable[T], cost: Callable[[T], float], excused: set[T]
) -> T | None:
    """The option that was due before the chosen one. It is then excused, so as to count once."""
    due = min((it for it in waiting if it not in excused), key=cost, default=chosen)
    if cost(due) > cost(chosen) or are_tied(cost(due), cost(chosen)):
        return None
    excused.add(due)
    return due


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
