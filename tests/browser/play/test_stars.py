"""Help costs stars only when it is given, at a price shown first, and no answer is free."""

import json

from playwright.sync_api import expect

from support.pages import chromium
from support.pages.editor import Editor
from support.pages.hand import Hand
from support.puzzles.boards import ALONG_THE_TOP, BLOCKED_FIELD, LOOP, THE_LONG_WAY, best_route
from support.rooms.classes import eventually


def expect_stars(hand, count):
    expect(hand.verdict.get_by_role("img")).to_have_accessible_name(f"{count} of 3 stars")


def hint_price(hand):
    return hand.page.locator("[data-action=hint] .price")


def hold_hints(page):
    """Hints wait in the list that this returns."""
    held = []
    page.route("**/hint", lambda route: held.append(route))
    return held


def test_every_other_way_to_the_answer_costs_as_much_as_the_answer_hint(
    shared_server, new_page, play
):
    page = new_page(reduced_motion="reduce")

    def replay(hand):
        hand.press("Menu")
        link = page.get_by_role("link", name="Watch the algorithms", exact=True)
        expect(link).to_contain_text("−2★")
        link.click()
        expect(page.locator(".pane")).to_be_visible()

    def printed_key(hand):
        page.goto(f"{shared_server.url}/print/{hand.board['id']}")
        expect(page.locator("label", has_text="Answer key")).to_contain_text("−2★")
        expect(page.get_by_role("link", name="Edit")).to_contain_text("−2★")
        page.get_by_label("Answer key").check()
        expect(page.locator("#key")).to_be_visible()

    def picture(hand):
        page.goto(f"{shared_server.url}/boards/{hand.board['id']}/answer.svg")

    def editor(hand):
        page.goto(f"{shared_server.url}/edit/{hand.board['id']}")
        Editor(page).finds("Ready")

    def imported_text(hand):
        text = shared_server.get(f"/boards/{hand.board['id']}/board.txt").text
        page.goto(f"{shared_server.url}/edit")
        hand.press("Import")
        expect(page.get_by_text("earns you at most one star")).to_be_visible()
        page.keyboard.press("Escape")
        Editor(page).paste("maze", text)
        steps = len(best_route(shared_server, hand.board)) - 1
        Editor(page).finds(f"takes {steps} steps")

    for seed, look in enumerate([replay, printed_key, picture, editor, imported_text]):
        look(play("maze", page=page, level="easy", seed=seed))
        hand = play("maze", page=page, level="easy", seed=seed)
        assert "at most 1 star" in hand.verdict.get_attribute("data-when-empty"), look.__name__
        hand.drag(best_route(shared_server, hand.board))
        hand.check("shortest")
        expect_stars(hand, 1)


def test_a_worksheet_is_free_and_so_is_a_replay_after_the_win(shared_server, play):
    hand = play("maze", text=LOOP)
    page, here = hand.page, hand.page.url
    page.goto(here.replace("/play/", "/print/"))
    expect(page.locator("#worksheet")).to_be_visible()
    page.goto(here)
    Hand(page, hand.board).drag(ALONG_THE_TOP)
    hand.check("shortest")
    page.get_by_role("link", name="Watch the algorithms").click()
    expect(page.locator(".pane")).to_be_visible()
    page.goto(here)
    expect(hand.verdict).to_have_attribute("data-verdict", "shortest")
    expect_stars(hand, 3)


def test_a_hint_that_says_there_is_no_route_is_priced_as_the_answer(play):
    hand = play("minefield", text=BLOCKED_FIELD)
    expect(hint_price(hand)).to_have_text("0 or −2★")
    hand.press("Hint")
    expect(hand.verdict).to_contain_text("Hint.")
    hand.press("No route")
    expect(hand.verdict).to_contain_text("Well spotted!")
    expect_stars(hand, 1)


def test_hints_on_a_shortest_route_are_free(shared_server, play):
    hand = play("maze", level="easy")
    hand.drag(best_route(shared_server, hand.board))
    expect(hint_price(hand)).to_have_text("free")
    hand.press("Hint")
    expect(hint_price(hand)).to_have_text("−1★")
    hand.press("Hint: repair")
    expect(hint_price(hand)).to_have_text("−2★")
    hand.check("shortest")
    expect_stars(hand, 3)


def test_a_repair_that_is_never_shown_is_free_and_no_wait_is_endless(new_page, play):
    page = new_page()
    page.clock.install()
    held = hold_hints(page)
    hand = play("maze", page=page, text=LOOP)
    hand.drag(THE_LONG_WAY)
    hand.press("Hint")
    expect(hand.verdict).to_have_text("Asking the solver…")
    hand.press("Hint")
    page.clock.fast_forward(15_000)
    expect(hand.verdict).to_contain_text("No answer yet")
    assert len(held) == 1
    held.pop().continue_()

    hand.press("Hint: repair")
    expect(hand.verdict).to_have_text("Asking the solver…")
    hand.press("Restart")
    hand.drag(ALONG_THE_TOP)
    with page.expect_response("**/hint") as late:
        held.pop().continue_()
    assert json.loads(late.value.text())["route"]
    hand.check("shortest")
    expect_stars(hand, 3)


def test_a_repair_marks_its_new_legs_until_the_route_changes(play):
    hand = play("maze", text=LOOP)
    hand.drag(THE_LONG_WAY)
    hand.press("Hint")
    hand.press("Hint: repair")
    eventually(lambda: hand.page.evaluate(GOLD_PIXELS) > 500)
    hand.press("Undo")
    eventually(lambda: hand.page.evaluate(GOLD_PIXELS) == 0)


def test_a_long_repair_is_read_without_scrolling_on_a_small_phone(new_page, play):
    page = new_page(chromium.PHONE, viewport={"width": 360, "height": 640}, reduced_motion="reduce")
    message = (
        "Point 17 is still to be visited. Take out 11–12 and 13–14. Draw 11–17–13 and 12–14. "
        "A shortest line does use 11–12 and 13–14, but this small change needs it out."
    )
    repair = {"message": message, "help": 2, "route": ALONG_THE_TOP}
    page.route("**/hint", lambda route: route.fulfill(json=repair))
    hand = play("maze", page=page, text=LOOP)
    board = page.locator("#board").bounding_box()
    hand.press("Hint")
    hand.press("Hint: repair")
    expect(hand.verdict).to_contain_text(f"{message} Look again")
    assert hand.verdict.evaluate("note => note.scrollHeight <= note.clientHeight")
    assert page.locator("#board").bounding_box() == board


GOLD_PIXELS = """() => {
  const canvas = document.querySelector("#board");
  const gold = getComputedStyle(canvas).getPropertyValue("--gold").match(/\\w\\w/g);
  const { data } = canvas.getContext("2d").getImageData(canvas.width * 0.3, 0, 50, canvas.height);
  const isGold = (i) => gold.every((hex, part) => data[i + part] === parseInt(hex, 16));
  return data.filter((_, i) => i % 4 === 0 && isGold(i)).length;
}"""
