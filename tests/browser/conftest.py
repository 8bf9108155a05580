import pytest
from playwright.sync_api import expect, sync_playwright

from support.pages import chromium
from support.pages.hand import Hand
from support.puzzles.boards import make_board

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield chromium.launch(playwright)


@pytest.fixture
def new_page(browser):
    """Opens a page on its own device. A script error or a blocked resource fails the test."""
    contexts, errors = [], []

    def note_policy_breach(message):
        if "Content Security Policy" in message.text:
            errors.append(message.text)

    def open_page(device=chromium.LAPTOP, **options):
        # Requests that pass through a service worker are hidden from `page.route`.
        context = browser.new_context(**{"service_workers": "block", **device, **options})
        context.on("weberror", lambda failure: errors.append(failure.error.stack))
        context.on("console", note_policy_breach)
        contexts.append(context)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert not errors


@pytest.fixture
def play(shared_server, new_page):
    """Opens a board's play page, and gives a hand on it."""

    def open_board(puzzle, device=chromium.LAPTOP, page=None, **wanted):
        board = make_board(shared_server, puzzle, **{"seed": 1, **wanted})
        page = page or new_page(device)
        page.goto(f"{shared_server.url}/play/{board['id']}")
        return Hand(page, board, touch=device.get("has_touch", False))

    return open_board
