from datetime import date

import pytest
from playwright.sync_api import expect

from crowflies.play import ids
from crowflies.play.collections import dailies
from support.pages.accessibility import assert_accessible
from support.pages.chromium import PHONE
from support.pages.class_pages import press
from support.pages.progress import follow, store, store_sample, stored, win


def board_of(day):
    return ids.encode(dailies.board_on(date.fromisoformat(day)))


def expect_figures(page, won, streak, best):
    for place, figure in enumerate([won, streak, best]):
        expect(page.locator("#figures dd").nth(place)).to_have_text(str(figure))


def test_a_day_won_late_is_shown_and_mends_the_streak(shared_server, new_page):
    page = new_page(reduced_motion="reduce")
    page.clock.set_fixed_time("2027-03-02T12:00:00")
    page.goto(f"{shared_server.url}/daily")
    store(page, {"crowflies.1.daily.won": '["2027-02-27", "2027-02-28"]'})
    page.reload()
    expect(page.locator("#today h2")).to_have_text("Daily 68")
    expect(page.locator("#archive td a")).to_have_count(2)
    expect_figures(page, won=2, streak=0, best=2)

    follow(page, "1 March, daily 67, open")
    win(shared_server, page, board_of("2027-03-01"))
    follow(page.locator("#win"), "Past days and statistics")
    expect_figures(page, won=3, streak=3, best=3)
    follow(page, "Play")
    win(shared_server, page, board_of("2027-03-02"))
    page.go_back()
    expect_figures(page, won=4, streak=4, best=4)
    expect(page.locator("#tries dd")).to_have_text(["2", "0", "0", "0"])
    assert_accessible(page)

    follow(page, "1 March, daily 67, won, 3 of 3 stars")
    expect(page.locator("h1")).to_have_text("Daily 67")
    page.go_back()
    expect_figures(page, won=4, streak=4, best=4)
    for _ in range(3):
        press(page, "Earlier month")
    page.reload()
    expect(page.locator("#month")).to_have_text("December 2026")
    expect(page.locator("#archive td a")).to_have_count(7)
    expect(page.get_by_role("button", name="Earlier month")).to_be_disabled()


def test_the_days_of_the_release_keep_their_stars_and_streak(shared_server, new_page):
    page = new_page(PHONE)
    page.clock.set_fixed_time("2026-12-27T12:00:00")
    page.goto(f"{shared_server.url}/daily")
    store_sample(page, "browser-1-early-days.json")
    page.reload()
    expect_figures(page, won=2, streak=2, best=2)
    expect(page.locator("#archive td a")).to_have_text(["25✓", "26★★☆", "27★☆☆"])
    follow(page, "Play")
    expect(page.locator("#best")).to_have_text("Your best: 40 steps")


def test_the_day_is_the_players_own_and_turns_at_midnight(shared_server, new_page):
    page = new_page(timezone_id="Pacific/Auckland", reduced_motion="reduce")
    # It is 23:30 there, on the day when the clocks went back.
    page.clock.install(time="2027-04-04T11:30:00Z")
    page.goto(f"{shared_server.url}/daily")
    store(page, {"crowflies.1.daily.won": '["2027-04-03"]'})
    playing = page.context.new_page()
    playing.goto(page.locator("#today a").get_attribute("href"))
    expect(page.locator("#today-date")).to_contain_text("4 April")
    page.clock.fast_forward("01:00:00")
    expect(page.locator("#today-date")).to_contain_text("5 April")
    expect_figures(page, won=1, streak=0, best=1)
    win(shared_server, playing, board_of("2027-04-04"))
    expect_figures(page, won=2, streak=2, best=2)


def test_a_win_in_another_tab_is_shown_whole_though_it_arrives_in_parts(shared_server, new_page):
    winner, page = new_page(reduced_motion="reduce"), new_page()
    for each in (winner, page):
        each.clock.set_fixed_time("2027-03-02T12:00:00")
    winner.goto(f"{shared_server.url}/daily/2027-03-02")
    win(shared_server, winner, board_of("2027-03-02"))
    entries, other_tab = stored(winner), page.context.new_page()
    for each in (page, other_tab):
        each.goto(f"{shared_server.url}/daily")
        expect_figures(each, won=0, streak=0, best=0)
    store(other_tab, {name: it for name, it in entries.items() if ".boards" in name})
    expect(page.locator("#today-result")).to_contain_text("Won")
    store(other_tab, entries)
    expect_figures(page, won=1, streak=1, best=1)


@pytest.mark.parametrize("day", ["2026-01-05", "2038-12-13"])
def test_todays_board_counts_outside_the_first_period_too(shared_server, new_page, day):
    page = new_page(reduced_motion="reduce")
    page.clock.set_fixed_time(f"{day}T12:00:00")
    page.goto(f"{shared_server.url}/daily/{day}")
    win(shared_server, page, board_of(day))
    assert stored(page)["crowflies.1.daily.won"] == f'["{day}"]'
