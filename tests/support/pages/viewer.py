"""The replay viewer, as someone watching it finds it."""

import re

from playwright.sync_api import expect

_AFTER_PAINTING = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


class Viewer:
    def __init__(self, page):
        self.page = page
        self.slider = page.get_by_role("slider")
        self.panes = page.locator(".pane")
        self.caption = page.locator(".caption")
        self.work = page.locator(".work")
        self.lit = page.locator(".pseudocode [aria-current]")
        self.legend = page.locator(".legend li:not(.to-come)")

    def wait_for_every_step(self):
        expect(self.slider).to_have_attribute("aria-valuetext", re.compile(r"of [\d,]+$"))
        return self

    @property
    def position(self):
        return int(self.slider.input_value())

    @property
    def last(self):
        return int(self.slider.get_attribute("max"))

    def press(self, *names):
        for name in names:
            self.page.get_by_role("button", name=name, exact=True).click()

    def scrub(self, position):
        self.slider.fill(str(position))

    def pictures(self):
        """Every pixel of each board and figure."""
        self.page.evaluate(_AFTER_PAINTING)
        canvases = self.page.locator(".board-frame canvas, .diagram canvas")
        return canvases.evaluate_all("(all) => all.map((canvas) => canvas.toDataURL())")

    def greys(self, board, x, y):
        """The lightness of each pixel in the middle of a cell, from 0 to 255."""
        self.page.evaluate(_AFTER_PAINTING)
        data = self.page.locator(".board-frame canvas").evaluate(
            """(canvas, [x, y, width]) => {
              const side = canvas.width / width;
              const box = [x + 0.1, y + 0.1, 0.8, 0.8].map((cells) => Math.round(cells * side));
              return [...canvas.getContext("2d").getImageData(...box).data];
            }""",
            [x, y, board["width"]],
        )
        pixels = zip(data[::4], data[1::4], data[2::4], strict=True)
        return [0.299 * red + 0.587 * green + 0.114 * blue for red, green, blue in pixels]
