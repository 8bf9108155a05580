"""One press takes one step, however it is doubled or held, and honest repeats still work."""

import pytest
from playwright.sync_api import expect

from support.pages.chromium import LAPTOP, PHONE
from support.pages.class_pages import Teacher
from support.puzzles.boards import ALONG_THE_TOP, LOOP, THE_LONG_WAY
from support.rooms.classes import Host


def middle(page, name):
    box = page.get_by_role("button", name=name, exact=True).bounding_box()
    return box["x"] + box["width"] * 0.8, box["y"] + box["height"] / 2


@pytest.mark.parametrize("device", [PHONE, LAPTOP], ids=["finger", "mouse"])
def test_a_double_tap_on_check_does_not_skip_the_win_but_undo_repeats(play, device):
    hand = play("maze", device, text=LOOP)
    page, asked = hand.page, []
    tap = page.touchscreen.tap if hand.touch else page.mouse.click
    page.on("request", lambda request: asked.append(request.url))
    hand.drag(THE_LONG_WAY[:3])
    hand.drag(THE_LONG_WAY[2:5])
    undo = middle(page, "Undo")
    tap(*undo)
    tap(*undo)
    expect(hand.tally).not_to_contain_text("2 steps")

    hand.drag(ALONG_THE_TOP)
    check = middle(page, "Check")
    # The second tap comes just after the verdict, however slow the machine.
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    tap(*check)
    expect(hand.verdict).to_have_attribute("data-verdict", "shortest")
    tap(*check)
    page.clock.resume()
    expect(page.locator(".win-card")).to_be_visible()
    assert not any(url.endswith("/api/boards") for url in asked)
    hand.press("Next board")
    expect(page.get_by_role("heading", level=1)).to_have_text("Maze · Medium")


def test_holding_enter_on_close_the_round_takes_no_further_step(shared_server, new_page):
    host = Host.of_new_room(shared_server)
    host.open()
    teacher = Teacher(new_page(), shared_server).resume(host)
    page, steps = teacher.page, teacher.page.locator("#actions")
    expect(teacher.main_button).to_have_text("Close the round")
    teacher.main_button.focus()
    page.keyboard.down("Enter")
    expect(teacher.main_button).not_to_have_text("Close the round")
    host.do("POST", "/rounds/1/close")
    expect(teacher.main_button).to_have_text("Show the heat map")
    for _ in range(3):
        expect(steps).not_to_have_attribute("aria-busy", "true")
        page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    expect(steps).not_to_have_attribute("aria-busy", "true")
    assert host.state()["play"]["stage"] is None
    page.keyboard.press("Enter")
    expect(teacher.main_button).to_have_text("Show the histogram")
