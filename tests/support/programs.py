"""What the tests that drive other programs have in common."""

import os
import socket
from contextlib import ExitStack, contextmanager, suppress

import psutil
import pytest

QUICK = "CROWFLIES_QUICK_TESTS"


def not_quick(need):
    """Whatever starts a server, a browser or an installer says so, and `--quick` leaves it out."""
    if os.environ.get(QUICK):
        pytest.skip(f"--quick leaves out what needs {need}")


def require(is_installed, name):
    """A missing program skips a test, except in CI, which must skip nothing."""
    not_quick(name)
    if not is_installed:
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop(f"{name} is not installed")


@contextmanager
def frozen(*process_ids):
    with ExitStack() as stack:
        for process_id in process_ids:
            with suppress(psutil.NoSuchProcess):
                process = psutil.Process(process_id)
                process.suspend()
                stack.callback(_thaw, process)
        yield


def _thaw(process):
    with suppress(psutil.NoSuchProcess):
        process.resume()


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]
