"""The host reads a roster before using it, matches a seat by hand, and is told who gets 0."""

from playwright.sync_api import expect

from support.pages import chromium
from support.pages.accessibility import assert_accessible
from support.pages.class_pages import Teacher, downloaded, press, rows_of
from support.rooms.classes import LONGER, Host

FORM = "ID,Name,Your student number\n1,Ann Able,2\n2,Bob Best,17\n3,Cy Cole,18\n"


def test_from_an_unclear_roster_to_a_gradebook(shared_server, new_page):
    host = Host.of_new_room(shared_server)
    ann, _ = host.join("Crow"), host.join("Rook")
    page = Teacher(new_page(chromium.PHONE), shared_server).resume(host).page

    def upload(text):
        file = {"name": "class.csv", "mimeType": "text/csv", "buffer": text.encode()}
        page.get_by_label("The CSV").set_input_files(file)

    press(page, "Roster")
    upload(FORM)
    expect(page.locator("#roster-trouble")).to_contain_text("'ID' or 'Your student number'")
    page.locator("#roster .unchosen select").select_option("Your student number")
    expect(page.locator("#roster-sample td").nth(1)).to_have_text("2")
    assert host.state()["room"]["roster"] is False
    assert_accessible(page)
    press(page, "Use this roster")
    expect(page.locator("#roster-list caption")).to_have_text("3 students, 0 matched")

    ann.do("POST", "/claim", {"identifier": "2"})
    upload("Name,Username\nXi,xi\n")
    expect(page.locator("#roster-matches")).to_contain_text("it does not list 1: Ann Able")
    expect(page.locator("#use-roster")).to_have_text("Use it anyway")
    page.locator("#cancel-roster").click()
    expect(page.locator("#roster-list caption")).to_have_text("3 students, 1 matched")
    page.keyboard.press("Escape")

    page.get_by_role("button", name="Rook").click()
    page.locator("#match-choice").select_option("18")
    press(page, "Match")
    press(page, "Unmatch from Cy Cole")
    press(page, "Unmatch")
    page.locator("#match-choice").select_option("17")
    press(page, "Match")
    expect(page.locator("#free-claim")).to_have_text("Unmatch from Bob Best")
    page.keyboard.press("Escape")

    host.open()
    ann.submit(LONGER)
    host.reveal()
    press(page, "Results")
    expect(page.locator("#export-warnings")).to_contain_text("1 student gets 0 for absence")
    page.get_by_label("Leave out the absent").check()
    expect(page.locator("#zeros-list td")).to_have_text(["Bob Best", "No answer"])
    page.get_by_label("Out of").fill("10")
    rows = rows_of(downloaded(page, "Download for Canvas"))
    assert [[*row.values()][-1] for row in rows] == ["10", "4.2", "0"]
