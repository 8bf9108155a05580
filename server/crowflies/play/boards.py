"""Making a board: from a seed, from its text form, or from the editor's fields."""

import secrets
import zlib
from collections.abc import Mapping
from typing import Any

import msgspec

from crowflies.errors import InputError
from crowflies.formats.text import decode
from crowflies.formats.understood import NO_CHOICES, Choices, Understood
from crowflies.play import exercises
from crowflies.puzzles import registry
from crowflies.puzzles.protocol import AnyPuzzle, Board, Level
from crowflies.puzzles.wrong_kind import naming_the_kind
from crowflies.validation import plain_words


class BoardRequest(msgspec.Struct, frozen=True):
    puzzle: str
    level: Level = "medium"
    seed: int | str | None = None
    size: dict[str, int] = {}
    text: str | None = None
    board: dict[str, Any] | None = None
    map: str | None = None
    charges: int = 0
    exercise: str | None = None


def make(request: BoardRequest) -> Board:
    if request.exercise is not None:
        return _for_exercise(request.exercise, request)
    if request.map is not None:
        return with_charges(_on_map(request.map, request), request.charges)
    if request.text is not None:
        return with_charges(from_text(request.puzzle, request.text), request.charges)
    if request.board is not None:
        return with_charges(from_fields(request.puzzle, request.board), request.charges)
    return generate(request.puzzle, request.level, request.seed, request.size, request.charges)


def generate(
    name: str, level: Level, seed: int | str | None, size: Mapping[str, int], charges: int = 0
) -> Board:
    puzzle, number = registry.puzzle(name), _seed_number(seed)
    check_charges(name, charges)
    board: Board = (
        puzzle.charges.generate(level, number, _whole_size(puzzle, size), charges)
        if charges and puzzle.charges
        else puzzle.generate(level, number, _whole_size(puzzle, size))
    )
    # A board of another size earns no level's stars.
    return msgspec.structs.replace(board, level=None if size else level)


def check_charges(name: str, charges: int) -> None:
    taken = registry.puzzle(name).charges
    if charges and not taken:
        raise InputError(f"The {name} puzzle has no charges. They are for a maze or a minefield.")
    if taken and not 0 <= charges <= taken.most:
        raise InputError(f"`charges` must be from 0 to {taken.most}.")


def with_charges(board: Board, charges: int) -> Board:
    """The same cells with this many charges. With 0, the board keeps any that it has."""
    check_charges(board.puzzle, charges)
    if charges in (0, charges_of(board)):
        return board
    return msgspec.structs.replace(board, charges=charges, level=None)


def charges_of(board: Board) -> int:
    return getattr(board, "charges", 0)


def from_text(name: str, text: str) -> Board:
    return read(name, text)[0]


def read(name: str, file: bytes | str, choices: Choices = NO_CHOICES) -> tuple[Board, Understood]:
    """The board in a file, and how it was read."""
    puzzle, understood = registry.puzzle(name), Understood()
    text = decode(file) if isinstance(file, bytes) else file
    with naming_the_kind(name, text):
        board: Board = puzzle.from_text(text, choices, understood)
    puzzle.validate(board)
    return board, understood


def from_fields(name: str, fields: Mapping[str, Any]) -> Board:
    puzzle = registry.puzzle(name)
    board_type = puzzle.subtype_for(fields) or puzzle.board_type
    try:
        board: Board = msgspec.convert({**fields, "puzzle": name, "level": None}, board_type)
    except msgspec.ValidationError as error:
        raise InputError(f"The board is malformed. {plain_words(error)}") from None
    puzzle.validate(board)
    return board


def _on_map(name: str, request: BoardRequest) -> Board:
    puzzle = registry.puzzle(request.puzzle)
    if puzzle.on_map is None:
        raise InputError(f"The {puzzle.name} puzzle is not played on maps of real places.")
    if request.size or request.text is not None or request.board is not None:
        raise InputError("A `map` goes with a `level`, and not with a `size`, `text` or `board`.")
    board: Board = puzzle.on_map(name, request.level, _seed_number(request.seed))
    return msgspec.structs.replace(board, level=request.level)


def _for_exercise(algorithm: str, request: BoardRequest) -> Board:
    if request != BoardRequest(request.puzzle, request.level, request.seed, exercise=algorithm):
        raise InputError(
            "An `exercise` makes a small board of its own, so it goes with no `size`, `text`, "
            "`board`, `map` or `charges`. Leave it out: steps are marked on other boards too."
        )
    return exercises.make_board(request.puzzle, algorithm, _seed_number(request.seed))


def _seed_number(seed: int | str | None) -> int:
    if seed is None:
        return secrets.randbits(48)
    text = str(seed)
    # The command line passes digits as text, and they must name the same board as the number.
    if text.isascii() and text.isdigit() and len(text) < 20:
        return int(text)
    return zlib.crc32(text.encode(errors="replace"))


def _whole_size(puzzle: AnyPuzzle, size: Mapping[str, int]) -> dict[str, int]:
    if not size:
        return {}
    known = {dimension.name: dimension for dimension in puzzle.dimensions}
    for name, value in size.items():
        if name not in known:
            raise InputError(f"The size of this puzzle is given by {' and '.join(known)}.")
        least, most = known[name].least, known[name].most
        if not least <= value <= most:
            raise InputError(f"{known[name].label} must be from {least} to {most}.")
    defaults = {name: each.default for name, each in known.items() if each.default is not None}
    return {**defaults, **size}
