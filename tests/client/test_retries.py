"""Through a proxy, under a sub-path, with replies that are lost or refused."""

import pytest

from crowflies.client import RefusalError, Seat, connection
from support.flaky_proxy import CUT, DROP, FlakyProxy
from support.programs import not_quick
from support.rooms.classes import LONGER, SHORTEST

EVERY_TRY = 5


@pytest.fixture
def link(host, proxy):
    return f"{proxy.url}/join/{host.code}"


@pytest.fixture
def browser(host):
    host.open()
    return host.join("Ada")


@pytest.fixture
def round(browser, link):
    (round,) = Seat(link, seat_code=browser.do("POST", "/seat-code")["seat_code"]).open_rounds()
    assert round.board.points
    return round


def held(browser):
    mine = browser.state()["mine"]
    return mine["route"], mine["sent"]


@pytest.mark.parametrize("faults", [[DROP], [CUT], [429], [503], [502, DROP, 429, CUT]], ids=str)
def test_a_route_is_stored_once_whatever_became_of_its_replies(proxy, browser, round, faults):
    proxy.faults += faults
    assert round.send(SHORTEST).stored
    assert proxy.faults == []
    assert held(browser) == (SHORTEST, 1)


def test_a_route_that_is_sent_again_after_giving_up_is_stored_once(proxy, browser, round):
    proxy.faults += [DROP] * EVERY_TRY
    with pytest.raises(RefusalError, match=r"was lost.*try again") as refusal:
        round.send(SHORTEST)
    assert refusal.value.status == 503
    round.send(SHORTEST)
    assert held(browser) == (SHORTEST, 1)


def test_another_route_after_giving_up_is_not_taken_for_the_lost_one(proxy, browser, round):
    proxy.faults += [DROP] * EVERY_TRY
    with pytest.raises(RefusalError):
        round.send(LONGER)
    round.send(SHORTEST)
    assert held(browser) == (SHORTEST, 2)
    round.send(LONGER)
    assert held(browser) == (LONGER, 3)


def test_a_join_whose_replies_were_all_lost_takes_one_seat(host, proxy, link):
    proxy.faults += [DROP] * (EVERY_TRY + 1)
    with pytest.raises(RefusalError):
        Seat(link, "Ada")
    assert Seat(link, "Ada").name == "Ada"
    assert len(host.state()["players"]) == 1


@pytest.mark.parametrize("status", [200, 302, 404])
def test_a_page_or_a_redirect_is_neither_believed_nor_followed(proxy, link, status):
    proxy.faults.append(status)
    with pytest.raises(RefusalError, match=r"did not answer as Crowflies does.*copy it again"):
        Seat(link, "Ada")
    assert len(proxy.paths) == 1


def test_an_address_that_never_answered_is_refused_without_waiting(monkeypatch):
    not_quick("sockets")
    with FlakyProxy(None) as stopped:
        pass
    monkeypatch.setattr(connection, "PAUSES", ("a pause would fail on this",))
    with pytest.raises(RefusalError, match=r"cannot be reached.*Check the join link"):
        Seat(f"{stopped.url}/join/CDF346", "Ada")
