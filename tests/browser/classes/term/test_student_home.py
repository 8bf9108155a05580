"""A student's term: several homeworks beside a class, personal boards, and a second device."""

import time
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from support.pages import chromium
from support.pages.accessibility import assert_accessible
from support.pages.class_pages import GRACE, HEAR_EARLY, Phone, phone_for, press
from support.puzzles.boards import ALONG_THE_TOP, LOOP, THE_LONG_WAY, best_route, make_board
from support.rooms.classes import Host

MAZE = {"puzzle": "maze", "text": LOOP}
ROSTER = "Name,Student ID\nAda Lovelace,0017\nBo Peep,0018\n"
DAY = 24 * 3600


@pytest.fixture
def host(shared_server):
    return Host.of_new_room(shared_server, title="Algorithms")


@pytest.fixture
def maze(host):
    return make_board(host.server, **MAZE)


@pytest.fixture
def ada(host, new_page):
    return phone_for(host, new_page)


def assign(host, title, *boards, days=1, **settings):
    body = {"title": title, "deadline": time.time() + days * DAY, "boards": boards, **settings}
    return f"/assignments/{host.do('POST', '/assignments', body)['id']}"


def follow(phone, link):
    phone.page.get_by_role("link", name=link).click()


def test_homeworks_stay_open_beside_a_class(host, maze, new_page):
    host.open(MAZE)
    host.reveal()
    due = datetime(2099, 3, 4, 17, tzinfo=ZoneInfo("America/New_York")).timestamp()
    assign(host, "Essay week", {"link": maze["id"]}, deadline=due, weight=2)
    assign(host, "Mazes", {"link": maze["id"]}, {"link": maze["id"]})
    page = new_page(chromium.PHONE, reduced_motion="reduce", timezone_id="America/Los_Angeles")
    ada = Phone(page, f"{host.server.url}/join/{host.code}").join("Ada")
    # The last class's reveal is still the room's round.
    expect(page.locator("#boards h4")).to_have_text(["Mazes", "Essay week"])
    expect(page.locator(".due").nth(1)).to_contain_text("Mar 4, 2099, 2:00 PM PST")
    assert_accessible(page)

    follow(ada, "3. ")
    ada.draw(maze, THE_LONG_WAY[:5], 3)
    host.open(MAZE, timer=600)
    expect(page.get_by_role("link", name="Live round")).to_be_visible()
    assert_accessible(page)
    follow(ada, "Live round")
    ada.answer(maze, ALONG_THE_TOP, 5)
    host.reveal(round=5)
    expect(page.locator("#score")).to_have_text("100 points")
    assert_accessible(page)
    follow(ada, "Homework")
    expect(page.locator("#round-3")).to_contain_text("drawing not sent")
    follow(ada, "3. ")
    ada.answer(maze, THE_LONG_WAY[4:], 3)
    press(page, "Next")
    ada.draw(maze, ALONG_THE_TOP, 4)
    follow(ada, "All boards")
    expect(page.locator(".due").first).to_contain_text("Every answer is stored.")
    assert [host.routes(n) for n in (2, 3, 4)] == [
        {},
        {"Ada": THE_LONG_WAY},
        {"Ada": ALONG_THE_TOP},
    ]

    host.open(MAZE)
    expect(page.locator("h1")).to_contain_text("6. ")


def test_an_extension_has_its_own_last_call_and_held_answers_are_explained(host, maze, ada):
    page = ada.join("Ada").page
    excused = assign(host, "Week 1", {"link": maze["id"]})
    held = assign(host, "Week 2", {"link": maze["id"], "question": "Why?"}, hold_answers=True)
    host.do("PUT", f"{excused}/players/1", {"excused": True})
    host.do("PUT", f"{held}/players/1", {"deadline": time.time() + 2 * DAY})
    for assignment in (excused, held):
        host.do("PATCH", assignment, {"deadline": 1})
    expect(page.locator(".due").first).to_contain_text("with your extension")
    expect(page.locator("summary")).to_have_text("Week 1 Excused")

    follow(ada, "2. ")
    ada.draw(maze, ALONG_THE_TOP, 2)
    page.evaluate(HEAR_EARLY, GRACE)
    host.do("PUT", f"{held}/players/1", {"deadline": time.time() + GRACE})
    ada.expect_stored()
    host.do("PUT", f"{held}/players/1", {"deadline": time.time() + 1})
    expect(ada.note).to_contain_text("holding the answers back for now. Scores wait too")
    assert_accessible(page)
    follow(ada, "All boards")
    host.do("PUT", f"{excused}/players/1", {"excused": False})
    expect(page.locator("#total")).to_have_text("Your total so far: 0 of 100, without “Week 2”")
    assert_accessible(page)
    host.do("PATCH", held, {"hold_answers": False})
    expect(page.locator("#total")).to_have_text("Your total so far: 50 of 100")
    follow(ada, "See result")
    expect(page.locator("#result-question")).to_have_text("Why?")


def test_a_merge_swaps_the_personal_board_that_is_open(host, ada):
    homework = assign(host, "Lines", {"puzzle": "line", "level": "easy", "personal": True})
    page = ada.join("Ada").page
    follow(ada, "1. ")
    expect(page.locator("canvas#board")).to_be_visible()
    ada.draw(host.do("GET", "/rounds/1/players/1")["board"], [0, 1, 2])
    stray = host.join("Laptop")
    board = stray.do("GET", "/rounds/1")["board"]
    stray.submit([])
    host.do("POST", "/players/2/merge", {"into": 1})
    expect(ada.note).to_contain_text("There is no line yet")
    ada.draw(board, host.do("GET", "/rounds/1/players/1")["optimum"]["route"])
    ada.send()
    host.do("PATCH", homework, {"deadline": 1})
    expect(page.locator("#score")).to_have_text("100 points")


def test_a_personal_board_needs_no_id_and_offers_no_link(host, ada):
    personal = {"puzzle": "roads", "level": "easy", "personal": True, "hints": True}
    homework = assign(host, "Roads", personal, personal)
    page = ada.join("Ada").page
    with page.expect_response("**/rounds/1/labels") as labels:
        follow(ada, "1. ")
    assert labels.value.json()["texts"]
    page.locator('[data-action="hint"]').click()
    expect(ada.note).not_to_be_empty()
    board = host.do("GET", "/rounds/1/players/1")["board"]
    route = best_route(host.server, board)
    ada.draw(board, route)
    page.reload()
    ada.send()
    host.do("PATCH", homework, {"deadline": 1})
    expect(page.locator("#score")).to_have_text("100 points")
    expect(page.locator("#standing")).to_be_empty()
    expect(page.locator("#watch")).to_be_hidden()
    assert board["id"] not in page.content()
    assert_accessible(page)

    follow(ada, "All boards")
    expect(page.locator("summary")).to_have_text("Roads 50 of 100")
    with page.expect_response("**/rounds/2/labels"):
        follow(ada, "Missed")


def seat_code(phone):
    press(phone.page, "Menu")
    press(phone.page, "Add a device")
    expect(phone.page.locator("#seat-qr")).to_be_visible()
    assert_accessible(phone.page)
    code = phone.page.locator("#seat-code").text_content()
    phone.page.keyboard.press("Escape")
    return code


def test_a_taken_row_leads_to_the_seat_and_no_answer_is_stranded(host, maze, ada, new_page):
    host.do("PUT", "/roster", data=ROSTER)
    assign(host, "Mazes", *[{"link": maze["id"]}] * 3)
    ada.join("Ada").claim("0017")
    follow(ada, "1. ")
    ada.answer(maze, THE_LONG_WAY)
    follow(ada, "All boards")
    code = seat_code(ada)
    assert seat_code(ada) == code

    other = phone_for(host, new_page)
    chromium.block_websockets(other.page)
    press(other.join("Ada").page, "Play without a grade for now")
    follow(other, "1. ")
    other.answer(maze, ALONG_THE_TOP)
    press(other.page, "Next")
    other.draw(maze, THE_LONG_WAY[:5], 2)
    follow(other, "All boards")
    follow(other, "3. ")
    other.page.route("**/routes", lambda route: route.abort())
    other.draw(maze, THE_LONG_WAY, 3)
    for button in ("Send", "Menu", "Find me on the class list"):
        press(other.page, button)
    other.claim("0017")
    expect(other.page.locator("#taken h2")).to_have_text("0017 already has a seat")
    for typed, refusal in [(code[:6], "has 10 characters"), (code, "not stored yet")]:
        other.page.get_by_label("Your seat’s code").fill(typed.lower())
        press(other.page, "Use my seat here")
        expect(other.page.locator("#taken .trouble")).to_contain_text(refusal)
    assert_accessible(other.page)
    other.page.unroute("**/routes")
    press(other.page, "Use my seat here")
    other.expect_stored()
    follow(other, "All boards")
    statuses = ["✓ Stored", "To do: drawing not sent", "✓ Stored"]
    expect(other.page.locator("#boards span")).to_have_text(statuses)
    assert [host.routes(n) for n in (1, 3)] == [{"Ada": ALONG_THE_TOP}, {"Ada": THE_LONG_WAY}]
    follow(ada, "1. ")
    expect(ada.page.locator(".tally")).to_contain_text("4 steps")


def test_two_devices_agree_on_the_route_that_counts(host, maze, ada, new_page):
    assign(host, "Mazes", {"link": maze["id"]})
    follow(ada.join("Ada"), "1. ")
    ada.answer(maze, ALONG_THE_TOP)
    code = seat_code(ada).replace(" ", "")
    ada.page.goto("about:blank")

    other = phone_for(host, new_page)
    other.page.goto(f"{other.address}#seat={code}")
    follow(other, "1. ")
    assert code not in other.page.url
    press(other.page, "Restart")
    other.answer(maze, THE_LONG_WAY)
    for button in ("Menu", "Add a device"):
        press(other.page, button)
    expect(other.page.locator("#code-elsewhere")).to_be_visible()
    other.page.keyboard.press("Escape")

    # The first device's old drawing is shorter, but it is not what the student chose last.
    ada.page.goto(ada.address)
    expect(ada.page.locator("#boards span")).to_have_text("✓ Stored")
    follow(ada, "1. ")
    expect(ada.page.locator(".tally")).to_contain_text("8 steps")
    press(ada.page, "Restart")
    ada.answer(maze, ALONG_THE_TOP)
    expect(other.page.locator(".tally")).to_contain_text("4 steps")
    assert host.routes() == {"Ada": ALONG_THE_TOP}


def test_a_homework_of_steps_and_routes_says_that_a_route_must_be_sent(host, ada):
    assign(host, "Both", MAZE, {**MAZE, "exercise": "bfs"})
    expect(ada.join("Ada").page.locator("#homework")).to_contain_text("a route when you send it")
