"""What a search tells whoever is watching it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from crowflies.algorithms.tours.branch_and_cut.cuts import Cut
from crowflies.algorithms.tours.branch_and_cut.support import Link

# Found a better tour, solved the linear program, added cuts, split a branch, or closed one.
Kind = Literal["tour", "solve", "cut", "split", "close"]


@dataclass(frozen=True)
class Event:
    kind: Kind
    # No tour is shorter than the bound, and `tour` is the best so far.
    bound: float
    length: float
    tour: Sequence[int]
    # The fractional tour of a solve. It is empty where the branch allows none.
    links: Sequence[Link] = ()
    # The cuts added, or the one border that a split is about.
    cuts: Sequence[Cut] = ()


# A watcher may raise OutOfTimeError to stop the search.
Watcher = Callable[[Event], None]
