"""Making and solving the board of a round, or those of a lesson, before any is opened."""

from collections.abc import Sequence
from contextlib import suppress

from msgspec.structs import replace

from crowflies.errors import InputError, NotFoundError, RefusalError
from crowflies.play import ids
from crowflies.play.boards import BoardRequest
from crowflies.play.boards import read as read_board
from crowflies.play.solving.workers import Workers
from crowflies.puzzles import registry
from crowflies.rooms import lessons, marking
from crowflies.rooms.lessons import Lesson, LessonBoard
from crowflies.rooms.room import Room
from crowflies.rooms.rules.assignments import Solved
from crowflies.rooms.rules.lesson_plan import attached
from crowflies.rooms.rules.rounds import check_replay


def warm_up(workers: Workers) -> None:
    """Have workers started and the puzzles loaded, so that the first round waits for neither."""
    with suppress(RefusalError):
        for name in registry.NAMES:
            ids.encode(workers.make_board(BoardRequest(name, "easy")))
        workers.warm()


def solve(workers: Workers, setup: LessonBoard, lesson_board: int | None = None) -> Solved:
    """The answer is stored with the round, so that no student's route waits for a solver."""
    board = setup.board(workers.make_board)
    setup.check_fields(board.puzzle)
    check_replay(board, setup.replay)
    if setup.exercise is not None:
        marking.check_fit(workers, ids.encode(board), setup.exercise)
    best = workers.solution(board)
    if not best.proven:
        raise InputError("This board is too hard to prove in time, so a class cannot be scored.")
    return Solved(ids.encode(board), best, setup.settings_for(board), lesson_board)


def solve_lesson_board(workers: Workers, room: Room, number: int) -> Solved:
    boards = attached(room).boards
    if not 1 <= number <= len(boards):
        raise NotFoundError("The lesson has no such board.")
    return solve(workers, replace(boards[number - 1], personal=False), number)


def solve_homework(workers: Workers, boards: Sequence[LessonBoard]) -> list[Solved]:
    return [
        solve(workers, replace(setup, timer=None, speed=False), number)
        for number, setup in enumerate(boards, 1)
    ]


def pinned(workers: Workers, lesson: Lesson) -> Lesson:
    lesson = lessons.pinned(
        lesson, workers.make_board, lambda puzzle, text: workers.read_file(read_board, puzzle, text)
    )
    for number, setup in enumerate(lesson.boards, 1):
        try:
            if setup.link is not None and setup.exercise is not None:
                marking.check_fit(workers, setup.link, setup.exercise)
        except InputError as error:
            raise InputError(f"Board {number}: {error}") from None
    return lesson
