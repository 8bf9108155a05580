"""Each day's board. It is read from a list, so no change to a generator can alter it.

The list holds whole weeks. At its end it begins again, mirrored, and after the fourth way to
mirror it the same boards return. Days before the first follow the same rule backwards.
"""

from datetime import date, timedelta
from functools import cache
from importlib.resources import files
from typing import Any

from msgspec.structs import replace

from crowflies.play import ids
from crowflies.puzzles.protocol import Board

FIRST_DAY = date(2026, 12, 25)
# The days before the list begins keep the boards that version 1.0.0 gave them.
_EARLY_DAYS = 3
FIRST_MONDAY = FIRST_DAY + timedelta(_EARLY_DAYS)
# Whether each pass through the list swaps left for right, and top for bottom.
_MIRRORS = ((False, False), (True, False), (False, True), (True, True))
# No daily board's id is this long, however it is mirrored.
_LONGEST_ID = 400


def board_on(day: date) -> Board:
    if FIRST_DAY <= day < FIRST_MONDAY:
        return ids.decode(early_ids()[(day - FIRST_DAY).days])
    passes, place = divmod((day - FIRST_MONDAY).days % period(), len(_weeks()))
    return _mirrored(ids.decode(_weeks()[place]), *_MIRRORS[passes])


def first_day_of(board: Board) -> date | None:
    """The first numbered day that has this board, if any has."""
    board_id = ids.encode(board)
    if board_id in early_ids():
        return FIRST_DAY + timedelta(early_ids().index(board_id))
    if board.level is None or len(board_id) > _LONGEST_ID:
        return None
    for passes, mirror in enumerate(_MIRRORS):
        # Mirroring twice gives the board back.
        if (listed := ids.encode(_mirrored(board, *mirror))) in _weeks():
            return FIRST_MONDAY + timedelta(passes * len(_weeks()) + _weeks().index(listed))
    return None


def period() -> int:
    """The days after which the same boards return."""
    return len(_MIRRORS) * len(_weeks())


def number_of(day: date) -> int:
    return (day - FIRST_DAY).days + 1


def early_ids() -> list[str]:
    return _stored()[:_EARLY_DAYS]


@cache
def _weeks() -> list[str]:
    return _stored()[_EARLY_DAYS:]


@cache
def _stored() -> list[str]:
    return (files(__package__) / "data" / "dailies.txt").read_text(encoding="utf-8").split()


def _mirrored(board: Board, across: bool, down: bool) -> Board:
    if rows := getattr(board, "rows", None):
        rows = tuple(row[::-1] if across else row for row in rows)
        return replace(board, rows=rows[::-1] if down else rows)
    listed: Any = getattr(board, "points", ())
    points = [
        (board.width - x if across else x, board.height - y if down else y) for x, y in listed
    ]
    return replace(board, points=type(listed)(points))
