"""Pictures and worksheets, measured in the browser's own font and printed to real PDFs."""

import re

import pytest
from playwright.sync_api import expect

from support.puzzles.boards import LOOP, make_board
from support.puzzles.crowded import (
    IN_A_ROW,
    NETWORK,
    NETWORK_ROADS,
    ROMANIA,
    SQUARE,
    Box,
    assert_legible,
    texts_of,
)

# The ink of the open picture, in the board's units. Enlarged, its text is not rounded to pixels.
MEASURE = """() => {
    for (const side of ["width", "height"]) document.documentElement.setAttribute(side, 20000);
    const toBoard = document.documentElement.getScreenCTM().inverse();
    const edges = (element) => {
        const { left, top, right, bottom } = element.getBoundingClientRect();
        return [[left, top], [right, bottom]]
            .map(([x, y]) => new DOMPoint(x, y).matrixTransform(toBoard))
            .flatMap(({ x, y }) => [x, y]);
    };
    const all = (tag) => [...document.querySelectorAll(tag)];
    return {
        texts: all("text").map((text) => [text.textContent, ...edges(text)]),
        radii: all("circle").map(edges).map(([left, , right]) => (right - left) / 2),
    };
}"""
POINTS_A_PIXEL = 0.75
# A line of Arial is this much taller than its size.
LINE_HEIGHT = 1.12


def legible_texts(page, url, board):
    page.goto(url)
    ink = page.evaluate(MEASURE)
    boxes = [Box(*text) for text in ink["texts"]]
    assert_legible(board, boxes, ink["radii"])
    return boxes


def page_counts(page):
    pdfs = (page.pdf(format=paper) for paper in ("A4", "Letter"))
    return [len(re.findall(rb"/Type\s*/Page\b", pdf)) for pdf in pdfs]


def open_sheet(page, server, board):
    page.goto(f"{server.url}/print/{board['id']}")
    expect(page.locator("[inert]")).to_have_count(0)
    # The longest title there can be takes two lines.
    page.get_by_label("Title").fill("WM " * 20)
    return page.locator(".sheet:visible")


def turn_to_key(page):
    page.get_by_label("Answer key").check()
    expect(page.locator("#key")).to_be_visible(timeout=90_000)


@pytest.mark.parametrize(
    ("puzzle", "wanted"),
    [
        ("roads", {"board": SQUARE}),
        ("roads", {"text": ROMANIA}),
        ("roads", {"level": "expert", "seed": 2}),
        ("line", {"level": "expert", "seed": 2}),
        ("line", "tsplib/berlin52.tsp"),
        ("line", "tsplib/att48.tsp"),
    ],
)
def test_a_sheet_and_its_key_are_one_legible_page_each(
    request, shared_server, new_page, puzzle, wanted
):
    if isinstance(wanted, str):
        wanted = {"text": (request.getfixturevalue("shared_data") / wanted).read_text()}
    board, page = make_board(shared_server, puzzle, **wanted), new_page()
    sheet = open_sheet(page, shared_server, board)
    picture = sheet.get_by_role("img")
    address, size = picture.get_attribute("src"), picture.bounding_box()
    expect(sheet.locator(".boxes span")).to_have_count(len(board["points"]) * (puzzle == "line"))
    listed = sheet.locator("td:first-child").all_inner_texts()
    assert page_counts(page) == [1, 1]
    turn_to_key(page)
    assert page_counts(page) == [1, 1]

    boxes = legible_texts(page, shared_server.url + address, board)
    assert sorted(listed + [box.text for box in boxes]) == texts_of(board)
    assert len(listed) <= len(boxes) / 5
    scale = min(size["width"] / board["width"], size["height"] / board["height"])
    assert min(box.bottom - box.top for box in boxes) * scale * POINTS_A_PIXEL / LINE_HEIGHT >= 7


def test_the_key_of_200_points_is_one_page(shared_server, new_page):
    rows = "\n".join(f"{30 * x},{30 * y}" for x in range(1, 21) for y in range(1, 11))
    tall = "\n".join(",".join(row.split(",")[::-1]) for row in rows.split())
    page = new_page()
    open_sheet(page, shared_server, make_board(shared_server, "line", text=tall))
    assert page_counts(page) == [1, 1]
    turn_to_key(page)
    assert len(re.findall(r"\d+", page.locator("#order").inner_text())) == 200
    assert page_counts(page) == [1, 1]


def test_a_map_too_crowded_for_paper_gets_a_table_and_its_download_is_whole(
    shared_server, new_page
):
    roads = NETWORK_ROADS
    board, page = make_board(shared_server, "roads", text=NETWORK), new_page()
    sheet = open_sheet(page, shared_server, board)
    rows = [row.split("\t") for row in sheet.locator("tr:has(td)").all_inner_texts()]
    assert sorted(map(sorted, rows)) == sorted(map(sorted, roads))
    assert page_counts(page) == [2, 2]
    pictures = f"{shared_server.url}/boards/{board['id']}"
    assert len(legible_texts(page, f"{pictures}/worksheet.svg", board)) < 12 + len(roads)
    for name in ("board", "answer"):
        assert len(legible_texts(page, f"{pictures}/{name}.svg", board)) == 12 + len(roads)


def test_roads_that_run_together_are_told_apart_in_words(shared_server, new_page):
    board = make_board(shared_server, "roads", board=IN_A_ROW)
    boxes = legible_texts(new_page(), f"{shared_server.url}/boards/{board['id']}/board.svg", board)
    assert "A\N{EN DASH}C: 9" in [box.text for box in boxes]


def test_a_grids_sheet_rules_out_diagonals(shared_server, new_page):
    page = new_page()
    for puzzle, wanted in [("maze", {"text": LOOP}), ("minefield", {"level": "expert"})]:
        sheet = open_sheet(page, shared_server, make_board(shared_server, puzzle, **wanted))
        expect(sheet).to_contain_text("never diagonally")
        assert page_counts(page) == [1, 1]


def test_the_ends_of_a_large_grid_are_marked_and_told(shared_server, shared_data, new_page):
    text = (shared_data / "movingai/den312d.map").read_text()
    board, page = make_board(shared_server, "maze", text=text), new_page()
    sheet = open_sheet(page, shared_server, board)
    for letter, mark in [("S", "ring"), ("E", "diamond")]:
        y, x = divmod("".join(board["rows"]).index(letter), board["width"])
        expect(sheet).to_contain_text(f"column {x + 1}, row {y + 1}, in the {mark}")
    assert page_counts(page) == [1, 1]
    page.goto(f"{shared_server.url}/boards/{board['id']}/worksheet.svg")
    millimetres_a_cell = 170 / board["height"]
    assert 2 * max(page.evaluate(MEASURE)["radii"]) * millimetres_a_cell > 10
