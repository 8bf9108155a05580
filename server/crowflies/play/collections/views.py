"""What the pages are told of the journey and the dailies, so that they need to ask nothing."""

from datetime import UTC, datetime, timedelta
from typing import Any

from crowflies.play import ids
from crowflies.play.collections import dailies
from crowflies.play.collections.journey import chapters
from crowflies.play.views import board_view
from crowflies.puzzles.protocol import Board

# A player's day is within one of the server's, and a page may be kept for a few days more.
_DAYS_NEAR = range(-1, 5)


def standing_view(board: Board) -> dict[str, Any] | None:
    """Where a board stands in the journey or among the dailies, however it was opened."""
    return _in_journey(ids.encode(board)) or _among_dailies(board)


def journey_view() -> dict[str, Any]:
    return {
        "chapters": [
            {
                "name": chapter.name,
                "title": chapter.title,
                "idea": chapter.idea,
                "boards": [board.id for board in chapter.boards],
            }
            for chapter in chapters()
        ],
        "first": board_view(ids.decode(chapters()[0].boards[0].id)),
    }


def dailies_view() -> dict[str, str]:
    """The ids of the boards of the days around this one, by date."""
    today = datetime.now(UTC).date()
    days = (today + timedelta(later) for later in _DAYS_NEAR)
    return {day.isoformat(): ids.encode(dailies.board_on(day)) for day in days}


def _in_journey(board_id: str) -> dict[str, Any] | None:
    number = 0
    for chapter in chapters():
        for place, board in enumerate(chapter.boards, 1):
            number += 1
            if board.id == board_id:
                return {
                    "kind": "journey",
                    "title": f"{chapter.title} · {place} of {len(chapter.boards)}",
                    "number": number,
                    "tip": board.tip,
                    "chapter": chapter.name,
                    "next": chapter.boards[place].id if place < len(chapter.boards) else None,
                }
    return None


def _among_dailies(board: Board) -> dict[str, Any] | None:
    if (day := dailies.first_day_of(board)) is None:
        return None
    return {
        "kind": "daily",
        "title": f"Daily {dailies.number_of(day)}",
        "date": day.isoformat(),
        "period": dailies.period() if day >= dailies.FIRST_MONDAY else None,
    }
