"""Mazes as text: the kata's picture of 0, 1, S and E, and Moving AI's `.map`."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain

from crowflies.algorithms.grids.grid import Grid, Position, check_size
from crowflies.errors import InputError
from crowflies.puzzles.grids import reading
from crowflies.puzzles.grids.reading import Alphabet, Line
from crowflies.puzzles.grids.words import count

KATA = Alphabet(b"01SEse", "0 for open ground, 1 for a wall, S for the start or E for the end")
# Ground and swamp can be walked on. Trees, water and what is out of bounds cannot.
MOVING_AI = Alphabet(b".GS@OTW", "one of . G S for open ground, or of @ O T W for a wall")
PASSABLE = bytes(symbol in b"0SEse.G" for symbol in range(256))

_ENDS = {"S": "start", "E": "goal"}
_HEADINGS = ("type", "height", "width")


@dataclass
class Picture:
    is_map: bool
    width: int = 0
    passable: bytearray = field(default_factory=bytearray)
    # The line of the file that holds each row.
    lines: list[int] = field(default_factory=list)
    # Where the picture itself puts the "start" and the "goal".
    ends: dict[str, Position] = field(default_factory=dict)

    def grid(self, start: Position | None = None, goal: Position | None = None) -> Grid:
        """The maze between these ends, or else between its own."""
        starts, goals = [self._end("start", start)], [self._end("goal", goal)]
        return Grid(self.width, bytes(self.passable), starts, goals)

    def _end(self, name: str, given: Position | None) -> int:
        if (position := given or self.ends.get(name)) is None:
            letter = "" if self.is_map else f"mark it with {'S' if name == 'start' else 'E'}, or "
            raise InputError(
                f"Line {self.lines[0]}: the maze that begins here has no {name}: "
                f"{letter}give --{name} X,Y on the command line."
            )
        x, y = position
        if not (0 <= x < self.width and 0 <= y < len(self.lines)):
            raise InputError(
                f"The {name} {x},{y} is outside the maze, where x runs from 0 to {self.width - 1} "
                f"and y from 0 to {len(self.lines) - 1}."
            )
        if not self.passable[y * self.width + x]:
            raise InputError(f"Line {self.lines[y]}: the {name} {x},{y} is on a wall.")
        return y * self.width + x


def read_picture(text: str) -> Picture:
    lines = reading.Lines(text)
    # Titles may stand above a map's header, which itself looks like more of them.
    for line in lines:
        if _heading(line):
            return _read_map(line, lines)
        if not reading.is_title(line, KATA):
            return _read_rows(Picture(is_map=False), chain([line], lines), KATA)
    raise reading.no_rows(KATA)


def _heading(line: Line) -> tuple[str, str] | None:
    words = line.text[:100].lower().replace(",", " ").replace(";", " ").split()
    return (words[0], words[1]) if len(words) == 2 and words[0] in _HEADINGS else None


def _read_map(first: Line, lines: Iterator[Line]) -> Picture:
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
    if (found := len(picture.lines)) != height:
        raise first.error(f"this header promises {count(height, 'row')}, but the map has {found}.")
    return picture


def _read_rows(picture: Picture, lines: Iterable[Line], alphabet: Alphabet) -> Picture:
    for line, row in reading.rows(lines, alphabet, picture.width or None):
        if not picture.is_map:
            _note_ends(picture, line, row.upper().decode())
        picture.width = len(row)
        picture.passable += row.translate(PASSABLE)
        picture.lines.append(line.number)
    return picture


def _note_ends(picture: Picture, line: Line, row: str) -> None:
    for letter, name in _ENDS.items():
        if letter in row:
            if name in picture.ends or row.count(letter) > 1:
                raise line.error(f"here is a second {letter}, but a maze has only one {name}.")
            picture.ends[name] = row.index(letter), len(picture.lines)
