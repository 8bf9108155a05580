"""Having a class's exercises marked in workers. Lists that arrive together go in batches."""

from functools import lru_cache
from typing import NamedTuple

import msgspec
from msgspec import Raw
from msgspec.structs import asdict

from crowflies.errors import InputError
from crowflies.play import exercises, ids
from crowflies.play.exercises import Credit, Mode
from crowflies.play.solving.workers import Workers
from crowflies.rooms.batches import Batches
from crowflies.rooms.records import Round
from crowflies.rooms.storage.transactions import RoundKey

MARKED_TOGETHER = 50
# One for each worker.
BATCHES_AT_ONCE = 2

_board = lru_cache(maxsize=64)(ids.decode)


class Marked(NamedTuple):
    # As JSON, written one way whatever way they were sent.
    steps: str
    credit: Credit


class _Task(NamedTuple):
    algorithm: str
    mode: Mode


class _Sent(NamedTuple):
    board_id: str
    steps: bytes


class Marking:
    def __init__(self, workers: Workers) -> None:
        self._in_worker = workers.give_feedback
        self._batches = Batches(self._mark_batch, size=MARKED_TOGETHER, threads=BATCHES_AT_ONCE)

    def mark(self, code: str, round_: Round, steps: bytes) -> Marked:
        # A batch is of one round, so that a large board cannot make another class's overrun.
        group = RoundKey(code, round_.number), _task(round_)
        marked = self._batches.ask(group, _Sent(round_.board_id, steps))
        if not isinstance(marked, Marked):
            raise InputError(marked or "")
        return marked

    def marks(self, round_: Round, steps: str) -> Raw:
        """Each step's message, and the right step in its place. They are too large to store."""
        return Raw(self._in_worker(_marks, round_.board_id, _task(round_), steps))

    def right_run(self, round_: Round, steps: str = "[]", keep: int = 0) -> Raw:
        """A whole run that begins with so many of these steps."""
        algorithm = _task(round_).algorithm
        return Raw(self._in_worker(_right_run, round_.board_id, algorithm, steps, keep))

    def _mark_batch(
        self, group: tuple[RoundKey, _Task], batch: list[_Sent]
    ) -> dict[_Sent, Marked | str]:
        return dict(zip(batch, self._in_worker(_mark_each, group[1], batch), strict=True))


def check_fit(workers: Workers, board_id: str, algorithm: str) -> None:
    """Raises InputError for a board on which the algorithm cannot be marked."""
    workers.give_feedback(_marks, board_id, _Task(algorithm, "practise"), "[]")


def _task(round_: Round) -> _Task:
    if round_.setup.exercise is None:
        raise InputError("This round is not an exercise. It takes a `route`, and no `steps`.")
    return _Task(round_.setup.exercise, "practise" if round_.setup.verdicts else "test")


# The rest runs in a worker.


def _mark_each(task: _Task, batch: list[_Sent]) -> list[Marked | str]:
    """A list that is refused gets the reason, and spoils no other."""
    outcomes: list[Marked | str] = []
    for board_id, steps in batch:
        try:
            credit = exercises.credit(_board(board_id), task.algorithm, steps, task.mode)
            outcomes.append(Marked(_tidy(board_id, task.algorithm, steps), credit))
        except InputError as error:
            outcomes.append(str(error))
    return outcomes


def _tidy(board_id: str, algorithm: str, steps: bytes) -> str:
    """Only the fields that the algorithm knows, so that nothing else is stored or shown."""
    shape = exercises.exercise_for(_board(board_id).puzzle, algorithm).step_type
    read = msgspec.json.decode(steps, type=list[shape])  # type: ignore[valid-type]
    given = [{k: it for k, it in asdict(step).items() if it is not None} for step in read]
    return msgspec.json.encode(given).decode()


def _marks(board_id: str, task: _Task, steps: str) -> bytes:
    marked = exercises.mark(_board(board_id), task.algorithm, steps.encode(), ["marks"], task.mode)
    return msgspec.json.encode(marked["marks"])


def _right_run(board_id: str, algorithm: str, steps: str, keep: int) -> bytes:
    kept = msgspec.json.encode(msgspec.json.decode(steps, type=list[Raw])[:keep])
    return msgspec.json.encode(exercises.whole_run(_board(board_id), algorithm, kept))
