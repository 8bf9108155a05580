"""Chromium, with what old browsers lack taken away. tests/js/browsers.test.js reads the source."""

import re

import pytest
from playwright.sync_api import expect

from support.pages.chromium import PHONE
from support.pages.class_pages import Phone
from support.pages.viewer import Viewer
from support.puzzles.boards import ALONG_THE_TOP, LOOP, make_board
from support.rooms.classes import SHORTEST, Host, eventually

OLD_SCRIPTING = """
  window.WebSocket = function () { throw new DOMException("Insecure.", "SecurityError"); };
  for (const name of Object.keys(Element.prototype)) {
    if (/^(aria|role)/.test(name)) delete Element.prototype[name];
  }
"""


@pytest.fixture
def old_phone(new_page):
    """It knows no container or viewport units, throws on a websocket, and reflects no ARIA."""

    def garble(route):
        response = route.fetch()
        body = re.sub(r"container-type|(?<=\d)(cq[wh]|dvh)", "unknown", response.text())
        route.fulfill(response=response, body=body)

    page = new_page(PHONE, reduced_motion="reduce")
    page.route("**/*.css", garble)
    page.add_init_script(OLD_SCRIPTING)
    return page


def assert_fills_its_frame(page, shape):
    def fits():
        canvas, frame = (
            page.locator(part).first.bounding_box()
            for part in (".board-frame canvas", ".board-frame")
        )
        width = min(frame["width"], frame["height"] * shape)
        wanted = pytest.approx([width, width / shape], abs=1)
        return width > 100 and [canvas["width"], canvas["height"]] == wanted

    eventually(fits)


def test_an_old_phone_wins_a_board_and_watches_its_replay(shared_server, play, old_phone):
    hand = play("maze", PHONE, page=old_phone, text=LOOP)
    for width, height in [(740, 360), (360, 740)]:
        old_phone.set_viewport_size({"width": width, "height": height})
        assert_fills_its_frame(old_phone, 5 / 3)
    hand.drag(ALONG_THE_TOP)
    hand.check("shortest")

    old_phone.goto(f"{shared_server.url}/watch/{hand.board['id']}?algorithm=bfs")
    viewer = Viewer(old_phone).wait_for_every_step()
    viewer.press("Step forward")
    expect(viewer.lit).to_have_count(1)
    assert_fills_its_frame(old_phone, 5 / 3)


def test_an_old_phone_answers_in_a_class(shared_server, old_phone):
    host = Host.of_new_room(shared_server)
    ada = Phone(old_phone, f"{shared_server.url}/join/{host.code}").join("Ada")
    board = host.open()["board"]
    ada.hand(board)
    eventually(lambda: old_phone.locator("#board").bounding_box()["width"])
    ada.answer(board, SHORTEST)
    assert host.routes() == {"Ada": SHORTEST}


def test_a_browser_that_cannot_play_is_told_why(shared_server, new_page):
    board = make_board(shared_server, "maze", text=LOOP)
    new, old, unscripted = new_page(PHONE), new_page(PHONE), new_page(java_script_enabled=False)
    old.add_init_script("delete window.HTMLDialogElement")
    # It could not parse the modules.
    old.route("**/js/pages/**", lambda route: route.abort())
    for path in ("/", f"/play/{board['id']}", "/join"):
        for page in (new, old, unscripted):
            page.goto(shared_server.url + path)
        expect(new.locator("#too-old")).to_be_hidden()
        expect(old.get_by_text("too old")).to_be_in_viewport()
        expect(old.get_by_role("button")).to_have_count(0)
        notice = unscripted.locator("noscript p")
        assert "needs JavaScript" in notice.text_content()
        assert notice.bounding_box()["y"] == 0


@pytest.mark.parametrize(
    ("host", "sockets"),
    [
        ("127.0.0.1:8000", " ws://127.0.0.1:8000 wss://127.0.0.1:8000"),
        ("localhost", " ws://localhost wss://localhost"),
        ("[::1]:8000", ""),
    ],
)
def test_a_pages_policy_names_its_own_websockets_for_safari_15(shared_server, host, sockets):
    policy = shared_server.get("/", headers={"Host": host}).headers["Content-Security-Policy"]
    assert policy.endswith(f"connect-src 'self'{sockets}")
