"""Long work that any number of viewers follow, and that stops when the last one leaves."""

import threading
from collections.abc import Callable, Generator, Hashable
from copy import copy
from typing import Any

from crowflies.play.solving.pool import Report

_HEARTBEAT_SECONDS = 1.0


class _AbandonedError(Exception):
    pass


class _Task:
    def __init__(self) -> None:
        self.reports: list[Any] = []
        self.followers = 0
        self.done = False
        self.result: Any = None
        self.error: Exception | None = None
        self.changed = threading.Condition()

    def run(self, work: Callable[[Report], Any]) -> None:
        try:
            self.result = work(self._report)
        except Exception as error:
            self.error = error
        with self.changed:
            self.done = True
            self.changed.notify_all()

    def _report(self, report: Any) -> None:
        with self.changed:
            if not self.followers:
                raise _AbandonedError
            self.reports.append(report)
            self.changed.notify_all()

    def follow(self) -> Generator[Any, None, Any]:
        seen = 0
        while True:
            with self.changed:
                if seen == len(self.reports) and not self.done:
                    self.changed.wait(_HEARTBEAT_SECONDS)
                fresh, done = self.reports[seen:], self.done
            seen += len(fresh)
            yield from fresh
            if done:
                break
            if not fresh:
                yield None
        if self.error:
            raise copy(self.error)
        return self.result


class SharedWork:
    """Runs each piece of work once, however many ask for it at the same time."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._running: dict[Hashable, _Task] = {}

    def follow(self, key: Hashable, work: Callable[[Report], Any]) -> Generator[Any, None, Any]:
        """Yield the work's reports from the first, and None each quiet second. Return its result.

        The work never waits for a viewer, so a slow one holds no worker.
        """
        with self._lock:
            is_new = key not in self._running
            task = self._running.setdefault(key, _Task())
            task.followers += 1
        try:
            if is_new:
                threading.Thread(target=task.run, args=(work,), daemon=True).start()
            return (yield from task.follow())
        finally:
            with self._lock:
                task.followers -= 1
                if not task.followers:
                    del self._running[key]
