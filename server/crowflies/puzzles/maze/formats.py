"""Mazes as text: the kata's picture of 0, 1, S and E, a drawing, and Moving AI's `.map`."""

import re
from dataclasses import dataclass, field
from itertools import chain

from crowflies.algorithms.grids.grid import CellPosition, Grid, check_size
from crowflies.errors import InputError
from crowflies.formats.understood import Understood, count
from crowflies.puzzles.grids import reading
from crowflies.puzzles.grids.reading import Alphabet, Line, Lines, Rows
from crowflies.puzzles.maze import drawings

KATA = Alphabet(b"01SEse", "0 for open ground, 1 for a wall, S for the start or E for the end")
# Ground and swamp can be walked on. Trees, water and what is out of bounds cannot.
MOVING_AI = Alphabet(b".GS@OTW", "one of . G S for open ground, or of @ O T W for a wall")
PASSABLE = bytes(symbol in b"0SEse.G" for symbol in range(256))

_ENDS = {"S": "start", "E": "goal"}
_HEADINGS = ("type", "height", "width")


@dataclass
class Picture:
    is_map: bool
    is_drawing: bool = False
    width: int = 0
    passable: bytearray = field(default_factory=bytearray)
    # The line of the file that holds a row, for each row that does not follow the last directly.
    lines: dict[int, int] = field(default_factory=dict)
    # Where the picture itself puts the "start" and the "goal".
    ends: dict[str, CellPosition] = field(default_factory=dict)

    @property
    def height(self) -> int:
        return len(self.passable) // self.width if self.width else 0

    def describe(self, understood: Understood) -> None:
        understood.rows = self.height
        walls = "@, O, T and W are walls" if self.is_map else f"{'1#'[self.is_drawing]} is a wall"
        size = f"{count(self.height, 'row')} of {count(self.width, 'cell')}"
        understood.facts.append(f"A maze of {size}, where {walls}.")
        if self.is_map:
            understood.warnings.append(
                "Moving AI's diagonal moves are left out. A step is up, down, left or right, so "
                "lengths differ from its published ones."
            )

    def grid(self, start: CellPosition | None = None, goal: CellPosition | None = None) -> Grid:
        """The maze between these ends, or else between its own."""
        starts, goals = [self._end("start", start)], [self._end("goal", goal)]
        return Grid(self.width, bytes(self.passable), starts, goals)

    def _end(self, name: str, given: CellPosition | None) -> int:
        if (position := given or self.ends.get(name)) is None:
            letter = "" if self.is_map else f"mark it with {'S' if name == 'start' else 'E'}, or "
            raise InputError(
                f"Line {self.lines[0]}: the maze that begins here has no {name}: "
                f"{letter}give --{name} X,Y on the command line."
            )
        x, y = position
        if not (0 <= x < self.width and 0 <= y < self.height):
            raise InputError(
                f"The {name} {x},{y} is outside the maze, where x runs from 0 to {self.width - 1} "
                f"and y from 0 to {self.height - 1}."
            )
        if not self.passable[y * self.width + x]:
            above = max(row for row in self.lines if row <= y)
            raise InputError(
                f"Line {self.lines[above] + y - above}: the {name} {x},{y} is on a wall."
            )
        return y * self.width + x


def read_picture(text: str) -> Picture:
    is_drawing = drawings.is_drawing(text)
    lines = Lines(drawings.to_kata(text) if is_drawing else text)
    # Titles may stand above a map's header, which itself looks like more of them.
    for line in lines:
        if _heading(line):
            return _read_map(line, lines)
        if not reading.is_title(line, KATA):
            lines.put_back()
            return _read_rows(Picture(is_map=False, is_drawing=is_drawing), lines, KATA)
    raise reading.no_rows(KATA)


def _heading(line: Line) -> tuple[str, str] | None:
    words = line.text[:100].lower().replace(",", " ").replace(";", " ").split()
    return (words[0], words[1]) if len(words) == 2 and words[0] in _HEADINGS else None


def _read_map(first: Line, lines: Lines) -> Picture:
    header = {}
    for line in chain([first], lines):
        if line.text.lower() == "map":
            break
        if not (heading := _heading(line)):
            raise line.error("a map's header has lines for type, height and width, and then map.")
        header[heading[0]] = reading.whole_number(heading[1])
    height, width = header.get("height"), header.get("width")
    if not height or not width:
        raise first.error("this header should give a height and a width, both at least 1.")
    check_size(width, height, f"Line {first.number}: this map")
    picture = _read_rows(Picture(is_map=True, width=width), lines, MOVING_AI)
    if (found := picture.height) != height:
        raise first.error(f"this header promises {count(height, 'row')}, but the map has {found}.")
    return picture


def _read_rows(picture: Picture, lines: Lines, alphabet: Alphabet) -> Picture:
    gap = None
    for rows in reading.rows(lines, alphabet, picture.width or None):
        picture.width = rows.width
        if gap != (gap := rows.line - picture.height):
            picture.lines[picture.height] = rows.line
        if not picture.is_map:
            _note_ends(picture, rows)
        picture.passable += rows.cells.translate(PASSABLE)
    return picture


def _note_ends(picture: Picture, rows: Rows) -> None:
    for found in re.finditer(b"[SEse]", rows.cells):
        letter = found[0].upper().decode()
        y, x = divmod(found.start(), rows.width)
        if (name := _ENDS[letter]) in picture.ends:
            mark = name if picture.is_drawing else letter
            raise InputError(
                f"Line {rows.line + y}: here is a second {mark}, but a maze has only one {name}."
            )
        picture.ends[name] = x, picture.height + y
