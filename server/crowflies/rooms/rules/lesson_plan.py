"""A room's lesson: attaching one, and making one out of the rounds that were played."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from crowflies.errors import ConflictError
from crowflies.rooms import lessons
from crowflies.rooms.lessons import Lesson
from crowflies.rooms.records import LessonPlan, Record
from crowflies.rooms.room import Room
from crowflies.rooms.rules.rounds import Solved, open_homework, set_homework


def attach(room: Room, lesson: Lesson | None) -> list[Record]:
    """A room with no title takes its lesson's."""
    records: list[Record] = [LessonPlan(lesson, after_round=len(room.rounds))]
    if lesson and not room.settings.title:
        title = re.sub(r"[\x00-\x1f]+", " ", lesson.title).strip()
        records.append(replace(room.settings, title=title))
    return records


def attach_as_homework(
    room: Room, now: float, lesson: Lesson, deadline: float, boards: Sequence[Solved]
) -> list[Record]:
    """One change, so that a deadline which is refused leaves the old lesson in place."""
    if open_homework(room, now):
        raise ConflictError("Homework is open in this room. End it first, or make another room.")
    return [*attach(room, lesson), *set_homework(room, now, deadline, boards)]


def as_lesson(room: Room) -> str:
    if not room.rounds:
        raise ConflictError("This room has had no rounds to save yet.")
    boards = [
        replace(round_.setup, link=round_.board_id, puzzle=None, level=None)
        for round_ in room.rounds_in_order()
    ]
    notes = room.plan.lesson.notes if room.plan.lesson else ""
    return lessons.write(Lesson(title=room.heading(), notes=notes, boards=boards))


def attached(room: Room) -> Lesson:
    if room.plan.lesson is None:
        raise ConflictError("Choose a lesson for this room first.")
    return room.plan.lesson
