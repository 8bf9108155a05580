"""A fresh clone, started as the README says."""

import re
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

from support.programs import not_quick, require
from support.puzzles.boards import make_board
from support.rooms.classes import SHORTEST, Host
from support.server import KEY, Client

ROOT = Path(__file__).resolve().parents[2]
# The second accent is one whose UTF-8 bytes are no text at all in Windows' Western encoding.
AWKWARD_NAME = "Cours d'été (Ángel)"


def clone(parent):
    """The last commit, as Git for Windows would check it out."""
    not_quick("an installer")
    require((ROOT / ".git").exists(), "The history of this copy")
    folder = parent / AWKWARD_NAME
    options = ["--quiet", "--config", "core.symlinks=false", "--config", "core.autocrlf=true"]
    subprocess.check_call(["git", "clone", *options, ROOT, folder])
    return folder


def readme_command(system):
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    return re.search(rf"^\| {system} .*`(.+?)` \|$", readme, re.M)[1].split()


@contextmanager
def serving(command, folder, env):
    """Gives a client, whose `printed` is the output up to the server's address."""
    env = env | {
        "CROWFLIES_PORT": "0",
        "CROWFLIES_DATABASE": "sqlite:///rooms.sqlite3",
        "CROWFLIES_INSTRUCTOR_KEY": KEY,
    }
    # Windows Python under Wine needs pipes for all three.
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(command, cwd=folder, env=env, **pipes) as process:
        # After a failure, a file for double-clicking waits for a key.
        process.stdin.close()
        try:
            yield _client_of(process)
        finally:
            with suppress(psutil.NoSuchProcess):
                for child in psutil.Process(process.pid).children(recursive=True):
                    child.kill()
            process.kill()


def _client_of(process):
    client = Client()
    client.printed = ""
    for line in process.stdout:
        client.printed += line.decode(errors="replace")
        if address := re.search(r"is at (http://127\.0\.0\.1:\d+)/", client.printed):
            client.url = address[1]
            return client
    raise AssertionError(f"The server did not start:\n{client.printed}")


def assert_serves_a_player_and_a_class(server):
    board = make_board(server, "maze", text="SE")["id"]
    page = server.get(f"/play/{board}").text
    assets = re.findall(r'(?:src|href)="([^"]*\.(?:js|css))"', page)
    assert "<canvas" in page
    assert assets
    assert all(server.get(asset).ok for asset in assets)
    verdict = server.post(f"/api/boards/{board}/check", {"route": [[0, 0], [1, 0]]}).json()
    assert verdict["verdict"] == "shortest"

    host = Host.of_new_room(server)
    ada = host.join("Ada")
    with ada.screen() as phone:
        host.open()
        phone.next("round")
        phone.send("submit", round=1, route=SHORTEST, request_id="first")
        phone.next("stored")
    host.reveal()
    assert [row["Total"] for row in host.results()] == ["100"]
