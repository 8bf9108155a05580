"""Labels on the canvas, measured in the browser's own font, and zooming where they are crowded."""

import re

import pytest
from playwright.sync_api import expect

from crowflies.puzzles.protocol import LEVELS
from support.pages import chromium
from support.pages.accessibility import assert_accessible
from support.pages.canvas import NEXT_FRAMES
from support.pages.class_pages import Teacher
from support.pages.editor import Editor
from support.pages.hand import Hand
from support.puzzles.boards import make_board
from support.puzzles.crowded import (
    LONG_MAZE,
    NETWORK,
    ROMANIA,
    SQUARE,
    Box,
    assert_legible,
    names_of,
    texts_of,
)

# Notes the ink of every text and the size of every disc that any canvas is given.
WATCH_INK = """
const pen = CanvasRenderingContext2D.prototype, { fillText, arc } = pen;
const ruler = document.createElement("canvas").getContext("2d");
window.ink = { texts: [], discs: [] };
pen.fillText = function (text, x, y, most = Infinity) {
  // Ink is measured in whole pixels, so it is measured on a copy 100 times the size.
  const size = +this.font.match(/([\\d.]+)px/)[1];
  ruler.font = this.font.replace(/[\\d.]+px/, `${100 * size}px`);
  ruler.textBaseline = this.textBaseline;
  const box = ruler.measureText(text), half = Math.min(box.width / 100, most) / 2;
  const [up, down] = [box.actualBoundingBoxAscent / 100, box.actualBoundingBoxDescent / 100];
  ink.texts.push([text, x - half, y - up, x + half, y + down, size]);
  fillText.apply(this, arguments);
};
pen.arc = function (x, y, radius) {
  ink.discs.push([x, y, radius]);
  arc.apply(this, arguments);
};
"""
REPAINT = f"""async () => {{
    await {NEXT_FRAMES};
    window.ink = {{ texts: [], discs: [] }};
    dispatchEvent(new Event("resize"));
    await {NEXT_FRAMES};
    return ink;
}}"""


def watched(new_page, device):
    page = new_page(device, reduced_motion="reduce")
    page.add_init_script(WATCH_INK)
    return page


def open_labelled(page, url):
    with page.expect_request_finished(lambda request: request.url.endswith("labels.json")):
        page.goto(url)
        if "/play/" in url:
            # The keyboard's cursor brings out the numbers of points.
            expect(page.locator(".tally")).not_to_be_empty()
            page.locator("#board").press("Home")


def written(page, least=11):
    """The texts on show, which are large enough and apart from each other."""
    texts = {tuple(text) for text in page.evaluate(REPAINT)["texts"]}
    boxes = [Box(*text[:5]) for text in texts]
    assert min(text[5] for text in texts) >= least
    assert not [(a.text, b.text) for a in boxes for b in boxes if a is not b and a.overlaps(b)]
    return sorted(box.text for box in boxes)


def assert_canvas_legible(page, board):
    ink = page.evaluate(REPAINT)
    scale = page.locator("canvas:visible").bounding_box()["width"] / board["width"]
    texts = {tuple(text[:5]) for text in ink["texts"]}
    boxes = [Box(text, *(edge / scale for edge in edges)) for text, *edges in texts]
    radii = [
        max(r for x, y, r in ink["discs"] if abs(complex(x, y) / scale - complex(*point)) < 0.01)
        / scale
        for point in board["points"]
    ]
    assert_legible(board, boxes, radii)


def test_a_phone_shows_every_label_of_the_levels_and_of_small_maps(shared_server, new_page):
    page = watched(new_page, chromium.PHONE)
    wanted = [("roads", {"board": SQUARE}), ("roads", {"text": ROMANIA})]
    wanted += [
        (name, {"level": level, "seed": 5}) for name in ("line", "roads") for level in LEVELS
    ]
    for puzzle, details in wanted:
        board = make_board(shared_server, puzzle, **details)
        open_labelled(page, f"{shared_server.url}/play/{board['id']}")
        assert_canvas_legible(page, board)
        assert written(page) == texts_of(board)
        expect(page.get_by_role("button", name="Zoom in")).to_be_hidden()


def test_points_show_numbers_only_while_words_or_the_keyboard_need_them(new_page, play):
    page = watched(new_page, chromium.LAPTOP)
    hand = play("line", page=page, text="60,60\n60,200\n300,200\n300,60\n")
    everything = {"1", "2", "3", "4"}

    def numbers():
        return {text for text, *_ in page.evaluate(REPAINT)["texts"]}

    assert numbers() == set()
    hand.drag([0, 2, 1])
    hand.check("invalid")
    expect(hand.verdict).to_contain_text("Not yet. Your line misses point 4")
    assert numbers() == {"4"}
    hand.tap(3)
    assert numbers() == set()
    for hint, words in (("Hint", "point"), ("Hint: repair", "Take out")):
        hand.press(hint)
        expect(hand.verdict).to_contain_text(words)
        assert numbers() == everything
    hand.press("Restart")
    assert numbers() == set()
    hand.canvas.press("n")
    assert numbers() == everything


@pytest.mark.parametrize("puzzle", ["roads", "line"])
def test_a_crowded_board_says_so_and_zooming_shows_the_rest(
    shared_server, shared_data, new_page, puzzle
):
    stations = re.sub(r"([A-Z][\w ]+),", r"\1 Central,", ROMANIA)
    text = stations if puzzle == "roads" else (shared_data / "tsplib/berlin52.tsp").read_text()
    board, page = make_board(shared_server, puzzle, text=text), watched(new_page, chromium.PHONE)
    open_labelled(page, f"{shared_server.url}/play/{board['id']}")
    advice, hand = page.locator(".zoom-advice"), Hand(page, board)
    assert_canvas_legible(page, board)
    missing = len(texts_of(board)) - len(written(page))
    expect(advice).to_contain_text(f"Zoom in to read {missing} more label")
    assert_accessible(page)
    for _ in range(3):
        if "Zoom in" in advice.text_content():
            hand.press("Zoom in")
            page.evaluate(NEXT_FRAMES)
    expect(advice).to_contain_text("Drag to see more.")
    unseen = set(texts_of(board))
    box = hand.canvas.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    names = names_of(board)
    for step in range(1, len(names) + 1):
        hand.canvas.press("n")
        unseen.difference_update(written(page))
        # The view follows the cursor, but a long name may reach past its edge.
        for pan in (-100, 200):
            if names[step % len(names)] in unseen:
                page.mouse.move(x, y)
                page.mouse.down(button="right")
                page.mouse.move(x + pan, y)
                page.mouse.up(button="right")
                unseen.difference_update(written(page))
    assert not unseen


def test_labels_come_when_the_network_does(shared_server, new_page):
    board, page = (
        make_board(shared_server, "roads", board=SQUARE),
        watched(new_page, chromium.PHONE),
    )
    page.route("**/labels.json", lambda route: route.abort(), times=1)
    open_labelled(page, f"{shared_server.url}/play/{board['id']}")
    assert_canvas_legible(page, board)


def test_the_editor_places_labels_afresh_when_a_town_has_moved(shared_server, new_page):
    """Moving the last town to the corner makes the two diagonals cross at their middles."""
    kite = {**SQUARE, "points": [*SQUARE["points"][:3], [140, 220]]}
    board, page = make_board(shared_server, "roads", board=kite), watched(new_page, chromium.LAPTOP)
    page.goto(f"{shared_server.url}/edit/{board['id']}")
    editor = Editor(page)
    editor.board, square = board, make_board(shared_server, "roads", board=SQUARE)
    editor.press("Route")
    with page.expect_request_finished(lambda request: square["id"] + "/labels" in request.url):
        editor.drag([(140.0, 220.0), (100.0, 250.0), (40.0, 320.0)])
    assert_canvas_legible(page, square)
    assert written(page) == texts_of(square)


def test_a_long_thin_maze_grows_as_it_is_zoomed_and_can_be_drawn_on(play):
    hand = play("maze", chromium.PHONE, text=LONG_MAZE)
    expect(hand.page.locator(".zoom-advice")).to_have_text("Zoom in to see the cells.")
    whole = hand.canvas.bounding_box()
    assert whole["width"] / whole["height"] == pytest.approx(200 / 7, rel=0.01)
    for _ in range(4):
        hand.press("Zoom in")
    box = hand.canvas.bounding_box()
    cell = box["height"] / 7
    assert cell == pytest.approx(16 * whole["width"] / 200, rel=0.01)
    hand.stroke([(box["x"] + x * cell, box["y"] + cell / 2) for x in (0.5, 5.5)])
    expect(hand.tally).to_have_text("5 steps")
    for _ in range(4):
        hand.press("Zoom out")
    assert hand.canvas.bounding_box() == whole


def test_a_replay_names_its_sites_even_where_they_have_no_room(shared_server, new_page):
    board, page = (
        make_board(shared_server, "roads", text=ROMANIA),
        watched(new_page, chromium.PHONE),
    )
    open_labelled(page, f"{shared_server.url}/watch/{board['id']}")
    named = 0
    for _ in range(12):
        page.get_by_role("button", name="Step forward").click()
        shown = {text[0] for text in page.evaluate(REPAINT)["texts"] if text[5] >= 11}
        towns = {name for name in board["names"] if name in page.locator(".caption").inner_text()}
        assert towns <= shown
        named += len(towns)
    assert named >= 10


def test_the_projector_shows_a_whole_map_in_large_text_and_zooms_a_crowded_one(
    shared_server, new_page
):
    page = new_page()
    page.context.add_init_script(WATCH_INK)
    teacher = Teacher(page, shared_server).open_teach().make_room()
    projector = teacher.open_projector()

    def show(board):
        with projector.expect_request_finished(lambda request: "labels.json" in request.url):
            teacher.api.open({"link": board["id"]})
        assert_canvas_legible(projector, board)
        return written(projector, least=14)

    romania = make_board(shared_server, "roads", text=ROMANIA)
    assert show(romania) == texts_of(romania)
    teacher.api.do("POST", "/rounds/1/close")
    show(make_board(shared_server, "roads", text=NETWORK))
    advice = projector.locator(".zoom-advice")
    expect(advice).to_contain_text("Zoom in to read")
    before = advice.text_content()
    projector.get_by_role("button", name="Zoom in").click()
    expect(advice).not_to_have_text(before)
    assert written(projector, least=14)
