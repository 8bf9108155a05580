"""Every page of a class, in every state: axe, small screens, and the keyboard alone."""

import time

from playwright.sync_api import expect

from support.pages import chromium
from support.pages.accessibility import assert_accessible
from support.pages.class_pages import Phone, Teacher, phone_for, press
from support.pages.hand import Hand
from support.puzzles.boards import ALONG_THE_TOP, LOOP, THE_LONG_WAY, make_board
from support.rooms.classes import BOARD, LONGER, SHORTEST, Host

ROSTER = b"Name,Student ID\nAda Lovelace,17\n"
LONGEST_NAME = "W" * 29

SPILLS = """(allowsScrolling) => {
  const { scrollWidth, scrollHeight } = document.documentElement;
  const parts = [...document.querySelectorAll("table, .headline, .qr, .question, button")];
  const isOutside = (part) => {
    const { right, bottom } = part.getBoundingClientRect();
    return right > innerWidth + 1 || !allowsScrolling && bottom > innerHeight + 1;
  };
  return scrollWidth > innerWidth || !allowsScrolling && scrollHeight > innerHeight ||
    parts.some(isOutside);
}"""


def inspect(page, landmark, scrolls=False):
    """Once the page shows this, it passes axe and fits its screen."""
    expect(page.locator(landmark).first).to_be_visible()
    assert_accessible(page)
    assert not page.evaluate(SPILLS, scrolls), landmark


def test_the_students_page(shared_server, new_page):
    host = Host.of_new_room(shared_server)
    host.do("PUT", "/roster", data=ROSTER)
    page = new_page(chromium.PHONE)
    ada = Phone(page, f"{shared_server.url}/join/{host.code}")
    page.goto(f"{shared_server.url}/join/QQQQQQ")
    inspect(page, "#code-trouble:not(:empty)")
    page.goto(ada.address)
    inspect(page, "#name-form")
    press(page, "I joined on another device")
    inspect(page, "#move-form")
    ada.join(LONGEST_NAME)
    inspect(page, "#claim")
    press(page, "Play without a grade for now")
    inspect(page, "#lobby .listing:has-text('no grade')")

    ada.answer(host.open(timer=600, verdicts=True, hints=True)["board"], LONGER)
    inspect(page, "[data-verdict=longer]")
    host.do("POST", "/rounds/1/pause")
    inspect(page, "#clock.paused")
    host.reveal()
    inspect(page, "#unlisted")
    press(page, "Menu")
    inspect(page, "#menu")
    press(page, "Find me on the class list")
    ada.claim("17")
    expect(page.locator("#repair")).to_be_visible()
    expect(page.locator("#unlisted")).to_be_hidden()
    host.do("PATCH", "/players/1", {"removed": True})
    inspect(page, "#removed")
    host.do("PATCH", "/players/1", {"removed": False})
    host.do("POST", "/lesson", {"name": "weights"})
    host.do("POST", "/homework", {"deadline": time.time() + 3600})
    inspect(page, "#boards a")
    host.do("DELETE")
    inspect(page, "#gone")


def test_the_projector_with_a_full_hall(shared_server, new_page):
    host = Host.of_new_room(shared_server, title="A long title " * 9)
    students = [host.join(LONGEST_NAME) for _ in range(12)]
    page = new_page(chromium.PROJECTOR)
    address = f"{shared_server.url}/projector/{host.code}"
    page.goto(address)
    inspect(page, "#gone")
    page.goto(f"{address}#token={host.projector().token}")
    inspect(page, "#lobby .qr")

    host.open()
    host.open(timer=600, question="Why is the nearest point not always the right one? " * 5)
    host.do("POST", "/rounds/2/pause")
    expect(page.locator("#clock.paused")).to_be_visible()
    page.context.set_offline(True)
    inspect(page, "#reach:not(:empty)")
    page.context.set_offline(False)
    for student in students:
        student.submit(LONGER, 2)
    host.reveal("heat-map", 2)
    inspect(page, ".key.heat")
    host.do("POST", "/rounds/2/second-attempt")
    for student in students[1:]:
        student.submit(SHORTEST, 2)
    for stage, part in [
        ("histogram", ".histogram.paired"),
        ("optimum", ".key.mistake"),
        ("standings", ".standings"),
    ]:
        host.reveal(stage, 2)
        inspect(page, part)
        inner, outer = (page.locator(box).bounding_box() for box in (".findings", ".reveal"))
        assert inner["height"] <= outer["height"], stage
    expect(page.locator("caption").first).to_have_text("This round: 11 tie for first")
    host.do("POST", "/rounds/2/replay", {"algorithm": "two-opt"})
    inspect(page, ".replay .pane")


def test_the_instructors_pages_on_a_phone(shared_server, new_page):
    page = new_page(chromium.PHONE)
    page.goto(f"{shared_server.url}/teach")
    inspect(page, "#key-form")
    teacher = Teacher(page, shared_server).open_teach().make_room()
    ada = teacher.api.join(LONGEST_NAME)
    teacher.api.do("PUT", "/roster", data=ROSTER)
    inspect(page, "#students button", scrolls=True)
    teacher.api.open(BOARD, timer=600, question="Why?")
    ada.submit(LONGER)
    teacher.api.do("POST", "/rounds/1/pause")
    inspect(page, "#clock.paused", scrolls=True)
    teacher.api.reveal()
    inspect(page, ".standings", scrolls=True)

    for buttons, part in [
        (["Lesson"], "#lesson-choice"),
        (["Roster"], "#roster-list table"),
        (["Settings"], "#delete-room"),
        (["Results"], "#gradebooks"),
        (["Results", "See answers to round 1"], "#answers table"),
        ([LONGEST_NAME, "Move their seat"], "#move-code"),
    ]:
        for name in buttons:
            page.get_by_role("button", name=name).first.click()
        inspect(page, part, scrolls=True)
        for _ in page.locator("dialog[open]").all():
            page.locator("dialog[open]").last.get_by_role("button", name="Close").click()

    teacher.open_teach()
    page.locator("#lesson-choice").select_option("weights")
    page.get_by_label("Homework, each").check()
    inspect(page, "#past-rooms a", scrolls=True)
    teacher.make_room()
    press(page, "See its boards and deadline")
    inspect(page, "#deadline-form", scrolls=True)


def tab_to(page, selector):
    for _ in range(40):
        if page.locator(selector).evaluate("(it) => it === document.activeElement"):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {selector}")


def test_a_round_is_hosted_and_played_by_keyboard_alone(shared_server, new_page):
    board = make_board(shared_server, "maze", text=LOOP)
    teacher = Teacher(new_page(), shared_server).open_teach(f"?board={board['id']}").make_room()
    host, ada = teacher.page, phone_for(teacher.api, new_page)

    def enter(label):
        expect(teacher.main_button).to_have_text(label)
        expect(host.locator("#actions")).not_to_have_attribute("aria-busy", "true")
        expect(teacher.main_button).to_be_focused()
        host.keyboard.press("Enter")

    ada.page.goto(f"{shared_server.url}/join")
    for field, typed in [("#room-code", teacher.code), ("#nickname", "Ada")]:
        expect(ada.page.locator(field)).to_be_focused()
        ada.page.keyboard.type(f"{typed}\n")
    tab_to(host, "#next")
    enter("Open round 1")
    expect(ada.page.locator("canvas#board")).to_be_focused()
    Hand(ada.page, board).type(THE_LONG_WAY)
    tab_to(ada.page, "[data-action=send]")
    ada.page.keyboard.press("Enter")
    ada.expect_stored()

    # A student's row keeps the focus while the room changes around it.
    tab_to(host, "#students button")
    teacher.api.join("Bo").submit(ALONG_THE_TOP)
    expect(host.locator("#answered")).to_have_text("2 of 2 answered")
    expect(host.locator("#students button").first).to_be_focused()

    tab_to(host, "#others button:first-child")
    host.keyboard.press("Enter")
    enter("Resume")
    enter("Close the round")
    teacher.api.do("POST", "/rounds/1/close")
    for stage in ("heat map", "histogram", "shortest route"):
        enter(f"Show the {stage}")
    expect(ada.page.locator("#result")).to_be_focused()
    tab_to(ada.page, "#repair")
    ada.page.keyboard.press("Enter")
    expect(ada.page.locator("#own-key")).to_have_text("Yours, repaired")
