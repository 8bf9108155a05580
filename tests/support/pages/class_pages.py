"""An instructor and students who use the class pages through what they can see and press."""

import csv
import io

from playwright.sync_api import expect

from support.pages import chromium
from support.pages.hand import Hand
from support.rooms.classes import Host

# The pages hear of a deadline this much earlier than the server's own.
GRACE = 598

HEAR_EARLY = """(grace) => {
  const { parse } = JSON;
  const early = (key, value) => key === "deadline" && value ? value - grace : value;
  JSON.parse = (text) => parse(text, early);
  Response.prototype.json = async function () {
    return JSON.parse(await this.text());
  };
}"""


def press(page, name):
    button = page.get_by_role("button", name=name, exact=True)
    # A busy button takes a press for the second half of a double tap.
    expect(button).not_to_have_attribute("aria-busy", "true")
    button.click()


def downloaded(page, button):
    with page.expect_download() as download:
        press(page, button)
    return download.value.path().read_bytes()


def rows_of(file):
    return list(csv.DictReader(io.StringIO(file.decode("utf-8-sig"))))


class Teacher:
    """The host's page. `api` is the same room as a script sees it."""

    def __init__(self, page, server, base=None):
        self.page, self.server, self.base = page, server, base or server.url
        self.main_button = page.locator("#next")

    def open_teach(self, query=""):
        self.page.goto(f"{self.base}/teach{query}#key={self.server.key}")
        expect(self.page.get_by_role("button", name="Make the room")).to_be_visible()
        return self

    def make_room(self):
        press(self.page, "Make the room")
        expect(self.main_button).not_to_be_empty()
        self.code = self.page.locator("#code").text_content()
        token = self.server.post(f"/api/rooms/{self.code}/hosts", {}, self.server.key).json()
        self.api = Host(self.server, **token)
        return self

    def resume(self, host):
        """Take over a room that a script made."""
        self.api, self.code = host, host.code
        self.page.goto(f"{self.base}/host/{host.code}#token={host.token}")
        return self

    def setting(self, label):
        """Of the next round. The homework form has fields of the same names."""
        return self.page.get_by_role("region", name="Round").get_by_label(label)

    def unfold_settings(self):
        self.page.locator("#more-settings summary").click()

    def open_projector(self):
        with self.page.context.expect_page() as opened:
            self.page.get_by_role("link", name="Open the projector").click()
        opened.value.set_viewport_size({"width": 1280, "height": 720})
        return opened.value

    def step(self, *labels):
        """Each of these must be what the main button offers next."""
        for label in labels:
            expect(self.main_button).to_have_text(label)
            self.other_step(label)

    def other_step(self, label):
        steps = self.page.locator("#actions")
        expect(steps).not_to_have_attribute("aria-busy", "true")
        press(steps, label)

    def close_round(self):
        """Without waiting out the last call."""
        self.step("Close the round")
        expect(self.page.locator("#actions")).not_to_have_attribute("aria-busy", "true")
        self.api.do("POST", f"/rounds/{self.api.state()['round']}/close")

    def hold_last_call(self, *phones):
        """Close the round, with a last call that the server keeps open until "Close now".

        The pages count down as ever, but no test has to beat five real seconds.
        """
        asked = []

        def lengthen(route):
            asked.append(route.request.post_data_json)
            route.continue_(post_data={"after": GRACE + 2})

        for page in (self.page, *(phone.page for phone in phones)):
            page.evaluate(HEAR_EARLY, GRACE)
        self.page.route("**/close?*", lengthen, times=1)
        self.step("Close the round")
        expect(self.main_button).to_have_text("Close now")
        assert asked == [{"after": 5}]
        for phone in phones:
            expect(phone.page.locator("#clock")).to_have_text("0:00")

    def reveal_all(self):
        stages = ("heat map", "histogram", "shortest route", "standings")
        self.step(*(f"Show the {stage}" for stage in stages))

    def choose_student(self, name):
        self.page.locator("#students button", has_text=name).click()

    def offer_move(self, name, part):
        self.choose_student(name)
        press(self.page, "Move their seat to another device")
        expect(self.page.locator(part)).to_be_visible()
        offer = self.page.locator(part).text_content()
        self.page.keyboard.press("Escape")
        return offer

    def results(self):
        press(self.page, "Results")
        file = downloaded(self.page, "Download each round’s scores")
        self.page.keyboard.press("Escape")
        return rows_of(file)


def phone_for(host, new_page, base=None):
    # A board that breathes repaints all the time, and these tests have several open.
    page = new_page(chromium.PHONE, reduced_motion="reduce")
    return Phone(page, f"{base or host.server.url}/join/{host.code}")


class Phone:
    def __init__(self, page, address):
        self.page, self.address = page, address
        self.delivery = page.locator("#delivery")
        self.note = page.locator("#verdict")

    def join(self, name):
        self.page.goto(self.address)
        self.page.get_by_label("Your nickname").fill(name)
        press(self.page, "Join")
        expect(self.page.locator("#name-form")).to_be_hidden()
        return self

    def claim(self, identifier):
        self.page.get_by_label("Your student number").fill(identifier)
        press(self.page, "That’s me")

    def in_another_tab(self):
        tab = Phone(self.page.context.new_page(), self.address)
        tab.page.goto(self.address)
        return tab

    def hand(self, board, round=1):
        expect(self.page.locator("h1")).to_contain_text(f"{round}. ")
        expect(self.page.locator("canvas#board")).to_be_visible()
        return Hand(self.page, board, touch=True)

    def draw(self, board, route, round=1):
        hand = self.hand(board, round)
        # A stroke among points would catch any that it passes on the way.
        hand.tap(*route) if "points" in board else hand.drag(route)

    def send(self):
        press(self.page, "Send")
        self.expect_stored()

    def answer(self, board, route, round=1):
        self.draw(board, route, round)
        self.send()

    def expect_stored(self):
        expect(self.delivery).to_have_text("✓ Stored")
