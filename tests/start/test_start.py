"""From a fresh clone to the game, with whatever Python and `.venv` are there."""

import ast
import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

from support import clones
from support.clones import ROOT

pytestmark = pytest.mark.skipif(os.name == "nt", reason="these are the commands for Unix")

START = ROOT / "server" / "start.py"
PRETEND_OLD = f"""
import platform, runpy, shutil, subprocess, sys
sys.version_info, platform.python_version = (3, 9, 6), lambda: "3.9.6"
runpy.run_path({str(START)!r}, run_name="__main__")
"""
REAL_OLD = [
    python
    for minor in range(6, 11)
    for python in Path.home().glob(f".pyenv/versions/3.{minor}.*/bin/python")
]
OLD = [
    pytest.param([sys.executable, "-c", PRETEND_OLD], id="pretended"),
    *(pytest.param([python, START], id=python.parts[-3]) for python in REAL_OLD),
]


def script(file, text):
    file.write_text(f"#!/bin/sh\n{text}\n")
    file.chmod(0o755)


def test_the_readmes_command_serves_a_fresh_clone_and_then_the_moved_one(tmp_path):
    # pip finds every dependency in this environment, so it needs no network.
    env = os.environ | {
        "PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}",
        "PYTHONPATH": sysconfig.get_path("purelib"),
        "PIP_NO_INDEX": "1",
        "PIP_NO_BUILD_ISOLATION": "0",  # pip takes 0 to mean no isolation.
    }
    folder, command = clones.clone(tmp_path), clones.readme_command("Linux")
    assert command == clones.readme_command("macOS")
    with clones.serving(command, folder, env) as server:
        clones.assert_serves_a_player_and_a_class(server)
    with clones.serving([folder / "server" / "start-mac.command"], tmp_path, env) as server:
        assert "Installing" not in server.printed

    moved = folder.rename(tmp_path / "moved")
    with clones.serving(command, moved, env) as server:
        assert "made again" in server.printed
        assert server.get("/static/crow.svg").ok


@pytest.mark.parametrize("python", [None, "exit 1", *(f'exec {it} "$@"' for it in REAL_OLD[-1:])])
def test_an_environment_whose_python_is_gone_broken_or_old_is_made_again(tmp_path, python):
    shutil.copytree(ROOT / "server", tmp_path / "server", ignore=shutil.ignore_patterns("crow*"))
    (tmp_path / ".venv" / "bin").mkdir(parents=True)
    (tmp_path / ".venv" / "pyvenv.cfg").touch()
    if python:
        script(tmp_path / ".venv" / "bin" / "python", python)
    # This takes the place of the real module, which is slow, and stops the start there.
    (tmp_path / "venv.py").write_text("import sys; sys.exit('venv ' + sys.argv[1])")
    command = [sys.executable, "server/start.py"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert "venv --clear" in done.stderr
    assert "could not be made" in done.stderr
    assert "Traceback" not in done.stderr


def test_old_pythons_can_read_the_script():
    assert ast.parse(START.read_text(encoding="utf-8"), feature_version=(3, 6)).body


@pytest.mark.parametrize("command", OLD)
def test_an_old_python_hands_over_to_a_new_one_or_says_where_to_get_it(tmp_path, command):
    def start():
        options = {"env": {"PATH": str(tmp_path)}, "capture_output": True, "text": True}
        return subprocess.run([*command, "--port=0"], **options)

    script(tmp_path / "python3.11", "exit 127")
    refused = start()
    assert refused.returncode == 1
    assert refused.stderr.startswith("Crowflies needs Python 3.11 or later, and this is Python 3.")
    assert "python.org" in refused.stderr
    script(tmp_path / "python3.13", 'echo "$@"')
    assert f"{START} --port=0" in start().stdout


def test_the_file_for_macos_waits_so_that_an_error_can_be_read(tmp_path):
    command, pipe = [ROOT / "server" / "start-mac.command"], subprocess.PIPE
    with subprocess.Popen(command, env={"PATH": str(tmp_path)}, stdin=pipe, stdout=pipe) as window:
        assert b"needs Python" in window.stdout.readline()
        with pytest.raises(subprocess.TimeoutExpired):
            window.wait(0.3)
        window.communicate(b"\n")
    assert window.returncode == 1
