"""Building a board of each puzzle, by finger, mouse and keyboard."""

import pytest
from playwright.sync_api import expect

from support.pages.accessibility import assert_accessible
from support.pages.chromium import LAPTOP, PHONE, SIDEWAYS
from support.pages.editor import Editor
from support.pages.hand import Hand
from support.puzzles.boards import LOOP, best_route, make_board
from support.puzzles.lines import every_line, length_of, plain_squared_greedy

A, B, C = (60.0, 180.0), (180.0, 60.0), (300.0, 180.0)


@pytest.fixture
def edit(shared_server, new_page):
    def open_editor(blank=None, device=LAPTOP, path="/edit"):
        page = new_page(device)
        page.goto(shared_server.url + path)
        editor = Editor(page, touch=device.get("has_touch", False))
        if blank:
            editor.start_blank(blank)
        return editor

    return open_editor


def answer(editor, text):
    editor.dialog.locator("input").fill(text)
    editor.page.keyboard.press("Enter")


def point_at_line(editor):
    editor.tap(A, (100.0, 300.0), (200.0, 200.0), C)
    editor.drag([(100.0, 300.0), B])
    editor.press("Erase")
    editor.tap((200.0, 200.0))


def point_at_minefield(editor):
    editor.drag([(5, 0), (5, 9)])
    editor.press("Erase")
    editor.tap((5, 0))


def point_at_maze(editor):
    editor.drag([(1, 0), (1, 2)])
    editor.press("Helicopter")
    editor.tap((2, 0))


def point_at_roads(editor):
    editor.tap(A, C, B)
    editor.press("Road")
    editor.drag([A, C])
    editor.tap(A, B, B, C)
    editor.press("Cost")
    editor.tap((180.0, 180.0))
    answer(editor, "25")


def type_line(editor):
    # The cursor begins in the middle, and goes 10 with an arrow or 100 with Control.
    editor.keys("Space Control+ArrowRight Space Control+ArrowUp Space Control+ArrowLeft Space")
    editor.keys("Delete n Space ArrowLeft Space")


def type_minefield(editor):
    editor.keys("ArrowDown " + "ArrowRight " * 5 + "Shift+ArrowDown " * 8)


def type_maze(editor):
    editor.keys("ArrowRight Shift+ArrowDown Shift+ArrowDown ArrowUp ArrowUp ArrowRight 3 Space")


def type_roads(editor):
    editor.keys("Space Control+ArrowRight Space Control+ArrowUp Space")
    editor.keys("2 n Space n Space Space n Space Space n Space")
    editor.keys("3 n n n")
    expect(editor.page.locator(".spoken")).to_contain_text("Road from A to B")
    editor.keys("Space")
    answer(editor, "25")


BUILDS = {
    "line": (point_at_line, type_line),
    "minefield": (point_at_minefield, type_minefield),
    "maze": (point_at_maze, type_maze),
    "roads": (point_at_roads, type_roads),
}
MINES = ["1" * 12, *["111110111111"] * 9, "1" * 12, "1" * 12]
WALLS = ["S1E" + "0" * 9, *["01" + "0" * 10] * 2, *["0" * 12] * 9]
# A field of the finished board, and its best length: by pointer, and by keyboard.
BUILT = {
    "line": [
        ("points", [list(A), list(B), list(C)], "339.4"),
        ("points", [[170, 180], [280, 180], [280, 80]], "210"),
    ],
    "minefield": [("rows", MINES, "11 steps")] * 2,
    "maze": [("rows", WALLS, "8 steps")] * 2,
    "roads": [
        ("roads", [[0, 1, 25], [0, 2, 10], [2, 1, 10]], "20 minutes"),
        ("roads", [[0, 1, 25], [1, 2, 6], [2, 0, 8]], "14 minutes"),
    ],
}


@pytest.mark.parametrize("way", ["finger", "mouse", "keyboard"])
@pytest.mark.parametrize("puzzle", BUILDS)
def test_a_board_is_built_and_then_won(shared_server, edit, puzzle, way):
    editor = edit(puzzle, PHONE if way == "finger" else LAPTOP)
    if way == "keyboard":
        # So that the cursor begins where it does on a blank board.
        editor.page.reload()
        editor.finds(".")
    BUILDS[puzzle][way == "keyboard"](editor)
    field, expected, length = BUILT[puzzle][way == "keyboard"]
    editor.finds(f" {length}.")
    board = editor.shared(shared_server)
    assert board[field] == expected
    editor.press("Play")
    editor.page.wait_for_url(f"**/play/{board['id']}")
    hand = Hand(editor.page, board, touch=way == "finger")
    hand.drag(best_route(shared_server, board))
    hand.check("shortest")


def test_it_says_at_once_that_there_is_no_route_and_undo_brings_one_back(edit):
    editor = edit("maze", SIDEWAYS)
    editor.drag([(4, 0), (4, 11)])
    editor.finds("No route.")
    assert_accessible(editor.page)
    editor.press("Undo")
    editor.finds("22 steps")
    editor.page.keyboard.press("Control+y")
    editor.finds("No route.")


def test_a_board_that_cannot_be_played_says_why_and_stays(edit):
    editor = edit("roads", PHONE)
    editor.tap(A)
    editor.press("Play")
    editor.finds("Not playable yet.")
    assert_accessible(editor.page)
    editor.tap(C)
    editor.finds("No route.")


def test_two_taps_move_a_point_but_never_hide_one_under_another(shared_server, edit):
    editor = edit("line", PHONE)
    editor.tap(A, B, A, B, C)
    editor.tap((62.0, 183.0), (62.0, 183.0))
    editor.drag([A, C])
    assert editor.shared(shared_server)["points"] == [list(A), list(C)]


def test_a_smaller_maze_keeps_its_walls_and_both_ends(shared_server, edit):
    editor = edit("maze")
    editor.tap((1, 0))
    editor.press("Size")
    editor.page.get_by_label("Columns").fill("4")
    editor.page.get_by_label("Rows (").fill("2")
    assert_accessible(editor.page)
    editor.press("Apply")
    assert editor.shared(shared_server)["rows"] == ["S100", "000E"]


def test_erasing_a_town_takes_its_roads_and_moves_the_start(shared_server, edit):
    editor = edit("roads")
    point_at_roads(editor)
    editor.press("Erase")
    editor.tap(A)
    board = editor.shared(shared_server)
    assert (board["names"], board["roads"]) == (["B", "C"], [[1, 0, 10]])
    assert (board["start"], board["goal"]) == (1, 0)


def test_a_draft_survives_a_reload_and_another_puzzle(edit):
    editor = edit("maze")
    point_at_maze(editor)
    editor.start_blank("line")
    editor.page.reload()
    Editor(editor.page).page.get_by_label("Puzzle", exact=True).select_option("maze")
    editor.finds("8 steps")


def test_a_puzzles_draft_outlasts_any_number_of_changed_links(edit):
    editor = edit("maze")
    point_at_maze(editor)
    editor.finds("8 steps")
    editor.page.evaluate(
        """async () => {
          const draft = new (await import("./static/js/pages/edit/draft.js")).Draft();
          for (let link = 0; link < 20; link++) {
            draft.open(`maze-${link}`, { width: 1 });
            draft.commit({ width: 2 });
          }
        }"""
    )
    editor.page.reload()
    editor.finds("8 steps")


def test_a_roads_minutes_are_never_rounded(edit):
    editor = edit()
    editor.paste("roads", "A,B,12.25\nB,C,12.34")
    expect(editor.dialog).to_have_count(0)
    editor.keys("n p")
    expect(editor.page.locator(".spoken")).to_contain_text("B to C, 12.34 minutes")


def test_a_link_opens_its_board_and_remembers_changes_to_it(shared_server, edit):
    board = make_board(shared_server, "maze", text=LOOP)
    editor = edit(path=f"/edit/{board['id']}")
    editor.finds("4 steps")
    editor.board = board
    editor.tap((2, 0))
    editor.page.reload()
    editor.finds("8 steps")
    expect(editor.page.get_by_text("These are your earlier changes")).to_be_visible()
    editor.press("Undo")
    editor.finds("4 steps")


def test_editing_goes_on_without_the_server_and_is_checked_when_it_returns(edit):
    editor = edit("maze")
    editor.finds("22 steps")
    editor.page.context.set_offline(True)
    point_at_maze(editor)
    editor.finds("Not checked.")
    editor.page.context.set_offline(False)
    editor.finds("8 steps")


def test_breaking_the_algorithm_shows_the_ratio_during_a_drag_and_keeps_the_record(edit):
    editor = edit("line")
    editor.press("Break the algorithm")
    editor.page.get_by_label("Algorithm to break").select_option("squared-greedy")
    ratio, record = editor.page.locator("#ratio"), editor.page.locator("#record b")
    points, corner = [(120.0, 280.0), (90.0, 50.0), (60.0, 320.0), (230.0, 280.0)], (340.0, 340.0)
    editor.tap(*points[:3], corner)
    editor.finds("Not fooled yet.")
    expect(ratio).to_have_text("1.000×")

    start, end = editor.pixels([corner, points[3]])
    editor.page.mouse.move(*start)
    editor.page.mouse.down()
    editor.page.mouse.move(*end)
    least = min(length_of(points, line) for line in every_line(4))
    expected = f"{length_of(points, plain_squared_greedy(points)) / least:.3f}×"
    assert expected != "1.000×"
    expect(ratio).to_have_text(expected)
    editor.page.mouse.up()
    assert_accessible(editor.page)

    editor.press("Undo")
    expect(ratio).to_have_text("1.000×")
    expect(record).to_have_text(expected)
    record.click()
    expect(ratio).to_have_text(expected)


def test_a_late_answer_about_a_board_that_is_gone_sets_no_record(shared_server, new_page):
    page, held = new_page(), []
    # With the clock stopped, the editor never gives a slow question up.
    page.add_init_script("performance.now = () => 0")

    def hold_first_question(route):
        if "board" in route.request.post_data_json and not held:
            held.append(route)
        else:
            route.continue_()

    page.route("**/api/boards", hold_first_question)
    with page.expect_request(lambda request: '"board":' in (request.post_data or "")):
        page.goto(f"{shared_server.url}/edit")
    editor = Editor(page)
    editor.start_blank("line")
    editor.press("Break the algorithm")
    page.get_by_label("Algorithm to break").select_option("squared-greedy")
    editor.tap(A, B, C)
    held[0].continue_()
    editor.finds("Not fooled yet.")
    expect(page.locator("#record b")).to_have_text("1.000×")
