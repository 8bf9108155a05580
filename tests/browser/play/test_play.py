import re

import pytest
from playwright.sync_api import expect

from crowflies.puzzles.registry import NAMES
from support.pages import chromium
from support.pages.accessibility import assert_accessible
from support.pages.chromium import LAPTOP, PHONE, SIDEWAYS, TABLET
from support.pages.hand import Hand
from support.puzzles.boards import (
    ALONG_THE_TOP,
    BLOCKED_FIELD,
    LOOP,
    THE_LONG_WAY,
    best_route,
    make_board,
)
from support.server import Server

OPEN_FIELD = "1 1 1 1 1\n1 1 1 1 1\n1 1 1 1 1\n"
CORNERS = "60,60\n60,200\n300,200\n300,60\n"
TRIANGLE = "from,to,cost\nA,B,2\nB,C,2\nA,C,9\n"
# For each puzzle: a board, a valid route that is longer, and a shortest one.
GAMES = {
    "line": (CORNERS, [0, 2, 1, 3], [0, 1, 2, 3]),
    "tour": (CORNERS, [0, 2, 1, 3], [2, 1, 0, 3]),
    "minefield": (OPEN_FIELD, [[0, 1], [1, 1], *ALONG_THE_TOP[1:]], ALONG_THE_TOP),
    "maze": (LOOP, THE_LONG_WAY, ALONG_THE_TOP),
    "roads": (TRIANGLE, [0, 2], [0, 1, 2]),
}
WAYS = {
    "finger drag": (PHONE, lambda hand, route: hand.drag(route)),
    "finger taps": (PHONE, lambda hand, route: hand.tap(*route)),
    "mouse drag": (LAPTOP, lambda hand, route: hand.drag(route)),
    "keyboard": (LAPTOP, lambda hand, route: hand.type(route)),
}


def button(hand, name):
    return hand.page.get_by_role("button", name=name, exact=True)


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("puzzle", NAMES)
def test_each_puzzle_is_lost_and_won_in_each_way(play, puzzle, way):
    (text, longer, shortest), (device, draw) = GAMES[puzzle], WAYS[way]
    hand = play(puzzle, device, text=text)
    draw(hand, longer)
    hand.check("longer")
    for offered in ("Keep editing", "Restart", "Hint"):
        expect(button(hand, offered)).to_be_enabled()
    hand.press("Restart")
    hand.page.reload()
    expect(hand.tally).not_to_be_empty()
    draw(hand, shortest)
    hand.check("shortest")
    expect(button(hand, "Next board")).to_be_visible()


@pytest.mark.parametrize("puzzle", NAMES)
def test_every_level_is_won_on_a_phone_in_one_stroke(shared_server, new_page, play, puzzle):
    page = new_page(PHONE)
    for level in ("easy", "medium", "hard", "expert"):
        hand = play(puzzle, PHONE, page, level=level)
        route = best_route(shared_server, hand.board)
        if route:
            hand.drag(route)
        hand.press("Check" if route else "No route")
        expect(hand.verdict).to_have_attribute("data-verdict", "shortest")


def test_no_route_is_an_answer(play):
    hand = play("minefield", text=BLOCKED_FIELD)
    hand.press("Check")
    expect(hand.verdict).to_contain_text("Draw a route first")
    hand.press("No route")
    expect(hand.verdict).to_have_attribute("data-verdict", "shortest")


def test_no_route_is_offered_by_the_kind_of_board_alone(new_page, play):
    page = new_page()
    for puzzle, wanted, is_offered in [
        ("minefield", {"level": "expert"}, True),
        ("minefield", {"level": "expert", "charges": 1}, False),
        ("minefield", {"level": "hard"}, False),
        ("maze", {"level": "expert"}, False),
        ("roads", {"level": "expert"}, False),
        ("maze", {"text": LOOP}, True),
        ("roads", {"text": TRIANGLE}, True),
        ("tour", {"text": CORNERS}, False),
    ]:
        hand = play(puzzle, page=page, **wanted)
        expect(button(hand, "No route")).to_be_visible(visible=is_offered)


def test_hints_are_a_ladder_and_cost_stars(play):
    hand = play("maze", text=LOOP)
    hand.drag(THE_LONG_WAY)
    hand.press("Hint")
    expect(hand.verdict).to_contain_text("Hint.")
    expect(hand.tally).to_have_text("8 steps")
    hand.press("Hint: repair")
    expect(hand.tally).to_have_text("4 steps")
    hand.press("Hint: answer")
    expect(hand.verdict).to_contain_text("dashed line")
    hand.check("shortest")
    # The repair had already found the answer, so the last hint told nothing.
    expect(hand.page.locator("#win").get_by_role("img", name="2 of 3 stars")).to_be_visible()
    hand.press("See the board")
    hand.press("Undo")
    expect(hand.tally).to_have_text("8 steps")


def test_free_play_is_one_tap_from_a_board_and_stars_are_kept(shared_server, new_page, play):
    page = new_page(PHONE)
    page.goto(shared_server.url)
    page.locator("[data-puzzle=maze]").tap(position={"x": 40, "y": 40})
    expect(page.get_by_role("heading", level=1)).to_have_text("Maze · Easy")

    hand = play("maze", PHONE, page, level="easy")
    hand.drag(best_route(shared_server, hand.board))
    hand.check("shortest")
    hand.press("Go harder")
    expect(page.get_by_role("heading", level=1)).to_have_text("Maze · Medium")
    page.goto(shared_server.url)
    expect(page.locator("[data-puzzle=maze] [data-level=easy] .stars")).to_have_text("★★★")


def test_a_custom_size_is_played_or_refused_with_the_reason(shared_server, new_page):
    page = new_page()
    page.goto(shared_server.url)
    page.locator("[data-puzzle=line] .size").click()
    page.locator("[name=points]").fill("150")
    page.locator("[name=side]").fill("360")
    page.get_by_role("button", name="Play", exact=True).click()
    expect(page.locator("#size .trouble")).to_contain_text("fit")
    assert_accessible(page)
    page.locator("[name=side]").fill("")
    page.keyboard.press("Enter")
    expect(page.locator(".tally")).to_contain_text("0 of 150")


def test_a_dialog_closes_on_a_click_outside_but_not_on_a_drag_out(shared_server, new_page):
    page = new_page()
    page.goto(shared_server.url)
    page.locator("[data-puzzle=line] .size").click()
    page.locator("[name=points]").hover()
    page.mouse.down()
    page.mouse.move(5, 5)
    page.mouse.up()
    expect(page.locator("#size")).to_be_visible()
    page.mouse.click(5, 5)
    expect(page.locator("#size")).to_be_hidden()


def test_the_daily_board_builds_a_streak_and_shares_nothing_of_the_route(shared_server, new_page):
    page = new_page(permissions=["clipboard-read"])
    for streak, day in ((1, "2027-03-01"), (2, "2027-03-02"), (1, "2027-03-04")):
        page.clock.set_fixed_time(f"{day}T12:00:00")
        page.goto(shared_server.url)
        page.get_by_role("link", name="Today’s board").click()
        board = shared_server.post("/api/daily", {"date": day}).json()
        expect(page).to_have_url(f"{shared_server.url}/play/{board['id']}")
        hand = Hand(page, board)
        hand.drag(best_route(shared_server, board))
        hand.check("shortest")
        hand.press("Share")
        title, result, link = page.evaluate("navigator.clipboard.readText()").split("\n")
        assert title == f"Crowflies · Daily {66 + int(day[-1])}"
        assert re.fullmatch(rf"★★★ first try, 0:\d\d, no hints · streak: {streak} days?", result)
        assert link == f"{shared_server.url}/daily/{day}"


@pytest.mark.parametrize("blocked", [False, True])
def test_a_check_is_one_request_and_only_the_proof_needs_a_socket(new_page, play, blocked):
    page, posts, sockets = new_page(), [], []
    page.on("request", lambda request: posts.append(request.url.rpartition("/")[2]))
    page.on("websocket", lambda socket: sockets.append(socket))
    if blocked:
        chromium.block_websockets(page)
    hand = play("maze", page=page, text=LOOP)
    hand.drag(ALONG_THE_TOP)
    hand.check("shortest")
    assert (posts.count("check"), posts.count("prove"), len(sockets)) == (1, blocked, 1)


def test_a_drawing_survives_the_server_going_away(tmp_path, new_page):
    with Server(tmp_path, "--public-url", "http://example.org/games/crowflies/") as server:
        board, page = make_board(server, "maze", text=LOOP), new_page()
        page.goto(f"http://{chromium.LAN_NAME}:{server.port}/games/crowflies/play/{board['id']}")
        assert not page.evaluate("isSecureContext")
        hand = Hand(page, board)
        hand.drag(ALONG_THE_TOP)
        server.kill()
        hand.press("Check")
        expect(hand.verdict).to_contain_text("cannot be reached")
        server.start()
        hand.check("shortest")
        hand.press("See the board")
        hand.press("Menu")
        hand.press("Copy its link")
        expect(page.locator("#menu output")).to_have_text("The link is copied.")


@pytest.mark.parametrize(
    "device", [PHONE, SIDEWAYS, TABLET, LAPTOP], ids=["phone", "sideways", "tablet", "laptop"]
)
def test_the_board_and_its_controls_fit_the_screen(play, device):
    hand = play("minefield", device, level="expert")
    hand.press("No route")
    expect(hand.verdict).not_to_be_empty()
    width, height = device["viewport"].values()
    extent = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
    assert hand.page.evaluate(extent) == [width, height]
    assert hand.canvas.bounding_box()["width"] > 0.85 * min(width, height)
    assert_accessible(hand.page)


@pytest.mark.parametrize(("width", "height"), [(375, 635), (360, 640), (390, 664)])
def test_on_a_short_phone_the_board_fills_the_width_and_never_moves(new_page, play, width, height):
    page = new_page(PHONE, viewport={"width": width, "height": height}, reduced_motion="reduce")
    hand = play("line", PHONE, page, level="easy")
    board = hand.canvas.bounding_box()
    assert board["width"] > 0.97 * width
    hand.tap(*range(7))
    hand.check("longer")
    assert hand.verdict.evaluate("note => note.scrollHeight <= note.clientHeight")
    assert hand.canvas.bounding_box() == board
    expect(button(hand, "Check")).to_be_in_viewport(ratio=1)


def test_the_help_speaks_of_charges_only_where_there_are_some(new_page, play):
    page = new_page()
    for charges in (0, 1):
        play("maze", page=page, level="easy", charges=charges).press("How to draw")
        expect(page.locator("#controls dt", has_text="Charges")).to_be_visible(visible=charges > 0)


def test_the_other_pages_are_accessible(shared_server, new_page, play):
    page = new_page(PHONE)
    for path in ("/", "/play/damaged"):
        page.goto(shared_server.url + path)
        assert_accessible(page)
    hand = play("line", PHONE, page, level="easy")
    for dialog in ("Menu", "How to draw"):
        hand.press(dialog)
        assert_accessible(page)
        page.keyboard.press("Escape")
