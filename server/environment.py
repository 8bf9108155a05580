"""Keeps a clone's virtual environment in `.venv`. It needs only the standard library."""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
FOLDER = ROOT / ".venv"


def program(name: str) -> str:
    return str(FOLDER / ("Scripts" if os.name == "nt" else "bin") / name)


def is_active() -> bool:
    return Path(sys.prefix).resolve() == FOLDER.resolve()


def install(group: str | None = None) -> None:
    """Install the game, and a group of development tools, unless nothing has changed since."""
    stamp = FOLDER / f"installed-{group or 'game'}"
    inputs = [ROOT / "pyproject.toml", *sorted((ROOT / "server").rglob("*.c"))]
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in inputs)).hexdigest()
    if stamp.exists() and stamp.read_text() == digest:
        return

    print(f"Installing into {FOLDER}. This takes a minute, once.", flush=True)
    if not (FOLDER / "pyvenv.cfg").exists():
        venv.create(FOLDER, with_pip=True, symlinks=os.name != "nt")
    if group:
        _pip("pip>=25.1")  # The first to read dependency groups.
        _pip("--editable", ".[postgresql]", "--group", group)
    else:
        _pip("--editable", ".")
    stamp.write_text(digest)


def _pip(*arguments: str) -> None:
    command = [program("python"), "-m", "pip", "install", "--quiet", *arguments]
    if subprocess.call(command, cwd=ROOT):
        sys.exit("The installation failed. The lines above say why.")
