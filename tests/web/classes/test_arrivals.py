"""A route counts from its first try, for as long as it has had no final answer."""

from contextlib import suppress

import pytest

from crowflies.errors import ConflictError, RefusalError, UnavailableError
from crowflies.rooms.player_commands import Sending
from crowflies.web.classes.arrivals import Arrivals

ROUTE = Sending(route=[0, 1, 2], request_id="a")


def counted_from(arrivals, now, refusal=None, sender="ada", number=1, asked=ROUTE):
    with suppress(RefusalError), arrivals.first(sender, number, asked, now) as first_try:
        if refusal:
            raise refusal("Not stored.")
    return first_try


@pytest.mark.parametrize("final", [None, ConflictError])
def test_the_first_time_lasts_through_every_retry_and_no_longer(final):
    arrivals = Arrivals()
    answers = [UnavailableError, UnavailableError, final, None]
    times = [counted_from(arrivals, now, it) for now, it in enumerate(answers, 10)]
    assert times == [10, 10, 10, 13]


def test_a_retry_that_overtakes_the_first_try_shares_its_time():
    arrivals = Arrivals()
    with suppress(UnavailableError), arrivals.first("ada", 1, ROUTE, 10):
        assert [counted_from(arrivals, now, UnavailableError) for now in (11, 12)] == [10, 10]
        raise UnavailableError("Not stored.")
    assert [counted_from(arrivals, now) for now in (13, 14)] == [10, 14]


@pytest.mark.parametrize(
    "other",
    [
        {"sender": "bo"},
        {"number": 2},
        {"asked": Sending(route=[0, 2, 1], request_id="a")},
        {"asked": Sending(route=[0, 1, 2], request_id="b")},
    ],
)
def test_an_early_try_holds_no_place_for_anything_else(other):
    arrivals = Arrivals()
    counted_from(arrivals, 10, UnavailableError)
    assert counted_from(arrivals, 11, **other) == 11
