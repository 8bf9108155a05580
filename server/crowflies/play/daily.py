"""The daily board, which depends on the date alone."""

from datetime import date

from crowflies.play.boards import BoardRequest
from crowflies.puzzles.registry import NAMES


def request_for(day: date) -> BoardRequest:
    puzzle = NAMES[day.toordinal() % len(NAMES)]
    is_weekend = day.isoweekday() >= 6
    return BoardRequest(puzzle, "hard" if is_weekend else "medium", str(day))
