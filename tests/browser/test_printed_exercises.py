"""Exercises printed to real PDFs, and read back with Poppler."""

import re
import shutil
import subprocess

import pytest
from playwright.sync_api import expect

from support.pages.accessibility import assert_accessible
from support.puzzles.boards import make_board

ALGORITHMS = [
    "bfs",
    "a-star",
    "dijkstra",
    "floyd-warshall",
    "two-opt",
    "upper-bound",
    "kruskal",
    "lower-bound",
]
# A word's box is at least this much taller than its size, in Arial and its like.
LINE_HEIGHT = 1.1
MAP_CREDIT = ("Natural", "Earth")


def ready(page, amount):
    expect(page.locator("output")).to_contain_text(f"Ready: {amount}.", timeout=90_000)


def marks(page):
    return [foot.partition("version")[2] for foot in page.locator("footer").all_inner_texts()]


def printed(page, paper):
    """Each page's words, which must all be within its margins and of 7 points or more."""
    if not shutil.which("pdftotext"):
        pytest.skip("Poppler is not installed")
    pdf = page.pdf(format=paper)
    text = subprocess.check_output(["pdftotext", "-bbox", "-", "-"], input=pdf).decode()
    pages = []
    for width, words in re.findall(r'<page width="([\d.]+)"(.*?)</page>', text, re.DOTALL):
        boxes = re.findall(r'yMin="(.+?)" xMax="(.+?)" yMax="(.+?)">(.*?)<', words)
        for top, right, bottom, word in boxes:
            assert float(right) < float(width) - 36, word
            assert float(bottom) - float(top) >= 7 * LINE_HEIGHT or word in MAP_CREDIT, word
        pages.append(" ".join(word for *_, word in boxes))
    return pages


def test_each_version_is_one_legible_page_and_so_is_its_key(shared_server, new_page):
    page = new_page()
    for algorithm in ALGORITHMS:
        page.goto(f"{shared_server.url}/print/exercise/{algorithm}?versions=2&set=a")
        # A4 is the narrower and Letter the shorter.
        for show, papers in [("sheets", ["A4", "Letter"]), ("keys", ["Letter"])]:
            page.get_by_label(show.capitalize()).check()
            ready(page, f"2 {show}")
            for paper in papers:
                texts = printed(page, paper)
                assert [re.findall(r"[Vv]ersion (\d)", it) for it in texts] == [
                    ["1"] * 2,
                    ["2"] * 2,
                ]
                assert all(("Key:" in it) == (show == "keys") for it in texts)


def test_a_set_has_no_two_alike_and_its_address_gives_it_again(shared_server, new_page):
    page = new_page()
    page.goto(f"{shared_server.url}/print/exercise/bfs")
    ready(page, "1 sheet")
    assert_accessible(page)
    page.route("**/api/paper/pages", lambda route: route.abort(), times=1)
    page.get_by_label("Versions").fill("25")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    expect(page.get_by_role("button", name="Print")).to_be_disabled()
    page.get_by_role("button", name="Try again").click()
    ready(page, "25 sheets")
    sheets = marks(page)
    assert len({mark.split()[-1] for mark in sheets}) == 25

    assert re.search(r"set=(\w+)", page.url)[1] not in page.locator("#pages").inner_text()

    page.get_by_label("Keys").check()
    elsewhere = new_page()
    elsewhere.goto(page.url)
    ready(elsewhere, "25 keys")
    assert marks(elsewhere) == sheets
    assert len(set(elsewhere.locator(".part-steps").all_inner_texts())) == 25

    page.get_by_role("button", name="Another set").click()
    ready(page, "25 keys")
    expect(page.locator("footer").first).not_to_contain_text(sheets[0])


def test_a_board_of_ones_own_prints_every_length_and_keeps_names_as_text(shared_server, new_page):
    names = ["<b>Ayr</b> & District", *(f"Stop number {n}" for n in range(1, 18))]
    rows = (f"{name},{n * 7 % 18 * 3},{n * 5}" for n, name in enumerate(names))
    board = make_board(shared_server, "tour", text="name,lat,lon\n" + "\n".join(rows))
    page = new_page()
    page.goto(f"{shared_server.url}/print/exercise/prim/{board['id']}")
    ready(page, "1 sheet")
    expect(page.locator(".sheet")).to_contain_text(f"from {names[0]},")
    lengths = re.findall(r"\b\d+\.\d\b", " ".join(printed(page, "A4")))
    assert len(lengths) == 18 * 17
