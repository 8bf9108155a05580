"""Doing for many callers at once what would cost nearly as much for each of them alone."""

import threading
from collections.abc import Callable, Hashable, Iterable, Mapping
from concurrent.futures import Future
from copy import copy
from itertools import islice
from typing import Generic, TypeVar

Group = TypeVar("Group", bound=Hashable)
Question = TypeVar("Question", bound=Hashable)
Answer = TypeVar("Answer")


class Batches(Generic[Group, Question, Answer]):
    """The oldest question goes next, with others of its group. None waits for a batch to fill."""

    def __init__(
        self,
        work: Callable[[Group, list[Question]], Mapping[Question, Answer]],
        *,
        size: int,
        threads: int,
    ) -> None:
        self._work, self._size, self._spare_threads = work, size, threads
        self._lock = threading.Lock()
        self._waiting: dict[tuple[Group, Question], Future[Mapping[Question, Answer]]] = {}

    def ask(self, group: Group, question: Question) -> Answer | None:
        """None if the work had no answer for this question."""
        return self.ask_all(group, [question]).get(question)

    def ask_all(self, group: Group, questions: Iterable[Question]) -> dict[Question, Answer]:
        with self._lock:
            asked = {it: self._waiting.setdefault((group, it), Future()) for it in questions}
            threads = min(self._spare_threads, len(asked))
            self._spare_threads -= threads
        for _ in range(threads):
            threading.Thread(target=self._serve, daemon=True).start()
        for answers in asked.values():
            if error := answers.exception():
                # One each: an exception that is raised many times keeps every traceback.
                raise copy(error)
        return {it: answers.result()[it] for it, answers in asked.items() if it in answers.result()}

    def _serve(self) -> None:
        while batch := self._next_batch():
            group, _ = next(iter(batch))
            try:
                answers = self._work(group, [question for _, question in batch])
            except Exception as error:
                for waiting in batch.values():
                    waiting.set_exception(error)
            else:
                for waiting in batch.values():
                    waiting.set_result(answers)

    def _next_batch(self) -> dict[tuple[Group, Question], Future[Mapping[Question, Answer]]]:
        with self._lock:
            if not self._waiting:
                self._spare_threads += 1
                return {}
            oldest, _ = next(iter(self._waiting))
            alike = (key for key in self._waiting if key[0] == oldest)
            return {key: self._waiting.pop(key) for key in list(islice(alike, self._size))}
