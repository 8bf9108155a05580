"""What a puzzle is: one table of functions, which the rest of the game calls blindly.

A route is a list of stops. A stop is a point's index, or a grid's `(x, y)` cell.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any, Generic, Literal, Protocol, Self, TypeVar, get_args

from msgspec import Struct

from crowflies.algorithms.solution import Progress, Solution, Stop
from crowflies.formats.understood import Choices, Understood
from crowflies.puzzles.exercise import Exercise
from crowflies.puzzles.labels.lettering import Labels
from crowflies.puzzles.replay import Replay

Level = Literal["easy", "medium", "hard", "expert"]
LEVELS: tuple[Level, ...] = get_args(Level)

# A board's link carries its packed bytes, and a request line must stay under 8 KB.
MAX_PACKED_BYTES = 5600
DAMAGED = "This board's link is damaged or incomplete. Check that all of it was copied."

_NINTHS = (
    ("top left", "top", "top right"),
    ("left", "middle", "right"),
    ("bottom left", "bottom", "bottom right"),
)


class Board(Struct, frozen=True, kw_only=True):
    """All that a player sees of a board. It never holds the answer."""

    puzzle: str
    width: float
    height: float
    # None on a board that was imported or drawn in the editor.
    level: Level | None = None

    def walk(self, route: Sequence[Stop]) -> Sequence[Stop]:
        """The stops as they are passed. A round trip passes its first again, at the end."""
        return route

    def legs(self, route: Sequence[Stop]) -> list[tuple[Stop, Stop]]:
        return list(pairwise(self.walk(route)))


B = TypeVar("B", bound=Board)
B_co = TypeVar("B_co", bound=Board, covariant=True)


class TextReader(Protocol[B_co]):
    """Reads a board as the user chose, and notes in `understood` how it did."""

    def __call__(
        self, text: str, choices: Choices = ..., understood: Understood | None = None
    ) -> B_co: ...


class Region(Struct, frozen=True):
    """A rectangle in the board's coordinates, from its top left corner."""

    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, positions: Iterable[tuple[float, float]], margin: float) -> Self:
        """The smallest rectangle that holds the positions with a margin on every side."""
        xs, ys = zip(*positions, strict=True)
        left, top = min(xs) - margin, min(ys) - margin
        return cls(left, top, max(xs) + margin - left, max(ys) + margin - top)

    def in_words(self, board: Board) -> str:
        """Where it lies, to follow "near the": "top left", "middle" and so on."""
        across = (self.x + self.width / 2) * 3 / board.width
        down = (self.y + self.height / 2) * 3 / board.height
        row, column = (min(2, max(0, int(thirds))) for thirds in (down, across))
        return _NINTHS[row][column]


@dataclass(frozen=True)
class Remark:
    """A sentence for the player, and the part of the board that it is about."""

    message: str
    region: Region | None


@dataclass(frozen=True)
class Repair(Generic[Stop]):
    message: str
    route: list[Stop]


@dataclass(frozen=True)
class Dimension:
    """One number of a custom size. Where `default` is None, the generator picks it."""

    name: str
    label: str
    least: int
    most: int
    default: int | None


@dataclass(frozen=True)
class Charges(Generic[B]):
    """How a puzzle takes charges. Its boards have the field `charges`."""

    most: int
    # What one opens, to follow "a".
    opens: str
    # As the puzzle's own `generate`, for a board that needs this many charges.
    generate: Callable[[Level, int, Mapping[str, int], int], B]


class PrintedTable(Struct, frozen=True):
    caption: str
    headings: list[str]
    rows: list[list[str]]


class Worksheet(Struct, frozen=True):
    # SVG elements in the board's coordinates, with no text too small to print.
    sketch: str
    # The rules that a screen enforces by itself, and where the ends are.
    notes: str = ""
    # What the picture has no room to say.
    table: PrintedTable | None = None
    # How many boxes to leave for the order of the stops. With none, a length is asked for.
    boxes: int = 0


@dataclass(frozen=True, kw_only=True)
class Puzzle(Generic[B, Stop]):
    name: str
    title: str
    # One line that tells a newcomer what to do.
    instruction: str
    # What a length is counted in, such as "steps". Empty where it has no unit.
    unit: str
    board_type: type[B]
    stop_type: Any

    # Making boards. `size` is empty, or holds `dimensions` already checked against their ranges.
    dimensions: Sequence[Dimension]
    generate: Callable[[Level, int, Mapping[str, int]], B]
    # A board of the cities on a built-in map, from the map's name, a level and a seed.
    on_map: Callable[[str, Level, int], B] | None = None
    # Where the editor's fields call for a subclass of `board_type`, this gives it.
    subtype_for: Callable[[Mapping[str, Any]], type[B] | None] = lambda fields: None
    charges: Charges[B] | None = None
    # Raises InputError for a board, from a link or the editor, that cannot be played, or that
    # packs to more than MAX_PACKED_BYTES.
    validate: Callable[[B], None]

    # Formats. `pack` leaves out the level, and what it has written `unpack` must read for good.
    from_text: TextReader[B]
    to_text: Callable[[B], str]
    pack: Callable[[B], bytes]
    unpack: Callable[[bytes], B]

    # Pictures. A sketch is SVG elements in the board's coordinates.
    sketch: Callable[[B], str]
    # What lies under the sketch, and under an answer's line.
    ground: Callable[[B], str] = lambda board: ""
    worksheet: Callable[[B], Worksheet]
    labels: Callable[[B], Labels] = lambda board: Labels()
    position: Callable[[B, Stop], tuple[float, float]]

    # Rules. `fault` takes any well-typed route; `length` takes one without a fault.
    # Where a board may have no route, the empty route has no fault, and its length is -1.
    fault: Callable[[B, Sequence[Stop]], Remark | None]
    length: Callable[[B, Sequence[Stop]], float]
    # The second argument is a time limit in seconds.
    solve: Callable[[B, float, Progress], Solution[Stop]]
    # True where a solve may take seconds, so that it waits apart from the quick ones.
    is_slow: Callable[[B], bool] = lambda board: False

    # Hints take any well-typed route (empty, unfinished or faulty) and the best solution.
    locate: Callable[[B, Sequence[Stop], Solution[Stop]], Remark]
    repair: Callable[[B, Sequence[Stop], Solution[Stop]], Repair[Stop]]
    # The legs to blame for a valid route that is longer than the best.
    mistakes: Callable[[B, Sequence[Stop], Solution[Stop]], list[tuple[Stop, Stop]]]

    replays: Mapping[str, Replay[B, Stop]]
    # Quick heuristics to measure a player against, named as their replays are.
    # The first is ranked in a class's standings.
    rivals: Mapping[str, Callable[[B], list[Stop]]] = field(default_factory=dict)
    # Algorithms that a student can carry out, to be marked step by step.
    exercises: Mapping[str, Exercise[B, Any]] = field(default_factory=dict)


AnyPuzzle = Puzzle[Any, Any]
