"""Building a lesson in the browser, and the instructor's page around it."""

import re
import tomllib

from playwright.sync_api import expect

from crowflies.rooms import lessons
from support.pages import chromium
from support.pages.accessibility import assert_accessible
from support.pages.class_pages import Teacher, downloaded, press
from support.pages.hand import Hand
from support.puzzles.boards import best_route, make_board
from support.rooms.classes import Host

FILE = """
title = "Détours"
notes = "For <b>week</b> 1."

[[boards]]
title = "Walled"
puzzle = "maze"
text = '''
S01
010
00E
'''
replay = "bfs"
timer = 60
notes = "The answer is four."

[[boards]]
puzzle = "line"
level = "easy"
seed = 0
verdicts = true

[[boards]]
puzzle = "roads"
level = "easy"
personal = true
"""


def open_builder(server, page):
    Teacher(page, server).open_teach()
    page.get_by_role("link", name="build a lesson").click()
    return page.locator("#slots strong")


def choose_file(page, content):
    file = {"name": "lesson.toml", "mimeType": "text/plain", "buffer": content.encode()}
    page.get_by_label("Open a lesson file").set_input_files(file)


def saved(page):
    return downloaded(page, "Save as a file").decode()


def hosted(server, page):
    page.wait_for_url("**/host/*")
    code = page.url.partition("#")[0].rpartition("/")[2]
    return Host(server, **server.post(f"/api/rooms/{code}/hosts", {}, server.key).json())


def test_a_lesson_is_built_from_nothing_and_set_as_homework(shared_server, new_page):
    page = new_page(reduced_motion="reduce")
    names = open_builder(shared_server, page)
    press(page, "Save as a file")
    expect(page.locator("#lesson-trouble")).to_have_text("Add a board first.")
    page.get_by_label("Lesson’s title").fill("Week 3")
    press(page, "A level")
    page.get_by_label("Board’s title").fill("Yours")
    page.get_by_label("Students get").select_option("personal")
    page.locator("#puzzle").select_option("roads")
    page.get_by_label("Allow hints").check()

    maze = make_board(shared_server, "maze", level="easy", seed=1)
    press(page, "A link")
    page.get_by_label("A board’s link").fill(maze["id"][:-2])
    press(page, "Add the board")
    expect(page.locator("#link .trouble")).to_contain_text("damaged")
    page.get_by_label("A board’s link").fill(f"{shared_server.url}/play/{maze['id']}")
    press(page, "Add the board")
    expect(names).to_have_count(2)
    page.get_by_label("Board’s title").fill("Linked")
    page.get_by_label("A question").fill("Why this way?")
    page.get_by_label("Your notes on the board").fill("A secret")

    progress = "JSON.stringify(Object.entries(localStorage).filter(([k]) => !/draft/.test(k)))"
    before, asked = page.evaluate(progress), []
    page.on("request", lambda request: asked.append(request.url))
    press(page, "Preview as a student")
    expect(page.locator("h1")).to_have_text("2. Linked")
    Hand(page, maze).drag(best_route(shared_server, maze))
    press(page, "Send")
    expect(page.locator("#verdict")).to_have_text("Discuss. Why this way?")
    expect(page.get_by_label("Your notes on the board")).to_be_hidden()
    assert page.evaluate(progress) == before
    assert not [url for url in asked if "/boards/" in url]
    assert_accessible(page)
    press(page, "Previous board")
    expect(page.locator("h1")).to_have_text("1. Yours")
    press(page, "End the preview")

    press(page, "Change it in the editor")
    press(page, "New")
    press(page, "Start blank")
    expect(page.locator("#new")).to_be_hidden()
    press(page, "To the lesson")
    expect(page.locator("#news")).to_have_text("Board 2 is changed.")
    press(page, "The editor")
    press(page, "To the lesson")
    expect(names).to_have_count(3)
    page.reload()
    expect(names).to_have_text(["1. Yours", "2. Linked", "3. Maze"])

    press(page, "Move board 3 up")
    page.keyboard.press("Alt+ArrowUp")
    expect(names).to_have_text(["1. Maze", "2. Yours", "3. Linked"])
    press(page, "Remove board 3")
    expect(names).to_have_count(2)
    page.keyboard.press("Enter")
    expect(names).to_have_count(3)
    assert_accessible(page)
    _, personal, changed = boards = tomllib.loads(saved(page))["boards"]
    assert personal == {
        "title": "Yours", "puzzle": "roads", "level": "easy", "hints": True, "personal": True
    }  # fmt: skip
    assert (changed["notes"], changed["link"] != maze["id"]) == ("A secret", True)

    press(page, "Use in a room…")
    page.get_by_label("Homework", exact=True).check()
    expect(page.locator("#room")).to_have_value("(new)")
    page.get_by_role("button", name="Use the lesson").dblclick()
    host = hosted(shared_server, page)
    homework = host.do("GET", "/assignments/1")
    assert (homework["title"], homework["open"], homework["boards"]) == ("Week 3", True, boards)


def test_a_file_survives_the_wrong_file_two_tabs_and_saving(shared_server, new_page):
    page = new_page(chromium.PHONE, reduced_motion="reduce")
    names = open_builder(shared_server, page)
    press(page, "Open or start…")
    choose_file(page, FILE)
    expect(names).to_have_count(3)
    assert lessons.read(saved(page)) == lessons.read(FILE)

    other = page.context.new_page()
    other.goto(page.url)
    other.get_by_label("A question").fill("From the other tab?")
    expect(page.get_by_label("A question")).to_have_value("From the other tab?")
    page.get_by_label("Timer").fill("2")
    expect(other.get_by_label("Timer")).to_have_value("2")
    other.close()
    press(page, "Save as a file")
    expect(page.locator("#lesson-trouble")).to_contain_text("Board 1: `timer`")
    press(page, "Undo")

    press(page, "Open or start…")
    choose_file(page, "Name,Student ID\nAda,0017\n")
    expect(page.locator("#open .trouble")).to_contain_text("not valid TOML")
    page.get_by_role("button", name="Weights").click()
    press(page, "Cancel")
    edited = FILE.replace("timer", 'question = "From the other tab?"\ntimer')
    assert lessons.read(saved(page)) == lessons.read(edited)

    press(page, "Open or start…")
    page.get_by_role("button", name="Weights").click()
    expect(names).to_have_count(5)
    assert lessons.read(saved(page)) == lessons.shipped_lesson("weights")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_charges_and_maps_are_kept_and_can_be_chosen(shared_server, new_page):
    page = new_page(reduced_motion="reduce")
    names = open_builder(shared_server, page)
    file = FILE.replace("timer", "charges = 1\ntimer").replace(
        "seed", 'map = "south-america"\nseed'
    )
    press(page, "Open or start…")
    choose_file(page, file)
    expect(page.locator("#charges")).to_have_value("1")
    expect(page.locator("#picture")).not_to_have_attribute("aria-busy", "true")
    assert lessons.read(saved(page)) == lessons.read(file)

    page.locator("#charges").select_option("2")
    expect(page.locator("#news")).to_have_text("Board 1 is replaced.")
    names.nth(1).click()
    expect(page.locator("#map")).to_have_value("south-america")
    page.get_by_label("Students get").select_option("personal")
    page.locator("#puzzle").select_option("tour")
    maze, tour, _ = lessons.read(saved(page)).boards
    walled = make_board(shared_server, "maze", text="S01\n010\n00E", charges=2)
    assert (maze.link, maze.replay) == (walled["id"], "bfs")
    assert (tour.puzzle, tour.map, tour.personal) == ("tour", "south-america", True)


def test_an_exercise_with_a_choice_is_built_and_previewed(shared_server, new_page):
    page = new_page(reduced_motion="reduce")
    names = open_builder(shared_server, page)
    press(page, "A level")
    page.get_by_label("Task").select_option("Nearest neighbour")
    expect(names).to_have_text(["1. Nearest neighbour by hand"])
    page.get_by_label("Practise").check()
    page.get_by_label("A question").fill("Is it the shortest?")
    page.get_by_label("Students answer it").select_option("With a choice")
    page.get_by_label("The choices").press_sequentially("Yes\n\n No ")
    [board] = lessons.read(saved(page)).boards
    assert (board.exercise, board.choices) == ("nearest-neighbour", ("Yes", "No"))
    expect(page.locator("#print")).to_have_attribute("href", re.compile(f"{board.link}$"))

    press(page, "Preview as a student")
    page.locator('.points [data-cell="0"]').click()
    expect(page.locator(".exercise .answer")).to_contain_text("Right")
    press(page, "End the preview")

    # The maze has no such exercise, and choices go only with a question.
    page.get_by_label("A question").fill("")
    page.locator("#puzzle").select_option("maze")
    expect(names).to_contain_text(["1. Maze"])
    [board] = lessons.read(saved(page)).boards
    assert (board.exercise, board.collect, board.choices) == (None, None, ())


def test_an_instructor_gets_a_key_and_copies_a_room_to_next_term(shared_server, new_page):
    server, office, page = shared_server, new_page(), new_page()
    Host.of_new_room(server)
    Teacher(office, server).open_teach()
    press(office, "Instructors")
    office.get_by_label("A new instructor’s name").fill("Grace <b>")
    press(office, "Make their key")
    expect(office.locator("#instructor-list")).to_contain_text("Grace <b>")
    assert_accessible(office)
    link = office.locator("#issued-link").input_value()

    page.goto(link)
    page.locator("#lesson-choice").select_option("weights")
    expect(page.locator("#past, #phones, #to-instructors").filter(visible=True)).to_have_count(0)
    page.get_by_label("Homework, each").check()
    press(page, "Make the room")
    old = hosted(server, page)
    page.goto(f"{server.url}/teach")
    expect(page.locator("#past-rooms a")).to_contain_text(["1 homework · 0 students"])
    page.get_by_role("button", name="to next term").click()
    page.get_by_label("The new room’s title").fill("Spring")
    page.get_by_role("button", name="Make the copy").dblclick()
    new = hosted(server, page)
    listed = server.get("/api/rooms", link.partition("#key=")[2]).json()["rooms"]
    assert [room["code"] for room in listed] == [new.code, old.code]

    page.goto(f"{server.url}/lesson?room={new.code}&assignment=1")
    press(page, "Remove board 1")
    press(page, "Use in a room…")
    expect(page.get_by_label("The boards of its draft")).to_be_checked()
    press(page, "Use the lesson")
    assert hosted(server, page).code == new.code
    assert (
        new.do("GET", "/assignments/1")["boards"] == old.do("GET", "/assignments/1")["boards"][1:]
    )

    press(office, "Revoke for Grace <b>")
    press(office, "Revoke the key")
    expect(office.locator("#instructor-list")).to_contain_text("2 rooms · key revoked")
    expect(page.get_by_label("Key or link")).to_be_visible()
    press(office, "New key for Grace <b>")
    expect(office.locator("#issued-link")).not_to_have_value(link)
    page.get_by_label("Key or link").fill(office.locator("#issued-link").input_value())
    press(page, "Continue")
    assert hosted(server, page).code == new.code


def test_a_menu_changed_while_its_board_is_on_the_way_keeps_the_boards_level(
    shared_server, new_page
):
    page, held = new_page(), []
    names = open_builder(shared_server, page)
    maze = make_board(shared_server, "maze", level="hard", charges=1, seed=1)
    page.route("**/board", lambda route: held.append(route), times=1)
    with page.expect_request("**/board"):
        choose_file(page, f'format = 1\ntitle = "Slow"\n[[boards]]\nlink = "{maze["id"]}"\n')
    expect(names).to_have_count(1)
    page.get_by_label("Students get").select_option("personal")
    page.locator("#puzzle").select_option("minefield")
    held[0].continue_()
    expect(page.locator("#sample")).to_contain_text("each student gets their own")
    assert tomllib.loads(saved(page))["boards"] == [
        {"puzzle": "minefield", "level": "hard", "charges": 1, "personal": True}
    ]
