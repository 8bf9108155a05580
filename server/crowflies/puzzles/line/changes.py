"""Finding one change that shortens a whole line.

The line is treated as a ring, closed through a ghost point at no distance from any other. The
ghost sits between the line's two ends, so changing an end is a change like any other.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from heapq import nlargest
from typing import NamedTuple

import numpy as np

from crowflies.algorithms.tours.distances import Matrix, distance_matrix
from crowflies.puzzles.line.board import LineBoard
from crowflies.puzzles.line.legs import legs_not_in
from crowflies.puzzles.line.rules import length
from crowflies.puzzles.line.wording import leg_name
from crowflies.puzzles.ties import is_longer

_LONGEST_MOVED_STRETCH = 3
# The search for an exchange follows this many chains at once, for this many legs each.
_CHAINS, _LONGEST_CHAIN = 40, 12


@dataclass(frozen=True)
class Change:
    # What to do, as the start of a sentence.
    advice: str
    route: list[int]


def shortening(board: LineBoard, route: Sequence[int], best: Sequence[int]) -> Change | None:
    """The simplest change that shortens a valid route. None where it is as short as `best`."""
    distances = np.pad(distance_matrix(board.points), (0, 1))
    ring = [len(route), *route]
    before = length(board, route)
    simple = min(_simple_changes(distances, ring), key=lambda change: length(board, change.route))
    if is_longer(before, length(board, simple.route)):
        return simple
    if not is_longer(before, length(board, best)):
        return None
    exchanges = _exchanges(distances, ring, [len(route), *best])
    shorter = next((r for r in exchanges if is_longer(before, length(board, r))), list(best))
    cut = legs_not_in(route, shorter)
    which = (
        leg_name(cut[0]) if len(cut) == 1 else f"{len(cut)} legs, starting with {leg_name(cut[0])}"
    )
    return Change(f"Take out {which}, and join the pieces up differently", shorter)


def _simple_changes(distances: Matrix, ring: list[int]) -> Iterator[Change]:
    """The best change of each simple kind, whether or not it helps."""
    # Rows and columns are positions on the ring from here on.
    between = distances[np.ix_(ring, ring)]
    yield _reversal(between, ring)
    for size in range(1, min(_LONGEST_MOVED_STRETCH, len(ring) - 2) + 1):
        for backwards in (False, True):
            yield _move(between, ring, size, backwards)


def _reversal(between: Matrix, ring: list[int]) -> Change:
    """Cut the legs that leave positions i and j, and reverse what lies between them."""
    legs = np.roll(between, -1, axis=1).diagonal()
    savings = legs[:, None] + legs - between - np.roll(between, (-1, -1), axis=(0, 1))
    savings[np.tril_indices(len(ring))] = -np.inf
    i, j = divmod(int(savings.argmax()), len(ring))
    return Change(
        f"Reverse the stretch from point {ring[i + 1] + 1} to point {ring[j] + 1}",
        _opened(ring[: i + 1] + ring[j:i:-1] + ring[j + 1 :]),
    )


def _move(between: Matrix, ring: list[int], size: int, backwards: bool) -> Change:
    """Lift out the stretch that starts at position i, and put it into the leg that leaves j."""
    count = len(ring)
    first = np.arange(count)
    last, before, after = (first + size - 1) % count, first - 1, (first + size) % count
    onward = np.roll(between, -1, axis=1)
    head, tail = (last, first) if backwards else (first, last)
    lifted = between[before, first] + between[last, after] - between[before, after]
    savings = lifted[:, None] - (between[head] + onward[tail] - onward.diagonal())
    for offset in range(-1, size):
        savings[first, (first + offset) % count] = -np.inf
    i, j = divmod(int(savings.argmax()), count)

    turned = ring[i:] + ring[:i]
    stretch, rest = turned[:size], turned[size:]
    gap = rest.index(ring[j]) + 1
    moved = rest[:gap] + (stretch[::-1] if backwards else stretch) + rest[gap:]
    return Change(_move_advice(stretch, ring[j], rest[gap], ghost=ring[0]), _opened(moved))


def _move_advice(stretch: list[int], a: int, b: int, ghost: int) -> str:
    if ghost in stretch:
        return f"Cut {leg_name((a, b))}, and join up the old ends instead"
    first, last = stretch[0] + 1, stretch[-1] + 1
    what = f"point {first}" if first == last else f"the stretch from point {first} to point {last}"
    if ghost in (a, b):
        return f"Move {what} to the end beyond point {min(a, b) + 1}"
    return f"Visit {what} between points {a + 1} and {b + 1}"


class _Chain(NamedTuple):
    """A ring with one leg cut out, and the length saved so far, that leg included."""

    saving: float
    path: list[int]


def _exchanges(distances: Matrix, ring: list[int], best: list[int]) -> Iterator[list[int]]:
    """Lines that are likely to be shorter, those with the fewest changed legs first.

    As in Lin and Kernighan's method: cut a leg, join the loose end to a point that follows it in
    the best line, cut a leg there to free a new end, and go on until closing the ring pays.
    """
    wanted = {point: (best[i - 1], best[(i + 1) % len(best)]) for i, point in enumerate(best)}
    cuts = (ring[i:] + ring[:i] for i in range(len(ring)) if ring[i - 1] not in wanted[ring[i]])
    chains = [_Chain(distances[p[0], p[-1]], p) for cut in cuts for p in (cut, cut[::-1])]
    for _ in range(_LONGEST_CHAIN):
        chains = [longer for chain in chains for longer in _longer(distances, chain, wanted)]
        for saving, path in chains:
            if saving > distances[path[0], path[-1]]:
                yield _opened(path)
        chains = nlargest(_CHAINS, chains)


def _longer(
    distances: Matrix, chain: _Chain, wanted: dict[int, tuple[int, int]]
) -> Iterator[_Chain]:
    saving, path = chain
    for target in wanted[path[-1]]:
        at = path.index(target)
        freed = path[at + 1]
        if freed not in wanted[target]:
            gain = distances[target, freed] - distances[path[-1], target]
            yield _Chain(saving + gain, path[: at + 1] + path[:at:-1])


def _opened(ring: list[int]) -> list[int]:
    at = ring.index(len(ring) - 1)
    return ring[at + 1 :] + ring[:at]
