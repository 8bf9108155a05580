"""Telling a friend: the result to share, and a score to beat."""

import re

from playwright.sync_api import expect

from support.pages.accessibility import assert_accessible
from support.pages.chromium import LAN_NAME, PHONE
from support.pages.hand import Hand
from support.puzzles.boards import ALONG_THE_TOP, LOOP, THE_LONG_WAY, make_board

# Chromium on a desktop has no share sheet. This one stays open until the test answers it.
SHARE_SHEET = """window.sheets = [];
navigator.share = ({ text }) => new Promise((send, fail) => sheets.push({ text, send, fail }));"""
NOTE_COPIES = 'addEventListener("copy", ({ target }) => window.copied = target.value);'
NAME = "<b>Zoë</b> & #1"


def win(hand, *misses):
    for route in misses:
        hand.drag(route)
        hand.check("longer")
        hand.press("Restart")
    hand.drag(ALONG_THE_TOP)
    hand.check("shortest")


def again(page, name):
    """By keyboard, since a second tap so soon would be taken for half of a double one."""
    page.get_by_role("button", name=name, exact=True).press("Enter")


def test_the_share_sheet_opens_once_and_cancelling_it_is_no_error(new_page, play):
    page = new_page(PHONE, reduced_motion="reduce")
    page.add_init_script(SHARE_SHEET + NOTE_COPIES)
    hand, output = play("maze", PHONE, page, text=LOOP), page.locator("#win output")
    win(hand)
    hand.press("Share")
    again(page, "Share")
    (text,) = page.evaluate("sheets.map(({ text }) => text)")
    title, score, link = text.split("\n")
    assert (title, link) == ("Crowflies · Maze · Custom", page.url)
    assert re.fullmatch(r"★★★ first try, 0:\d\d, no hints", score)

    page.evaluate("sheets.pop().fail(new DOMException('', 'AbortError'))")
    expect(page.locator("#share-result")).not_to_have_attribute("aria-busy", "true")
    expect(output).to_be_empty()
    assert page.evaluate("window.copied") is None
    again(page, "Share")
    page.evaluate("sheets.pop().fail(new DOMException('', 'NotAllowedError'))")
    expect(output).to_contain_text("copied")
    assert page.evaluate("copied") == text

    page.evaluate("() => { document.execCommand = () => false; delete navigator.share; }")
    again(page, "Share")
    expect(output).to_have_text(text)


def test_a_challenge_is_sent_on_plain_http_and_the_card_says_who_won(shared_server, new_page):
    board = make_board(shared_server, "maze", text=LOOP)
    address = f"http://{LAN_NAME}:{shared_server.port}/play/{board['id']}"

    def visit(link):
        page = new_page(PHONE, reduced_motion="reduce")
        page.add_init_script(NOTE_COPIES)
        page.goto(link)
        return page, Hand(page, board, touch=True)

    def challenge(page, name):
        again(page, "Beat my score")
        page.get_by_label("Your name").fill(name)
        page.keyboard.press("Enter")
        expect(page.locator("#win output")).to_contain_text("Your challenge is copied")
        return page.evaluate("copied").split("\n")[-1]

    zoe, hand = visit(address)
    assert zoe.evaluate("!navigator.share && !navigator.clipboard")
    win(hand, THE_LONG_WAY)
    link = challenge(zoe, NAME)
    assert re.fullmatch(re.escape(address) + r"#by=[^&]+&beat=3-2-\d+s", link)

    friend, hand = visit(link)
    friend.reload()
    expect(friend.locator("#challenge")).to_contain_text(f"Beat {NAME}: ★★★ 2 tries")
    expect(hand.tally).to_have_text("0 steps")
    expect(friend.locator("#best")).to_be_empty()
    win(hand)
    expect(friend.locator("#duel")).to_contain_text(f"You beat {NAME} on tries!")
    reply = challenge(friend, "")
    assert_accessible(friend)

    # The reply opens in the tab that still shows the board.
    zoe.keyboard.press("Escape")
    zoe.goto(reply)
    expect(zoe.locator("#challenge")).to_contain_text("Beat your friend: ★★★ first try")
    again(zoe, "My result")
    expect(zoe.locator("#duel")).to_contain_text("Your friend wins on tries.")
    again(zoe, "Beat my score")
    expect(zoe.get_by_label("Your name")).to_have_value(NAME)


def test_a_damaged_challenge_still_opens_the_board(shared_server, new_page):
    board, page = make_board(shared_server, "maze", text=LOOP), new_page(reduced_motion="reduce")
    page.goto(f"{shared_server.url}/play/{board['id']}#by=%E0%A4%A&beat=3-")
    expect(page.locator("#challenge")).to_contain_text("damaged")
    win(Hand(page, board))
    expect(page.get_by_role("button", name="Next board")).to_be_visible()
    expect(page.locator("#duel")).to_be_hidden()
