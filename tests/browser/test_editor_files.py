"""Boards that come in as text or files, and go out as links, downloads and paper."""

import re
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from crowflies.puzzles.registry import NAMES
from support.pages import chromium
from support.pages.accessibility import assert_accessible
from support.pages.editor import Editor
from support.puzzles.boards import BLOCKED_FIELD, LOOP, RECTANGLE, make_board


@pytest.fixture
def editor(shared_server, new_page):
    """On a phone, over plain HTTP."""
    page = new_page(chromium.PHONE)
    page.goto(f"http://{chromium.LAN_NAME}:{shared_server.port}/edit")
    return Editor(page, touch=True)


def choose_file(editor, puzzle, content):
    editor.page.get_by_label("Kind of board").select_option(puzzle)
    file = {"name": "board.csv", "mimeType": "text/csv", "buffer": content}
    editor.page.get_by_label("Choose a file").set_input_files(file)


def download(editor, name):
    with editor.page.expect_download() as coming:
        editor.dialog.get_by_role("link", name=name).click()
    return coming.value.suggested_filename, coming.value.path().read_bytes()


@pytest.mark.parametrize("puzzle", NAMES)
def test_an_exported_board_comes_back_with_the_same_answer(shared_server, editor, puzzle):
    board = make_board(shared_server, puzzle, seed=3, level="easy")
    length = shared_server.post(f"/api/boards/{board['id']}/assess", {}).json()["length"]
    words = f" {round(length, 1):,g}"
    editor.paste("maze", f"{shared_server.url}/play/{board['id']}")
    editor.finds(words)
    editor.press("Share")
    (name, text), (_, svg) = (download(editor, f"Download as {kind}") for kind in ("text", "SVG"))
    assert name == f"{puzzle}.txt"
    assert ElementTree.fromstring(svg).get("viewBox").startswith(f"0 0 {board['width']:g}")
    editor.page.keyboard.press("Escape")
    editor.start_blank(puzzle)
    editor.press("Import")
    choose_file(editor, puzzle, text)
    editor.press("Use this board")
    editor.finds(words)


def test_each_puzzles_example_can_be_imported(editor):
    for puzzle in NAMES:
        script = f"import('/static/js/puzzles/{puzzle}.js').then((its) => its.editing.example)"
        editor.paste(puzzle, editor.page.evaluate(script))
        expect(editor.dialog).to_have_count(0)
        editor.finds("Ready to play.")


def test_a_file_reaches_the_server_as_it_was_saved(shared_server, editor):
    table = "From;To;Cost\r\nZürich;<b>Bern</b>;1,5\r\n<b>Bern</b>;Genève;2\r\n"
    editor.press("Import")
    choose_file(editor, "roads", table.encode("utf-16"))
    editor.press("Use this board")
    editor.finds("3.5 minutes")
    assert editor.shared(shared_server)["names"] == ["Zürich", "<b>Bern</b>", "Genève"]


def test_a_refused_import_names_the_line_and_loses_nothing(shared_server, editor):
    editor.paste("maze", LOOP)
    editor.finds("4 steps")
    ragged = "S00\n00\n00E\n"
    editor.offer("maze", ragged)
    trouble = editor.dialog.get_by_role("alert")
    expect(trouble).to_contain_text(re.compile("line 2", re.IGNORECASE))
    expect(trouble).to_be_in_viewport()
    assert_accessible(editor.page)
    choose_file(editor, "line", b"1,2\n3,4\nNaN,6\n")
    expect(trouble).to_contain_text(re.compile("line 3", re.IGNORECASE))
    expect(editor.page.get_by_label("Or paste")).to_have_value(ragged)
    editor.page.keyboard.press("Escape")
    assert editor.shared(shared_server)["rows"] == LOOP.split()


def test_a_board_ends_in_a_link_to_play_or_to_teach_with(shared_server, editor):
    editor.paste("maze", LOOP)
    editor.finds("4 steps")
    board_id = editor.shared(shared_server)["id"]
    editor.press("Share")
    editor.press("Copy link")
    expect(editor.dialog).to_contain_text("The link is copied.")
    assert_accessible(editor.page)
    editor.dialog.get_by_role("link", name="Use in a class").click()
    editor.page.wait_for_url(f"**/teach?board={board_id}")


def test_the_other_dialogs_are_accessible(editor):
    for button in ("New", "How to edit"):
        editor.press(button)
        assert_accessible(editor.page)
        editor.page.keyboard.press("Escape")


def pages_printed(page, **paper):
    return len(re.findall(rb"/Type\s*/Page\b", page.pdf(**paper)))


@pytest.mark.parametrize(
    ("puzzle", "text", "blank", "answer"),
    [
        ("maze", LOOP, "There is no route", "Shortest length: 4 steps."),
        ("minefield", BLOCKED_FIELD, "steps", "There is no route."),
        ("line", RECTANGLE, "Points in order", "in reverse: (1, 2, 3, 4|2, 1, 4, 3|3, 4|4, 3)"),
    ],
)
def test_a_worksheet_and_its_key_are_separate_sheets(
    shared_server, new_page, puzzle, text, blank, answer
):
    page, fetched = new_page(), []
    page.on("request", lambda request: fetched.append(request.url))
    board = make_board(shared_server, puzzle, text=text)
    page.goto(f"{shared_server.url}/print/{board['id']}", wait_until="networkidle")
    page.get_by_label("Title").fill("Week <3>")
    sheet = page.locator(".sheet:visible")
    expect(sheet).to_contain_text(re.compile(f"Week <3>.*{blank}", re.S), use_inner_text=True)
    assert pages_printed(page, format="Letter") == 1
    assert not [address for address in fetched if "answer" in address]

    page.get_by_label("Answer key").check()
    expect(sheet).to_contain_text(re.compile(f"Answer key: Week <3>.*{answer}", re.S))
    assert pages_printed(page, format="A4") == pages_printed(page, landscape=True) == 1


def test_the_print_page_is_accessible_and_prints_by_keyboard(shared_server, new_page):
    page = new_page(chromium.PHONE)
    page.goto(f"{shared_server.url}/print/{make_board(shared_server, 'roads', seed=1)['id']}")
    expect(page.locator("[inert]")).to_have_count(0)
    assert_accessible(page)
    page.evaluate("addEventListener('beforeprint', () => document.title = 'printing')")
    page.get_by_label("Worksheet").press("ArrowRight")
    expect(page.locator("#key")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("button", name="Print").press("Enter")
    expect(page).to_have_title("printing")


def test_an_import_is_shown_and_its_columns_chosen_before_it_is_used(shared_server, editor):
    editor.offer("roads", "From,To,Minutes,Cost (£),Note\nAsh,Bow,10,9.25,\nBow,Cray,10,3,wet\n")
    trouble, use = editor.dialog.get_by_role("alert"), editor.dialog.locator("#use-import")
    expect(trouble).to_contain_text("'Minutes' or 'Cost (£)'")
    expect(use).to_be_hidden()
    editor.dialog.get_by_role("combobox", name="Cost", exact=True).select_option("Cost (£)")
    account = editor.dialog.get_by_role("group", name="How it was read")
    for words in ("2 rows, with 3 towns", "two-way", "Costs are in £", "'Minutes' and 'Note'"):
        expect(account).to_contain_text(words)
    expect(trouble).to_be_empty()
    assert_accessible(editor.page)
    editor.press("Use this board")
    editor.finds("£12.25")
    board_id = editor.shared(shared_server)["id"]

    editor.offer("line", "from,to,cost\nA,B,1\n")
    expect(trouble).to_contain_text("looks like a map of roads")
    editor.page.get_by_label("Kind of board").select_option("roads")
    editor.dialog.get_by_role("combobox", name="Unit").select_option("km")
    expect(account).to_contain_text("Costs are in km")
    editor.press("Use this board")
    editor.finds("is 1 km")

    editor.offer("maze", f"{shared_server.url}/play/{board_id[:-12]}")
    expect(trouble).to_contain_text("damaged or incomplete")
    editor.page.keyboard.press("Escape")
    editor.paste("maze", f"{shared_server.url}/play/{board_id}.")
    editor.finds("£12.25")
    editor.page.goto(f"{shared_server.url}/play/{board_id}")
    expect(editor.page.locator("main")).to_contain_text("£0")
    editor.page.goto(f"{shared_server.url}/print/{board_id}")
    editor.page.get_by_label("Answer key").check()
    expect(editor.page.locator("#key")).to_contain_text("£12.25")
