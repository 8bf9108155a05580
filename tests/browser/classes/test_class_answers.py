"""A student's page says which route counts, whether it is valid, and what is not sent."""

import time

import pytest
from playwright.sync_api import expect

from support.pages.accessibility import assert_accessible
from support.pages.class_pages import Teacher, phone_for, press
from support.puzzles.boards import ALONG_THE_TOP, BLOCKED_FIELD, LOOP, THE_LONG_WAY, make_board
from support.rooms.classes import Host

MAZE = {"puzzle": "maze", "text": LOOP}
KITE = {"puzzle": "line", "text": "0,0\n40,10\n80,0\n90,60\n30,70\n"}


@pytest.fixture
def host(shared_server):
    return Host.of_new_room(shared_server)


@pytest.fixture
def ada(host, new_page):
    return phone_for(host, new_page)


def set_homework(host, *boards):
    lesson = 'format = 1\ntitle = "Week 1"\n'
    lesson += "".join(f'[[boards]]\nlink = "{board["id"]}"\n' for board in boards)
    host.do("PUT", "/lesson", data=lesson)
    host.do("POST", "/homework", {"deadline": time.time() + 3600})


def test_leaving_a_homework_board_sends_a_better_drawing_and_marks_any_other(host, ada):
    board = make_board(host.server, **MAZE)
    set_homework(host, board)
    ada.join("Ada")
    listed, due = ada.page.locator("#boards span"), ada.page.locator(".due")

    def redraw(route):
        ada.page.get_by_role("link", name="1. ").click()
        press(ada.page, "Restart")
        ada.draw(board, route)

    ada.page.get_by_role("link", name="1. ").click()
    ada.answer(board, THE_LONG_WAY)
    press(ada.page, "Restart")
    ada.draw(board, ALONG_THE_TOP)
    expect(ada.page.locator(".delivery")).to_have_text("Changes not sent Still counts: 8 steps")
    ada.page.go_back()
    expect(listed).to_have_text("✓ Stored")
    expect(due).to_contain_text("Every answer is stored.")
    assert host.routes() == {"Ada": ALONG_THE_TOP}

    for left in (THE_LONG_WAY[:3], THE_LONG_WAY):
        redraw(left)
        ada.page.go_back()
        expect(listed).to_have_text("✓ Stored · later changes not sent")
        expect(due).not_to_contain_text("Every answer is stored.")
    ada.page.reload()
    expect(listed).to_have_text("✓ Stored · later changes not sent")
    assert host.routes() == {"Ada": ALONG_THE_TOP}

    ada.page.get_by_role("link", name="1. ").click()
    press(ada.page, "Put it back on the board")
    ada.expect_stored()
    ada.page.go_back()
    expect(listed).to_have_text("✓ Stored")

    # The student's own press does lower the score.
    redraw(THE_LONG_WAY)
    ada.send()
    assert host.routes() == {"Ada": THE_LONG_WAY}


def test_a_route_that_breaks_a_rule_has_no_tick_on_the_board_or_in_the_list(host, ada):
    board = make_board(host.server, "minefield", level="hard", seed=1)
    row = next(y for y, cells in enumerate(board["rows"]) if "0" not in cells)
    set_homework(host, board)
    ada.join("Ada").page.get_by_role("link", name="1. ").click()
    ada.draw(board, [[x, row] for x in range(board["width"])])
    press(ada.page, "Send")
    expect(ada.delivery).to_have_text("✗ Breaks a rule")
    expect(ada.note).to_contain_text("It scores 0")
    assert_accessible(ada.page)
    ada.page.go_back()
    for _ in range(2):
        expect(ada.page.locator("#boards span")).to_have_text("✗ Breaks a rule · scores 0")
        expect(ada.page.locator(".due")).not_to_contain_text("Every answer is stored.")
        ada.page.reload()


def test_a_closed_round_shows_the_route_that_counts_and_keeps_the_drawing(host, ada):
    board, tally = host.open(KITE)["board"], ada.page.locator(".tally")
    ada.join("Ada").answer(board, [0, 1, 2, 3, 4])
    sent = tally.text_content()
    press(ada.page, "Restart")
    ada.draw(board, [4, 0, 1])
    expect(tally).to_contain_text("3 of 5")
    host.reveal("heat-map")
    for _ in range(2):
        expect(tally).to_have_text(sent)
        expect(ada.note).to_contain_text("This is your route that counts.")
        ada.expect_stored()
        ada.page.reload()
    host.do("POST", "/rounds/1/second-attempt")
    expect(tally).to_contain_text("3 of 5")
    expect(ada.delivery).to_have_text("Changes not sent")


def test_no_route_is_worded_as_what_it_is_on_every_screen(host, ada, new_page):
    board = host.open(MAZE, verdicts=True)["board"]
    ada.join("Ada").hand(board).press("No route")
    expect(ada.delivery).to_have_text("✗ “No route” is wrong")
    expect(ada.page.get_by_role("button", name="No route")).to_be_visible()
    host.reveal()
    expect(ada.page.locator("#outcome")).to_have_text(
        "You said that there is no route, but there is one."
    )

    teacher = Teacher(new_page(), host.server).resume(host)
    projector = teacher.open_projector()
    board = host.open({"puzzle": "minefield", "text": BLOCKED_FIELD}, verdicts=True)["board"]
    ada.hand(board, 2).press("No route")
    expect(ada.note).to_have_attribute("data-verdict", "shortest")
    expect(ada.note).not_to_contain_text("Shortest")
    findings = [page.locator("#reveal .findings") for page in (projector, teacher.page)]
    for stage, words in [
        ("histogram", "Right1"),
        ("optimum", "1 of 1 said so"),
        ("standings", "AdaNo route100"),
    ]:
        host.reveal(stage, 2)
        for shown in findings:
            expect(shown).to_contain_text(words)
            expect(shown).not_to_contain_text("Shortest")
    expect(ada.page.locator("#score")).to_have_text("100 points")
    expect(ada.page.locator("#result")).not_to_contain_text("Shortest", use_inner_text=True)
    press(teacher.page, "Results")
    press(teacher.page, "See answers to round 2")
    expect(teacher.page.locator("#answers td")).to_have_text(["Ada", "No route", "100"])
