"""Solo exercises, worked as a student works them."""

import json
import re

import msgspec
import pytest
from playwright.sync_api import expect

from crowflies.play import exercises, ids
from support.pages.accessibility import assert_accessible
from support.pages.chromium import LAPTOP, PHONE
from support.pages.exercise import Student
from support.puzzles.boards import make_board

POINTS = {
    "board": {
        "width": 360,
        "height": 360,
        "points": [[40, 60], [300, 290], [310, 50], [60, 250]],
    }
}
ROADS = {
    "board": {
        "width": 360,
        "height": 360,
        "points": [[40, 60], [300, 60], [50, 290], [300, 290]],
        "roads": [[0, 1, 4], [0, 2, 7], [1, 3, 5], [2, 3, 1]],
        "start": 0,
        "goal": 3,
    }
}
SMALL = {
    "bfs": ("maze", {"text": "S01\n00E"}),
    "a-star": ("minefield", {"text": "1 1 1 0\n1 1 1 1\n1 1 1 1"}),
    "dijkstra": ("roads", ROADS),
    "floyd-warshall": ("roads", ROADS),
    "nearest-neighbour": ("line", POINTS),
    "two-opt": ("tour", POINTS),
    "prim": ("line", POINTS),
    "kruskal": ("line", POINTS),
    "lower-bound": ("tour", POINTS),
    "upper-bound": ("tour", POINTS),
}


@pytest.fixture
def begin(shared_server):
    """Opens an exercise on its small board, and gives the student and a right run."""

    def open_exercise(page, algorithm, mode="practise", touch=True):
        puzzle, wanted = SMALL[algorithm]
        board = make_board(shared_server, puzzle, **wanted)
        page.goto(f"{shared_server.url}/exercise/{algorithm}/{board['id']}?mode={mode}")
        run = exercises.whole_run(ids.decode(board["id"]), algorithm)
        expect(page.locator(".exercise")).to_be_visible()
        return Student(page, board, touch), json.loads(msgspec.json.encode(run))

    return open_exercise


def result(page):
    return page.get_by_role("region", name="Result")


def test_every_exercise_is_practised_by_touch(new_page, begin):
    page = new_page(PHONE)
    for algorithm in SMALL:
        student, run = begin(page, algorithm)
        for step in run:
            student.take(algorithm, step)
        expect(result(page)).to_contain_text(f"{len(run)} of {len(run)} step")
        assert page.evaluate("document.documentElement.scrollWidth") == 360
    expect(result(page)).to_contain_text("You have trapped the shortest tour")


def test_every_exercise_is_mastered_by_keyboard_and_a_test_asks_nothing_until_its_end(
    new_page, begin, shared_server
):
    page, asked = new_page(LAPTOP), []
    page.on("request", lambda it: asked.append(it.url) if "/api/" in it.url else None)
    for algorithm in SMALL:
        asked.clear()
        student, run = begin(page, algorithm, "test", touch=False)
        for step in run:
            student.take(algorithm, step)
        assert not asked
        student.press(student.button("Finish"))
        expect(result(page)).to_contain_text("mastered")
        expect(result(page)).to_be_focused()
    page.goto(f"{shared_server.url}/algorithms")
    expect(page.get_by_text("10 of 10 mastered")).to_be_visible()
    assert_accessible(page)


def test_a_mistake_is_explained_and_the_work_outlasts_a_reload_and_a_lost_link(new_page, begin):
    page = new_page(PHONE)
    student, run = begin(page, "dijkstra")
    student.take("dijkstra", run[0])
    student.take("dijkstra", {"stop": 2, "value": 7})
    expect(student.answer).to_contain_text("C is at 7, but B is still waiting at 4.")
    expect(student.site(1)).to_have_accessible_name(re.compile("Order 2. Final value 4"))

    student.press(student.site(2))
    page.get_by_label("C final").fill("7")
    page.reload()
    expect(page.get_by_label("C final")).to_have_value("7")
    expect(page.get_by_label("C final")).to_have_attribute("inputmode", "decimal")
    assert_accessible(page)

    page.context.set_offline(True)
    student.enter(**{"3": 8})
    expect(student.answer).to_contain_text("Your steps are kept")
    page.context.set_offline(False)
    expect(student.answer).to_contain_text("Right. C at 7; working D 8")
    student.press(student.button("Show next step"))
    expect(result(page)).to_contain_text("2 of 4 steps right")
    page.reload()
    expect(result(page)).to_contain_text("1 step shown to you")


def test_a_test_shows_the_students_own_steps_and_can_undo_them(new_page, begin):
    page = new_page(PHONE)
    student, _ = begin(page, "bfs", "test")
    student.take("bfs", {"stop": [0, 0], "value": 0})
    student.take("bfs", {"stop": [1, 1], "value": 1})
    student.press(student.button("Undo"))
    for stop, value in (([1, 0], 1), ([0, 1], 1), ([1, 1], 3)):
        student.take("bfs", {"stop": stop, "value": value})
    page.reload()
    expect(student.site([1, 1])).to_have_text("3")
    student.press(student.button("Finish"))
    expect(student.answer).to_contain_text("has not reached its end")
    student.take("bfs", {"stop": [2, 1], "value": 4})
    student.press(student.button("Finish"))
    expect(result(page)).to_contain_text("4 of 5 steps right")
    expect(result(page)).to_contain_text(re.compile("Step 4: .* is at 2, not 3"))
    expect(student.beads.nth(3)).to_have_class("wrong")
    assert_accessible(page)


def test_a_double_tap_takes_one_step_and_a_slow_link_hides_no_mistake(new_page, begin):
    page, held = new_page(PHONE), []
    student, _ = begin(page, "nearest-neighbour")
    page.route("**/api/boards/*/exercise", lambda route: held.append(route))
    box = student.site(0).bounding_box()
    for _ in range(2):
        page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    for stop in (2, 1):
        student.take("nearest-neighbour", {"stop": stop})
    expect(student.beads).to_have_count(3)
    held.pop().continue_()
    page.unroute("**/api/boards/*/exercise")
    expect(student.answer).to_contain_text("Step 2: Point 3 is 270.2 from point 1")


def test_a_mistake_moves_no_list_and_points_at_its_correction(new_page, begin):
    page = new_page(PHONE)
    student, run = begin(page, "prim")
    legs = page.get_by_role("group", name="The legs")
    before = legs.bounding_box()
    student.press(student.cell([1, 2]))
    expect(student.answer).to_contain_text("Done for you")
    expect(student.cell(run[0]["leg"])).to_have_class(re.compile("correction"))
    assert legs.bounding_box()["y"] == before["y"]
    expect(student.button("Show next step")).to_be_in_viewport(ratio=1)


def test_a_press_that_cannot_be_meant_costs_no_step(new_page, begin):
    page = new_page(PHONE)
    student, _ = begin(page, "two-opt")
    for end in (0, 3):
        student.press(student.site(end))
    expect(student.answer).to_contain_text("would change no leg")
    expect(student.button("Reverse")).to_have_count(0)

    student, _ = begin(page, "lower-bound")
    student.take("lower-bound", {"stop": 3})
    expect(page.locator(".chips b")).to_have_text(["2–3", "1–3", "1–2"])


def test_a_form_stays_above_a_phones_keyboard(new_page, begin):
    page = new_page(PHONE)
    student, _ = begin(page, "dijkstra")
    student.press(student.site(0))
    expect(page.get_by_label("A final")).to_be_focused()
    page.set_viewport_size({"width": 360, "height": 400})
    expect(page.locator(".entry")).to_be_in_viewport(ratio=0.99)


def test_a_replay_leads_to_its_exercise_on_a_board_that_can_be_worked(new_page, shared_server):
    page = new_page(PHONE)
    small, large = (make_board(shared_server, "line", **it) for it in (POINTS, {"level": "hard"}))
    attempt = page.get_by_role("link", name="Now you try")
    page.goto(f"{shared_server.url}/watch/{small['id']}?algorithm=prim")
    expect(attempt).to_have_attribute("href", f"{shared_server.url}/exercise/prim/{small['id']}")
    page.get_by_label("Algorithm", exact=True).select_option("held-karp")
    simplest = f"{shared_server.url}/exercise/nearest-neighbour/{small['id']}"
    expect(attempt).to_have_attribute("href", simplest)

    page.set_viewport_size(LAPTOP["viewport"])
    page.goto(f"{shared_server.url}/watch/{large['id']}?algorithm=kruskal")
    attempt.tap()
    expect(page.locator(".exercise .board button")).to_have_count(9)
    assert_accessible(page)
