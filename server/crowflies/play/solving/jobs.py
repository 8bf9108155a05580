"""The work that runs in worker processes. Each job takes a way to report, then its arguments."""

import time
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import msgspec

from crowflies.algorithms.solution import Solution
from crowflies.play import boards
from crowflies.play.solving.pool import Report
from crowflies.puzzles import registry
from crowflies.puzzles.protocol import Board
from crowflies.puzzles.replay import Step

BATCH_STEPS = 500
BATCH_BYTES = 64_000
REPORT_SECONDS = 0.05


def call(
    report: Report,
    function: Callable[..., Any],
    arguments: Sequence[Any],
    options: Mapping[str, Any],
) -> Any:
    return function(*arguments, **options)


def make_board(report: Report, request: boards.BoardRequest) -> Board:
    return boards.make(request)


def solve(report: Report, board: Board, time_limit: float) -> Solution[Any]:
    def progress(bound: float, best: float) -> None:
        # The share that is proven says how far the solver is, and nothing of the answer.
        report(max(0.0, bound / best) if best else 0.0)

    return registry.puzzle(board.puzzle).solve(board, time_limit, progress)


def run_rivals(report: Report, board: Board) -> dict[str, list[Any]]:
    return {name: rival(board) for name, rival in registry.puzzle(board.puzzle).rivals.items()}


def replay(report: Report, board: Board, algorithm: str, with_steps: bool) -> dict[str, Any]:
    """Report `steps` messages, already encoded so that the server only passes them on."""
    batches = _Batches(report)
    for item in registry.puzzle(board.puzzle).replays[algorithm].run(board):
        if with_steps and isinstance(item, Step):
            batches.add(item)
    batches.flush()
    return msgspec.structs.asdict(item)


class _Batches:
    def __init__(self, report: Report) -> None:
        self._report = report
        self._steps: list[msgspec.Raw] = []
        self._size = 0
        self._due = 0.0

    def add(self, step: Step) -> None:
        self._steps.append(msgspec.Raw(msgspec.json.encode(step)))
        self._size += len(self._steps[-1])
        is_full = len(self._steps) >= BATCH_STEPS or self._size >= BATCH_BYTES
        if is_full or time.monotonic() >= self._due:
            self.flush()

    def flush(self) -> None:
        if self._steps:
            self._report(msgspec.json.encode({"type": "steps", "steps": self._steps}))
        self._steps, self._size, self._due = [], 0, time.monotonic() + REPORT_SECONDS
