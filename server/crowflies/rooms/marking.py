"""Having a class's exercises marked in workers. Lists that arrive together go in batches."""

import threading
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import msgspec
from cachetools import LRUCache
from msgspec import Raw

from crowflies.errors import InputError
from crowflies.play import exercises, ids
from crowflies.play.exercises import Credit, Mode
from crowflies.play.solving.workers import Workers
from crowflies.rooms.batches import Batches
from crowflies.rooms.records import Round

MARKED_TOGETHER = 50
# One for each worker.
BATCHES_AT_ONCE = 2
# On a board with no longer run than this, any list is marked in some milliseconds.
SMALL_BOARD_STEPS = 100
CACHED_BYTES = 8_000_000

_board = lru_cache(maxsize=64)(ids.decode)


class Marked(NamedTuple):
    credit: Credit
    # As JSON: each step's message, and the right step in its place. They are too large to store.
    marks: bytes


class _List(NamedTuple):
    board_id: str
    algorithm: str
    mode: Mode
    steps: str


class Marking:
    def __init__(self, workers: Workers) -> None:
        self._in_worker = workers.give_feedback
        self._batches = Batches(self._mark_batch, size=MARKED_TOGETHER, threads=BATCHES_AT_ONCE)
        self._lock = threading.Lock()
        # A list's marks are asked for soon after its credit.
        self._recent: LRUCache[_List, Marked] = LRUCache(
            CACHED_BYTES, getsizeof=lambda it: min(2 * len(it.marks) + 1000, CACHED_BYTES)
        )

    def mark(self, round_: Round, steps: str) -> Marked:
        """The steps are as `read_steps` gives them."""
        asked = _list(round_, steps)
        with self._lock:
            known = self._recent.get(asked)
        if known:
            return known
        if _is_small(round_):
            return self._batches.ask_all(None, [asked])[asked]
        # Alone, so that it cannot make a batch overrun.
        return self._mark_batch(None, [asked])[asked]

    def credit_all(self, lists: Sequence[tuple[Round, str]]) -> list[Credit]:
        """For lists that could wait, each with the round that has its board."""
        asked = [_list(round_, steps) for round_, steps in lists]
        marked = self._batches.ask_all(None, asked)
        return [marked[it].credit for it in asked]

    def marks(self, round_: Round, steps: str) -> Raw:
        return Raw(self.mark(round_, steps).marks)

    def right_run(self, round_: Round, steps: str = "[]", keep: int = 0) -> Raw:
        """A whole run that begins with so many of these steps."""
        return Raw(self._in_worker(_right_run, _list(round_, steps), keep))

    def _mark_batch(self, _: None, batch: list[_List]) -> dict[_List, Marked]:
        marked = dict(zip(batch, self._in_worker(_mark_each, batch), strict=True))
        with self._lock:
            self._recent.update(marked)
        return marked


def read_steps(round_: Round, sent: bytes) -> str:
    """As JSON, written one way and with only the fields that the algorithm knows."""
    steps = exercises.read_steps(_board(round_.board_id), _algorithm(round_), sent)
    return msgspec.json.encode(steps).decode()


def can_wait(round_: Round) -> bool:
    """A test's reply holds no marks. But a stored list must never prove too slow to mark."""
    return not round_.setup.verdicts and _is_small(round_)


def check_fit(workers: Workers, board_id: str, algorithm: str) -> None:
    """Raises InputError for a board on which the algorithm cannot be marked, or earns nothing."""
    (blank,) = workers.give_feedback(_mark_each, [_List(board_id, algorithm, "practise", "[]")])
    if blank.credit.done:
        raise InputError(
            f"The exercise {algorithm} has no step to take on this board. Choose another board."
        )


def _is_small(round_: Round) -> bool:
    board = _board(round_.board_id)
    longest = exercises.exercise_for(board.puzzle, _algorithm(round_)).longest_run(board)
    return longest <= SMALL_BOARD_STEPS


def _algorithm(round_: Round) -> str:
    if round_.setup.exercise is None:
        raise InputError("This round is not an exercise. It takes a `route`, and no `steps`.")
    return round_.setup.exercise


def _list(round_: Round, steps: str) -> _List:
    mode: Mode = "practise" if round_.setup.verdicts else "test"
    return _List(round_.board_id, _algorithm(round_), mode, steps)


# The rest runs in a worker.


def _mark_each(batch: list[_List]) -> list[Marked]:
    replies = (
        exercises.mark(_board(board_id), algorithm, steps.encode(), ["credit", "marks"], mode)
        for board_id, algorithm, mode, steps in batch
    )
    return [Marked(msgspec.convert(it, Credit), msgspec.json.encode(it["marks"])) for it in replies]


def _right_run(given: _List, keep: int) -> bytes:
    kept = msgspec.json.encode(msgspec.json.decode(given.steps, type=list[Raw])[:keep])
    return msgspec.json.encode(exercises.whole_run(_board(given.board_id), given.algorithm, kept))
