"""An exercise on a page, as a student works it: by touch, or by the keyboard alone."""

from random import Random

from playwright.sync_api import expect

# Which key brings the focus nearer to an element, or null once it is there.
_NEXT_KEY = """(target) => {
  const here = document.activeElement;
  if (here === target) return null;
  if (!target.closest(".cells")?.contains(here)) {
    const isLater = here.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_FOLLOWING;
    return isLater ? "Tab" : "Shift+Tab";
  }
  const centre = (it) => (({x, y, width, height}) => [x + width / 2, y + height / 2])(
    it.getBoundingClientRect());
  const [[x, y], [toX, toY]] = [here, target].map(centre);
  const keys = [toX > x ? "ArrowRight" : "ArrowLeft", toY > y ? "ArrowDown" : "ArrowUp"];
  return Math.abs(toX - x) >= Math.abs(toY - y) ? keys : keys.reverse();
}"""
_MOST_KEYS = 200


class Student:
    def __init__(self, page, board, touch=True):
        self.page, self.board, self._touch = page, board, touch
        self.root = page.locator(".exercise").first
        self.answer = self.root.locator(".answer")
        self.beads = self.root.locator(".trail i")
        self._chance = Random(0)

    def site(self, stop):
        site = stop if isinstance(stop, int) else stop[1] * self.board["width"] + stop[0]
        return self.root.locator(f'.board [data-cell="{site}"]')

    def cell(self, pair):
        return self.root.locator(f'[data-cell="{min(pair)} {max(pair)}"]').first

    def button(self, name):
        return self.root.get_by_role("button", name=name, exact=True)

    def press(self, control):
        if self._touch:
            return control.tap()
        for _ in range(_MOST_KEYS):
            if (key := control.evaluate(_NEXT_KEY)) is None:
                return self.page.keyboard.press("Enter")
            # One who heads straight for a button can go round in circles.
            keys = [key] if isinstance(key, str) else self._chance.choices(key, (4, 1))
            self.page.keyboard.press(keys[0])
        raise AssertionError(f"The keyboard cannot reach {control}.")

    def enter(self, **numbers):
        fields = self.root.locator(".entry input")
        if self._touch:
            for name, number in numbers.items():
                self.root.locator(f'input[name="{name}"]').fill(f"{number:g}")
            return self.press(self.button("OK"))
        if not fields.first.evaluate("(it) => it === document.activeElement"):
            self.press(fields.first)
        for name in fields.evaluate_all("(all) => all.map((it) => it.name)"):
            self.page.keyboard.type(f"{numbers[name]:g}" if name in numbers else "")
            self.page.keyboard.press("Tab")
        self.page.keyboard.press("Shift+Tab")
        return self.page.keyboard.press("Enter")

    def take(self, algorithm, step):
        """A step as the server writes it."""
        before = self.beads.count()
        if ("leg" in step and sum(step["leg"]) % 2) or "pair" in step:
            self.press(self.cell(step.get("leg") or step["pair"]))
        else:
            for stop in step.get("leg") or step.get("stretch") or [step.get("stop")]:
                if stop is not None and not self._is_given(step, stop):
                    self.press(self.site(stop))
        if "stretch" in step:
            self.press(self.button("Reverse"))
        elif algorithm == "bfs" and self._touch:
            self.press(self.button(f"{step['value']:g}"))
        elif "value" in step and algorithm != "a-star":
            working = {str(it["stop"]): it["value"] for it in step.get("working", [])}
            self.enter(value=step["value"], **working)
        for town in reversed(step.get("route", [])[:-1]):
            self.press(self.site(town))
        expect(self.beads).to_have_count(before + 1)

    def _is_given(self, step, stop):
        """The page itself chooses the point that a lower bound left out."""
        return "leg" in step and "chosen" in self.site(stop).get_attribute("class")
