"""What a clone needs in order to be whole on every system."""

import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
SYMLINK_MODE = "120000"


def git(*arguments):
    if not (ROOT / ".git").exists():
        pytest.skip("this is not a clone")
    return subprocess.check_output(["git", *arguments], cwd=ROOT, encoding="utf-8").splitlines()


def test_the_repository_holds_no_symlink():
    """Git for Windows, and most ways of unpacking a ZIP, turn one into a small text file."""
    assert [line for line in git("ls-files", "--stage") if line.startswith(SYMLINK_MODE)] == []
