"""Programs written against released versions. Add to the samples, and never change one."""

import runpy
from pathlib import Path

import pytest

RELEASES = sorted(file.parent for file in Path(__file__).parent.glob("*/program.py"))


def test_the_first_release_is_kept():
    assert "1.0.0" in [release.name for release in RELEASES]


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
def test_an_old_program_prints_what_it_did(release, capsys):
    runpy.run_path(str(release / "program.py"))
    assert capsys.readouterr().out == (release / "program.txt").read_text(encoding="utf-8")
