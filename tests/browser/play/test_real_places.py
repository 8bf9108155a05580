import json

import pytest
from playwright.sync_api import expect

from support.pages.accessibility import assert_accessible
from support.pages.canvas import PIXEL_AT
from support.pages.chromium import LAPTOP, PHONE
from support.pages.class_pages import Teacher, downloaded, phone_for, press, rows_of
from support.pages.editor import Editor
from support.pages.hand import Hand
from support.puzzles.boards import best_route
from support.puzzles.places import PACIFIC, PACIFIC_TOUR, kilometres
from support.rooms.classes import Host

SEA = [0xDC, 0xE8, 0xE6, 0xFF]


def hand_on(page, touch=False):
    page.wait_for_url("**/play/*")
    return Hand(page, json.loads(page.locator("#page-data").text_content())["board"], touch)


def expect_sea(page):
    """Any of the maps here has sea along its lower edge."""
    shows_sea = f"""() => [...Array(20).keys()].some((step) =>
        ({PIXEL_AT})(document.querySelector("canvas#board"), [step / 20, 0.9])
        .join() === {SEA}.join())"""
    page.wait_for_function(shows_sea)


@pytest.mark.parametrize(("device", "way"), [(PHONE, "tap"), (LAPTOP, "type")])
def test_a_map_is_reached_from_home_and_won(shared_server, new_page, device, way):
    page, fetched = new_page(device, reduced_motion="reduce"), []
    page.on("request", lambda request: fetched.append(request.url))
    page.goto(shared_server.url)
    page.get_by_role("link", name="Real places").click()
    if way == "tap":
        assert_accessible(page)
    page.get_by_label("Level").select_option("easy")
    assert not [url for url in fetched if "land.json" in url]
    press(page, "South America")
    hand = hand_on(page, touch=way == "tap")
    expect_sea(page)
    route = best_route(shared_server, hand.board)
    hand.tap(*route) if way == "tap" else hand.type(route)
    shown = float(hand.tally.text_content().split()[0].replace(",", ""))
    assert shown == pytest.approx(kilometres(hand.board["places"], route, True), abs=0.051)
    hand.check("shortest")
    with page.expect_navigation():
        hand.press("Go harder")
    expect(page.locator("h1")).to_have_text("South America · Medium")


def test_stops_from_a_spreadsheet_come_back_in_order_and_cost_stars(shared_server, new_page):
    page = new_page()
    page.goto(f"{shared_server.url}/places")
    page.get_by_role("link", name="Plan a round trip").click()
    expect(page.get_by_label("Kind of board")).to_be_visible()
    editor = Editor(page)
    file = {"name": "stops.csv", "mimeType": "text/csv", "buffer": PACIFIC.encode()}
    page.get_by_label("Choose a file").set_input_files(file)
    editor.press("Use this board")
    editor.finds("km, as the crow flies")
    editor.board = board = editor.shared(shared_server)
    names = [row["name"] for row in rows_of(downloaded(page, "Download CSV"))]
    in_order = [board["names"][stop] for stop in PACIFIC_TOUR]
    assert names in (in_order, [in_order[0], *in_order[:0:-1]])

    editor.drag([0, (30.0, 30.0)])
    editor.tap((40.0, 200.0))
    assert editor.shared(shared_server) == board
    editor.press("Erase")
    editor.tap(0)
    fewer = editor.shared(shared_server)
    assert (fewer["names"], fewer["places"]) == (board["names"][1:], board["places"][1:])
    editor.finds("km")
    editor.press("Play")
    expect(hand_on(page).page.locator(".note")).to_have_attribute(
        "data-when-empty", "With the help you have had: at most 1 star."
    )


def test_a_class_plays_a_map(shared_server, new_page):
    host = Host.of_new_room(shared_server)
    teacher = Teacher(new_page(), shared_server).resume(host)
    phone = phone_for(host, new_page).join("Ada")
    teacher.page.locator("#puzzle").select_option("tour")
    teacher.unfold_settings()
    teacher.page.locator("#map").select_option("pacific")
    teacher.page.locator("#level").select_option("easy")
    teacher.step("Open round 1")
    expect(phone.page.locator("canvas#board")).to_be_visible()
    board = host.do("GET", "/rounds/1")["board"]
    assert board["map"] == "pacific"
    route = best_route(shared_server, board)
    phone.answer(board, route)
    expect_sea(phone.page)
    assert host.routes() == {"Ada": route}
