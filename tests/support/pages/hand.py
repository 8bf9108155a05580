"""A player's hand on `canvas#board`. It knows only what the page promises: the linear mapping."""

from playwright.sync_api import expect


class Hand:
    def __init__(self, page, board, touch=False):
        self.page = page
        self.board = board
        self.touch = page.context.new_cdp_session(page) if touch else None
        self.canvas = page.locator("canvas#board")
        self.verdict = page.locator("#verdict")
        self.tally = page.locator(".tally")
        expect(self.tally).not_to_be_empty()

    def position(self, stop):
        """A stop in the board's units. A pair of floats is taken as it is."""
        if isinstance(stop, int):
            return self.board["points"][stop]
        return stop if isinstance(stop[0], float) else (stop[0] + 0.5, stop[1] + 0.5)

    def pixels(self, stops):
        box = self.canvas.bounding_box()
        across, down = box["width"] / self.board["width"], box["height"] / self.board["height"]
        return [(box["x"] + x * across, box["y"] + y * down) for x, y in map(self.position, stops)]

    def drag(self, stops):
        """One stroke, with a single event at each stop: the fastest swipe there can be."""
        self.stroke(self.pixels(stops))

    def tap(self, *stops):
        for pixel in self.pixels(stops):
            self.stroke([pixel])

    def stroke(self, pixels):
        first, *rest = pixels
        if self.touch:
            self.fingers("touchStart", first)
            for pixel in rest:
                self.fingers("touchMove", pixel)
            self.fingers("touchEnd")
            return
        self.page.mouse.move(*first)
        self.page.mouse.down()
        for pixel in rest:
            self.page.mouse.move(*pixel)
        self.page.mouse.up()

    def fingers(self, kind, *pixels):
        points = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(pixels)]
        self.touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def type(self, stops):
        """Draw by keyboard alone, steering by what a screen reader is told."""
        self.canvas.focus()
        self.page.keyboard.press("Home")
        if "points" in self.board:
            self._type_points(stops)
        else:
            self._type_cells(stops)

    def _type_points(self, stops):
        count, at = len(self.board["points"]), self.board.get("start", 0)
        for stop in stops:
            for _ in range((stop - at) % count):
                self.page.keyboard.press("n")
            self.page.keyboard.press("Space")
            at = stop

    def _type_cells(self, stops):
        heard = self.page.locator(".spoken").text_content().replace(",", "").split()
        x, y = int(heard[1]) - 1, int(heard[3]) - 1
        for number, (to_x, to_y) in enumerate(stops):
            across = ["ArrowRight"] * (to_x - x) + ["ArrowLeft"] * (x - to_x)
            for key in across + ["ArrowDown"] * (to_y - y) + ["ArrowUp"] * (y - to_y):
                self.page.keyboard.press(key if number else f"Shift+{key}")
            if not number:
                self.page.keyboard.press("Space")
            x, y = to_x, to_y

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def check(self, verdict):
        self.press("Check")
        expect(self.verdict).to_have_attribute("data-verdict", verdict)
