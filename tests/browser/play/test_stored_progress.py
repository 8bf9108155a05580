import json
from pathlib import Path

from playwright.sync_api import expect

from support.puzzles.boards import ALONG_THE_TOP, LOOP

SAMPLES = Path(__file__).resolve().parents[2] / "compatibility"


def sample(name):
    return json.loads((SAMPLES / name).read_text(encoding="utf-8"))


def test_progress_stored_in_format_1_opens_whole(shared_server, new_page):
    page = new_page()
    page.clock.set_fixed_time("2027-03-02T12:00:00")
    page.goto(shared_server.url)
    page.evaluate(
        "stored => void Object.assign(localStorage, stored)", sample("browser/browser-1.json")
    )
    page.reload()
    expect(page.locator("#daily")).to_contain_text("streak: 1 day")
    expect(page.locator("[data-puzzle=maze] [data-level=easy] .stars")).to_have_text("★★★")

    maze = next(link for link in sample("links/links.json") if link["board"]["puzzle"] == "maze")
    page.goto(f"{shared_server.url}/play/{maze['board']['id']}")
    expect(page.locator(".tally")).to_have_text("3 steps")
    expect(page.locator("#best")).to_have_text(f"Your best: {len(maze['shortest']) - 1} steps")


def test_a_stored_win_opens_as_won(shared_server, new_page):
    page = new_page()
    page.goto(shared_server.url)
    stored = sample("browser/browser-1-with-wins.json")
    page.evaluate("stored => void Object.assign(localStorage, stored)", stored)
    maze = next(link for link in sample("links/links.json") if link["board"]["puzzle"] == "maze")
    page.goto(f"{shared_server.url}/play/{maze['board']['id']}")
    expect(page.locator("[data-verdict=shortest] .stars")).to_have_text("★★☆")
    page.get_by_role("button", name="My result").click()
    expect(page.get_by_role("button", name="Share")).to_be_visible()
    # That version kept no time.
    expect(page.locator("#figures dt")).to_contain_text(["Tries", "Help"])
    expect(page.locator("#figures")).not_to_contain_text("Time")


def test_a_browser_that_keeps_nothing_still_plays(new_page, play):
    page = new_page()
    page.add_init_script(
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('denied'); } })"
    )
    hand = play("maze", page=page, text=LOOP)
    hand.drag(ALONG_THE_TOP)
    hand.check("shortest")


def test_a_shelf_forgets_only_its_oldest_entries(shared_server, new_page):
    page = new_page()
    page.goto(shared_server.url)
    kept = page.evaluate(
        """async () => {
          const store = (await import("./static/js/lib/storage.js")).shelf("sample", 2);
          for (const key of ["a", "b", "a", "c"]) store.set(key, key);
          return ["a", "b", "c"].map(store.get);
        }"""
    )
    assert kept == ["a", None, "c"]
