"""Real WebKit, which is Safari's engine, on a virtual screen and driven by WebDriver."""

import shutil
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
import requests

from support.programs import free_port, require
from support.rooms.classes import eventually


class WebKit:
    def __init__(self, session_url):
        self.session_url = session_url

    def open(self, url):
        _post(f"{self.session_url}/url", url=url)

    def evaluate(self, expression):
        return _post(f"{self.session_url}/execute/sync", script=f"return {expression}", args=[])

    def box(self, selector):
        return self.evaluate(f"document.querySelector({selector!r}).getBoundingClientRect()")

    def stroke(self, pixels):
        first, *rest = ({"type": "pointerMove", "x": round(x), "y": round(y)} for x, y in pixels)
        down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        mouse = {"type": "pointer", "id": "mouse", "actions": [first, down, *rest, up]}
        _post(f"{self.session_url}/actions", actions=[mouse])

    def click(self, selector):
        box = self.box(selector)
        self.stroke([(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)])


@contextmanager
def launch():
    browser = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None)
    programs = map(shutil.which, ("WebKitWebDriver", "xvfb-run", "xauth"))
    require(browser and all(programs), "WebKitGTK's driver, with xvfb and xauth,")
    port = free_port()
    url = f"http://127.0.0.1:{port}"
    command = ["xvfb-run", "--auto-servernum", "WebKitWebDriver", f"--port={port}"]
    runner = psutil.Popen(command, stdin=subprocess.DEVNULL)
    try:
        eventually(lambda: _is_listening(url))
        options = {"webkitgtk:browserOptions": {"binary": str(browser), "args": ["--automation"]}}
        session = _post(f"{url}/session", capabilities={"alwaysMatch": options})
        yield WebKit(f"{url}/session/{session['sessionId']}")
    finally:
        # xvfb-run removes its files and ends once its children have.
        for process in runner.children(recursive=True):
            with suppress(psutil.NoSuchProcess):
                process.terminate()
        runner.wait(30)


def _is_listening(url):
    try:
        return requests.get(f"{url}/status", timeout=30).ok
    except requests.ConnectionError:
        return False


def _post(address, **body):
    response = requests.post(address, json=body, timeout=90)
    assert response.ok, response.text
    return response.json()["value"]
