"""The words in which every algorithm tells its story, so that one viewer can show them all.

A site is a point's index, or `y * width + x` on a grid, plus `width * height` for each charge used.
The viewer keeps a picture, and each step changes only what it names.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, Literal, TypeAlias, TypeVar

from msgspec import Struct

from crowflies.algorithms.solution import Stop

B = TypeVar("B")

# No replay sends more steps than this: it groups its work, or stops and says how far it got.
MAX_STEPS = 60_000

Mark = Literal["unsafe", "frontier", "settled", "dead-end"]


class Step(Struct, omit_defaults=True):
    # The line of pseudocode to light, from 0; one sentence; and the work done so far.
    line: int
    caption: str
    work: int

    # Shown for this step only: the sites in hand, and the legs being tried.
    focus: Sequence[int] = ()
    trying: Sequence[tuple[int, int]] = ()

    # These stay until changed. None takes a mark or a label away.
    marks: Sequence[tuple[int, Mark | None]] = ()
    labels: Sequence[tuple[int, float | None]] = ()
    # Legs with a weight up to 1, such as a search tree or a fractional tour. 0 takes one away.
    links: Sequence[tuple[int, int, float]] = ()
    # The route in hand: keep this many of its sites, then append these.
    route: tuple[int, Sequence[int]] | None = None
    # The best route so far and its length, and a length that no route can beat.
    best: Sequence[int] | None = None
    best_length: float | None = None
    bound: float | None = None
    # Cells of a site-by-site matrix, as (row, column, value). A cell never set is infinite.
    matrix: Sequence[tuple[int, int, float]] = ()
    # Bars of a chart, as (position, height).
    bars: Sequence[tuple[int, float]] = ()
    # The algorithm's own words for what it draws, by the name of a mark or of a field above.
    legend: Mapping[str, str] | None = None


class Outcome(Struct, Generic[Stop]):
    """How a run ended. Its route is the last `best` of its steps, or empty with length -1."""

    length: float
    route: list[Stop]
    work: int
    message: str
    # False where the algorithm stopped at its budget.
    finished: bool = True


# One run of an algorithm: its steps, and last of all its outcome.
Run: TypeAlias = Iterator[Step | Outcome[Stop]]


@dataclass(frozen=True, kw_only=True)
class Replay(Generic[B, Stop]):
    title: str
    pseudocode: Sequence[str]
    # What `work` counts, in the plural, such as "cells visited".
    work_unit: str
    run: Callable[[B], Run[Stop]]
    # What a bar's position and height mean, where the steps have bars.
    bars_caption: str = ""
