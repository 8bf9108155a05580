"""Windows Python under Wine. `.ci/windows-python` prepares it."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

from support import clones
from support.programs import require

KEPT = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "crowflies", "windows")


def on_drive_z(path):
    return "Z:" + str(path).replace("/", "\\")


@pytest.fixture
def windows():
    """The variables of a Windows computer that has no Python."""
    require(shutil.which("wine"), "Wine")
    require((KEPT / "prefix.done").exists(), "The Windows Python that .ci/windows-python fetches")
    env = {name: value for name, value in os.environ.items() if not name.startswith(("PIP", "PY"))}
    env |= {
        "LC_ALL": "C.UTF-8",
        "WINEPREFIX": str(KEPT / "prefix"),
        "WINEDEBUG": "-all",
        # NumPy aborts with Wine's own C library.
        "WINEDLLOVERRIDES": "ucrtbase=n,b;mscoree,mshtml=",
        "PIP_NO_INDEX": "1",
        "PIP_FIND_LINKS": on_drive_z(KEPT / "wheels"),
    }
    yield env
    # Wine's processes are not this one's children. This ends those of this prefix alone.
    subprocess.call(["wineserver", "--kill"], env=env)


def command():
    return ["wine", "cmd", "/c", *clones.readme_command("Windows")]


# Installing under Wine takes about four minutes on a slow, busy machine.
@pytest.mark.timeout(900)
def test_the_readmes_command_serves_a_player_and_a_class(tmp_path, windows):
    folders = (KEPT / "python", KEPT / "python" / "Library" / "bin")
    env = windows | {"WINEPATH": ";".join(map(on_drive_z, folders))}
    with clones.serving(command(), clones.clone(tmp_path), env) as server:
        clones.assert_serves_a_player_and_a_class(server)
        for puzzle in ("line", "minefield", "maze", "roads", "tour"):
            board = server.post("/api/boards", {"puzzle": puzzle, "level": "hard", "seed": 1})
            assert server.get(f"/boards/{board.json()['id']}/answer.svg").ok
        assert server.get("/api/network", server.key).json()["state"] == "closed"


def test_with_no_python_it_says_where_to_get_one_and_waits(windows):
    options = {"cwd": clones.ROOT, "env": windows, "input": b"\n", "capture_output": True}
    done = subprocess.run(command(), timeout=120, **options)
    assert done.returncode == 1
    assert b"python.org" in done.stdout
    assert b"Press any key" in done.stdout
