"""Sheets and keys, a batch at a time. These jobs run in a worker."""

from collections.abc import Callable
from hashlib import sha256
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from crowflies.errors import InputError
from crowflies.play import boards, ids
from crowflies.play.exercises import exercise_for
from crowflies.play.paper import grids, roads, routes, trees
from crowflies.play.paper.page import Page, Run, finished, unstarted
from crowflies.puzzles.grids.board import GridBoard
from crowflies.puzzles.protocol import Board

MAX_VERSIONS = 1000
BATCH = 10
# Past these, a table of lengths runs to many pages, or a cell has no room for a pencil.
MAX_SITES, MAX_GRID_SIDE, MAX_VISITS = 40, 30, 600

_LAYOUTS: dict[str, Callable[[Any, Run], Page]] = {
    "bfs": grids.breadth_first,
    "a-star": grids.a_star,
    "dijkstra": roads.dijkstra,
    "floyd-warshall": roads.floyd_warshall,
    "nearest-neighbour": routes.nearest_neighbour,
    "two-opt": routes.two_opt,
    "upper-bound": routes.upper_bound,
    "prim": trees.prim,
    "kruskal": trees.kruskal,
    "lower-bound": trees.lower_bound,
}


class Candidate(NamedTuple):
    id: str
    # Equal where two boards have the same steps, so that a set can leave the second out.
    likeness: str


def check_fits(board: Any, algorithm: str) -> None:
    exercise_for(board.puzzle, algorithm)
    if isinstance(board, GridBoard):
        if max(board.width, board.height) > MAX_GRID_SIDE or grids.most_visits(board) > MAX_VISITS:
            raise InputError(
                f"A printed exercise has at most {MAX_GRID_SIDE} cells a side, and {MAX_VISITS} "
                "rows: one for each open cell and count of charges. Choose a smaller board."
            )
    elif len(board.points) > MAX_SITES:
        raise InputError(
            f"A printed exercise has at most {MAX_SITES} points or towns, and this board has "
            f"{len(board.points)}. Choose a smaller board."
        )


def sheet(board: Board, algorithm: str) -> Page:
    return replace(_LAYOUTS[algorithm](board, unstarted(board, algorithm)), remarks=[])


def key(board: Board, algorithm: str) -> Page:
    return _LAYOUTS[algorithm](board, finished(board, algorithm))


def pages_json(wanted: list[Board], algorithm: str, are_keys: bool) -> bytes:
    return msgspec.json.encode([(key if are_keys else sheet)(it, algorithm) for it in wanted])


def candidates(puzzle: str, algorithm: str, set_name: str, batch: int) -> list[Candidate]:
    """The same arguments give the same boards."""
    made = []
    for number in range(batch * BATCH, (batch + 1) * BATCH):
        request = boards.BoardRequest(puzzle, seed=f"{set_name} {number}", exercise=algorithm)
        board = boards.make(request)
        steps = msgspec.json.encode(finished(board, algorithm).steps)
        made.append(Candidate(ids.encode(board), sha256(steps).hexdigest()[:16]))
    return made
