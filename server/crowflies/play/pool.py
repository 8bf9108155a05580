"""A bounded pool of worker processes, so that no solve can freeze the server.

It uses only threads, queues and pipes, which gevent's patches make cooperative.
"""

import logging
import os
import pickle
import queue
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from types import SimpleNamespace
from typing import Any

from crowflies.errors import UnavailableError

log = logging.getLogger(__name__)

Report = Callable[[Any], None]
# A module-level function that takes a Report, then its own arguments.
Job = Callable[..., Any]

_BUSY = "The solver is busy with other boards. Try again in a moment."


class WorkerPool:
    def __init__(self, *, workers: int, waiting: int, deadline: float, niceness: int) -> None:
        self._deadline = deadline
        self._tickets = threading.BoundedSemaphore(workers + waiting)
        self._workers = [_Worker(niceness) for _ in range(workers)]
        self._idle: queue.LifoQueue[_Worker] = queue.LifoQueue()
        for worker in self._workers:
            self._idle.put(worker)

    def run(self, job: Job, *arguments: Any, on_report: Report = lambda report: None) -> Any:
        """Run a job in a worker. An exception from `on_report` ends the job."""
        if not self._tickets.acquire(blocking=False):
            raise UnavailableError(_BUSY)
        try:
            worker = self._idle.get(timeout=self._deadline)
        except queue.Empty:
            raise UnavailableError(_BUSY) from None
        else:
            try:
                return worker.run(job, arguments, on_report, self._deadline)
            finally:
                self._idle.put(worker)
        finally:
            self._tickets.release()

    def warm(self) -> None:
        """Start the worker that the next job will get. The others start when they are needed."""
        self._workers[-1].start()

    def close(self) -> None:
        for worker in self._workers:
            worker.close()


class _Worker:
    def __init__(self, niceness: int) -> None:
        self._command = [sys.executable, "-P", "-m", "crowflies.play.worker", str(niceness)]
        self._flags = 0
        if sys.platform == "win32" and niceness:
            # A worker cannot lower its own priority there.
            self._flags = subprocess.BELOW_NORMAL_PRIORITY_CLASS
        self._process: subprocess.Popen[bytes] | None = None
        self._closed = False

    def start(self) -> subprocess.Popen[bytes]:
        if self._closed:
            raise UnavailableError("The server is shutting down.")
        if self._process is None or self._process.poll() is not None:
            self._stop()
            self._process = subprocess.Popen(
                self._command,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env={**os.environ, "OPENBLAS_NUM_THREADS": "1"},
                creationflags=self._flags,
            )
        return self._process

    def run(self, job: Job, arguments: tuple[Any, ...], on_report: Report, deadline: float) -> Any:
        process = self.start()
        alarm = threading.Timer(deadline, process.kill)
        alarm.start()
        try:
            kind, value = _converse(process, job, arguments, on_report)
        except Exception:
            # A worker left in the middle of a job would answer the next one wrongly.
            self._stop()
            self.start()
            raise
        finally:
            alarm.cancel()
        if kind == "refusal":
            raise value
        return value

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


def _converse(
    process: subprocess.Popen[bytes], job: Job, arguments: tuple[Any, ...], on_report: Report
) -> tuple[str, Any]:
    assert process.stdin
    assert process.stdout
    # Offered `peek`, pickle would use it, and on Windows gevent lets that call block everything.
    replies = SimpleNamespace(read=process.stdout.read, readline=process.stdout.readline)
    try:
        pickle.dump((job, arguments), process.stdin)
        process.stdin.flush()
        while True:
            kind, value = pickle.load(replies)
            if kind != "report":
                return kind, value
            on_report(value)
    except (EOFError, OSError, pickle.UnpicklingError):
        log.warning("Worker %d died or overran in the job %r.", process.pid, job.__name__)
        raise UnavailableError("The solver stopped before it finished. Try again.") from None
