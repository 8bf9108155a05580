"""Getting boards ready to be rounds, one at a time or from a lesson, and rounds into a lesson."""

import re
from collections.abc import Sequence
from contextlib import suppress

from msgspec.structs import replace

from crowflies.errors import ConflictError, InputError, NotFoundError, RefusalError
from crowflies.play import ids
from crowflies.play.boards import BoardRequest
from crowflies.play.solving.workers import Workers
from crowflies.puzzles import registry
from crowflies.rooms import lessons
from crowflies.rooms.lessons import Lesson, LessonBoard
from crowflies.rooms.records import Plan, Record
from crowflies.rooms.room import Room
from crowflies.rooms.rules.rounds import Solved, check_replay, open_homework, set_homework


def warm_up(workers: Workers) -> None:
    """Have workers started and the puzzles loaded, so that the first round waits for neither."""
    with suppress(RefusalError):
        for name in registry.NAMES:
            ids.encode(workers.make_board(BoardRequest(name, "easy")))
        workers.warm()


def solve(workers: Workers, setup: LessonBoard, lesson_board: int | None = None) -> Solved:
    """The answer is stored with the round, so that no student's route waits for a solver."""
    board = setup.board(workers.make_board)
    check_replay(board, setup.replay)
    best = workers.solution(board)
    if not best.proven:
        raise InputError("This board is too hard to prove in time, so a class cannot be scored.")
    return Solved(ids.encode(board), best, setup.settings_for(board), lesson_board)


def solve_lesson_board(workers: Workers, room: Room, number: int) -> Solved:
    boards = attached(room).boards
    if not 1 <= number <= len(boards):
        raise NotFoundError("The lesson has no such board.")
    return solve(workers, boards[number - 1], number)


def solve_homework(workers: Workers, lesson: Lesson) -> list[Solved]:
    return [
        solve(workers, replace(setup, timer=None, speed=False), number)
        for number, setup in enumerate(lesson.boards, 1)
    ]


def shipped(name: str) -> Lesson:
    if name not in lessons.shipped():
        raise NotFoundError("There is no lesson with that name.")
    return lessons.shipped()[name]


def attach(room: Room, lesson: Lesson | None) -> list[Record]:
    """A room with no title takes its lesson's."""
    records: list[Record] = [Plan(lesson, after_round=len(room.rounds))]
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
        for _, round_ in sorted(room.rounds.items())
    ]
    notes = room.plan.lesson.notes if room.plan.lesson else ""
    return lessons.write(Lesson(title=room.heading(), notes=notes, boards=boards))


def attached(room: Room) -> Lesson:
    if room.plan.lesson is None:
        raise ConflictError("Choose a lesson for this room first.")
    return room.plan.lesson
