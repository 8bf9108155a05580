import os
import re
import socket
import subprocess
import sys
from contextlib import contextmanager

import pytest
import requests

from support.programs import not_quick
from support.server import Server

SERVE = [sys.executable, "-m", "crowflies", "serve"]


@contextmanager
def serving_with_defaults(home):
    not_quick("a server process")
    env = {**os.environ, "HOME": str(home), "XDG_DATA_HOME": str(home), "CROWFLIES_PORT": "0"}
    with subprocess.Popen(SERVE, env=env, stdout=subprocess.PIPE, text=True) as process:
        try:
            printed = process.stdout.readline() + process.stdout.readline()
            url, key = re.search(r"(http://127.0.0.1:\d+/)teach#key=(\S+)", printed).groups()
            yield url, {"Authorization": f"Bearer {key}"}
        finally:
            process.terminate()
    assert process.returncode == 0


@pytest.mark.skipif(os.name == "nt", reason="the data folder cannot be redirected on Windows")
def test_the_key_and_the_rooms_survive_a_restart(tmp_path):
    with serving_with_defaults(tmp_path) as (url, key):
        code = requests.post(f"{url}api/rooms", headers=key, timeout=30).json()["code"]
    with serving_with_defaults(tmp_path) as (url, same_key):
        rooms = requests.get(f"{url}api/rooms", headers=key, timeout=30).json()["rooms"]
    assert same_key == key
    assert [room["code"] for room in rooms] == [code]
    assert next(tmp_path.rglob("instructor-key")).stat().st_mode & 0o077 == 0


def test_a_public_url_is_printed_with_its_qr_code_and_mounts_the_pages(tmp_path):
    env = {**os.environ, "PYTHONIOENCODING": "utf-8"}
    with Server(tmp_path, "--public-url", "https://example.org/games/crowflies", env=env) as server:
        for path in ("/", "/games/crowflies/"):
            assert 'href="/games/crowflies/joined/' in server.get(path).text
        public = {"Origin": "https://example.org"}
        assert server.post("/api/boards", {"puzzle": "maze"}, headers=public).ok
    assert "https://example.org/games/crowflies/join" in server.log
    assert "█" in server.log
    assert server.key not in server.log


@pytest.mark.parametrize(("options", "is_advised"), [([], True), (["--trust-proxy"], False)])
def test_only_a_server_with_no_proxy_is_advised_to_open_its_port(tmp_path, options, is_advised):
    with Server(tmp_path, *options) as server:
        server.get("/healthz")
    assert ("--host 0.0.0.0" in server.log) == is_advised


def test_bad_options_are_explained(tmp_path):
    not_quick("a server process")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        for options, cause in (
            (["--port", str(taken.getsockname()[1])], "Try another --port"),
            (["--public-url", "example.org"], "must begin with http"),
            (["--database", "nonsense"], "database"),
            (["--database", f"sqlite:///{tmp_path}/missing/folder.db"], "database"),
        ):
            usual = [
                "--port",
                "0",
                "--instructor-key",
                "k",
                "--database",
                f"sqlite:///{tmp_path}/d",
            ]
            done = subprocess.run(
                SERVE + usual + options, capture_output=True, text=True, timeout=90
            )
            assert done.returncode
            assert cause in done.stderr
            assert "Traceback" not in done.stderr
