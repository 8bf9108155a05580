"""The close of a round over a slow link, from the phones to the gradebook."""

import json
import time

import pytest
from playwright.sync_api import expect

from support.pages.class_pages import GRACE, HEAR_EARLY, Teacher, phone_for, press, rows_of
from support.pages.slow_link import slow_link
from support.puzzles.boards import best_route, make_board
from support.rooms.classes import PATIENCE, Host

DELAY = 0.3
ROSTER = "Name,Email\nAda Lovelace,ada@example.org\nBo Peep,bo@example.org\nCy Young,cy@example.org"


def shortest_past_the_mines(board):
    """The shortest way across that avoids the mines themselves, but not their neighbours."""
    rows = board["rows"]
    routes = [[[0, y]] for y, row in enumerate(rows) if row[0] != "0"]
    seen = [route[0] for route in routes]
    for route in routes:
        x, y = route[-1]
        if x == board["width"] - 1:
            return route
        for cell in ([x + 1, y], [x, y + 1], [x, y - 1]):
            if 0 <= cell[1] < len(rows) and rows[cell[1]][cell[0]] != "0" and cell not in seen:
                seen.append(cell)
                routes.append([*route, cell])
    raise AssertionError("the mines leave no way across")


@pytest.fixture(scope="module")
def fields(shared_server):
    """Two minefields that hide their unsafe cells: one that can be crossed, and one that cannot."""
    crossable = make_board(shared_server, "minefield", level="hard", seed=1)
    experts = (make_board(shared_server, "minefield", level="expert", seed=n) for n in range(30))
    blocked = next(board for board in experts if not best_route(shared_server, board))
    assert not crossable["shows_unsafe"]
    assert not blocked["shows_unsafe"]
    return crossable, blocked


class Replies:
    """What a phone's websocket is told of its routes."""

    def __init__(self, page):
        self.page, self.count = page, 0
        page.on("websocket", lambda socket: socket.on("framereceived", self._note))

    def _note(self, frame):
        self.count += json.loads(frame)["type"] == "stored"

    def wait_for(self, count):
        deadline = time.monotonic() + PATIENCE
        while self.count < count:
            assert time.monotonic() < deadline, "the phone sent nothing"
            self.page.wait_for_timeout(10)


def by_the_timer(teacher, phones, wait_for_sends):
    teacher.api.do("POST", f"/rounds/{teacher.api.state()['round']}/extend", {"seconds": 5})
    wait_for_sends()


def by_close_now(teacher, phones, wait_for_sends):
    for phone in phones:
        phone.page.evaluate(HEAR_EARLY, GRACE)
    teacher.hold_last_call()
    wait_for_sends()
    # At once, while anything that a phone sent after its reply would still be on the way.
    teacher.main_button.press("Enter")


@pytest.mark.parametrize("close", [by_the_timer, by_close_now])
@pytest.mark.parametrize("has_route", [True, False], ids=["a route", "no route"])
def test_a_drawing_left_at_the_close_can_only_raise_a_grade(
    shared_server, new_page, fields, has_route, close
):
    board = fields[0 if has_route else 1]
    right, reckless = best_route(shared_server, board), shortest_past_the_mines(board)
    assert not right or len(reckless) < len(right)
    host = Host.of_new_room(shared_server)
    host.do("PUT", "/roster", data=ROSTER)
    host.open({"link": board["id"]})
    teacher = Teacher(new_page(), shared_server).resume(host)

    with slow_link(shared_server) as link:
        ada, bo = phones = [phone_for(host, new_page, link.url) for _ in range(2)]
        replies = [Replies(phone.page) for phone in phones]
        for phone, name in zip(phones, ["Ada", "Bo"], strict=True):
            phone.join(name).claim(f"{name.lower()}@example.org")
        # Bo forgets to send.
        bo.draw(board, right or reckless)
        ada.draw(board, right or reckless)
        link.delay = DELAY
        began = time.monotonic()
        press(ada.page, "Send" if right else "No route")
        replies[0].wait_for(1)
        assert time.monotonic() - began > 2 * DELAY
        if right:
            press(ada.page, "Restart")
            ada.draw(board, reckless)

        close(teacher, phones, lambda: (replies[1].wait_for(1), replies[0].wait_for(2)))
        expect(ada.note).to_contain_text("The round is closed.")
        assert host.routes()["Ada"] == right
        expect(ada.delivery).to_have_text("✓ Stored" if right else "✓ “No route” stored")
        expect(bo.delivery).to_have_text("✓ Stored" if right else "No answer")
        host.reveal()
        expect(ada.page.locator("#score")).to_have_text("100 points")
        expect(bo.page.locator("#score")).to_have_text("100 points" if right else "0 points")

    file = host.do("GET", "/gradebooks/moodle?by=score")["csv"].encode()
    grades = {email: float(grade) for email, grade in (row.values() for row in rows_of(file))}
    bos = 100 if right else 0
    assert grades == {"ada@example.org": 100, "bo@example.org": bos, "cy@example.org": 0}
