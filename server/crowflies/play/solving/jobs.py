"""Work that only worker processes do. A job that is a generator is streamed as it goes."""

import time
from collections.abc import Callable, Iterator
from typing import Any

import msgspec

from crowflies.algorithms.solution import Solution
from crowflies.errors import UnavailableError
from crowflies.play import boards, ids
from crowflies.puzzles import registry
from crowflies.puzzles.protocol import Board
from crowflies.puzzles.replay import Outcome

BATCH_STEPS = 500
BATCH_BYTES = 64_000
BATCH_SECONDS = 0.05


def make_board(request: boards.BoardRequest) -> Board:
    return boards.make(request)


def solve(report: Callable[[float], None], board: Board, time_limit: float) -> Solution[Any]:
    def progress(bound: float, best: float) -> None:
        # The share that is proven says how far the solver is, and nothing of the answer.
        report(max(0.0, bound / best) if best else 0.0)

    return registry.puzzle(board.puzzle).solve(board, time_limit, progress)


def make_solved(
    request: boards.BoardRequest, count: int, time_limit: float
) -> list[tuple[str, Solution[Any]]]:
    made = []
    for _ in range(count):
        board = boards.make(request)
        best = solve(lambda share: None, board, time_limit)
        if not best.proven:
            raise UnavailableError("The solver could not prove a board in time. Try again.")
        made.append((ids.encode(board), best))
    return made


def run_rivals(board: Board) -> dict[str, list[Any]]:
    return {name: rival(board) for name, rival in registry.puzzle(board.puzzle).rivals.items()}


def replay(board: Board, algorithm: str, with_steps: bool) -> Iterator[bytes]:
    """The `steps` messages, then the `result`. They are encoded here, and only passed on after."""
    batch: list[msgspec.Raw] = []
    size, due = 0, 0.0
    for item in registry.puzzle(board.puzzle).replays[algorithm].run(board):
        is_last = isinstance(item, Outcome)
        if with_steps and not is_last:
            batch.append(msgspec.Raw(msgspec.json.encode(item)))
            size += len(batch[-1])
        is_full = len(batch) >= BATCH_STEPS or size >= BATCH_BYTES
        if batch and (is_last or is_full or time.monotonic() >= due):
            yield msgspec.json.encode({"type": "steps", "steps": batch})
            batch, size, due = [], 0, time.monotonic() + BATCH_SECONDS
    yield msgspec.json.encode({"type": "result", **msgspec.structs.asdict(item)})
