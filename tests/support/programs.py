"""What the tests that drive other programs have in common."""

import os
import socket

import pytest


def require(is_installed, name):
    """A missing program skips a test, except in CI, which must skip nothing."""
    if not is_installed:
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop(f"{name} is not installed")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]
