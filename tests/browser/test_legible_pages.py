"""No word on any page is cut off or covered: on small screens, in large text, on a projector."""

import time

import pytest
from playwright.sync_api import expect

from support.pages.chromium import PHONE, PROJECTOR
from support.pages.class_pages import Phone, Teacher, press
from support.pages.hand import Hand
from support.pages.legibility import page_faults, set_text_size
from support.pages.viewer import Viewer
from support.puzzles.boards import best_route, make_board
from support.rooms.classes import LONGER, SHORTEST, Host

# Width, height, and the size of text in percent.
SMALL_SCREENS = [(320, 568, 100), (740, 360, 100), (360, 740, 200), (360, 740, 100)]
NAMES = [f"Alexandria Wolfeschlegel {number:04}" for number in range(12)]


@pytest.fixture
def read():
    """Reads a page once it shows a landmark. The test fails at its end, with every fault found."""
    faults = []

    def read_page(page, landmark, screens=SMALL_SCREENS):
        expect(page.locator(landmark).first).to_be_visible()
        for width, height, text in screens:
            page.set_viewport_size({"width": width, "height": height})
            set_text_size(page, text)
            where = f"{landmark} at {width}×{height}, {text}%"
            faults.extend(f"{where}: {fault}" for fault in page_faults(page))

    yield read_page
    assert not faults, "\n".join(faults)


def test_covered_and_cut_words_are_noticed(new_page):
    page = new_page()
    page.set_content(
        """<p style="width: 2em; overflow: hidden">Truncated</p>
        <p>Under</p><p style="margin-top: -2em">Over</p>
        <button style="width: 2em">Spilling</button><p style="margin-left: -2em">Outside</p>"""
    )
    assert set(page_faults(page)) == {
        '"Truncated" is cut off',
        '"Under" covers "Over"',
        '"Spilling" spills',
        '"Outside" is off the screen',
    }


def test_a_players_pages(shared_server, new_page, read):
    page = new_page(PHONE, reduced_motion="reduce")
    page.goto(shared_server.url)
    read(page, ".puzzles")
    field = make_board(shared_server, "minefield", level="expert", seed=1)
    page.goto(f"{shared_server.url}/play/{field['id']}")
    read(page, "[data-action=no-route]")
    line = make_board(shared_server, "line", level="easy", seed=1)
    page.goto(f"{shared_server.url}/play/{line['id']}")
    hand = Hand(page, line, touch=True)
    hand.tap(*range(len(line["points"])))
    hand.check("longer")
    read(page, "#verdict")
    press(page, "Menu")
    read(page, "#menu")
    page.goto(f"{page.url}#by={'W' * 24}&beat=3-12-4000s")
    page.keyboard.press("Escape")
    read(page, "#challenge")
    press(page, "Restart")
    hand.tap(*best_route(shared_server, line))
    hand.check("shortest")
    read(page, "#rivals li")
    page.goto(f"{shared_server.url}/edit/{field['id']}")
    read(page, "#finding p")
    page.goto(f"{shared_server.url}/edit/{line['id']}")
    press(page, "Break the algorithm")
    read(page, "#ratio:not(:empty)")
    page.goto(f"{shared_server.url}/print/{line['id']}")
    read(page, "#worksheet")
    page.goto(f"{shared_server.url}/nowhere")
    read(page, ".card")


def test_replays(shared_server, new_page, read):
    page = new_page(PHONE, reduced_motion="reduce")
    for puzzle, query, landmark in [
        ("roads", "floyd-warshall", "[data-figure=matrix]"),
        ("line", "branch-and-cut&race=held-karp", ".race"),
    ]:
        board = make_board(shared_server, puzzle, level="easy", seed=1)
        page.goto(f"{shared_server.url}/watch/{board['id']}?algorithm={query}")
        Viewer(page).wait_for_every_step().press("To the end")
        read(page, landmark)
    press(page, "Compare")
    read(page, ".comparison table")


def test_a_students_pages(shared_server, new_page, read):
    host = Host.of_new_room(shared_server, title="Algorithms and data structures")
    page = new_page(PHONE, reduced_motion="reduce")
    ada = Phone(page, f"{shared_server.url}/join/{host.code}")
    page.goto(ada.address)
    read(page, "#name-form")
    ada.join(NAMES[0])
    read(page, "#lobby")
    ada.answer(host.open(timer=600, verdicts=True, hints=True)["board"], LONGER)
    read(page, "[data-verdict=longer]")
    host.reveal()
    read(page, "#result")
    host.do("POST", "/lesson", {"name": "weights"})
    host.do("POST", "/homework", {"deadline": time.time() + 3600})
    read(page, "#boards a")


def test_an_instructors_pages(shared_server, new_page, read):
    page = new_page(PHONE, reduced_motion="reduce")
    teacher = Teacher(page, shared_server).open_teach()
    read(page, "button:text('Make the room')")
    host = teacher.make_room().api
    students = [host.join(name) for name in NAMES[:2]]
    read(page, "#students button")

    projector = new_page(PROJECTOR, reduced_motion="reduce")
    projector.goto(f"{shared_server.url}/projector/{host.code}#token={host.projector().token}")
    hall = [(1280, 720, 100)]
    read(projector, "#names li", hall)
    students += [host.join(name) for name in NAMES[2:]]
    host.open()
    for student in students:
        student.submit(SHORTEST)
    host.reveal()
    read(projector, ".standings", hall)
    host.open(timer=600, question="Why is the nearest point not always the right one?")
    read(projector, "#progress", hall)
    for number, student in enumerate(students):
        student.submit(LONGER if number % 2 else SHORTEST, 2)
    for stage, landmark in [("histogram", ".histogram"), ("standings", ".standings")]:
        host.reveal(stage, 2)
        read(projector, landmark, hall)
        read(page, landmark)
    host.do("POST", "/rounds/2/replay", {"algorithm": "held-karp"})
    read(projector, ".replay .pane", hall)
    press(page, "Results")
    read(page, ".rounds")


def test_the_lesson_builder(shared_server, new_page, read):
    page = new_page(PHONE, reduced_motion="reduce")
    Teacher(page, shared_server).open_teach()
    page.get_by_role("link", name="build a lesson").click()
    page.get_by_role("button", name="A level").click()
    read(page, "#picture:not([aria-busy])")
