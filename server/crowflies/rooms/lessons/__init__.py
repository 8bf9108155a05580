"""Lessons: boards in order, each with its settings, a question and a replay, kept as TOML."""

from crowflies.rooms.lessons.files import (
    board_from_table,
    from_table,
    pinned,
    read,
    shipped,
    shipped_lesson,
    to_table,
    write,
)
from crowflies.rooms.lessons.schema import Lesson, LessonBoard

__all__ = [
    "Lesson",
    "LessonBoard",
    "board_from_table",
    "from_table",
    "pinned",
    "read",
    "shipped",
    "shipped_lesson",
    "to_table",
    "write",
]
