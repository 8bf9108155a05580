"""Keeps a clone's virtual environment in `.venv`. It needs only the standard library."""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
FOLDER = ROOT / ".venv"
SOURCE = ROOT / "server"

# It fails in an environment whose Python is too old or has changed, or that serves another folder.
_CHECK = """
import importlib.util, os, sys, pip
assert sys.version_info >= (3, 11)
if sys.argv[1:]:
    assert os.path.samefile(importlib.util.find_spec("crowflies").origin, sys.argv[1])
"""


def program(name: str) -> str:
    return str(FOLDER / ("Scripts" if os.name == "nt" else "bin") / name)


def is_active() -> bool:
    return Path(sys.prefix).resolve() == FOLDER.resolve()


def install(group: str | None = None) -> None:
    """Install the game, and a group of development tools, unless nothing has changed since."""
    if not _is_usable():
        _create()
    stamp = FOLDER / f"installed-{group or 'game'}"
    inputs = [ROOT / "pyproject.toml", *sorted(SOURCE.rglob("*.c"))]
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in inputs)).hexdigest()
    if stamp.exists() and stamp.read_text() == digest:
        return

    print(f"Installing into {FOLDER}. This takes a minute, once.", file=sys.stderr)
    if group:
        _pip("pip>=25.1")  # The first to read dependency groups.
        _pip("--editable", ".[postgresql]", "--group", group)
    else:
        _pip("--editable", ".")
    _write_source_path_in_ascii()
    stamp.write_text(digest)


def _is_usable() -> bool:
    command = [program("python"), "-I", "-c", _CHECK]
    if any(FOLDER.glob("installed-*")):
        command.append(str(SOURCE / "crowflies" / "__init__.py"))
    try:
        return subprocess.run(command, capture_output=True).returncode == 0
    except OSError:
        return False


def _create() -> None:
    if FOLDER.exists():
        print(f"{FOLDER} is for another Python or folder, so it is made again.", file=sys.stderr)
    if subprocess.call([sys.executable, "-m", "venv", "--clear", FOLDER]):
        sys.exit(
            f"{FOLDER} could not be made. The lines above say why.\n"
            "Stop any Crowflies that is running from this folder, or move the folder to a place "
            "where you may write. Then try again."
        )


def _pip(*arguments: str) -> None:
    command = [program("python"), "-m", "pip", "install", "--quiet", *arguments]
    if subprocess.call(command, cwd=ROOT):
        sys.exit(
            "The installation failed. The lines above say why.\n"
            "It needs the internet, this once. Check the connection, and try again."
        )


def _write_source_path_in_ascii() -> None:
    """The installer writes it in UTF-8, which Python 3.11 on Windows reads in another encoding."""
    for file in FOLDER.glob("**/site-packages/*crowflies.pth"):
        file.write_text(f"import sys; sys.path.append({str(SOURCE)!a})\n")
