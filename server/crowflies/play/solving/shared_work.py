"""Long work that any number of viewers follow, and that stops when the last one leaves."""

import threading
from collections.abc import Hashable
from contextlib import closing
from copy import copy
from typing import Any

from crowflies.play.solving.pool import Stream

_HEARTBEAT_SECONDS = 1.0


class _Recording:
    """A stream's items so far, which each follower reads from the start at their own pace."""

    def __init__(self) -> None:
        self.followers = 0
        self._items: list[Any] = []
        self._has_ended = False
        self._error: Exception | None = None
        self._changed = threading.Condition()

    def record(self, stream: Stream) -> None:
        try:
            with closing(stream):
                for item in stream:
                    if not self.followers:
                        break
                    with self._changed:
                        self._items.append(item)
                        self._changed.notify_all()
        except Exception as error:
            self._error = error
        with self._changed:
            self._has_ended = True
            self._changed.notify_all()

    def follow(self, heartbeat: Any) -> Stream:
        seen, has_ended = 0, False
        while not has_ended:
            with self._changed:
                if seen == len(self._items) and not self._has_ended:
                    self._changed.wait(None if heartbeat is None else _HEARTBEAT_SECONDS)
                fresh, has_ended = self._items[seen:], self._has_ended
            seen += len(fresh)
            yield from fresh
            if not (fresh or has_ended):
                yield heartbeat
        if self._error:
            raise copy(self._error)


class SharedWork:
    """Runs each piece of work once, however many ask for it at the same time."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._running: dict[Hashable, _Recording] = {}

    def follow(self, key: Hashable, stream: Stream, heartbeat: Any = None) -> Stream:
        """The items of `stream`, or of the one that is already running under this key.

        A `heartbeat` is yielded in each quiet second. The work never waits for a viewer, so a slow
        one holds no worker.
        """
        with self._lock:
            is_new = key not in self._running
            recording = self._running.setdefault(key, _Recording())
            recording.followers += 1
        try:
            if is_new:
                threading.Thread(target=recording.record, args=[stream], daemon=True).start()
            yield from recording.follow(heartbeat)
        finally:
            with self._lock:
                recording.followers -= 1
                if not recording.followers:
                    del self._running[key]
