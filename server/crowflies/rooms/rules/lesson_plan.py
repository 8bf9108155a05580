"""A room's lesson: attaching one, setting it as homework, and making one out of past rounds."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from crowflies.errors import ConflictError
from crowflies.rooms import lessons
from crowflies.rooms.lessons import Lesson, LessonBoard
from crowflies.rooms.records import Assignment, LessonPlan, Record, Round
from crowflies.rooms.room import Room
from crowflies.rooms.rules import assignments
from crowflies.rooms.rules.assignments import Solved


def attach(room: Room, lesson: Lesson | None) -> list[Record]:
    """A room with no title takes its lesson's."""
    records: list[Record] = [LessonPlan(lesson, after_round=len(room.rounds))]
    if lesson and not room.settings.title:
        title = re.sub(r"[\x00-\x1f]+", " ", lesson.title).strip()
        records.append(replace(room.settings, title=title))
    return records


def attached(room: Room) -> Lesson:
    if room.plan.lesson is None:
        raise ConflictError("Choose a lesson for this room first.")
    return room.plan.lesson


def start_class(room: Room, now: float, class_: Assignment) -> list[Record]:
    """The next live rounds belong to this class, and its boards are the room's lesson."""
    boards = list(class_.boards)
    lesson = Lesson(title=class_.title, notes=class_.notes, boards=boards) if boards else None
    return [
        replace(class_, started_at=now),
        *assignments.close_live_round(room, now),
        *attach(room, lesson),
    ]


def homework(room: Room, now: float) -> Assignment | None:
    """The homework that was set from a lesson and is still open, or else from this lesson."""
    for assignment in reversed(room.started()):
        if assignment.homework and not assignment.standalone:
            first = room.rounds_of(assignment)[0]
            is_this_lesson = room.plan.lesson and first.number > room.plan.after_round
            if first.status(now) != "closed" or is_this_lesson:
                return assignment
    return None


def set_homework(room: Room, now: float, deadline: float, boards: Sequence[Solved]) -> list[Record]:
    """Open the lesson's boards until the deadline. Once they are set, only the deadline moves."""
    if assignment := homework(room, now):
        return assignments.move_deadline(room, now, assignment, deadline)
    if not boards:
        raise ConflictError("The homework has ended, and its answers have been shown.")
    return _as_homework(room, now, attached(room), deadline, boards)


def attach_as_homework(
    room: Room, now: float, lesson: Lesson, deadline: float, boards: Sequence[Solved]
) -> list[Record]:
    """One change, so that a deadline which is refused leaves the old lesson in place."""
    earlier = homework(room, now)
    if earlier and now < (room.deadline(earlier) or 0):
        raise ConflictError("Homework is open in this room. Add the next one as an assignment.")
    return [*attach(room, lesson), *_as_homework(room, now, lesson, deadline, boards)]


def boards_of(room: Room, assignment: Assignment) -> list[LessonBoard]:
    """What it would take to set this assignment again, written as in a lesson's file."""
    setups = assignment.boards or map(_played, room.rounds_of(assignment))
    return [replace(it, puzzle=None, level=None) if it.link else it for it in setups]


def as_lesson(room: Room) -> str:
    if not room.rounds:
        raise ConflictError("This room has had no rounds to save yet.")
    boards = [_played(round_) for round_ in room.rounds_in_order()]
    notes = room.plan.lesson.notes if room.plan.lesson else ""
    return lessons.write(Lesson(title=room.heading(), notes=notes, boards=boards))


def _played(round_: Round) -> LessonBoard:
    if round_.setup.personal:
        return round_.setup
    return replace(round_.setup, link=round_.board_id, puzzle=None, level=None)


def _as_homework(
    room: Room, now: float, lesson: Lesson, deadline: float, boards: Sequence[Solved]
) -> list[Record]:
    assignment = assignments.new(
        room, title=lesson.title, notes=lesson.notes, homework=True, boards=tuple(lesson.boards)
    )
    opened = assignments.open_homework(room, now, assignment, deadline, boards)
    return [*assignments.close_live_round(room, now), *opened]
