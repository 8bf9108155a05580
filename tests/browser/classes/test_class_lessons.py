"""Lessons, live and as homework, and the gradebook files that they end in."""

import re
import tomllib
from datetime import datetime
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from support.pages.accessibility import assert_accessible
from support.pages.class_pages import Teacher, downloaded, phone_for, press, rows_of
from support.pages.exercise import Student
from support.puzzles.boards import best_route

ROSTER = "Name,Student ID,Email\nAda Lovelace,0017,ada@example.org\nBo Peep,0018,bo@example.org\n"


def upload(page, label, text):
    file = {"name": "upload.txt", "mimeType": "text/plain", "buffer": text.encode()}
    page.get_by_label(label).set_input_files(file)


def test_a_shipped_lesson_is_taught_live_with_the_main_button_alone(shared_server, new_page):
    teacher = Teacher(new_page(), shared_server).open_teach()
    teacher.page.locator("#lesson-choice").select_option("weights")
    teacher.make_room()
    projector, ada = teacher.open_projector(), phone_for(teacher.api, new_page).join("Ada")
    lesson = teacher.api.state()["lesson"]
    expect(projector.locator("h1")).to_have_text(lesson["title"])

    for number, planned in enumerate(lesson["boards"], 1):
        expect(teacher.page.locator("#board-notes")).to_have_text(planned["notes"])
        expect(teacher.page.locator("#preview canvas")).to_be_visible()
        teacher.step(f"Open round {number}")
        expect(projector.locator("h1")).to_have_text(f"Round {number}: {planned['title']}")
        board = teacher.api.state()["board"]
        if planned["exercise"]:
            Student(ada.page, board).take("dijkstra", {"stop": board["start"], "value": 0})
            expect(ada.page.locator("#steps-delivery")).to_have_text("✓ 1 step stored")
            teacher.close_round()
            teacher.step("Show the count at each step", "Show the scores")
            teacher.step("Show the commonest mistake", "Replay from the mistake")
            teacher.step("Show the standings", "Get the results")
            continue
        ada.answer(board, best_route(shared_server, board), number)
        teacher.close_round()
        teacher.step("Show the heat map", "Show the histogram")
        expect(projector.locator("#question")).to_contain_text(planned["question"])
        replay = "Dijkstra" if planned["replay"] == "dijkstra" else "Floyd–Warshall"
        teacher.step("Show the shortest route", f"Replay: {replay}")
        expect(projector.get_by_label("Algorithm", exact=True)).to_have_value(planned["replay"])
        expect(projector.locator(".pane .work")).to_have_text(re.compile(r"^[1-9]"))
        teacher.step("Show the standings", "Next round")

    (row,) = rows_of(downloaded(teacher.page, "Download each round’s scores"))
    assert (row["Name"], row["Total"]) == ("Ada", "400")
    press(teacher.page, "See answers to round 2")
    expect(teacher.page.locator("#answers td")).to_have_text(["Ada", "Shortest", "100"])
    expect(teacher.page.locator("#review canvas")).to_be_visible()


def test_a_shipped_lesson_is_set_as_homework_and_graded(shared_server, new_page):
    teacher = Teacher(new_page(timezone_id="Asia/Kolkata"), shared_server).open_teach()
    page = teacher.page
    page.locator("#lesson-choice").select_option("weights")
    page.get_by_label("Homework, each").check()
    page.get_by_label("Due").fill("2099-03-04T17:00")
    teacher.make_room()
    due = datetime(2099, 3, 4, 17, tzinfo=ZoneInfo("Asia/Kolkata")).timestamp()
    assert [(it["deadline"], it["open"]) for it in teacher.api.state()["assignments"]] == [
        (due, True)
    ]
    press(page, "See its boards and deadline")
    page.locator("#deadline").fill("2001-01-01T00:00")
    press(page, "Move the deadline")
    expect(page.get_by_text("That time has already passed.")).to_be_visible()
    page.locator("#deadline").fill("2099-03-05T17:00")
    press(page, "Move the deadline")
    expect(page.locator("#advice")).to_contain_text("Mar 5, 2099")
    page.keyboard.press("Escape")
    press(page, "Roster")
    upload(page, "The CSV", ROSTER)
    press(page, "Use this roster")
    expect(page.locator("#roster-list caption")).to_have_text("2 students, 0 matched")
    page.keyboard.press("Escape")

    guest = teacher.api.join("W" * 32)
    for number in range(1, 5):
        guest.submit([], number)
    ada = phone_for(teacher.api, new_page).join("Ada")
    ada.claim("17")
    expect(ada.page.get_by_role("alert")).to_contain_text("not on the class list")
    ada.claim("0017")
    boards = {number: teacher.api.do("GET", f"/rounds/{number}")["board"] for number in (1, 3)}
    ada.page.get_by_role("link", name="3. ").click()
    ada.answer(boards[3], best_route(shared_server, boards[3]), 3)
    ada.page.reload()
    press(ada.page, "A question to think about")
    expect(ada.page.get_by_role("dialog")).to_contain_text("?")
    assert_accessible(ada.page)
    press(ada.page, "Close")
    press(ada.page, "Next")
    ada.draw(boards[1], best_route(shared_server, boards[1]), 1)
    ada.page.get_by_role("link", name="All boards").click()
    statuses = ada.page.locator("#boards span")
    expect(statuses).to_have_text(["✓ Stored", "To do", "✓ Stored", "To do", "To do"])
    expect(ada.page.locator("#homework .listing")).to_contain_text("class list as 0017.")
    done = page.locator("#students .status")
    guest.do("POST", "/rounds/5/routes", {"steps": [{"stop": 0, "value": 0}], "request_id": "a"})
    expect(done).to_have_text(["4 of 5", "2 of 5"])
    steps = [{"stop": 0, "value": 0}] * 20
    guest.do("POST", "/rounds/5/routes", {"steps": steps, "request_id": "b"})
    expect(done).to_have_text(["✓ All done", "2 of 5"])

    press(page, "End it now")
    press(page, "End the homework")
    expect(statuses).to_have_text(["See result", "Missed", "See result", "Missed", "Missed"])
    ada.page.get_by_role("link", name="1. ").click()
    expect(ada.page.locator("#score")).to_have_text("100 points")

    teacher.step("Get the results")
    expect(page.locator("#unmatched")).to_contain_text("no match for 1 player.")
    page.get_by_role("radio", name="Moodle").check()
    moodle = rows_of(downloaded(page, "Download for Moodle"))
    grades = {email: float(grade) for email, grade in (row.values() for row in moodle)}
    assert grades == {"ada@example.org": 40, "bo@example.org": 0}
    left_out = page.locator("#export-warnings")
    expect(left_out).to_contain_text("WWW is left out.")
    assert left_out.evaluate("(list) => list.scrollWidth <= list.clientWidth")
    page.get_by_label("Taking part").check()
    page.get_by_role("radio", name="Canvas").check()
    canvas = rows_of(downloaded(page, "Download for Canvas"))
    assert [row["Student"] for row in canvas[1:]] == ["Ada Lovelace", "Bo Peep"]


def test_a_room_is_saved_as_a_lesson_and_taught_again(shared_server, new_page):
    teacher = Teacher(new_page(), shared_server).open_teach().make_room()
    page = teacher.page
    page.get_by_label("Or a board’s link").fill("maze-cut-short")
    expect(page.locator("#preview-trouble")).to_contain_text("link is damaged")
    teacher.setting("Puzzle").select_option("minefield")
    page.get_by_label("A question").fill("Where would you start?")
    teacher.step("Open round 1")
    press(page, "Settings")
    expect(teacher.main_button).to_have_text("Close the round")
    saved = downloaded(page, "Save these rounds as a lesson").decode()
    (planned,) = tomllib.loads(saved)["boards"]
    assert (planned["question"], planned["timer"]) == ("Where would you start?", 90)
    board = teacher.api.state()["board"]

    teacher.open_teach()
    before = shared_server.get("/api/rooms", shared_server.key).json()
    page.locator("#lesson-choice").select_option("(upload)")
    upload(page, "Lesson file", saved.replace("question", "questoin"))
    press(page, "Make the room")
    expect(page.locator(".trouble:not(:empty)")).to_contain_text("Did you mean `question`?")
    assert shared_server.get("/api/rooms", shared_server.key).json() == before
    upload(page, "Lesson file", saved)
    teacher.make_room().step("Open round 1", "Close the round")
    assert teacher.api.state()["board"] == board

    press(page, "Lesson")
    page.locator("#lesson-choice").select_option("greedy")
    press(page, "Use this in the room")
    press(page, "Replace the lesson")
    expect(page.locator("#lesson-notes")).to_contain_text("greedy")
