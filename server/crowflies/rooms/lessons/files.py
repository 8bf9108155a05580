"""Reading and writing lesson files."""

import re
import tomllib
from collections.abc import Callable
from difflib import get_close_matches
from functools import cache
from importlib import resources
from typing import Any, TypeVar

import msgspec
import tomli_w
from msgspec.structs import replace

from crowflies.errors import InputError, NotFoundError
from crowflies.formats.text import decode
from crowflies.formats.understood import UnclearError, Understood
from crowflies.play import ids
from crowflies.play.boards import BoardRequest, check_charges, with_charges
from crowflies.play.boards import read as read_board
from crowflies.puzzles import registry
from crowflies.puzzles.points.places.maps import map_named
from crowflies.puzzles.protocol import LEVELS, Board
from crowflies.rooms.lessons.schema import FORMAT, MAX_BOARDS, MAX_NOTES_LENGTH, Lesson, LessonBoard
from crowflies.validation import plain_words

MAX_FILE_BYTES = 1_000_000

# In the order in which they are best taught.
_SHIPPED = ("breadth-first", "weights", "greedy", "round-trips")
_SOURCES = ({"link"}, {"puzzle", "text"}, {"puzzle", "level"}, {"puzzle", "level", "seed"})

S = TypeVar("S", bound=msgspec.Struct)


def read(file: bytes | str) -> Lesson:
    """The lesson in a file, with all checked but its boards' `text`, which `pinned` reads."""
    _refuse_large(file)
    table = _parse(decode(file) if isinstance(file, bytes) else file)
    if (version := table.pop("format", FORMAT)) != FORMAT:
        raise InputError(
            f"This lesson has `format = {version!r:.20}`, and this version of Crowflies reads only "
            f"`format = {FORMAT}`."
        )
    return from_table(table)


def from_table(table: dict[str, Any]) -> Lesson:
    """The lesson that a file's keys and values, or a JSON object's, describe."""
    boards = table.get("boards")
    if isinstance(boards, list) and len(boards) <= MAX_BOARDS:
        table["boards"] = [_board(number, board) for number, board in enumerate(boards, 1)]
    return _lesson(table)


def board_from_table(table: object) -> LessonBoard:
    board = _convert(table, LessonBoard)
    _check(board)
    return board


def to_table(lesson: Lesson) -> dict[str, Any]:
    """What `from_table` takes, in values that JavaScript can hold without rounding."""
    table: dict[str, Any] = msgspec.to_builtins(lesson)
    for board in table["boards"]:
        if isinstance(seed := board.get("seed"), int) and abs(seed) >= 2**53:
            board["seed"] = str(seed)  # A seed and its digits make the same board.
    return table


def pinned(
    lesson: Lesson,
    make: Callable[[BoardRequest], Board],
    read_text: Callable[[str, str], tuple[Board, Understood]] = read_board,
) -> Lesson:
    """With a link for each board that is the same every time.

    So the host can preview it, and it cannot fail in front of a class. Where reading a board's
    text left something out, the host's notes say so.
    """

    def pin(number: int, setup: LessonBoard) -> LessonBoard:
        if setup.link is None and setup.text is None and setup.seed is None:
            return setup
        try:
            if setup.puzzle is None or setup.text is None:
                board = setup.board(make)
            else:
                board, understood = read_text(setup.puzzle, setup.text)
                board, setup = with_charges(board, setup.charges), _with_report(setup, understood)
        except UnclearError as error:
            raise InputError(
                f"Board {number}: Its `text` is unclear. {error} To choose, import it in the "
                "editor, and give the board's `link` here."
            ) from None
        except InputError as error:
            raise InputError(f"Board {number}: Its `text` cannot be played. {error}") from None
        return replace(setup.settings_for(board), link=ids.encode(board))

    return replace(lesson, boards=[pin(*each) for each in enumerate(lesson.boards, 1)])


def write(lesson: Lesson) -> str:
    """The lesson's file. Raises InputError for one past the limits, which nobody could read."""
    fields = msgspec.to_builtins(lesson)
    _lesson(fields)
    # The library would put short boards on one line each, where they are hard to edit.
    boards = [f"\n[[boards]]\n{_dump(board)}" for board in fields.pop("boards")]
    text = _dump({"format": FORMAT, **fields}) + "".join(boards)
    _refuse_large(text.encode())
    return text


@cache
def shipped() -> dict[str, Lesson]:
    """The lessons that come with Crowflies, by a name that never changes."""
    folder = resources.files(__package__)
    return {name: read((folder / f"{name}.toml").read_text("utf-8")) for name in _SHIPPED}


def shipped_lesson(name: str) -> Lesson:
    if name not in shipped():
        raise NotFoundError("There is no lesson with that name.")
    return shipped()[name]


def _with_report(setup: LessonBoard, understood: Understood) -> LessonBoard:
    if not (understood.left_out or understood.warnings):
        return setup
    report = f"\n\nHow its text was read: {' '.join(understood.sentences())}"
    space = MAX_NOTES_LENGTH - len(setup.notes)
    return replace(setup, notes=(setup.notes + report[:space]).strip())


def _refuse_large(file: bytes | str) -> None:
    if len(file) > MAX_FILE_BYTES:
        raise InputError(f"A lesson file can be at most {MAX_FILE_BYTES // 10**6} MB.")


def _dump(fields: dict[str, Any]) -> str:
    return tomli_w.dumps(fields, multiline_strings=True)


def _parse(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text.removeprefix("\ufeff"))
    except RecursionError:
        raise InputError("The lesson's brackets are nested too deeply.") from None
    except ValueError as error:
        raise InputError(f"The lesson is not valid TOML: {error}.") from None


def _lesson(table: object) -> Lesson:
    try:
        return _convert(table, Lesson)
    except InputError as error:
        raise InputError(f"The lesson: {error}") from None


def _board(number: int, table: object) -> LessonBoard:
    try:
        return board_from_table(table)
    except InputError as error:
        raise InputError(f"Board {number}: {error}") from None


def _check(board: LessonBoard) -> None:
    given = {name for name in set().union(*_SOURCES) if getattr(board, name) is not None}
    if board.exercise is not None and not given & {"link", "text"}:
        given.add("level")
    if given not in _SOURCES:
        raise InputError(
            "Give a `link`, or a `puzzle` and its `text`, or a `puzzle` and a `level` with an "
            f"optional `seed`. This board has {' and '.join(sorted(given)) or 'none of these'}."
        )
    if board.personal and given != {"puzzle", "level"}:
        raise InputError(
            "A `personal` board is made for each student, so give only a `puzzle` and a `level`."
        )
    name = board.puzzle if board.link is None else ids.decode(board.link).puzzle
    puzzle = registry.puzzle(name or "")
    if board.map is not None and not (board.level and puzzle.on_map):
        raise InputError("A `map` goes with a line or a tour, and a `level`.")
    if board.map is not None:
        map_named(board.map)
    check_charges(puzzle.name, board.charges)
    board.check_fields(puzzle.name)
    if board.replay is not None and board.replay not in puzzle.replays:
        raise InputError(
            f"The {puzzle.name} puzzle has no replay called {board.replay[:40]!r}. "
            f"Choose {', '.join(puzzle.replays)}."
        )


def _convert(table: object, kind: type[S]) -> S:
    try:
        return msgspec.convert(table, kind)
    except msgspec.ValidationError as error:
        complaint, words = str(error), plain_words(error)
    if unknown := re.match("Object contains unknown field `(.*)`", complaint, re.DOTALL):
        keys = kind.__struct_fields__
        likely = get_close_matches(unknown[1][:40].lower(), keys, n=1)
        advice = f"Did you mean `{likely[0]}`?" if likely else f"The keys are {', '.join(keys)}."
        raise InputError(f"There is no key called `{unknown[1][:40]}`. {advice}")
    advice = f" Choose {', '.join(LEVELS)}." if words.startswith("`level`") else ""
    raise InputError(words + advice)
