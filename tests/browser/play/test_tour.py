"""The leg home, as a player and a class see it. test_play.py wins tours in each way."""

from playwright.sync_api import expect

from support.pages.canvas import NEXT_FRAMES, PIXEL_AT
from support.pages.chromium import PHONE
from support.pages.class_pages import Teacher, phone_for
from support.pages.editor import Editor
from support.rooms.classes import eventually

# Its best tour is 0-1-2-3-4, at 700.
HOUSE = "60,130\n180,40\n300,130\n300,210\n60,210\n"
ROUTE_GREEN = [0x14, 0x70, 0x3F]
TSPLIB = "DIMENSION: 3\nEDGE_WEIGHT_TYPE: ATT\nNODE_COORD_SECTION\n1 0 0\n2 30 0\n3 0 40\n"


def colour_between(canvas, board, a, b):
    canvas.page.evaluate(NEXT_FRAMES)
    ends, sides = (board["points"][a], board["points"][b]), (board["width"], board["height"])
    middle = [(p + q) / 2 / side for p, q, side in zip(*ends, sides, strict=True)]
    return canvas.evaluate(PIXEL_AT, middle)[:3]


def test_the_leg_home_comes_with_the_last_point_and_goes_with_it(play):
    hand = play("tour", PHONE, text=HOUSE)
    hand.drag([0, 1, 2, 3, 4, 0])
    expect(hand.tally).to_have_text("Length 700 · 5 of 5")
    assert colour_between(hand.canvas, hand.board, 4, 0) == ROUTE_GREEN
    hand.tap(4)
    expect(hand.tally).to_have_text("Length 380 · 4 of 5")
    assert colour_between(hand.canvas, hand.board, 3, 0) != ROUTE_GREEN
    # A player who closes the ring by hand loses nothing.
    hand.tap(4, 0)
    hand.drag([0, 4])
    hand.check("shortest")


def test_the_leg_home_can_be_pulled_onto_a_point(play):
    hand = play("tour", PHONE, text=HOUSE)
    hand.tap(2, 3, 1, 4, 0)
    hand.check("longer")
    hand.drag([[180.0, 130.0], 1])
    hand.check("shortest")


def test_a_class_plays_a_tour_and_sees_its_legs_home(shared_server, new_page):
    teacher = Teacher(new_page(), shared_server).open_teach().make_room()
    projector, ada = teacher.open_projector(), phone_for(teacher.api, new_page).join("Ada")
    bo = teacher.api.join("Bo")
    board = teacher.api.open({"puzzle": "tour", "text": HOUSE})["board"]
    ada.answer(board, [3, 2, 1, 0, 4])
    bo.submit([0, 1, 4, 3, 2])
    teacher.close_round()
    teacher.step("Show the heat map")
    canvas = projector.locator("#reveal canvas")
    expect(projector.locator(".findings")).to_contain_text("2 students")

    def tint(a, b):
        red, _, blue = colour_between(canvas, board, a, b)
        return red - blue

    eventually(lambda: tint(2, 0) > 80)
    teacher.step("Show the histogram", "Show the shortest route")
    expect(projector.locator(".findings")).to_contain_text("1 of 2 found it")
    eventually(lambda: max(tint(4, 0), tint(0, 1)) < -80)
    expect(ada.page.locator("#score")).to_have_text("100 points")


def test_a_tsplib_file_imports_as_a_tour_unless_a_line_is_then_chosen(shared_server, new_page):
    page = new_page()
    page.goto(f"{shared_server.url}/edit")
    editor = Editor(page)
    editor.offer("line", TSPLIB)
    kind = page.get_by_label("Kind of board")
    expect(editor.dialog).to_contain_text("ATT distances are left out")
    expect(kind).to_have_value("tour")
    kind.select_option("line")
    expect(editor.dialog).to_contain_text("does not return to its start")
    expect(kind).to_have_value("line")
    kind.select_option("tour")
    editor.press("Use this board")
    editor.finds("length 120.")
