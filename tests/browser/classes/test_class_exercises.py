"""An exercise through a class: the host's form, a phone, the reveal and the gradebook."""

import math
import re
import time

import pytest
from playwright.sync_api import expect

from support.pages.accessibility import assert_accessible
from support.pages.class_pages import Teacher, phone_for, press
from support.puzzles.boards import make_board
from support.rooms.classes import BOARD, Host, Student

# From point 2, points 1 and 3 tie. After 2, 3 the run is 4, 5, 1, and after 2, 1 it is 3, 4, 5.
ROW = {"puzzle": "line", "text": "0,0\n20,0\n40,0\n55,10\n60,35\n"}
TIED = {**ROW, "exercise": "nearest-neighbour"}


@pytest.fixture
def host(shared_server):
    return Host.of_new_room(shared_server)


def tap(phone, *stops):
    for stop in stops:
        phone.page.locator(f'#exercise .points [data-cell="{stop}"]').tap()


def expect_stored(phone, count):
    expect(phone.page.locator("#steps-delivery")).to_have_text(
        re.compile(f"✓ {count} steps? stored")
    )


def send(student, *stops):
    steps = [{"stop": stop} for stop in stops]
    student.do("POST", "/rounds/1/routes", {"steps": steps, "request_id": repr(stops)})


def seat_of(phone):
    """Another device's way into the same seat."""
    press(phone.page, "Menu")
    press(phone.page, "Add a device")
    code = phone.page.locator("#seat-code")
    expect(code).not_to_be_empty()
    address = f"{phone.address}#seat={code.text_content().replace(' ', '')}"
    phone.page.reload()
    return address


def test_a_live_test_goes_from_the_form_through_the_reveal_to_the_marks(host, new_page):
    teacher = Teacher(new_page(), host.server).resume(host)
    page, projector = teacher.page, teacher.open_projector()
    board = make_board(host.server, **ROW)
    page.get_by_label("Or a board’s link").fill(board["id"])
    expect(page.locator("#own-round :is(input, select):visible")).to_have_count(5)
    teacher.unfold_settings()
    teacher.setting("Task").select_option("Nearest neighbour")
    expect(page.locator("#print")).to_have_attribute("href", re.compile(f"{board['id']}$"))
    assert_accessible(page)
    teacher.step("Open round 1")
    expect(projector.locator("#task")).to_contain_text("Nearest neighbour")

    ada = phone_for(host, new_page).join("Ada")
    tap(ada, 1, 2, 4)
    expect_stored(ada, 3)
    assert_accessible(ada.page)
    send(host.join("Bo"), 1, 2, 4, 3, 0)
    send(host.join("Cy"), 1, 0, 2, 3, 4)
    expect(page.locator("#answered")).to_have_text("3 of 3 begun, 2 finished")
    expect(page.locator("#students .status")).to_have_text(["Begun", "✓ Finished", "✓ Finished"])

    teacher.close_round()
    teacher.step("Show the count at each step")
    expect(projector.locator(".still-right b")).to_have_text(["3", "3", "1", "1", "1"])
    for screen in (projector, page):
        assert_accessible(screen)
    teacher.step("Show the scores", "Show the commonest mistake")
    heading, words = projector.locator(".run-heading"), projector.locator(".run-words")
    expect(heading).to_have_text("The commonest first mistake: 2 of 3, at step 3")
    expect(projector.locator(".run .points .wrong")).to_have_attribute("data-cell", "4")
    explanation = words.text_content()
    for screen in (projector, page):
        assert_accessible(screen)

    # Unfinished, and never sent by a press, it earns three steps: the one after a skip counts.
    expect(ada.page.locator("#marks-score")).to_have_text("60 points")
    expect(ada.page.locator("#own-steps .slip small")).to_have_text(explanation)
    assert_accessible(ada.page)

    teacher.step("Replay from the mistake")
    expect(heading).to_have_text("Step 5 of 5")
    # Those who slipped broke the tie towards point 3, so their run ends at point 1.
    expect(projector.locator(".run .points .latest")).to_have_attribute("data-cell", "0")
    assert_accessible(projector)
    # A second replay would not follow a pause on the projector.
    expect(page.locator("#reveal .run-words")).to_have_text(explanation)
    teacher.step("Show the standings")
    expect(projector.locator(".standings tbody tr").first).to_have_text("1Cy100")


def test_a_student_whose_tie_made_a_shorter_run_is_told_why_the_chart_is_longer(host, new_page):
    host.open({"puzzle": "roads", "text": "A B 4\nA C 4\nB C 9", "exercise": "dijkstra"})
    start, aside, goal = ({"stop": town, "value": time} for town, time in enumerate((0, 4, 4)))
    host.join("Bo").hand_in(steps=[start, aside, goal], request_id="long")
    ada = phone_for(host, new_page)
    with ada.page.expect_response("**/players*") as joined:
        ada.join("Ada")
    seat = Student(host.server, host.code, joined.value.json()["token"])
    seat.hand_in(steps=[start, goal], request_id="short")
    host.reveal("optimum")
    assert host.state()["reveal"]["still_right"] == [2, 2, 2]
    expect(ada.page.locator("#marks-outcome")).to_contain_text(
        "2 of 2 steps right. Other right choices make a longer run"
    )


def test_steps_outlast_a_lost_link_a_reload_and_a_change_of_device(host, new_page):
    host.open(TIED, verdicts=True)
    ada = phone_for(host, new_page)
    ada.page.route_web_socket("**/ws/**", lambda socket: socket.close())
    ada.join("Ada")
    tap(ada, 1)
    expect_stored(ada, 1)

    ada.page.route("**/routes", lambda route: route.abort())
    tap(ada, 2, 4)
    ada.page.reload()
    expect(ada.page.locator(".trail")).to_have_attribute("aria-label", "3 steps")
    expect(ada.page.locator("#steps-delivery")).to_have_text("Not stored yet")
    assert len(host.do("GET", "/rounds/1/routes")["routes"][0]["steps"]) == 1
    ada.page.unroute("**/routes")
    expect_stored(ada, 3)
    expect(ada.page.locator(".trail")).to_have_attribute("aria-label", "3 steps, 1 wrong")

    other = phone_for(host, new_page)
    other.page.goto(seat_of(ada))
    expect(other.page.locator(".trail")).to_have_attribute("aria-label", "3 steps, 1 wrong")
    tap(other, 4, 0)
    for phone in (other, ada):
        expect_stored(phone, 5)
        expect(phone.page.locator("#steps-note")).to_have_text("Finished.")
    assert host.do("GET", "/rounds/1/routes")["routes"][0]["score"] == 80


def test_a_personal_exercise_goes_from_homework_to_the_gradebook(host, new_page):
    page = Teacher(new_page(), host.server).resume(host).page
    page.set_viewport_size({"width": 1280, "height": 640})
    press(page, "Lesson")
    press(page, "Set homework instead")
    form = page.locator("#new")
    form.get_by_label("Task").select_option("Nearest neighbour")
    form.get_by_label("How many").fill("1")
    form.get_by_label("boards of their own").check()
    expect(form.locator("#new-open")).to_be_in_viewport(ratio=1)
    assert_accessible(page)
    press(form, "Set the homework")
    expect(form).to_be_hidden()

    ada = phone_for(host, new_page).join("Ada")
    ada.page.get_by_role("link", name="1. Nearest neighbour by hand").click()
    tap(ada, 0)
    expect_stored(ada, 1)
    points = host.do("GET", f"/rounds/1/players/{host.state()['players'][0]['id']}")["board"][
        "points"
    ]
    tap(ada, max(range(len(points)), key=lambda it: math.dist(points[0], points[it])))
    ada.page.go_back()
    expect(ada.page.locator("#round-1 span")).to_have_text("✓ 2 steps stored")

    [homework] = host.state()["assignments"]
    host.do("PATCH", f"/assignments/{homework['id']}", {"deadline": time.time() - 1})
    score, credit = round(100 / len(points)), f"1 of {len(points)} steps right, not finished"
    expect(ada.page.locator("#round-1 .grade")).to_have_text(f"{score} points")
    ada.page.locator("#round-1").click()
    expect(ada.page.locator("#marks-outcome")).to_contain_text(credit)

    press(page, "Gradebook")
    page.locator("#grades tbody td").last.click()
    expect(page.locator("#work-rounds small")).to_have_text(f"{score} points")
    expect(page.locator("#work-outcome")).to_contain_text(credit)
    expect(page.locator("#work-steps li b")).to_have_text(["✓", "✗"])
    assert_accessible(page)


def test_a_length_at_the_edge_of_the_board_is_whole_and_the_board_stays_put(host, new_page):
    host.open(TIED)
    ada = phone_for(host, new_page).join("Ada")
    tap(ada, 1)
    board = ada.page.locator("#exercise .board")
    board.locator('[data-cell="4"]').evaluate("(it) => it.scrollIntoView({block: 'nearest'})")
    assert board.evaluate("(it) => [it.scrollLeft, it.scrollTop]") == [0, 0]
    notes = board.locator(".site-note:visible")
    expect(notes).to_have_text(["20.0", "20.0", "36.4", "53.2"])
    for note in notes.all():
        expect(note).to_be_in_viewport(ratio=1)


def test_a_finished_test_stops_asking_for_finish_and_tells_of_a_second_attempt(host, new_page):
    host.open(TIED, question="How long?", collect="number")
    ada = phone_for(host, new_page).join("Ada")
    prompt, note = ada.page.locator("#exercise .prompt"), ada.page.locator("#steps-note")
    tap(ada, 1, 2, 3, 4, 0)
    expect(prompt).to_contain_text("Press Finish")
    press(ada.page, "Finish")
    expect(note).to_contain_text("Finished.")
    ada.page.reload()
    expect(prompt).to_have_text("To change a step, press Undo.")
    expect(ada.page.get_by_role("button", name="Finish")).to_be_disabled()

    host.reveal("heat-map")
    expect(ada.page.locator("#question")).to_be_visible()
    host.do("POST", "/rounds/1/second-attempt", {})
    expect(ada.page.locator("#question")).to_be_hidden()
    expect(note).to_contain_text("Second attempt.")
    press(ada.page, "Undo")
    expect(ada.page.get_by_role("button", name="Finish")).to_be_enabled()

    tap(ada, 0)
    expect_stored(ada, 5)
    host.reveal("optimum")
    chosen = ada.page.locator('#own-steps [aria-pressed="true"]')
    expect(chosen).to_contain_text("5. Point 1")
    expect(chosen).to_be_in_viewport(ratio=0.9)


def test_two_opt_gives_the_length_that_a_lesson_asks_for_under_a_steady_bar(host, new_page):
    row = {**BOARD, "text": "0,0\n20,0\n10,0\n30,0\n", "exercise": "two-opt"}
    host.open(row, title="A title that is long enough " * 4, question="How long?", collect="number")
    ada = phone_for(host, new_page).join("Ada")
    order, bar = ada.page.locator("#exercise .order"), ada.page.locator(".bar")
    expect(order).to_contain_text("50 long")
    height = bar.bounding_box()["height"]
    tap(ada, 1, 2)
    press(ada.page, "Reverse")
    expect(order).to_contain_text("30 long")
    host.reveal("heat-map")
    expect(ada.page.locator("#ask")).to_be_visible()
    assert bar.bounding_box()["height"] == height
