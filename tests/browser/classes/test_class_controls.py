"""The host's controls say what a step does to grades, do it once, and offer to undo it."""

import os

from playwright.sync_api import expect

from support.pages import chromium
from support.pages.accessibility import assert_accessible
from support.pages.class_pages import Teacher, press
from support.rooms.classes import LONGER, SHORTEST, Host

LESSON = 'title = "Rows"\n[[boards]]\npuzzle = "line"\nlevel = "easy"\n'


def test_a_round_says_who_will_score_0_and_one_opened_by_mistake_is_dropped(
    shared_server, new_page
):
    host = Host.of_new_room(shared_server)
    ada, bob, _ = (host.join(name) for name in ("Ada", "Bob", "Cy"))
    host.open()
    ada.submit(SHORTEST)
    bob.submit(LONGER)
    teacher = Teacher(new_page(chromium.PHONE), shared_server).resume(host)
    page = teacher.page
    caution, question = page.locator("#caution"), page.locator("#confirm")
    expect(caution).to_contain_text("If you close now, 1 of 3 students will score 0")
    host.reveal("histogram")
    expect(caution).to_contain_text("cannot be undone, and makes 3 scores final. 1 of 3")
    host.reveal()
    teacher.step("Next round")
    expect(caution).to_contain_text("1 of the 2 rounds in the grades of 3 students")
    teacher.step("Open round 2")

    def counting():
        return [each["counts"] for each in host.state()["rounds"]]

    press(page, "Drop from grades: round 2")
    expect(question).to_contain_text("from 23.7 to 47.3: 2 grades will rise, and 0 will fall.")
    assert_accessible(page)
    page.keyboard.press("Enter")
    expect(question).to_be_hidden()
    assert counting() == [True, True]
    press(page, "Drop from grades: round 2")
    press(page, "Drop it")
    expect(page.locator("#dropped")).to_have_text("This round is left out of totals and grades.")
    expect(caution).to_be_empty()
    assert counting() == [True, False]

    press(page, "Results")
    results = page.locator("#results")
    press(results, "Drop from grades: round 1")
    expect(question).to_contain_text("No other round counts")
    press(page, "Drop it")
    press(results, "Count it again: round 1")
    press(page, "Count it")
    expect(results.get_by_role("button", name="Drop from grades: round 1")).to_be_focused()
    assert counting() == [True, False]
    assert results.evaluate("(dialog) => dialog.scrollWidth <= dialog.clientWidth")

    page.keyboard.press("Escape")
    press(page, "Settings")
    press(page, "Delete this room")
    expect(question).to_contain_text("It has 3 students and 2 rounds.")
    press(page, "Cancel")
    assert host.ask("GET").status_code == 200


def test_a_command_whose_answers_are_lost_is_carried_out_once(shared_server, new_page):
    host = Host.of_new_room(shared_server)
    host.open(timer=600)
    deadline = host.state()["play"]["deadline"]
    teacher = Teacher(new_page(), shared_server).resume(host)
    trouble, tries = teacher.page.locator("#actions .trouble"), []

    def lose_the_answer(route):
        tries.append(route.fetch().status)
        route.abort()

    teacher.page.route("**/extend?*", lose_the_answer)
    teacher.other_step("Add 30 seconds")
    expect(trouble).to_contain_text("cannot be reached")
    assert len(tries) > 1
    teacher.page.unroute("**/extend?*")
    for added in (30, 60):
        with teacher.page.expect_response("**/extend?*"):
            teacher.other_step("Add 30 seconds")
        assert host.state()["play"]["deadline"] == deadline + added
    expect(trouble).to_be_empty()


def test_a_lesson_file_is_mended_and_the_lesson_is_never_lost_by_a_slip(
    shared_server, new_page, tmp_path
):
    page, file = new_page(), tmp_path / "rows.toml"
    page.route("**/api/**", lambda route: route.abort())
    page.goto(f"{shared_server.url}/teach#key={shared_server.key}")
    expect(page.get_by_text("cannot be reached")).to_be_visible()
    page.unroute("**/api/**")

    file.write_text(LESSON.replace("level", "levle"))
    page.locator("#lesson-choice").select_option("(upload)")
    page.get_by_label("Lesson file").set_input_files(file)
    press(page, "Make the room")
    expect(page.locator("#new-room .trouble")).to_contain_text("Did you mean `level`?")
    file.write_text(LESSON)
    os.utime(file, (0, 0))
    press(page, "Make the room")
    expect(page.locator("#new-room .trouble")).to_contain_text("has changed since you chose it")
    page.get_by_label("Lesson file").set_input_files(file)
    host = Teacher(page, shared_server).make_room().api
    expect(page.locator("h1")).to_have_text("Rows")

    choice = page.locator("#lesson-choice")
    press(page, "Lesson")
    expect(choice.locator(":checked")).to_have_text("This room’s lesson: Rows")
    press(page, "Use this in the room")
    expect(choice).to_be_hidden()
    press(page, "Lesson")
    choice.select_option("")
    press(page, "Use this in the room")
    expect(page.locator("#confirm")).to_contain_text("“Rows” has 1 board, with 0 played.")
    assert host.state()["lesson"]["title"] == "Rows"
    press(page, "Remove the lesson")
    expect(choice).to_be_hidden()
    assert host.state()["lesson"] is None
