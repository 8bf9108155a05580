"""A room's assignments: making them, opening their rounds, and moving their deadlines."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace

from crowflies.algorithms.solution import Solution
from crowflies.errors import ConflictError, InputError
from crowflies.rooms.lessons import LessonBoard
from crowflies.rooms.records import CLASS_SECONDS, Assignment, Record, Round
from crowflies.rooms.room import Room

MAX_ROUNDS = 2000
MAX_ASSIGNMENTS = 500


@dataclass(frozen=True)
class Solved:
    """A board that is ready to be a round."""

    board_id: str
    best: Solution[Any]
    setup: LessonBoard
    lesson_board: int | None = None


def new(room: Room, **fields: Any) -> Assignment:
    if len(room.assignments) >= MAX_ASSIGNMENTS:
        raise ConflictError(
            f"A room holds at most {MAX_ASSIGNMENTS} assignments. Please make a new one."
        )
    return _with_boards(Assignment(id=len(room.assignments) + 1, **fields))


def open_round(room: Room, now: float, solved: Solved, *, term: bool = False) -> list[Record]:
    """Open a live round in the class that is going on, or in a new one.

    In a `term`, each class has standings of its own, and its rounds end with it.
    """
    class_ = current_class(room, now) or _new_class(room, now, solved, term=term)
    timer = solved.setup.timer
    opened = _rounds(room, now, class_, [solved], None if timer is None else now + timer)
    if term or class_.standalone:
        opened = [replace(it, ends_at=now + CLASS_SECONDS) for it in opened]
    return [class_, *close_live_round(room, now), *opened]


def current_class(room: Room, now: float) -> Assignment | None:
    if not (classes := _classes(room)):
        return None
    latest = max(classes, key=lambda it: (it.started_at, it.id))
    rounds = room.rounds_of(latest)
    is_over = rounds and now - rounds[-1].started_at > CLASS_SECONDS
    return None if is_over else latest


def close_live_round(room: Room, now: float) -> list[Record]:
    live = [it for it in room.rounds.values() if not it.homework]
    unfinished = [it for it in live if not it.closed or it.is_collecting(now)]
    return [round_.stopped(now, closed=True).collected(now) for round_ in unfinished]


def open_homework(
    room: Room, now: float, homework: Assignment, deadline: float, boards: Sequence[Solved]
) -> list[Record]:
    if deadline <= now:
        raise InputError("That deadline has already passed.")
    started = replace(homework, started_at=now, boards=())
    return [started, *_rounds(room, now, started, boards, deadline)]


def draft(room: Room, assignment_id: int) -> Assignment:
    assignment = room.assignment(assignment_id)
    if assignment.started_at is not None:
        raise ConflictError("This assignment has been opened already.")
    return assignment


def edit(
    room: Room, now: float, assignment_id: int, changes: dict[str, Any], deadline: float | None
) -> list[Record]:
    assignment = room.assignment(assignment_id)
    if "boards" in changes:
        _with_boards(replace(draft(room, assignment_id), boards=changes["boards"]))
    if deadline is None:
        return [replace(assignment, **changes), *as_seen(room, now, assignment)]
    return [replace(assignment, **changes), *move_deadline(room, now, assignment, deadline)]


def move_deadline(room: Room, now: float, homework: Assignment, deadline: float) -> list[Record]:
    """A time to come reopens it if it has closed, and a time in the past closes it."""
    check_has_deadline(room, homework)
    rounds = as_seen(room, now, homework)
    if deadline <= now:
        return [round_.stopped(now, closed=True) for round_ in rounds]
    return [replace(round_.due_at(deadline), stage=None, watching=None) for round_ in rounds]


def delete(room: Room, assignment_id: int) -> list[Record]:
    assignment = room.assignment(assignment_id)
    if room.rounds_of(assignment):
        raise ConflictError("This assignment may hold students' work. Drop it from the grades.")
    return [replace(assignment, deleted=True, boards=(), notes="")]


def as_seen(room: Room, now: float, assignment: Assignment) -> list[Round]:
    """A homework's rounds. It reveals itself by the clock, so what may hide it again notes that."""
    rounds = room.rounds_of(assignment) if assignment.homework else []
    return [replace(it, optimum_shown=room.has_shown_optimum(it, now)) for it in rounds]


def check_has_deadline(room: Room, assignment: Assignment) -> None:
    if not assignment.homework:
        raise ConflictError("A live class has no deadline.")
    if room.deadline(assignment) is None:
        raise ConflictError("This homework is a draft. It gets its deadline when you open it.")


def _classes(room: Room) -> list[Assignment]:
    live = (it for it in room.assignments.values() if not it.homework and not it.deleted)
    return [it for it in live if it.started_at is not None]


def _new_class(room: Room, now: float, first: Solved, *, term: bool) -> Assignment:
    number, lesson = len(_classes(room)) + 1, room.plan.lesson
    if lesson and first.lesson_board:
        title, notes = lesson.title, lesson.notes
    else:
        title, notes = f"Class {number}", ""
    return new(room, title=title, notes=notes, standalone=term and number > 1, started_at=now)


def _rounds(
    room: Room, now: float, assignment: Assignment, boards: Sequence[Solved], deadline: float | None
) -> list[Round]:
    if len(room.rounds) + len(boards) > MAX_ROUNDS:
        raise ConflictError(f"A room holds at most {MAX_ROUNDS:,} rounds. Please make a new one.")
    return [
        Round(
            number=number,
            assignment=assignment.id,
            board_id=solved.board_id,
            best=solved.best,
            setup=solved.setup,
            lesson_board=solved.lesson_board,
            homework=assignment.homework,
            started_at=now,
            deadline=deadline,
        )
        for number, solved in enumerate(boards, len(room.rounds) + 1)
    ]


def _with_boards(assignment: Assignment) -> Assignment:
    if assignment.homework and not assignment.boards:
        raise InputError("Homework needs at least one board.")
    return assignment
