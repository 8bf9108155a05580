"""Finding one change that shortens a whole line.

The line is treated as a ring, closed through a ghost point at no distance from any other. The
ghost sits between the line's two ends, so changing an end is a change like any other.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from crowflies.algorithms.tours.distances import Matrix, distance_matrix
from crowflies.puzzles.line.board import LineBoard
from crowflies.puzzles.line.exchanges import exchanges
from crowflies.puzzles.line.legs import legs_not_in, opened
from crowflies.puzzles.line.rules import length
from crowflies.puzzles.line.wording import leg_name
from crowflies.puzzles.ties import is_longer

# The kinds of move: how many points are moved, and whether they are put back reversed.
_MOVES = ((1, False), (2, False), (2, True), (3, False), (3, True))


@dataclass(frozen=True)
class Change:
    # What to do, as the start of a sentence.
    advice: str
    route: list[int]


def shortening(board: LineBoard, route: Sequence[int], best: Sequence[int]) -> Change | None:
    """The simplest change that shortens a valid route. None where it is as short as `best`."""
    distances = _with_ghost(board)
    ring = [len(route), *route]
    before = length(board, route)
    simple = _simple_change(distances, ring)
    if is_longer(before, length(board, simple.route)):
        return simple
    if not is_longer(before, length(board, best)):
        return None
    others = exchanges(distances, ring, [len(route), *best])
    shorter = next((r for r in others if is_longer(before, length(board, r))), list(best))
    cut = legs_not_in(route, shorter)
    which = (
        leg_name(cut[0]) if len(cut) == 1 else f"{len(cut)} legs, starting with {leg_name(cut[0])}"
    )
    return Change(f"Take out {which}, and join the pieces up differently", shorter)


@lru_cache(maxsize=16)
def _with_ghost(board: LineBoard) -> Matrix:
    """Kept for a while, as a class asks for a thousand repairs on one board."""
    return np.pad(distance_matrix(board.points), (0, 1))


def _simple_change(distances: Matrix, ring: list[int]) -> Change:
    """The reversal or move that saves most, even where that is nothing."""
    # By position on the ring: from i to j, and from i to the point after j.
    table = distances.take(ring, axis=0).take([*ring, ring[0]], axis=1)
    between, onward = table[:, :-1], table[:, 1:]
    reversals, moves = _reversal_savings(between, onward), _move_savings(between, onward)
    if reversals.max() >= moves.max():
        return _reversal(ring, *sorted(divmod(int(reversals.argmax()), len(ring))))
    return _move(ring, *map(int, np.unravel_index(moves.argmax(), moves.shape)))


def _reversal_savings(between: Matrix, onward: Matrix) -> Matrix:
    """At [i, j]: cut the legs that leave positions i and j, and reverse what lies between."""
    legs = onward.diagonal()
    both_onward = np.concatenate([onward[1:], onward[:1]])
    savings: Matrix = legs[:, None] + legs - between - both_onward
    np.fill_diagonal(savings, -np.inf)
    return savings


def _reversal(ring: list[int], i: int, j: int) -> Change:
    return Change(
        f"Reverse the stretch from point {ring[i + 1] + 1} to point {ring[j] + 1}",
        opened(ring[: i + 1] + ring[j:i:-1] + ring[j + 1 :]),
    )


def _move_savings(between: Matrix, onward: Matrix) -> Matrix:
    """At [kind, i, j]: lift out the stretch from position i, and put it in the leg leaving j."""
    first, last, head, tail, overlap = _stretches(len(between))
    legs = onward.diagonal()
    lifted = legs[first - 1] + legs[last] - onward[first - 1, last]
    savings: Matrix = lifted[:, :, None] + legs - between[head] - onward[tail]
    savings[overlap] = -np.inf
    return savings


@lru_cache(maxsize=16)
def _stretches(count: int) -> tuple[NDArray[np.intp], ...]:
    """Each stretch's ends as it lies and as it is put back, and the legs that touch it."""
    sizes, backwards = np.array(_MOVES).T[:, :, None]
    first = np.arange(count)
    last = (first + sizes - 1) % count
    overlap = (first - first[:, None] + 1) % count <= sizes[:, :, None]
    return first, last, np.where(backwards, last, first), np.where(backwards, first, last), overlap


def _move(ring: list[int], kind: int, i: int, j: int) -> Change:
    size, backwards = _MOVES[kind]
    turned = ring[i:] + ring[:i]
    stretch, rest = turned[:size], turned[size:]
    gap = rest.index(ring[j]) + 1
    moved = rest[:gap] + (stretch[::-1] if backwards else stretch) + rest[gap:]
    return Change(_move_advice(stretch, ring[j], rest[gap], ghost=ring[0]), opened(moved))


def _move_advice(stretch: list[int], a: int, b: int, ghost: int) -> str:
    if ghost in stretch:
        return f"Cut {leg_name((a, b))}, and join up the old ends instead"
    first, last = stretch[0] + 1, stretch[-1] + 1
    what = f"point {first}" if first == last else f"the stretch from point {first} to point {last}"
    if ghost in (a, b):
        return f"Move {what} to the end beyond point {min(a, b) + 1}"
    return f"Visit {what} between points {a + 1} and {b + 1}"
