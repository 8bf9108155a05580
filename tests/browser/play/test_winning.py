"""The first visit, a near miss and the win card."""

import json
import math
import re
from itertools import pairwise

from playwright.sync_api import expect

from crowflies.play import ids
from crowflies.puzzles import registry
from support.pages.accessibility import assert_accessible
from support.pages.canvas import NEXT_FRAMES
from support.pages.chromium import PHONE
from support.pages.hand import Hand
from support.puzzles.boards import ALONG_THE_TOP, LOOP, THE_LONG_WAY, best_route
from support.rooms.classes import eventually

# Its best line is 0-1-2-3, at 490, and 0-3-2-1 is 2% longer.
NEARLY_SQUARE = "60,60\n60,220\n230,220\n230,60\n"
HOLDS_STILL = f"""async () => {{
    const canvas = document.querySelector("canvas");
    await {NEXT_FRAMES};
    const before = canvas.toDataURL();
    await new Promise((done) => setTimeout(done, 700));
    return before === canvas.toDataURL() && !document.getAnimations().length;
}}"""
COUNT_NOTES = """window.notes = 0;
const { start } = OscillatorNode.prototype;
OscillatorNode.prototype.start = function (when) { notes++; start.call(this, when); };"""


def hand_on(page):
    page.wait_for_url("**/play/*")
    return Hand(page, json.loads(page.locator("#page-data").text_content())["board"], touch=True)


def figures(page):
    return dict(
        zip(*(page.locator(f"#figures {it}").all_inner_texts() for it in ("dt", "dd")), strict=True)
    )


def test_a_newcomer_is_one_tap_from_drawing_and_home_then_offers_the_next_board(
    shared_server, new_page
):
    page = new_page(PHONE)
    page.goto(shared_server.url)
    for part in ("#next canvas", "#play", "#daily"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    expect(page.locator(".primary:visible")).to_have_text(["Play"])
    page.locator("#next").tap(position={"x": 150, "y": 150})
    hand = hand_on(page)
    assert not page.evaluate(HOLDS_STILL), "The ghost finger moves."
    assert "Drag" in hand.verdict.get_attribute("data-cue")
    hand.drag(best_route(shared_server, hand.board))
    assert "Check" in hand.verdict.get_attribute("data-cue")
    hand.check("shortest")
    first = page.url
    page.get_by_role("link", name="Next board").tap()
    expect(page).not_to_have_url(first)
    second = page.url

    page.go_back()
    expect(hand.verdict).to_have_attribute("data-verdict", "shortest")
    page.go_back()
    expect(page.get_by_role("link", name="Continue")).to_have_attribute("href", second)
    expect(page.locator("#journey")).to_contain_text(re.compile(r"1 of \d+ boards · 3 stars"))
    assert_accessible(page)
    page.get_by_role("link", name="Continue").tap()
    hand_on(page).press("Menu")
    page.get_by_role("link", name="Skip this board").tap()
    expect(page).not_to_have_url(second)
    third = page.url
    page.goto(shared_server.url)
    expect(page.locator("#play")).to_have_attribute("href", third)


def test_a_sideways_stroke_on_the_home_pages_board_opens_it_and_an_upward_one_scrolls(
    shared_server, new_page
):
    page = new_page(PHONE, reduced_motion="reduce")
    page.goto(shared_server.url)
    expect(page.locator("#journey")).to_contain_text("60 boards")
    screen = page.context.new_cdp_session(page)

    def stroke(*points):
        for index, (x, y) in enumerate(points):
            kind = "touchMove" if index else "touchStart"
            touch = {"type": kind, "touchPoints": [{"x": x, "y": y}]}
            screen.send("Input.dispatchTouchEvent", touch)
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    stroke((150, 300), (155, 270), (170, 250), (170, 250))
    eventually(lambda: page.evaluate("scrollY") > 0)
    page.goto(f"{shared_server.url}/?again")
    expect(page.locator("#journey")).to_contain_text("60 boards")
    stroke((60, 278), (160, 272), (200, 195))
    page.wait_for_url("**/play/*")


def test_everything_else_is_reached_from_home(shared_server, new_page):
    page = new_page()
    page.goto(shared_server.url)
    links = page.locator("a").evaluate_all("links => links.map((link) => link.pathname)")
    for path in (
        "/join",
        "/teach",
        "/edit",
        "/places",
        "/algorithms",
        "/journey",
        "/daily",
        "/progress",
    ):
        assert path in links
        assert shared_server.get(path).ok


def test_a_near_miss_feels_nearer_than_a_far_one(play):
    hand = play("line", PHONE, text=NEARLY_SQUARE)
    reached = []
    for route, heading in (([0, 2, 1, 3], "Not quite."), ([0, 3, 2, 1], "So close!")):
        hand.drag(route)
        hand.check("longer")
        expect(hand.verdict.locator("strong")).to_have_text(heading)
        meter = hand.verdict.locator(".nearness")
        reached.append(float(meter.evaluate("meter => meter.style.getPropertyValue('--near')")))
        assert hand.verdict.evaluate("note => note.scrollHeight <= note.clientHeight")
        expect(hand.page.locator("#win")).to_be_hidden()
        expect(hand.page.locator(".primary:visible")).to_have_text(["Keep editing"])
        hand.press("Restart")
    assert reached[0] < 0.5 < 0.9 < reached[1] < 1


def test_the_card_gives_tries_and_time_through_a_reload_and_in_another_tab(new_page, play):
    page = new_page(PHONE, reduced_motion="reduce")
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    hand = play("maze", PHONE, page, text=LOOP)
    hand.drag(THE_LONG_WAY)
    hand.check("longer")
    page.clock.run_for(40_000)
    page.reload()
    expect(hand.tally).to_have_text("8 steps")
    page.clock.run_for(25_000)
    page.get_by_role("button", name="Restart").press("Enter")
    hand.drag(ALONG_THE_TOP)
    page.get_by_role("button", name="Check").press("Enter")
    card = page.get_by_role("dialog", name="Shortest!")
    expect(card.get_by_role("img", name="3 of 3 stars")).to_be_visible()
    expect(page.locator(".win-card")).to_be_focused()
    expect(card.locator("#rivals")).to_contain_text("matched a perfect algorithm Breadth-first")
    earned = {"Tries": "2", "Time": "1:05", "Help": "None"}
    assert figures(page) == earned
    page.clock.resume()
    assert_accessible(page)
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="My result")).to_be_focused()

    other = play("maze", page=page.context.new_page(), text=LOOP)
    expect(other.verdict).to_have_attribute("data-verdict", "shortest")
    expect(other.page.locator("#win")).to_be_hidden()
    other.page.clock.run_for(5000)
    other.press("My result")
    assert figures(other.page) == earned
    other.press("See the board")
    expect(other.page.get_by_role("button", name="Next board")).to_be_visible()


def test_only_an_algorithm_with_a_longer_route_is_beaten(shared_server, new_page, play):
    page, outcomes = new_page(reduced_motion="reduce"), set()
    for wanted in ({"level": "medium"}, {"text": NEARLY_SQUARE}):
        hand = play("line", page=page, **wanted)
        board, puzzle = ids.decode(hand.board["id"]), registry.puzzle("line")

        def length(route, board=board):
            return sum(math.dist(board.points[a], board.points[b]) for a, b in pairwise(route))

        best = best_route(shared_server, hand.board)
        hand.drag(best)
        hand.check("shortest")
        for name, rival in puzzle.rivals.items():
            gap = 100 * (length(rival(board)) / length(best) - 1)
            line = page.locator("#rivals li", has_text=puzzle.replays[name].title)
            words = f"You beat .* {gap:.1f}% longer" if gap > 1e-6 else "You matched"
            expect(line).to_have_text(re.compile(words))
            outcomes.add(gap > 1e-6)
    assert outcomes == {True, False}


def test_a_win_moves_and_a_tap_hurries_it_but_reduced_motion_stills_it(new_page, play):
    page = new_page(reduced_motion="reduce")
    hand = play("maze", page=page, text=LOOP)
    for route, verdict in ((THE_LONG_WAY, "longer"), (ALONG_THE_TOP, "shortest")):
        if verdict == "shortest":
            hand.press("Restart")
        hand.drag(route)
        hand.check(verdict)
        assert page.evaluate(HOLDS_STILL)
    expect(page.locator(".win-card")).to_be_in_viewport(ratio=1)
    page.mouse.click(5, 5)
    expect(page.locator("#win")).to_be_hidden()

    page.emulate_media(reduced_motion="no-preference")
    # However slow the machine, the card is still on its way when it is tapped.
    page.evaluate("document.querySelector('#win').style.setProperty('--wait', '99s')")
    hand.press("My result")
    expect(page.locator(".win-card")).to_be_hidden()
    page.mouse.click(5, 5)
    expect(page.locator(".win-card")).to_be_visible()


def test_a_tap_beside_the_card_puts_it_away_while_stars_are_still_landing(play):
    hand = play("maze", PHONE, text=LOOP)
    page = hand.page
    page.locator(".big-stars span").last.evaluate("it => it.style.setProperty('--lands', '99s')")
    hand.drag(ALONG_THE_TOP)
    hand.check("shortest")
    page.locator(".win-card").evaluate(
        "card => Promise.all(card.getAnimations().map(({ finished }) => finished))"
    )
    card = page.locator(".win-card").bounding_box()
    page.touchscreen.tap(card["x"] + 20, card["y"] - 25)
    expect(page.locator("#win")).to_be_hidden()


def test_a_win_shows_in_a_tab_that_was_already_open(new_page, play):
    hand = play("maze", page=new_page(reduced_motion="reduce"), text=LOOP)
    other = play("maze", page=hand.page.context.new_page(), text=LOOP)
    hand.drag(ALONG_THE_TOP)
    hand.check("shortest")
    expect(other.verdict).to_have_attribute("data-verdict", "shortest")
    expect(other.page.get_by_role("button", name="Next board")).to_be_visible()


def test_sound_is_off_until_it_is_chosen_and_then_stays_on(new_page, play):
    page = new_page(reduced_motion="reduce")
    page.add_init_script(COUNT_NOTES)
    hand = play("maze", page=page, text=LOOP)
    hand.drag(THE_LONG_WAY)
    hand.check("longer")
    assert page.evaluate("notes") == 0
    hand.press("Menu")
    page.get_by_label("Sound").check()
    page.reload()
    expect(hand.tally).to_have_text("8 steps")
    hand.press("Restart")
    assert page.evaluate("notes") == 0
    hand.drag(ALONG_THE_TOP)
    drawn = page.evaluate("notes")
    hand.check("shortest")
    assert page.evaluate("notes") > drawn > 0
