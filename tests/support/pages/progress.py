"""A solo player's progress: winning the board on show, and what the browser keeps."""

import json
from pathlib import Path

from playwright.sync_api import expect

from support.pages.hand import Hand
from support.puzzles.boards import best_route

SAMPLES = Path(__file__).resolve().parents[2] / "compatibility" / "browser"


def win(server, page, board_id):
    expect(page).to_have_url(f"{server.url}/play/{board_id}")
    board = server.get(f"/api/boards/{board_id}").json()
    hand = Hand(page, board)
    hand.drag(best_route(server, board))
    hand.check("shortest")


def follow(page, link):
    page.get_by_role("link", name=link).click()


def store(page, entries):
    page.evaluate("entries => void Object.assign(localStorage, entries)", entries)


def store_sample(page, name):
    store(page, json.loads((SAMPLES / name).read_text(encoding="utf-8")))


def stored(page):
    return page.evaluate("({ ...localStorage })")
