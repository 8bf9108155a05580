"""A hand in the board editor."""

from playwright.sync_api import expect

from support.pages.hand import Hand


class Editor(Hand):
    """Its stops are cells, or pairs of floats in the board's units."""

    def __init__(self, page, touch=False):
        self.page = page
        self.touch = page.context.new_cdp_session(page) if touch else None
        self.canvas = page.locator("canvas#board")
        self.finding = page.locator("#finding")
        self.dialog = page.locator("dialog[open]")
        expect(page.locator("[inert]")).to_have_count(0)

    def start_blank(self, puzzle):
        self.page.get_by_label("Puzzle", exact=True).select_option(puzzle)
        self.page.wait_for_function(
            "(name) => localStorage['crowflies.1.editor.puzzle'] === `\"${name}\"`", arg=puzzle
        )
        self.press("New")
        self.press("Start blank")
        expect(self.dialog).to_have_count(0)
        side = 12 if puzzle in ("maze", "minefield") else 360
        self.board = {"width": side, "height": side}

    def keys(self, keys):
        """Press these keys, which spaces divide, on the board."""
        self.canvas.focus()
        for key in keys.split():
            self.page.keyboard.press(key)

    def paste(self, puzzle, text):
        self.offer(puzzle, text)
        if "/play/" not in text:
            self.press("Use this board")

    def offer(self, puzzle, text):
        """As far as the dialog's account of the text."""
        self.press("Import")
        self.page.get_by_label("Kind of board").select_option(puzzle)
        self.page.get_by_label("Or paste").fill(text)
        self.press("Import the text")

    def finds(self, words):
        """Wait until the note is about the board as it is now, and says this."""
        expect(self.finding.and_(self.page.locator("[aria-busy=false]"))).to_contain_text(words)

    def shared(self, server):
        """The board behind the link that Share gives."""
        self.press("Share")
        link = self.dialog.get_by_role("textbox").input_value()
        self.page.keyboard.press("Escape")
        return server.get(f"/api/boards/{link.rpartition('/play/')[2]}").json()
