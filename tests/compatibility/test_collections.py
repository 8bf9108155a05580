"""Players' records name days and boards, so neither may ever change.

The sample's boards for 25 to 27 December 2026 came from running version 1.0.0.
"""

import json
from datetime import timedelta
from hashlib import sha256
from pathlib import Path

from crowflies.play import ids
from crowflies.play.collections import dailies
from crowflies.play.collections.journey import chapters

PINNED = json.loads(Path(__file__).with_name("collections.json").read_text(encoding="utf-8"))


def test_any_date_is_answered_with_its_pinned_board(site):
    for day, board_id in PINNED["days"].items():
        assert site.post("/api/daily", {"date": day}).json()["id"] == board_id


def test_no_day_of_a_whole_period_has_changed():
    days = [dailies.FIRST_DAY + timedelta(later) for later in range(4400)]
    listed = [ids.encode(dailies.board_on(day)) for day in days]
    assert len(set(listed)) == 3 + dailies.period() < len(days)
    assert sha256("\n".join(listed).encode()).hexdigest() == PINNED["sha256_of_first_4400_days"]


def test_the_journey_keeps_every_board_that_it_has_had():
    kept = {board.id[-8:] for chapter in chapters() for board in chapter.boards}
    assert kept >= set(" ".join(PINNED["journey"].values()).split())
