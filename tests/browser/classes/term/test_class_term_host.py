"""The host sets homework beside a class, reads the gradebook, and mends what a term brings."""

import time

from playwright.sync_api import expect

from support.pages import chromium
from support.pages.accessibility import assert_accessible
from support.pages.class_pages import Teacher, downloaded, press, rows_of
from support.rooms.classes import BOARD, LONGER, SHORTEST, Host

ROSTER = b"Name,Student ID\nAda Lovelace,17\nBo Peep,18\nCy Cole,19\n"

WITH_OPTIONS = """
title = "Options"
boards = [
  {puzzle = "roads", level = "easy", seed = 1},
  {puzzle = "tour", level = "easy", map = "pacific"},
  {puzzle = "maze", level = "easy", charges = 2},
]
"""


def class_of_two(server):
    """Ada scores 100 and Bo 42 in one live round, and Cy never joins."""
    host = Host.of_new_room(server)
    host.do("PUT", "/roster", data=ROSTER)
    ada, bo = host.join("Ada"), host.join("Bo")
    host.open()
    for student, number, route in [(ada, "17", SHORTEST), (bo, "18", LONGER)]:
        student.do("POST", "/claim", {"identifier": number})
        student.submit(route)
    return host, ada, bo


def choose(page, title):
    page.locator("#assignments button", has_text=title).first.click()
    expect(page.locator("#assignment")).to_be_visible()


def confirm(page, words, yes):
    expect(page.locator("#confirm")).to_contain_text(words)
    press(page.locator("#confirm"), yes)


def test_homework_is_set_beside_a_round_and_then_changed(shared_server, new_page):
    host, ada, _ = class_of_two(shared_server)
    other = Host.of_new_room(shared_server, title="Other section")
    teacher = Teacher(new_page(timezone_id="Asia/Tokyo"), shared_server).open_teach().resume(host)
    page, done = teacher.page, teacher.page.locator("#assignment-done")
    expect(teacher.main_button).to_have_text("Close the round")
    expect(page.locator("#term")).to_be_hidden()

    press(page, "Lesson")
    press(page, "Set homework instead")
    page.locator("#new-source").select_option("weights")
    page.locator("#new-title").fill("Week 1")
    page.locator("#new-deadline").fill("2099-03-04T17:00")
    expect(page.locator("#new .zone")).to_have_text("Asia/Tokyo")
    assert_accessible(page)
    press(page, "Set the homework")
    expect(page.locator("#assignments")).to_contain_text("Mar 4, 2099, 5:00 PM GMT+9 · 5 boards")
    expect(teacher.main_button).to_have_text("Close the round")
    projector = teacher.open_projector()
    expect(projector.locator("#answered")).to_have_text("2 of 2 answered")
    host.reveal()

    choose(page, "Week 1")
    expect(page.locator("#assignment-boards details")).to_have_count(5)
    assert_accessible(page)
    press(page, "End it now")
    confirm(page, "from 47.3 to 23.7. Of 3 totals, 0 will rise and 2 will fall", "End the homework")
    page.locator("#assignment-weight").fill("3")
    press(page, "Save")
    confirm(page, "from 23.7 to 11.8", "Change it")
    expect(page.locator("#assignment-facts")).to_contain_text("weight 3")
    press(done, "Undo")
    expect(page.locator("#assignment-weight")).to_have_value("1")
    press(page, "Reopen until then")
    confirm(page, "Its answers have been shown to 2 students", "Reopen it")
    expect(page.locator("#move-deadline")).to_have_text("Move the deadline")
    assert ada.send([], 2).status_code == 200

    page.get_by_text("Copy it to another room").click()
    page.locator("#copy-room").select_option(other.code)
    press(page, "Copy as a draft")
    expect(page.locator("#copied-to")).to_contain_text("Other section")
    page.keyboard.press("Escape")

    press(page, "Start a new class")
    press(page, "Start the class")
    expect(projector.locator("#due")).to_contain_text("Homework, due")
    expect(projector.locator("#lobby")).to_be_visible()
    teacher.step("Open round 7")
    expect(projector.locator("h1")).to_contain_text("Round 7")

    teacher.resume(other)
    choose(page, "Week 1")
    press(page, "Set the homework")
    expect(page.locator("#assignments")).to_contain_text("5 boards")
    expect(page.locator("#now")).to_have_text("Homework is open")
    teacher.other_step("Hold a live round")
    teacher.step("Open round 6", "Close the round")


def test_boards_come_from_a_level_a_file_or_the_rooms_lesson(shared_server, new_page):
    host = Host.of_new_room(shared_server)
    host.do("PUT", "/lesson", data=WITH_OPTIONS)
    page = Teacher(new_page(), shared_server).resume(host).page

    def keep_as_draft():
        press(page, "Keep as a draft")
        expect(page.locator("#new")).to_be_hidden()

    press(page, "Lesson")
    press(page, "Set homework instead")
    page.locator("#new-personal").check()
    page.locator("#new-count").fill("2")
    page.locator("#new-map").select_option("pacific")
    press(page, "Set the homework")
    choose(page, "Homework 1")
    expect(page.locator("#assignment-boards li")).to_contain_text(["one for each student"] * 2)
    assert host.do("GET", "/rounds/1")["board"]["map"] == "pacific"
    press(page, "Hold the answers back")
    press(page, "Drop it from the grades")
    confirm(page, "No total changes", "Drop it")
    expect(page.locator("#assignment-facts")).to_contain_text("answers held · dropped from grades")
    page.keyboard.press("Escape")

    press(page, "Set homework")
    page.locator("#new-source").select_option("(room)")
    keep_as_draft()
    pinned, *fresh = host.do("GET", "/assignments/2")["boards"]
    assert pinned["link"] == host.state()["lesson"]["boards"][0]["link"]
    assert (fresh[0]["map"], fresh[1]["charges"]) == ("pacific", 2)

    def upload(text):
        file = {"name": "week.toml", "mimeType": "text/plain", "buffer": text.encode()}
        page.locator("#new-file").set_input_files(file)

    press(page, "Start a new class")
    page.locator("#new-source").select_option("(upload)")
    lesson = 'format = 1\ntitle = "Mazes"\n[[boards]]\npuzzle = "maze"\nlevel = "easy"\n'
    upload(lesson.replace("level", "levle"))
    press(page, "Keep as a draft")
    expect(page.locator("#new-trouble")).to_contain_text("`level`")
    upload(lesson)
    keep_as_draft()
    choose(page, "Mazes")
    press(page, "Start this class")
    confirm(page, "3 boards unplayed", "Start it")
    expect(page.locator("#source option")).to_have_count(2)

    choose(page, "Homework, a draft")
    press(page, "Delete it")
    confirm(page, "3 boards", "Delete it")
    expect(page.locator("#assignments li:visible strong")).to_have_text(["Mazes", "Homework 1"])


def test_the_gradebook_by_keyboard_with_its_work_exceptions_and_files(shared_server, new_page):
    host, ada, _ = class_of_two(shared_server)
    host.reveal()
    boards = [BOARD, {"puzzle": "maze", "level": "easy", "personal": True}]
    homework = {"title": "Week 1", "deadline": time.time() + 3600, "boards": boards}
    host.do("POST", "/assignments", homework)
    ada.submit(SHORTEST, 2)
    ada.do("GET", "/rounds/3")
    host.do("PATCH", "/assignments/2", {"deadline": 0})
    page = Teacher(new_page(), shared_server).resume(host).page
    names, totals = page.locator("#grades tbody th > bdi"), page.locator("#grades td:nth-child(2)")

    def keys(*pressed):
        for key in pressed:
            page.keyboard.press(key)

    press(page, "Gradebook")
    expect(totals).to_have_text(["75", "21", "0"])
    assert_accessible(page)
    page.locator("#not-started").select_option(label="Not started: Week 1 (2)")
    expect(names).to_have_text(["Bo Peep", "Cy Cole"])
    page.locator("#not-started").select_option("")
    page.locator("#grades-search").fill("18")
    expect(names).to_have_text(["Bo Peep"])
    page.locator("#grades-search").fill("")
    keys("Tab", "Tab", "Tab", "ArrowRight", "Enter")
    expect(names).to_have_text(["Cy Cole", "Bo Peep", "Ada Lovelace"])

    keys("Control+End", "Enter")
    expect(page.locator("#work-rounds small")).to_have_text(["100 points", "No answer"])
    page.locator("#work-rounds button").last.click()
    expect(page.locator("#work-outcome")).to_contain_text("theirs alone")
    expect(page.locator("#work canvas")).to_be_visible()
    assert_accessible(page)
    press(page, "Excuse them")
    confirm(page, "Their grade of 50 leaves their total, which is 75", "Excuse")
    expect(page.locator("#work-done")).to_contain_text("from 75 to 100")
    keys("Escape")
    expect(page.locator("#grades :focus")).to_have_text("Excused")

    keys("PageUp", "ArrowDown", "Enter")
    expect(page.locator("#work-facts")).to_contain_text("They have not joined")
    press(page, "Extend")
    confirm(page, "Its answers have been shown", "Extend it")
    expect(page.locator("#work-facts")).to_contain_text("Extended to")
    keys("Escape")

    press(page, "Export")
    page.get_by_label("Class 1: out of").fill("10")
    page.get_by_role("radio", name="A spreadsheet").check()
    expect(page.locator("#results [aria-busy]")).to_have_count(0)
    assert_accessible(page)
    rows = rows_of(downloaded(page, "Download for a spreadsheet"))
    assert [[*row.values()][3:] for row in rows] == [
        ["10", "Excused", "100"],
        ["4.2", "0", "21"],
        ["0", "", "0"],
    ]


def test_an_assistant_comes_and_goes_and_two_seats_are_merged(shared_server, new_page):
    host, _, _ = class_of_two(shared_server)
    host.join("Bo again").submit(SHORTEST)
    teacher = Teacher(new_page(chromium.PHONE), shared_server).resume(host)
    page, helper = teacher.page, new_page()
    press(page, "Settings")
    press(page, "Assistants")
    page.get_by_label("Their name").fill("Kim")
    press(page, "Add")
    expect(page.locator("#invitation")).to_be_visible()
    assert_accessible(page)
    helper.goto(page.locator("#invitation-link").text_content())
    expect(helper.locator("#next")).to_have_text("Close the round")
    helper.reload()
    press(helper, "Settings")
    expect(helper.locator("#settings .menu > :is(a, button):visible")).to_have_count(2)
    press(page, "Revoke Kim")
    confirm(page, "stops working", "Revoke")
    expect(helper.locator("#gone")).to_contain_text("revoked")

    page.reload()
    teacher.choose_student("Bo again")
    press(page, "Move their seat to another device")
    press(page, "Make one that lasts 3 days, for a student at home")
    expect(page.locator("#move-life")).to_contain_text("until")
    page.get_by_text("They have two seats").click()
    page.locator("#merge-choice").select_option(label="Bo (Bo Peep)")
    press(page, "Merge into it")
    confirm(page, "Bo has 1 answer", "Merge them")
    expect(page.locator("#student")).to_be_hidden()
    assert host.routes() == {"Ada": SHORTEST, "Bo": SHORTEST}
