import pytest
from playwright.sync_api import expect

from crowflies.puzzles.registry import NAMES
from support.pages.canvas import CHANGE_ON_REPAINT, NEXT_FRAMES, PIXEL_AT
from support.pages.chromium import LAPTOP, PHONE
from support.puzzles.boards import ALONG_THE_TOP, LOOP, THE_LONG_WAY, best_route

ROW = "40,40\n100,40\n160,40\n220,40\n280,40\n160,240\n"
ROUTE_GREEN = [0x14, 0x70, 0x3F]


def picture(hand):
    hand.page.evaluate(NEXT_FRAMES)
    return hand.canvas.evaluate("canvas => canvas.toDataURL()")


def test_a_fast_swipe_misses_no_point_and_no_cell(play):
    line = play("line", PHONE, text=ROW)
    line.drag([0, 4])
    expect(line.tally).to_have_text("Length 240 · 5 of 6")
    maze = play("maze", PHONE, text=LOOP)
    maze.drag([[0, 0], [0, 2], [4, 2], [4, 0]])
    expect(maze.tally).to_have_text("8 steps")


def test_the_game_never_goes_around_an_obstacle(play):
    hand = play("maze", text="S0100\n0000E\n")
    hand.drag([[0, 0], [4, 0]])
    expect(hand.tally).to_have_text("1 step")
    hand.tap([2, 0])
    expect(hand.tally).to_have_text("That is a wall.")
    hand.tap([4, 1])
    expect(hand.tally).to_contain_text("no direct way")


def test_a_wobbling_finger_stays_in_its_corridor(play):
    hand = play("maze", PHONE, text=LOOP)
    hand.drag([[0, 0], [1.5, 1.2], [2.5, 0.1], [3.2, 1.3], [4, 0]])
    hand.check("shortest")


def test_a_stroke_may_leave_the_canvas_and_come_back(play):
    hand = play("line", text=ROW)
    hand.drag([0, [40.0, -10.0], [100.0, -10.0], 1, 2])
    expect(hand.tally).to_have_text("Length 120 · 3 of 6")


def test_a_line_is_extended_at_either_end_erased_undone_and_redone(play):
    hand = play("line", PHONE, text=ROW)
    hand.drag([1, 2])
    hand.drag([1, 0])
    hand.drag([2, 4])
    expect(hand.tally).to_contain_text("5 of 6")
    hand.drag([4, 2])
    expect(hand.tally).to_have_text("Length 120 · 3 of 6")
    hand.press("Undo")
    expect(hand.tally).to_contain_text("5 of 6")
    hand.press("Redo")
    expect(hand.tally).to_contain_text("3 of 6")


def test_the_middle_changes_without_redrawing(play):
    line = play("line", text=ROW)
    line.tap(0, 1, 3, 2, 4, 5)
    line.drag([1, 2])
    expect(line.tally).to_have_text("Length 473.2 · 6 of 6")
    line.drag([[220.0, 140.0], 2])
    expect(line.tally).to_have_text("Length 560 · 6 of 6")

    maze = play("maze", text="S000E\n00000\n")
    maze.drag(ALONG_THE_TOP)
    maze.drag([[1, 0], [1, 1], [2, 1], [2, 0]])
    expect(maze.tally).to_have_text("6 steps")
    maze.check("longer")


def test_drawing_never_scrolls_or_selects(play):
    hand = play("maze", {**PHONE, "viewport": {"width": 360, "height": 455}}, text=LOOP)
    hand.page.evaluate("document.body.style.minHeight = '700px'")
    hand.drag([[0, 2], [0, 1], [0, 0], [0.5, -1.5]])
    expect(hand.tally).to_have_text("2 steps")
    assert hand.page.evaluate("[scrollY, String(getSelection())]") == [0, ""]


@pytest.mark.parametrize("ratio", [1, 1.5, 2, 3])
def test_the_line_is_sharp_and_under_the_pointer_at_any_pixel_ratio(play, ratio):
    hand = play("maze", {**LAPTOP, "device_scale_factor": ratio}, text=LOOP)
    hand.drag([[0, 0], [0, 2], [4, 2]])
    hand.page.evaluate(NEXT_FRAMES)
    width = hand.canvas.evaluate("canvas => canvas.width")
    assert width == pytest.approx(hand.canvas.bounding_box()["width"] * ratio, abs=0.51)
    # Between two beads, and clear of the ring around the pen.
    assert hand.canvas.evaluate(PIXEL_AT, [3 / 5, 2.5 / 3])[:3] == ROUTE_GREEN
    assert hand.canvas.evaluate(PIXEL_AT, [3 / 5, 2.58 / 3])[:3] != ROUTE_GREEN


def test_a_leg_shows_when_it_is_added_and_leaves_no_ink_when_it_is_undone(play):
    hand = play("line", text=ROW)
    hand.page.emulate_media(reduced_motion="reduce")
    hand.tap(0, 1)
    before = picture(hand)
    points, sides = hand.board["points"], (hand.board["width"], hand.board["height"])
    midway = [(a + b) / 2 / side for a, b, side in zip(points[1], points[5], sides, strict=True)]
    hand.tap(5)
    hand.page.evaluate(NEXT_FRAMES)
    assert hand.canvas.evaluate(PIXEL_AT, midway)[:3] == ROUTE_GREEN
    hand.press("Undo")
    assert picture(hand) == before


@pytest.mark.parametrize("level", ["easy", "expert"])
@pytest.mark.parametrize("name", NAMES)
def test_a_stroke_looks_as_if_painted_afresh(play, shared_server, name, level):
    hand = play(name, PHONE, level=level)
    hand.page.emulate_media(reduced_motion="reduce")
    first, *rest = hand.pixels(best_route(shared_server, hand.board)[:5])
    hand.fingers("touchStart", first)
    for x, y in [*rest, *rest[-2::-1]]:
        hand.fingers("touchMove", (x, y))
        hand.page.evaluate(NEXT_FRAMES)
    hand.fingers("touchMove", (x + 9, y + 9))
    assert hand.canvas.evaluate(CHANGE_ON_REPAINT) == 0
    hand.fingers("touchEnd")
    assert hand.canvas.evaluate(CHANGE_ON_REPAINT) == 0


def test_a_long_route_is_not_traced_again_for_every_breath(play):
    hand = play("maze", text="S" + "0" * 198 + "E\n" + "0" * 200)
    hand.drag([[0, 0], [150, 0]])
    expect(hand.tally).to_have_text("150 steps")
    hand.page.evaluate(NEXT_FRAMES)
    legs_traced = hand.page.evaluate(f"""async () => {{
        let legs = 0;
        CanvasRenderingContext2D.prototype.lineTo = () => legs++;
        await {NEXT_FRAMES};
        return legs;
    }}""")
    assert legs_traced == 0


def test_the_route_survives_rotation_and_reload(play):
    hand = play("maze", PHONE, text=LOOP)
    hand.drag(THE_LONG_WAY[:5])
    hand.page.set_viewport_size({"width": 740, "height": 360})
    hand.page.evaluate(NEXT_FRAMES)
    hand.drag(THE_LONG_WAY[4:])
    hand.page.reload()
    expect(hand.tally).to_have_text("8 steps")


def test_passed_points_breathe_unless_motion_is_unwelcome(play):
    hand = play("line", text=ROW)
    hand.drag([0, 2])
    assert len({picture(hand) for _ in range(4)}) > 1
    hand.page.emulate_media(reduced_motion="reduce")
    picture(hand)
    assert len({picture(hand) for _ in range(4)}) == 1


def test_passed_points_breathe_during_a_stroke(play):
    hand = play("line", PHONE, text=ROW)
    first, second = hand.pixels([0, 1])
    hand.fingers("touchStart", first)
    hand.fingers("touchMove", second)
    picture(hand)
    assert len({picture(hand) for _ in range(8)}) > 1


def test_the_length_follows_a_stroke_and_is_exact_as_soon_as_it_ends(play):
    hand = play("maze", PHONE, text=LOOP)
    first, *rest = hand.pixels(ALONG_THE_TOP[:4])
    hand.fingers("touchStart", first)
    for steps, pixel in enumerate(rest[:2], 1):
        hand.fingers("touchMove", pixel)
        expect(hand.tally).to_contain_text(f"{steps} step")
    hand.fingers("touchMove", rest[2])
    hand.fingers("touchEnd")
    assert hand.tally.text_content() == "3 steps"


def test_an_error_is_shown_by_shape_and_words(play):
    hand = play("maze", text=LOOP)
    hand.page.emulate_media(reduced_motion="reduce")
    hand.drag(ALONG_THE_TOP[:3])
    before = picture(hand)
    hand.check("invalid")
    expect(hand.verdict).to_contain_text("column 3, row 1")
    assert picture(hand) != before


def test_a_screen_reader_hears_the_position_and_what_is_around(play):
    hand = play("maze", text=LOOP)
    hand.canvas.focus()
    hand.page.keyboard.press("ArrowRight")
    heard = hand.page.locator(".spoken[aria-live]")
    expect(heard).to_have_text(
        "Column 2, row 1, clear. Up edge, right clear, down wall, left start. "
        "The end of your route. 1 step"
    )
    hand.page.keyboard.press("ArrowDown")
    expect(heard).to_have_text("That is a wall.")
    for key, steps in (("ArrowRight", 2), ("Backspace", 1), ("Control+z", 2), ("Control+y", 1)):
        hand.page.keyboard.press(key)
        expect(hand.tally).to_contain_text(f"{steps} step")


def test_a_large_board_is_pinched_panned_and_drawn_on(play):
    hand = play("minefield", PHONE, text=("1" * 60 + "\n") * 60)
    corner, middle, far = hand.pixels([[0.2, 0.2], [15.0, 15.0], [59.4, 59.4]])
    hand.fingers("touchStart", corner, middle)
    hand.fingers("touchMove", corner, far)
    hand.fingers("touchEnd")
    expect(hand.tally).to_have_text("0 steps")

    # The view is now four times closer, so 20 cells of the old mapping are 5.
    hand.drag([[2.0, 30.0], [22.0, 30.0]])
    expect(hand.tally).to_have_text("5 steps")
    hand.drag([[50.0, 50.0], [30.0, 50.0]])
    expect(hand.tally).to_have_text("5 steps")
    hand.tap([22.0, 30.0])
    expect(hand.tally).to_have_text("10 steps")
