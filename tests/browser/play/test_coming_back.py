"""Solo play and the editor after a reload, in a second tab, on the next day, and after a slip."""

import re

from playwright.sync_api import expect

from support.pages.chromium import PHONE
from support.pages.editor import Editor
from support.pages.hand import Hand
from support.puzzles.boards import ALONG_THE_TOP, LOOP, THE_LONG_WAY, best_route

OPEN_MAZE = "S0000E\n000000\n"


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def test_the_dotted_rest_of_a_route_survives_a_reload(play):
    hand = play("maze", text=OPEN_MAZE)
    hand.drag([[0, 0], [5, 0]])
    hand.drag([[1, 0], [1, 1]])
    hand.page.reload()
    expect(hand.tally).to_contain_text("2 steps")
    hand.drag([[1, 1], [2, 1], [2, 0]])
    expect(hand.tally).to_have_text("7 steps")


def test_two_tabs_share_one_route(play):
    first = play("maze", text=LOOP)
    second = play("maze", page=first.page.context.new_page(), text=LOOP)
    first.drag(THE_LONG_WAY)
    expect(second.tally).to_have_text("8 steps")
    second.press("Restart")
    expect(first.verdict).to_contain_text("another tab")
    first.press("Undo")
    expect(second.tally).to_have_text("8 steps")
    first.page.reload()
    expect(first.tally).to_have_text("8 steps")


def test_two_tabs_share_one_draft_in_the_editor(shared_server, new_page):
    page = new_page()
    page.goto(f"{shared_server.url}/edit")
    first = Editor(page)
    first.start_blank("maze")
    other = page.context.new_page()
    other.goto(f"{shared_server.url}/edit")
    second = Editor(other)
    second.board = first.board
    first.tap([3, 3])
    expect(other.get_by_text("changed in another tab")).to_be_visible()
    second.tap([5, 5])
    expect(page.get_by_text("changed in another tab")).to_be_visible()
    page.reload()
    rows = Editor(page).shared(shared_server)["rows"]
    assert (rows[3][3], rows[5][5]) == ("1", "1")


def test_break_the_algorithm_keeps_the_record_of_a_ready_board(shared_server, new_page):
    page = new_page()
    page.goto(f"{shared_server.url}/edit")
    editor = Editor(page)
    editor.finds("Ready")
    editor.press("Break the algorithm")
    expect(page.locator("#ratio")).to_contain_text("×")
    expect(page.locator("#record b")).to_have_text(page.locator("#ratio").text_content())


def test_todays_board_counts_by_its_link_through_a_reload_and_until_midnight(
    shared_server, new_page
):
    page = new_page(permissions=["clipboard-read"], reduced_motion="reduce")
    page.clock.install(time="2027-03-01T20:00:00")
    board = shared_server.post("/api/daily", {"date": "2027-03-01"}).json()
    page.goto(f"{shared_server.url}/play/{board['id']}")
    hand = Hand(page, board)
    route = best_route(shared_server, board)
    hand.drag(route[:2])
    for _ in range(2):
        hand.check("invalid")
        hand.press("Keep editing")
    hand.drag(route[1:])
    hand.check("shortest")
    expect(button(page, "Share")).to_be_visible()

    page.reload()
    expect(hand.verdict).to_have_attribute("data-verdict", "shortest")
    expect(page.get_by_role("link", name="Past days")).to_be_visible()
    hand.press("My result")
    hand.press("Share")
    result = page.evaluate("navigator.clipboard.readText()")
    assert re.search(r"★★★ 2 tries, 0:\d\d, no hints · streak: 1 day", result)
    hand.press("See the board")
    hand.press("Restart")
    page.reload()
    expect(hand.verdict).to_contain_text("Won before. ★★★")
    expect(button(page, "Check")).to_be_visible()

    page.goto(shared_server.url)
    expect(page.locator("#daily")).to_contain_text("Won today")
    page.clock.fast_forward("05:00:00")
    expect(page.locator("#daily")).to_contain_text("Daily 68 · streak: 1 day")


def test_an_error_appears_where_the_player_is_looking(shared_server, new_page, play):
    page = new_page(PHONE)
    page.goto(shared_server.url)
    page.locator("[data-puzzle=line] .size").click()
    page.locator("[name=points]").fill("150")
    page.locator("[name=side]").fill("360")
    button(page, "Play").click()
    expect(page.locator("#size .trouble")).to_contain_text("fit")
    page.keyboard.press("Escape")
    page.locator("[data-puzzle=maze] .size").click()
    expect(page.locator("#size .trouble")).to_be_empty()
    page.keyboard.press("Escape")

    page.route("**/api/boards", lambda route: route.abort())
    page.get_by_role("link", name="Host a class").scroll_into_view_if_needed()
    page.locator("[data-puzzle=roads] [data-level=easy]").click()
    expect(page.get_by_text("cannot be reached")).to_be_in_viewport(ratio=1)
    hand = play("maze", PHONE, page, text=LOOP)
    hand.drag(ALONG_THE_TOP[:2])
    hand.press("Menu")
    hand.press("Skip to a new board")
    expect(page.locator("#menu")).to_contain_text("cannot be reached")


def test_skipping_a_board_of_any_size_gives_another_of_that_size(new_page, play):
    page = new_page()
    sizes = {"line": {"points": 21}, "maze": {"width": 11, "height": 7}, "roads": {"towns": 9}}
    for puzzle, size in sizes.items():
        hand = play(puzzle, page=page, size=size)
        hand.press("Menu")
        with page.expect_request("**/api/boards") as asked, page.expect_navigation():
            hand.press("Skip to a new board")
        assert asked.value.post_data_json["size"] == size
