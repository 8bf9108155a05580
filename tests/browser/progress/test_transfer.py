import base64
import json

from playwright.sync_api import expect

from crowflies.play.collections.journey import chapters
from support.pages.accessibility import assert_accessible
from support.pages.chromium import PHONE
from support.pages.class_pages import press
from support.pages.progress import SAMPLES, store, store_sample, stored, win

FILE = SAMPLES / "progress-1.json"


def open_progress(server, page):
    page.goto(f"{server.url}/progress")
    return page


def test_progress_moves_by_a_link_and_back_by_a_file(shared_server, new_page, tmp_path):
    laptop = new_page(permissions=["clipboard-read"], reduced_motion="reduce")
    phone, first = new_page(PHONE), chapters()[0].boards[0].id
    laptop.goto(f"{shared_server.url}/play/{first}")
    win(shared_server, laptop, first)
    store(laptop, {"crowflies.1.mastery": '{"bfs": 2}', "crowflies.1.seats.ABCD": '"a-token"'})
    store_sample(open_progress(shared_server, phone), "browser-1.json")
    press(open_progress(shared_server, laptop), "Copy a link")
    link = laptop.evaluate("navigator.clipboard.readText()")
    assert b"a-token" not in base64.urlsafe_b64decode(link.partition("#")[2] + "==")

    before = stored(phone)
    phone.goto(link)
    gains = ["1 journey board won", "Exercises done for 1 algorithm"]
    expect(phone.locator("#gains li")).to_have_text(gains)
    assert_accessible(phone)
    press(phone, "Close")
    assert stored(phone) == before
    phone.goto(shared_server.url)
    phone.goto(link)
    phone.get_by_role("button", name="Add it").dblclick()
    expect(phone.locator("#brought")).to_have_text("Added to this device.")
    after = stored(phone)
    assert before.items() <= after.items()
    phone.get_by_label("Or paste a link").fill(link)
    phone.keyboard.press("Enter")
    expect(phone.locator("#brought")).to_contain_text("already")
    assert stored(phone) == after
    assert_accessible(phone)

    with phone.expect_download() as saving:
        phone.get_by_role("button", name="Save a file").press("Enter")
    saving.value.save_as(file := tmp_path / "progress.json")
    laptop.locator("#file").set_input_files(file)
    press(laptop, "Add it")
    expect(laptop.locator("#own li")).to_have_text(phone.locator("#own li").all_text_contents())
    laptop.locator("#file").set_input_files(file)
    expect(laptop.locator("#brought")).to_contain_text("already")
    laptop.goto(f"{shared_server.url}/play/{first}")
    expect(laptop.locator("#verdict")).to_have_attribute("data-verdict", "shortest")
    phone.goto(f"{shared_server.url}/journey")
    expect(phone.locator("#onward")).to_have_text("Next: No crossings · 2 of 6")


def test_a_wrong_file_or_link_changes_nothing_and_the_right_one_then_opens(shared_server, new_page):
    page = open_progress(shared_server, new_page())
    store_sample(page, "browser-1.json")
    before = stored(page)
    for content, message in [
        (b"\x89PNG\r\n", "holds no Crowflies progress"),
        (FILE.read_bytes()[:200], "cut short"),
        (FILE.read_bytes() * 5000, "too large"),
    ]:
        file = {"name": "progress.json", "mimeType": "application/json", "buffer": content}
        page.locator("#file").set_input_files(file)
        expect(page.locator("#trouble")).to_contain_text(message)
    page.goto(f"{page.url}#{base64.urlsafe_b64encode(FILE.read_bytes()).decode()[:300]}")
    expect(page.locator("#trouble")).to_contain_text("This link is cut short")
    assert stored(page) == before

    page.locator("#file").set_input_files(FILE)
    press(page, "Add it")
    expect(page.locator("#trouble")).to_be_empty()
    kept = {name[len("crowflies.1.") :]: json.loads(it) for name, it in stored(page).items()}
    assert sorted(kept["daily.won"]) == ["2026-12-25", "2026-12-26", "2027-03-01"]
    assert kept["level.maze.easy"] == {"stars": 3, "wins": 4}
    assert kept["mastery"] == {"dijkstra": 2, "two-opt": 1}
    assert kept["boards.line-dd030705"]["seconds"] == 140


def test_a_browser_that_keeps_nothing_says_so(shared_server, new_page):
    page = new_page()
    page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full'); }")
    open_progress(shared_server, page).locator("#file").set_input_files(FILE)
    press(page, "Add it")
    expect(page.locator("#trouble")).to_contain_text("would not keep it")
