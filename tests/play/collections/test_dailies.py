from collections import Counter
from datetime import date, timedelta
from math import isclose

import pytest

from crowflies.play import boards, ids
from crowflies.play.collections import dailies
from crowflies.play.collections.views import standing_view
from support.puzzles.difficulty import WEEKDAY_BANDS, difficulty, solution_of

LISTED_DAYS = 156 * 7


def board_after(days):
    return dailies.board_on(dailies.FIRST_MONDAY + timedelta(days))


@pytest.mark.parametrize("week", [0, 1, 155])
def test_a_week_grows_harder_from_monday_to_sunday(week):
    assert dailies.FIRST_MONDAY.weekday() == 0
    for day, band in enumerate(WEEKDAY_BANDS):
        assert difficulty(board_after(7 * week + day)) in band


def test_all_but_wednesdays_are_lines_and_tours_and_every_board_has_a_route():
    listed = [board_after(days) for days in range(LISTED_DAYS)]
    kinds = Counter(board.puzzle for board in listed)
    assert kinds == {"line": 468, "tour": 468, "maze": 52, "minefield": 52, "roads": 52}
    assert all(solution_of(board).route for board in listed[2::7])


def test_a_board_is_known_as_its_own_days_however_it_is_mirrored():
    for days in [-3, -2, -1, *range(0, dailies.period(), 11)]:
        assert dailies.first_day_of(board_after(days)) == dailies.FIRST_MONDAY + timedelta(days)


def test_a_mirrored_board_is_as_long_as_its_original():
    for days in (0, 1, 2, 9, 16):
        first, *mirrored = (board_after(days + turn * LISTED_DAYS) for turn in range(4))
        for board in mirrored:
            assert ids.decode(ids.encode(board)) == board != first
            assert isclose(solution_of(board).length, solution_of(first).length)


def test_a_board_is_numbered_from_the_first_day_and_others_have_no_standing():
    for day, title in [(date(2026, 12, 25), "Daily 1"), (date(2027, 12, 25), "Daily 366")]:
        assert standing_view(dailies.board_on(day))["title"] == title
    for puzzle in ("line", "maze", "roads"):
        assert standing_view(boards.generate(puzzle, "easy", 1, {})) is None


def test_a_days_address_leads_to_its_board(site):
    board = site.post("/api/daily", {"date": "2027-03-01"}).json()
    reply = site.get("/daily/2027-03-01", allow_redirects=False)
    assert reply.headers["Location"] == f"/play/{board['id']}"
    for wrong in ("2027-02-30", "today"):
        assert site.get(f"/daily/{wrong}").status_code == 404
