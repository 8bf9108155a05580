import pytest
from hypothesis import given
from hypothesis import strategies as st

from crowflies.rooms.gradebook.scores import score_in
from support.rooms.answers import closed_round, submission, verdict

GAPS = st.floats(0, 1e6)
SECONDS = st.floats(0, 1e6)


def score(gap, seconds=0, *, speed=False):
    return score_in(closed_round(1, speed=speed), submission(1, 1, verdict(gap), seconds=seconds))


@pytest.mark.parametrize(
    ("gap", "points"),
    [(0, 100), (1, 97), (2, 94), (5, 86), (10, 75), (25, 51), (50, 30), (100, 12), (None, 0)],
)
def test_the_table_in_the_docs(gap, points):
    assert score(gap) == points


def test_only_a_shortest_route_gets_full_marks_and_only_an_invalid_one_none():
    assert score(1e-6) == 99
    assert score(1e9, seconds=1e9, speed=True) == 1
    assert score(None, speed=True) == 0


@given(GAPS, GAPS, SECONDS, SECONDS)
def test_a_shorter_route_never_scores_less_however_slow(a, b, seconds_a, seconds_b):
    assert score(min(a, b), seconds_a) >= score(max(a, b), seconds_b)


@pytest.mark.parametrize(("seconds", "points"), [(0, 100), (15, 98), (60, 95), (1e6, 90)])
def test_where_the_host_asks_slowness_costs_up_to_a_tenth(seconds, points):
    assert score(0, seconds, speed=True) == points


@given(SECONDS)
def test_no_haste_makes_up_for_four_per_cent(seconds):
    assert score(0, seconds, speed=True) > score(4, speed=True)
