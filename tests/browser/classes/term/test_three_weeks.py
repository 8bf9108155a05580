"""Three weeks in one room, through the pages. The test keeps a mark book of its own."""

from collections import defaultdict
from fractions import Fraction

import networkx as nx
import pytest
from playwright.sync_api import expect

from support.pages.class_pages import Teacher, downloaded, phone_for, press, rows_of
from support.puzzles.boards import make_board
from support.server import Server

MAZE = "S00000E\n0111110\n0000000\n"
SHORT = [[x, 0] for x in range(7)]
LONG = [[0, 0], [0, 1], *([x, 2] for x in range(7)), [6, 1], [6, 0]]
NUMBERS = {"Ada": "0017", "Bo": "0018", "Cy": "0019", "Dee": "0020"}
# Each assignment's rounds, weight and "out of".
TERM = {
    "Class 1": ([1], 1, 10),
    "Mazes": ([2, 3], 2, 20),
    "Class 2": ([4], 1, 5),
    "Your own": ([5], 3, 30),
    "Class 3": ([6], 1, 100),
}


def shortest(board):
    rows = board["rows"]
    grid = nx.grid_2d_graph(len(rows[0]), len(rows))
    grid.remove_nodes_from([(x, y) for x, y in grid if rows[y][x] == "1"])
    ends = [next((x, y) for x, y in grid if rows[y][x] == letter) for letter in "SE"]
    return [list(cell) for cell in nx.shortest_path(grid, *ends)]


class MarkBook:
    """The documented rules, applied to what the students drew."""

    def __init__(self):
        self.scores, self.excused = defaultdict(int), set()

    def note(self, name, number, board, route):
        ratio = Fraction(len(shortest(board)) - 1, len(route) - 1)
        self.scores[name, number] = round(100 * ratio**3)

    def grade(self, name, title):
        rounds = TERM[title][0]
        return sum(self.scores[name, number] for number in rounds) / len(rounds)

    def total(self, name):
        weights = {it: TERM[it][1] for it in TERM if (name, it) not in self.excused}
        return sum(self.grade(name, it) * weights[it] for it in weights) / sum(weights.values())

    def row(self, name, excused):
        return [
            excused if (name, title) in self.excused else self.grade(name, title) * out_of / 100
            for title, (_, _, out_of) in TERM.items()
        ]


class Course:
    def __init__(self, server, new_page):
        self.server, self.new_page, self.marks, self.phones = server, new_page, MarkBook(), {}
        self.teacher = Teacher(new_page(), server).open_teach().make_room()
        self.page, self.maze = self.teacher.page, make_board(server, "maze", text=MAZE)

    def upload(self, field, text):
        file = {"name": "upload.txt", "mimeType": "text/plain", "buffer": text.encode()}
        self.page.locator(field).set_input_files(file)

    def close_dialog(self):
        self.page.locator("dialog[open]").last.get_by_role("button", name="Close").click()

    def use_roster(self, *names, matched):
        lines = [f"{it} Lee,{NUMBERS[it]},{it.lower()}@example.org\n" for it in names]
        press(self.page, "Roster")
        self.upload("#roster-file", "Name,Student ID,Email\n" + "".join(lines))
        press(self.page, "Use this roster")
        expect(self.page.locator("#roster-list caption")).to_contain_text(f"{matched} matched")
        self.close_dialog()

    def enrol(self, name):
        phone = self.phones[name] = phone_for(self.teacher.api, self.new_page).join(name)
        phone.claim(NUMBERS[name])
        expect(phone.page.locator("#claim")).to_be_hidden()

    def answer(self, name, number, route, board=None):
        self.phones[name].answer(board or self.maze, route, number)
        self.marks.note(name, number, board or self.maze, route)

    def teach(self, number, **routes):
        if number > 1:
            press(self.page, "Start a new class")
            press(self.page, "Start the class")
            expect(self.page.locator("dialog[open]")).to_have_count(0)
        self.page.get_by_label("Or a board’s link").fill(self.maze["id"])
        self.page.locator("#timer").select_option(index=0)
        self.teacher.step(f"Open round {number}")
        for name, route in routes.items():
            self.answer(name, number, route)
        self.teacher.close_round()
        self.teacher.reveal_all()

    def set_homework(self, title):
        self.page.locator("#new-title").fill(title)
        self.page.locator("#new-weight").fill(str(TERM[title][1]))
        press(self.page, "Set the homework")
        expect(self.page.locator("#assignments")).to_contain_text(title)

    def go_home(self, name):
        page = self.phones[name].page
        home, way_home = page.locator("#homework"), page.get_by_role("link", name="All boards")
        expect(home.or_(way_home).filter(visible=True)).to_have_count(1)
        if way_home.is_visible():
            way_home.click()
        expect(home).to_be_visible()
        return page

    def do_homework(self, name, number, route=None):
        """With no route, the student finds the shortest on their own board."""
        page = self.go_home(name)
        with page.expect_response(f"**/rounds/{number}") as opened:
            page.locator(f"#round-{number}").click()
        board = opened.value.json()["board"]
        self.answer(name, number, route or shortest(board), board)
        self.go_home(name)
        return board

    def end(self, title):
        self.page.locator("#assignments button", has_text=title).first.click()
        press(self.page.locator("#assignment"), "End it now")
        press(self.page, "End the homework")
        expect(self.page.locator("#end-homework")).to_be_hidden()
        self.close_dialog()

    def make_exception(self, name, title, button, yes):
        press(self.page, "Gradebook")
        row = self.page.locator("#grades tbody tr", has_text=f"{name} Lee")
        row.locator("td").nth(1 + list(TERM).index(title)).click()
        press(self.page, button)
        press(self.page.locator("#confirm"), yes)
        expect(self.page.locator("#work-done")).not_to_be_empty()
        for _ in range(2):
            self.page.keyboard.press("Escape")

    def next_week(self):
        self.server.kill()
        self.server.start()
        for page in (self.page, *(phone.page for phone in self.phones.values())):
            page.reload()
            expect(page.locator(".panel:visible")).to_have_count(1)

    def export(self, choice, button):
        self.page.get_by_role("radio", name=choice).check()
        expect(self.page.locator("#results [aria-busy]")).to_have_count(0)
        return [list(row.values()) for row in rows_of(downloaded(self.page, button))]


def figures(cells):
    """The files give two decimals."""
    return [pytest.approx(float(it), abs=0.0051) if it[:1].isdigit() else it for it in cells]


def test_every_exported_grade_is_the_one_that_was_earned(tmp_path, new_page):
    with Server(tmp_path) as server:
        course = Course(server, new_page)
        page, marks = course.page, course.marks

        course.use_roster("Ada", "Bo", "Dee", matched=0)
        course.enrol("Ada")
        course.enrol("Bo")
        course.teach(1, Ada=SHORT, Bo=LONG)
        press(page, "Lesson")
        press(page, "Set homework instead")
        page.locator("#new-source").select_option("(upload)")
        board = f'[[boards]]\nlink = "{course.maze["id"]}"\n'
        course.upload("#new-file", 'format = 1\ntitle = "Mazes"\n' + 2 * board)
        course.set_homework("Mazes")
        course.do_homework("Ada", 2, LONG)
        course.do_homework("Bo", 2, SHORT)

        course.next_week()
        # Dee leaves, Cy arrives, and those who stay change rows.
        course.use_roster("Cy", "Bo", "Ada", matched=2)
        course.enrol("Cy")
        course.teach(4, Ada=LONG, Cy=SHORT)
        press(page, "Set homework")
        page.locator("#new-source").select_option("(made)")
        page.locator("#new-puzzle").select_option("maze")
        page.locator("#new-level").select_option("easy")
        page.locator("#new-count").fill("1")
        page.locator("#new-personal").check()
        course.set_homework("Your own")
        course.do_homework("Ada", 3, SHORT)
        adas_board = course.do_homework("Ada", 5)
        course.make_exception("Cy", "Mazes", "Excuse them", "Excuse")
        marks.excused.add(("Cy", "Mazes"))
        course.end("Mazes")
        course.make_exception("Bo", "Mazes", "Extend", "Extend it")

        course.next_week()
        course.do_homework("Bo", 3, LONG)
        assert course.do_homework("Cy", 5) != adas_board
        course.teach(6, Ada=SHORT, Bo=SHORT, Cy=LONG)
        course.make_exception("Bo", "Mazes", "End the extension", "End it")
        course.end("Your own")

        press(page, "Results")
        for title, (_, _, out_of) in TERM.items():
            page.get_by_label(f"{title}: out of").fill(str(out_of))
        _, *canvas = course.export("Canvas", "Download for Canvas")
        moodle = course.export("Moodle", "Download for Moodle")
        plain = course.export("A spreadsheet", "Download for a spreadsheet")
        names = ["Cy", "Bo", "Ada"]
        assert [(row[2], figures(row[5:])) for row in canvas] == [
            (NUMBERS[it], marks.row(it, "EX")) for it in names
        ]
        assert [(row[0], figures(row[1:])) for row in moodle] == [
            (f"{it.lower()}@example.org", marks.row(it, "")) for it in names
        ]
        assert [(row[0], figures(row[3:])) for row in plain] == [
            (it, [*marks.row(it, "Excused"), marks.total(it)]) for it in names
        ]
        for name, *_, total in plain:
            expect(course.go_home(name).locator("#total")).to_contain_text(f": {total} of 100")
    assert "Traceback" not in server.log, server.log
