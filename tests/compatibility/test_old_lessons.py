"""Lesson files as released versions read them. Add to the samples, and never change one."""

import json
import tomllib
from pathlib import Path

import pytest

from support.rooms.classes import Host

RELEASES = sorted(file.parent for file in Path(__file__).parent.glob("*/lesson.toml"))
DEFAULTS = {"title": "", "question": "", "replay": None}
DEFAULTS |= {"verdicts": False, "hints": False, "speed": False}
DEFAULTS |= {"exercise": None, "collect": None, "choices": []}


def test_the_first_release_is_kept():
    assert "1.0.0" in [release.name for release in RELEASES]


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
def test_an_old_lesson_opens_each_board_with_its_settings(release, site):
    file = (release / "lesson.toml").read_bytes()
    written = tomllib.loads(file.decode())
    # What that release made of each board, but for generated ones, which may change.
    fixed = iter(json.loads((release / "lesson-boards.json").read_bytes()))
    host = Host.of_new_room(site)
    host.do("PUT", "/lesson", data=file)
    lesson = host.state()["lesson"]
    assert (lesson["title"], lesson["notes"]) == (written["title"], written["notes"])

    for number, (setup, shown) in enumerate(zip(written["boards"], lesson["boards"], strict=True)):
        assert (shown["timer"], shown["notes"]) == (setup.get("timer"), setup.get("notes", ""))
        is_made = not {"link", "text"} & setup.keys()
        assert bool(shown["link"]) == (not is_made or "seed" in setup)
        board = host.do("POST", f"/lesson/boards/{number + 1}")["board"]
        play = host.state()["play"]
        for key, default in DEFAULTS.items():
            assert play[key] == setup.get(key, default)
        assert bool(play["deadline"]) == ("timer" in setup)
        if is_made:
            assert (board["puzzle"], board["level"]) == (setup["puzzle"], setup.get("level"))
        else:
            assert board.items() >= next(fixed).items()
