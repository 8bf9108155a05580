"""Whole classes, from the instructor's link to the exported file."""

import math
import re
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from support.pages import chromium
from support.pages.class_pages import Teacher, phone_for, press
from support.pages.legibility import RECORD_LETTERING, lettering
from support.puzzles.boards import (
    ALONG_THE_TOP,
    BLOCKED_FIELD,
    LOOP,
    THE_LONG_WAY,
    best_route,
    make_board,
)
from support.rooms.classes import Host, eventually
from support.server import Server

KITE = "0,0\n40,10\n80,0\n90,60\n30,70\n"
AROUND, ACROSS = [0, 1, 2, 3, 4], [0, 2, 1, 3, 4]


def length(board, route):
    return sum(math.dist(board["points"][a], board["points"][b]) for a, b in pairwise(route))


PAINT = """(canvas, [x, y]) => {
  const pixel = canvas.getContext("2d").getImageData(x * canvas.width, y * canvas.height, 1, 1);
  const [red, , blue] = pixel.data;
  return red - blue > 80 ? "brown" : blue - red > 80 ? "blue" : "pale";
}"""


def paint_on(projector, board, *legs):
    """The colour half-way along each leg."""
    colours = []
    for leg in legs:
        x, y = map(sum, zip(*(board["points"][stop] for stop in leg), strict=True))
        middle = [x / 2 / board["width"], y / 2 / board["height"]]
        colours.append(projector.locator("#reveal canvas").evaluate(PAINT, middle))
    return colours


def open_link(teacher, board, number):
    teacher.page.get_by_label("Or a board’s link").fill(f"{teacher.base}/play/{board['id']}")
    teacher.page.get_by_label("Timer").select_option("10:00")
    teacher.step(f"Open round {number}")


def test_three_rounds_through_a_kill_end_in_an_export_of_what_was_drawn(tmp_path, new_page):
    with Server(tmp_path) as server:
        teacher = Teacher(new_page(), server).open_teach().make_room()
        projector = teacher.open_projector()
        ada, bo, cy = phones = [phone_for(teacher.api, new_page) for _ in range(3)]
        chromium.block_websockets(cy.page)
        for phone, name in zip(phones, ["Ada", "Bo", "Cy"], strict=True):
            phone.join(name)
        expect(projector.locator("#names li")).to_have_text(["Cy", "Bo", "Ada"])
        expect(projector.locator("#lobby .code")).to_have_text(teacher.code)

        line = make_board(server, "line", text=KITE)
        open_link(teacher, line, 1)
        ada.answer(line, AROUND)
        bo.answer(line, ACROSS)
        cy.answer(line, ACROSS)
        expect(projector.locator("#answered")).to_have_text("3 of 3 answered")
        teacher.close_round()
        teacher.reveal_all()
        expect(projector.locator(".standings .rival")).to_contain_text("Greedy")
        expect(ada.page.locator("#score")).to_have_text("100 points")
        rank = "Rank 3 of 4 in this round, counting one algorithm."
        expect(cy.page.locator("#standing")).to_have_text(rank)

        maze = make_board(server, "maze", text=LOOP)
        teacher.step("Next round")
        open_link(teacher, maze, 2)
        ada.answer(maze, THE_LONG_WAY, 2)
        bo.draw(maze, ALONG_THE_TOP, 2)
        cy.draw(maze, ALONG_THE_TOP, 2)
        deadline = teacher.api.state()["play"]["deadline"]
        server.kill()
        for phone in (bo, cy):
            press(phone.page, "Send")
            expect(phone.delivery).to_have_text("Not stored yet")
        pages = [teacher.page, projector, *(phone.page for phone in phones)]
        for page in pages:
            expect(page.locator("#reach")).to_have_text("Reconnecting…")
        server.start()
        for phone in phones:
            phone.expect_stored()
        for page in pages:
            expect(page.locator("#reach")).to_be_empty()
            expect(page.locator("#clock")).to_have_text(re.compile(r"[5-9]:\d\d"))
        assert teacher.api.state()["play"]["deadline"] == deadline
        expect(projector.locator("#answered")).to_have_text("3 of 3 answered")
        teacher.close_round()
        teacher.reveal_all()

        teacher.step("Next round")
        teacher.setting("Puzzle").select_option("roads")
        teacher.step("Open round 3")
        expect(teacher.main_button).to_have_text("Close the round")
        roads = teacher.api.state()["board"]
        quickest = best_route(server, roads)
        bo.answer(roads, quickest, 3)
        cy.answer(roads, quickest, 3)
        teacher.close_round()
        teacher.reveal_all()
        expect(ada.page.locator("#outcome")).to_contain_text("No answer of yours")

        drawn = [
            {"Ada": AROUND, "Bo": ACROSS, "Cy": ACROSS},
            {"Ada": THE_LONG_WAY, "Bo": ALONG_THE_TOP, "Cy": ALONG_THE_TOP},
            {"Bo": quickest, "Cy": quickest},
        ]
        assert [teacher.api.routes(number) for number in (1, 2, 3)] == drawn
        rows = {row["Name"]: row for row in teacher.results()}
        for name, route in drawn[0].items():
            exported = float(rows[name]["Round 1 length"])
            assert exported == pytest.approx(length(line, route), abs=0.01)
        across = round(100 * (length(line, AROUND) / length(line, ACROSS)) ** 3)
        summary = {
            name: (row["Round 2 length"], row["Round 3 verdict"], int(row["Total"]))
            for name, row in rows.items()
        }
        assert summary == {
            "Ada": ("8", "", 112),
            "Bo": ("4", "shortest", across + 200),
            "Cy": ("4", "shortest", across + 200),
        }
    assert "Traceback" not in server.log


def test_the_reveal_comes_in_stages_with_a_second_attempt(shared_server, new_page):
    teacher = Teacher(new_page(), shared_server).open_teach().make_room()
    projector, ada = teacher.open_projector(), phone_for(teacher.api, new_page).join("Ada")
    bo = teacher.api.join("Bo")
    board = teacher.api.open({"puzzle": "line", "text": KITE}, question="Why not cross?")["board"]
    ada.answer(board, ACROSS)
    bo.submit(ACROSS)
    findings = projector.locator(".findings")

    teacher.close_round()
    expect(teacher.main_button).to_have_text("Show the heat map")
    teacher.main_button.dblclick(delay=200)
    expect(findings).to_contain_text("2 students")
    assert teacher.api.state()["play"]["stage"] == "heat-map"
    eventually(lambda: paint_on(projector, board, (1, 3), (2, 3)) == ["brown", "pale"])
    expect(projector.locator("#question")).to_have_text("Why not cross?")
    expect(ada.note).to_contain_text("Why not cross?")
    teacher.step("Show the histogram")
    expect(findings.get_by_role("row", name="Shortest")).to_have_text("Shortest0")

    teacher.other_step("Give a second attempt")
    expect(teacher.page.locator("#actions")).not_to_have_attribute("aria-busy", "true")
    # The second half of a double click lands on the button that has taken its place.
    teacher.page.get_by_role("button", name="Pause").dispatch_event("click", {"detail": 2})
    expect(teacher.page.locator("#actions")).not_to_have_attribute("aria-busy", "true")
    assert teacher.api.state()["play"]["status"] == "open"
    expect(teacher.page.locator("#advice")).to_contain_text("A first answer stands")
    expect(ada.note).to_contain_text("Your first answer stands")
    expect(projector.locator("#answered")).to_have_text("2 of 2 answered")
    bo.submit(AROUND)
    teacher.close_round()
    teacher.step("Show the heat map", "Show the histogram")
    shortest = findings.get_by_role("row", name="Shortest").locator(".count")
    expect(shortest).to_have_text(["First attempt: 0", "Second attempt: 1"])
    expect(ada.page.locator("#result")).to_be_hidden()

    teacher.step("Show the shortest route")
    expect(findings).to_contain_text("1 of 2 found it")
    eventually(lambda: paint_on(projector, board, (2, 3), (0, 4)) == ["blue", "pale"])
    expect(findings).to_contain_text("wrong leg, taken by 1")
    expect(ada.page.locator("#own-key")).to_have_text(f"Yours: {length(board, ACROSS):.1f}")
    expect(ada.page.locator("#best-key")).to_have_text(f"Shortest: {length(board, AROUND):.1f}")
    press(ada.page, "Show a repair")
    expect(ada.page.locator("#outcome")).to_contain_text("saves")

    press(teacher.page, "Replay an algorithm")
    expect(projector.locator(".replay")).to_be_visible()
    teacher.page.get_by_label("Keep the standings anonymous").check()
    teacher.step("Show the standings")
    expect(projector.locator(".replay")).to_have_count(0)
    expect(findings.get_by_text("A student")).to_have_count(2)
    expect(findings).not_to_contain_text("Ada")


def test_the_host_runs_the_clock_and_a_phone_with_the_wrong_time_follows(shared_server, new_page):
    teacher = Teacher(new_page(), shared_server).open_teach().make_room()
    ada = phone_for(teacher.api, new_page)
    ada.page.add_init_script("const now = Date.now; Date.now = () => now() + 3600e3;")
    ada.join("Ada")
    board = make_board(shared_server, "maze", text=LOOP)
    open_link(teacher, board, 1)
    clock = ada.page.locator("#clock")
    expect(clock).to_have_text(re.compile(r"^9:\d\d"))
    press(teacher.page, "Pause")
    expect(clock).to_contain_text("Paused 9:")
    ada.draw(board, ALONG_THE_TOP)
    expect(ada.page.get_by_role("button", name="Undo")).to_be_disabled()
    for _ in range(2):
        before = clock.text_content()
        teacher.other_step("Add 30 seconds")
        expect(clock).not_to_have_text(before)
    teacher.step("Resume")
    expect(clock).to_have_text(re.compile(r"^10:\d\d"))
    teacher.hold_last_call()
    teacher.step("Close now")
    expect(ada.note).to_have_text("The round is closed. No answer of yours was stored.")
    expect(ada.page.locator("#instruction")).to_be_hidden()
    teacher.other_step("Reopen for 30 seconds")
    ada.answer(board, ALONG_THE_TOP)


def test_verdicts_and_hints_are_the_hosts_choice(shared_server, new_page):
    board = make_board(shared_server, "maze", text=LOOP)
    teacher = Teacher(new_page(), shared_server).open_teach(f"?board={board['id']}").make_room()
    ada = phone_for(teacher.api, new_page).join("Ada")
    teacher.unfold_settings()
    for rule in ("Give a verdict", "Allow hints", "Let speed count"):
        teacher.setting(rule).check()
    teacher.step("Open round 1")
    ada.answer(board, THE_LONG_WAY)
    del board["understood"]  # Only the reply to an import says how its text was read.
    assert teacher.api.state()["board"] == board
    assert teacher.api.state()["play"]["speed"]
    expect(ada.note).to_have_attribute("data-verdict", "longer")
    press(ada.page, "Hint")
    press(ada.page, "Hint: repair")
    expect(ada.delivery).to_have_text("Changes not sent")
    ada.send()
    expect(ada.note).to_have_attribute("data-verdict", "shortest")
    expect(ada.page.get_by_role("button", name="Hint: answer")).to_have_count(0)

    # A class that has seen the answer is offered no second attempt.
    teacher.api.reveal("optimum")
    teacher.other_step("Back to the histogram")
    expect(teacher.page.locator("#others button")).to_have_text(["Back to the heat map"])

    blocked = teacher.api.open({"puzzle": "minefield", "text": BLOCKED_FIELD})["board"]
    ada.hand(blocked, 2).press("Send")
    expect(ada.note).to_contain_text("Draw a route first.")
    press(ada.page, "No route")
    expect(ada.delivery).to_have_text("✓ “No route” stored")
    expect(ada.note).not_to_have_attribute("data-verdict", "shortest")
    expect(ada.page.get_by_role("button", name="Hint")).to_have_count(0)
    assert teacher.api.routes(2) == {"Ada": []}


def test_a_result_numbers_its_points_only_for_a_repair(shared_server, new_page):
    host = Host.of_new_room(shared_server)
    kite = {"puzzle": "line", "text": KITE}
    host.open(kite)
    ada = phone_for(host, new_page)
    ada.page.add_init_script(RECORD_LETTERING)
    ada.join("Ada").answer(make_board(shared_server, **kite), ACROSS)
    host.reveal("optimum")
    canvas = ada.page.locator("#result canvas")
    expect(ada.page.locator("#score")).to_contain_text("points")
    ada.page.wait_for_load_state("networkidle")
    assert not lettering(canvas)
    press(ada.page, "Show a repair")
    eventually(lambda: {word["text"] for word in lettering(canvas)} == set("12345"))
