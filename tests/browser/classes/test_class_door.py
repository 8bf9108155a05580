"""Getting into a room, and messages that go when their cause does."""

import pytest
from playwright.sync_api import expect

from support.pages.accessibility import assert_accessible
from support.pages.class_pages import Teacher, phone_for, press
from support.puzzles.boards import LOOP
from support.rooms.classes import Host


@pytest.fixture
def host(shared_server):
    return Host.of_new_room(shared_server)


@pytest.fixture
def ada(host, new_page):
    return phone_for(host, new_page)


def test_a_pasted_link_finds_its_room_until_that_is_deleted(host, ada):
    page, front = ada.page, f"{host.server.url}/join"
    for pasted in (ada.address, f"Join at {ada.address}/.", f"{host.code}."):
        page.goto(front)
        page.get_by_label("The code").fill(pasted)
        press(page, "Continue")
        expect(page.get_by_label("Your nickname")).to_be_visible()
    ada.address += "."
    ada.join("Ada")
    page.goto(front)
    expect(page.get_by_role("link", name="Back to room")).to_be_visible()
    host.do("DELETE")
    page.reload()
    expect(page.locator("#last-room")).to_contain_text(host.code)
    expect(page.locator("#last-room")).to_be_hidden()


def test_a_move_link_asks_before_it_replaces_another_seat(host, ada):
    host.join("Bo")
    ada.join("Ada")
    link = f"{ada.address}#move={host.do('POST', '/players/1/move')['move_code']}"
    for choice, name in [("Keep this seat", "Ada"), ("Replace it with the other seat", "Bo")]:
        ada.page.goto(link)
        expect(ada.page.get_by_text("already has a seat, as Ada")).to_be_visible()
        assert_accessible(ada.page)
        press(ada.page, choice)
        expect(ada.page.get_by_text(f"You’re in, {name}")).to_be_visible()

    # A link that does not work costs no seat.
    ada.page.goto(f"{ada.address}#move=CDFHJKMN")
    press(ada.page, "Replace it with the other seat")
    expect(ada.page.get_by_role("alert")).to_contain_text("wrong, used or too old")
    press(ada.page, "Keep this seat")
    expect(ada.page.get_by_text("You’re in, Bo")).to_be_visible()


def test_a_removal_offers_the_lock_and_the_door_follows_it(host, ada, new_page):
    teacher = Teacher(new_page(), host.server).resume(host)
    ada.join("Rude")
    teacher.choose_student("Rude")
    press(teacher.page, "Remove from the room")
    expect(teacher.page.get_by_text("can still join again")).to_be_visible()
    press(teacher.page, "Lock the room")
    expect(teacher.page.get_by_text("can still join again")).to_be_hidden()

    press(ada.page, "Menu")
    press(ada.page, "This is not me")
    press(ada.page, "Leave it")
    ada.page.get_by_label("Your nickname").fill("Ruder")
    with ada.page.expect_response("**/players"):
        press(ada.page, "Join")
    locked = ada.page.get_by_text("This room is locked.")
    expect(locked).to_be_visible()

    teacher.page.get_by_label("Lock the room").uncheck()
    press(teacher.page, "Make up new names")
    expect(teacher.page.get_by_label("made-up names")).to_be_checked()
    expect(locked).to_have_count(0)


def test_cannot_be_reached_goes_when_the_link_is_back(host, ada):
    page, unreached = ada.page, ada.page.get_by_text("cannot be reached")

    def press_offline(button):
        page.context.set_offline(True)
        press(page, button)
        expect(unreached).to_be_visible()
        if button != "Join":
            expect(page.locator("#reach")).to_have_text("Reconnecting…")
        page.context.set_offline(False)
        expect(unreached).to_have_count(0)

    host.do("PUT", "/roster", data="Name,Email\nAda Lovelace,ada@example.org\n")
    board = host.open({"puzzle": "maze", "text": LOOP}, hints=True)["board"]
    page.goto(ada.address)
    page.get_by_label("Your nickname").fill("Ada")
    press_offline("Join")
    press(page, "Join")
    page.get_by_label("Your student number").fill("ada@example.org")
    press_offline("That’s me")
    press(page, "That’s me")
    ada.hand(board)
    press_offline("Hint")
