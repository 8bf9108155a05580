"""A bounded pool of worker processes, so that no solve can freeze the server.

It uses only threads, locks and pipes, which gevent's patches make cooperative.
"""

import logging
import math
import os
import pickle
import subprocess
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import contextmanager, suppress
from copy import copy
from operator import attrgetter
from types import SimpleNamespace
from typing import Any, ParamSpec, TypeVar

from crowflies.errors import UnavailableError

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")

# A module-level function, since it reaches the worker by its name.
Job = Callable[..., Any]
Stream = Generator[Any, None, None]
_Call = tuple[Job, tuple[Any, ...], dict[str, Any]]

_BUSY = "The solver is busy with other boards. Try again in a moment."
_started_at = attrgetter("started_at")


class Report:
    """For a job that cannot yield. As its argument, it becomes a function that sends an item."""


class WorkerPool:
    def __init__(
        self, *, workers: int, waiting: int, deadline: float, niceness: int, preload: Sequence[str]
    ) -> None:
        """A worker imports the modules to `preload` as it starts, and others as jobs need them."""
        self._deadline = deadline
        self._tickets = threading.BoundedSemaphore(workers + waiting)
        self._workers = [_Worker(niceness, preload) for _ in range(workers)]
        self._idle = list(self._workers)
        self._freed = threading.Condition()

    def run(self, job: Callable[P, T], *arguments: P.args, **options: P.kwargs) -> T:
        result: T = last(self.stream(job, *arguments, **options))
        return result

    def stream(self, job: Job, *arguments: Any, **options: Any) -> Stream:
        """What the job yields, or what it reports and then returns. Closing this ends the job."""
        if not self._tickets.acquire(blocking=False):
            raise UnavailableError(_BUSY)
        try:
            with self._idle_worker() as worker:
                yield from worker.stream((job, arguments, options), self._deadline)
        finally:
            self._tickets.release()

    def warm(self, count: int = 1) -> None:
        """Have this many idle workers started. The others start when they are needed."""
        with self._freed:
            for worker in sorted(self._idle, key=_started_at)[:count]:
                worker.start()

    def close(self) -> None:
        for worker in self._workers:
            worker.close()

    @contextmanager
    def _idle_worker(self) -> Iterator["_Worker"]:
        """The oldest, since one that has just been replaced is still loading the puzzles."""
        with self._freed:
            if not self._freed.wait_for(lambda: self._idle, self._deadline):
                raise UnavailableError(_BUSY)
            worker = min(self._idle, key=_started_at)
            self._idle.remove(worker)
        try:
            yield worker
        finally:
            with self._freed:
                self._idle.append(worker)
                self._freed.notify()


def last(stream: Stream) -> Any:
    """A stream ends in its result."""
    return deque(stream, maxlen=1).pop()


class _Worker:
    def __init__(self, niceness: int, preload: Sequence[str]) -> None:
        program = f"{__package__}.worker_main"
        self._command = [sys.executable, "-P", "-m", program, str(niceness), *preload]
        self._flags = 0
        if sys.platform == "win32" and niceness:
            # A worker cannot lower its own priority there.
            self._flags = subprocess.BELOW_NORMAL_PRIORITY_CLASS
        self._process: subprocess.Popen[bytes] | None = None
        self._closed = False
        self.started_at = math.inf

    def start(self) -> subprocess.Popen[bytes]:
        if self._closed:
            raise UnavailableError("The server is shutting down.")
        if self._process is None or self._process.poll() is not None:
            self._stop()
            self.started_at = time.monotonic()
            self._process = subprocess.Popen(
                self._command,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env={**os.environ, "OPENBLAS_NUM_THREADS": "1"},
                creationflags=self._flags,
            )
        return self._process

    def stream(self, call: _Call, deadline: float) -> Stream:
        process = self.start()
        alarm = threading.Timer(deadline, process.kill)
        alarm.start()
        try:
            refusal = yield from _converse(process, call)
        except (Exception, GeneratorExit):
            # A worker left in the middle of a job would answer the next one wrongly.
            self._stop()
            self.start()
            raise
        finally:
            alarm.cancel()
        if refusal:
            # Raised itself, it would form a cycle with this frame and the job's arguments.
            raise copy(refusal)

    def close(self) -> None:
        self._closed = True
        if self._process:
            self._process.kill()
            self._process.wait()

    def _stop(self) -> None:
        process, self._process = self._process, None
        if process:
            # Leaving the block closes the pipes and reaps the process.
            with suppress(OSError), process:
                process.kill()


def _converse(process: subprocess.Popen[bytes], call: _Call) -> Generator[Any, None, Any]:
    """Yield the job's items. Return its refusal, if it ended in one."""
    assert process.stdin
    assert process.stdout
    # Offered `peek`, pickle would use it, and on Windows gevent lets that call block everything.
    replies = SimpleNamespace(read=process.stdout.read, readline=process.stdout.readline)
    try:
        pickle.dump(call, process.stdin)
        process.stdin.flush()
        while True:
            kind, value = pickle.load(replies)
            if kind == "end":
                return value
            yield value
    except (EOFError, OSError, pickle.UnpicklingError):
        log.warning("Worker %d died or overran in the job %r.", process.pid, call[0].__name__)
        raise UnavailableError("The solver stopped before it finished. Try again.") from None
