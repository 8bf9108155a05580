"""What `serve` does for a person at a terminal, and not for a service."""

import os
import re
import socket
import subprocess
import sys
from contextlib import contextmanager

import pytest
import requests

from support.programs import not_quick
from support.rooms.classes import eventually

pty = pytest.importorskip("pty", reason="Windows has no terminal that a test can hold")

# A test may not take port 8000, so it gives `serve` another default.
MAIN = """
import os
from crowflies.cli.serve import serve
next(option for option in serve.params if option.name == "port").default = int(os.environ["USUAL"])
serve()
"""
DESKTOP = {"DISPLAY": ":99"}


@contextmanager
def started(folder, *options, has_terminal=True, usual_port=0, **variables):
    """Gives the output up to the last address. The browser writes its link in `opened`."""
    not_quick("a server process")
    browser = folder / "browser"
    browser.write_text(f'#!/bin/sh\necho "$1" > {folder}/link; mv {folder}/link {folder}/opened\n')
    browser.chmod(0o755)
    unset = ("DISPLAY", "WAYLAND_DISPLAY", "SSH_CONNECTION")
    env = {name: value for name, value in os.environ.items() if name not in unset}
    env |= {"BROWSER": str(browser), "USUAL": str(usual_port), **variables}
    command = [sys.executable, "-c", MAIN, "--database=sqlite://", "--instructor-key=k", *options]
    reading, writing = pty.openpty() if has_terminal else os.pipe()
    streams = {"stdin": writing, "stdout": writing, "stderr": writing}
    with subprocess.Popen(command, env=env, **streams) as process:
        os.close(writing)
        try:
            printed = ""
            while not re.search(r"(Only this computer|Error).*\n", printed):
                more = os.read(reading, 1000)
                assert more, printed
                printed += more.decode()
            yield printed
        finally:
            process.terminate()
    os.close(reading)


def address(printed):
    return re.search(r"is at (\S+)", printed)[1]


@pytest.fixture
def busy_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        yield taken.getsockname()[1]


def test_a_person_gets_a_free_port_and_their_browser(tmp_path, busy_port):
    with started(tmp_path, usual_port=busy_port, **DESKTOP) as printed:
        assert f"Port {busy_port} is busy" in printed
        assert requests.get(address(printed), timeout=30).ok
        eventually((tmp_path / "opened").exists)
    assert (tmp_path / "opened").read_text() == f"{address(printed)}teach?then=home#key=k\n"


def test_a_service_or_a_named_port_is_never_moved(tmp_path, busy_port):
    with started(tmp_path, usual_port=busy_port, has_terminal=False) as printed:
        assert "Try another --port" in printed
    with started(tmp_path, f"--port={busy_port}") as printed:
        assert "Try another --port" in printed


@pytest.mark.parametrize(
    ("options", "setting"),
    [
        (["--no-browser"], DESKTOP),
        ([], {**DESKTOP, "has_terminal": False}),
        ([], {**DESKTOP, "SSH_CONNECTION": "yes"}),
        pytest.param(
            [], {}, marks=pytest.mark.skipif(sys.platform == "darwin", reason="a desktop")
        ),
    ],
    ids=["turned off", "a service", "over ssh", "no display"],
)
def test_no_browser_opens(tmp_path, options, setting):
    with started(tmp_path, *options, **setting) as printed:
        # A solve takes far longer than the browser's script would.
        board = {"puzzle": "line", "level": "easy"}
        assert requests.post(f"{address(printed)}api/boards", json=board, timeout=90).ok
    assert not (tmp_path / "opened").exists()
