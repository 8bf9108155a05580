import re

from playwright.sync_api import expect

from crowflies.play.collections.journey import chapters
from support.pages.accessibility import assert_accessible
from support.pages.chromium import PHONE
from support.pages.class_pages import press
from support.pages.progress import follow, win


def states(page, chapter):
    return page.locator(f"#{chapter} li a").evaluate_all("all => all.map(a => a.dataset.state)")


def test_a_chapter_is_played_with_a_skip_and_ends_with_its_algorithm(shared_server, new_page):
    page, (first, second, third, *_) = new_page(reduced_motion="reduce"), chapters()
    page.goto(f"{shared_server.url}/journey")
    follow(page, "Next: No crossings · 1 of 6")
    for place, board in enumerate(first.boards):
        expect(page.locator("#instruction")).to_have_text(board.tip)
        if place == 2:
            press(page, "Menu")
            follow(page, "Skip this board")
        else:
            win(shared_server, page, board.id)
            follow(page.locator("#win"), "Finish the chapter" if place == 5 else "Next board")

    offer = page.locator("dialog[open]")
    expect(offer).to_contain_text("5 of 6 boards won · ★ 15 of 18")
    assert_accessible(page)
    follow(offer, "Watch it solve a board")
    expect(page).to_have_url(re.compile(f"/watch/{first.offer.example}.algorithm=two-opt"))
    page.go_back()
    follow(offer, "Try its steps yourself")
    expect(page).to_have_url(re.compile("/exercise/two-opt/.+"))
    page.goto(f"{shared_server.url}/journey#end-crossings")
    press(offer, "Close")
    expect(page).to_have_url(f"{shared_server.url}/journey")
    assert states(page, "crossings") == ["won", "won", "skipped", "won", "won", "won"]
    assert_accessible(page)

    follow(page, "No crossings 3: skipped")
    win(shared_server, page, first.boards[2].id)
    page.goto(f"{shared_server.url}/journey")
    expect(page.locator("#total")).to_have_text("★ 18 of 180")
    press(page, "Skip this chapter")
    expect(offer).to_contain_text("0 of 6 boards won")
    assert states(page, second.name) == ["skipped"] * 6
    follow(offer, f"Next chapter: {third.title}")
    expect(page).to_have_url(f"{shared_server.url}/play/{third.boards[0].id}")
    page.go_back()
    expect(page.locator("#onward")).to_have_text("Next: Mazes · 1 of 6")


def test_skipped_boards_come_round_again(shared_server, new_page):
    page = new_page(PHONE, reduced_motion="reduce")
    page.goto(f"{shared_server.url}/journey")
    for _ in chapters():
        page.get_by_role("button", name="Skip this chapter").press("Enter")
        page.keyboard.press("Escape")
    page.reload()
    expect(page.locator("#onward")).to_have_text("Next: No crossings · 1 of 6")


def test_a_full_shelf_keeps_the_journey_and_the_dailies(shared_server, new_page):
    page, board = new_page(reduced_motion="reduce"), chapters()[0].boards[0]
    page.goto(f"{shared_server.url}/play/{board.id}")
    win(shared_server, page, board.id)
    kept = page.evaluate(
        """async () => {
          const { records } = await import("/static/js/components/progress/records.js");
          // As an earlier version left it: a daily board in the list of those that may go.
          localStorage["crowflies.1.boards"] = '["daily", "casual"]';
          localStorage["crowflies.1.boards.daily"] = '{"day": "2027-03-01"}';
          localStorage["crowflies.1.boards.casual"] = "{}";
          for (let number = 0; number < 500; number++) records.set(`later-${number}`, {});
          return Object.keys(records.all());
        }"""
    )
    assert len(kept) == 502
    assert {"daily", f"line-{board.id[-8:]}", "later-0"} <= set(kept)
