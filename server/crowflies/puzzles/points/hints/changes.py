"""Finding one change that shortens a route.

Every route is treated as a ring. One that is open is closed through a ghost point, at no distance
from any other. The ghost sits between the two ends, so changing an end is a change like any other.
"""

from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from crowflies.algorithms.tours.distances import Matrix
from crowflies.puzzles.points.board import Leg, PointsBoard
from crowflies.puzzles.points.hints.exchanges import exchanges
from crowflies.puzzles.points.hints.ties import ShortestRoutes
from crowflies.puzzles.points.rules import legs_lacking, length
from crowflies.puzzles.routes import is_longer

# The kinds of move: how many points are moved, and whether they are put back reversed.
_MOVES = ((1, False), (2, False), (2, True), (3, False), (3, True))
# A change of more legs gives too much away, where a smaller one can be had by cutting a right leg.
_MOST_LEGS_IN_A_SMALL_CHANGE = 5


def shortening(route: Sequence[int], shortest: ShortestRoutes) -> list[int]:
    """A whole route that is too long, after a small change that cuts no right leg if it can."""
    board = shortest.board
    if simple := simple_shortening(board, route, keep=shortest.legs):
        return simple
    goal, before = shortest.most_like(route), length(board, route)
    ring, wanted = _ring(board, route), _ring(board, goal)
    others = (_route(board, each, ring[0]) for each in exchanges(_with_ghost(board), ring, wanted))
    exchanged = next((other for other in others if is_longer(before, length(board, other))), goal)
    if len(legs_lacking(board, route, exchanged)) <= _MOST_LEGS_IN_A_SMALL_CHANGE:
        return exchanged
    return simple_shortening(board, route, keep=()) or exchanged


def simple_shortening(
    board: PointsBoard, route: Sequence[int], keep: Collection[Leg]
) -> list[int] | None:
    """After the reversal or move that saves most and cuts no leg of `keep`, if any saves."""
    ring = _ring(board, route)
    # By position on the ring: from i to j, and from i to the point after j.
    table = _with_ghost(board).take(ring, axis=0).take([*ring, ring[0]], axis=1)
    between, onward = table[:, :-1], table[:, 1:]
    # What cutting the leg that leaves each position saves.
    legs = np.where([leg in keep for leg in pairwise([*ring, ring[0]])], -np.inf, onward.diagonal())
    reversals, moves = (
        _reversal_savings(legs, between, onward),
        _move_savings(legs, between, onward),
    )
    if max(reversals.max(), moves.max()) <= 0:
        return None
    if reversals.max() >= moves.max():
        changed = _reversed(ring, *sorted(divmod(int(reversals.argmax()), len(ring))))
    else:
        changed = _moved(ring, *map(int, np.unravel_index(moves.argmax(), moves.shape)))
    other = _route(board, changed, ring[0])
    return other if is_longer(length(board, route), length(board, other)) else None


def _ring(board: PointsBoard, route: Sequence[int]) -> list[int]:
    is_closed = len(board.legs(route)) == len(route)
    return list(route) if is_closed else [len(board.points), *route]


def _route(board: PointsBoard, ring: list[int], first: int) -> list[int]:
    """The way round a ring from this point, without the ghost."""
    at = ring.index(first)
    return [point for point in ring[at:] + ring[:at] if point < len(board.points)]


@lru_cache(maxsize=16)
def _with_ghost(board: PointsBoard) -> Matrix:
    """Kept for a while, as a class asks for a thousand repairs on one board."""
    return np.pad(board.distances(), (0, 1))


def _reversal_savings(legs: Matrix, between: Matrix, onward: Matrix) -> Matrix:
    """At [i, j]: cut the legs that leave positions i and j, and reverse what lies between."""
    both_onward = np.concatenate([onward[1:], onward[:1]])
    savings: Matrix = legs[:, None] + legs - between - both_onward
    np.fill_diagonal(savings, -np.inf)
    return savings


def _reversed(ring: list[int], i: int, j: int) -> list[int]:
    return ring[: i + 1] + ring[j:i:-1] + ring[j + 1 :]


def _move_savings(legs: Matrix, between: Matrix, onward: Matrix) -> Matrix:
    """At [kind, i, j]: lift out the stretch from position i, and put it in the leg leaving j."""
    first, last, head, tail, overlap = _stretches(len(between))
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


def _moved(ring: list[int], kind: int, i: int, j: int) -> list[int]:
    size, backwards = _MOVES[kind]
    turned = ring[i:] + ring[:i]
    stretch, rest = turned[:size], turned[size:]
    gap = rest.index(ring[j]) + 1
    return rest[:gap] + (stretch[::-1] if backwards else stretch) + rest[gap:]
