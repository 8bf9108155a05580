"""The rules of a round: opening it, its clock and its reveal."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace

from crowflies.algorithms.solution import Solution
from crowflies.errors import ConflictError, InputError
from crowflies.play import ids
from crowflies.puzzles import registry
from crowflies.puzzles.protocol import Board
from crowflies.rooms.lessons import LessonBoard
from crowflies.rooms.records import Record, Round, Stage, reaches
from crowflies.rooms.room import Room

MAX_ROUNDS = 200

CLOSED = "This round has closed."


@dataclass(frozen=True)
class Solved:
    """A board that is ready to be a round."""

    board_id: str
    best: Solution[Any]
    setup: LessonBoard
    lesson_board: int | None = None


def open_round(room: Room, now: float, solved: Solved) -> list[Record]:
    if open_homework(room, now):
        raise ConflictError("Homework is open in this room. End it before you open a round.")
    return _open(room, now, [solved], solved.setup.timer, homework=False)


def set_homework(room: Room, now: float, deadline: float, boards: Sequence[Solved]) -> list[Record]:
    """Open these boards until the deadline, or move the deadline of those that are open."""
    if rounds := open_homework(room, now):
        if deadline <= now:
            return [round_.stopped(now, closed=True) for round_ in rounds]
        return [replace(round_, deadline=deadline) for round_ in rounds]
    if not boards:
        raise ConflictError("The homework has ended, and its answers have been shown.")
    if deadline <= now:
        raise InputError("That deadline has already passed.")
    return _open(room, now, boards, deadline - now, homework=True)


def open_homework(room: Room, now: float) -> list[Round]:
    return [r for r in room.rounds.values() if r.homework and r.status(now) != "closed"]


def pause(room: Room, now: float, number: int) -> list[Record]:
    return [_unfinished(room, now, number).stopped(now, closed=False)]


def resume(room: Room, now: float, number: int) -> list[Record]:
    round_ = _unfinished(room, now, number)
    return [round_.running(now, round_.remaining(now))] if round_.status(now) == "paused" else []


def close(room: Room, now: float, number: int, after: float | None = None) -> list[Record]:
    """With `after`, it is a last call: the round runs for at most that many seconds more."""
    round_ = _hosted(room, now, number)
    if after is None or round_.status(now) == "closed":
        return [round_.stopped(now, closed=True)]
    return [round_.running(now, min(after, round_.remaining(now) or after))]


def extend(room: Room, now: float, number: int, seconds: float) -> list[Record]:
    round_ = _hosted(room, now, number)
    if round_.status(now) != "closed":
        return [replace(round_, deadline=(round_.deadline or round_.clock(now)) + seconds)]
    _check_reopens(room, round_)
    if round_.stage:
        raise ConflictError("The reveal has begun. Open a second attempt instead.")
    return [round_.running(now, seconds)]


def reveal(room: Room, now: float, number: int, stage: Stage) -> list[Record]:
    round_ = _hosted(room, now, number).stopped(now, closed=True)
    shown = round_.optimum_shown or reaches(stage, "optimum")
    return [replace(round_, stage=stage, optimum_shown=shown, watching=None)]


def watch(room: Room, now: float, number: int, algorithm: str | None) -> list[Record]:
    round_ = room.round(number)
    stage = round_.shown_stage(now)
    if stage is None or not reaches(stage, "optimum"):
        raise ConflictError("A replay gives the answer away. Reveal the shortest route first.")
    check_replay(ids.decode(round_.board_id), algorithm)
    return [replace(round_, watching=algorithm)]


def check_replay(board: Board, algorithm: str | None) -> None:
    replays = registry.puzzle(board.puzzle).replays
    if algorithm is not None and algorithm not in replays:
        raise InputError(f"This puzzle's replays are {', '.join(replays)}.")


def second_attempt(room: Room, now: float, number: int, timer: float | None) -> list[Record]:
    round_ = _hosted(room, now, number)
    _check_reopens(room, round_)
    if round_.attempt == 2:
        raise ConflictError("This round has already had its second attempt.")
    return [replace(round_.running(now, timer), attempt=2, stage=None)]


def set_counts(room: Room, number: int, *, counts: bool) -> list[Record]:
    return [replace(room.round(number), counts=counts)]


def accepting(room: Room, now: float, number: int) -> Round:
    round_ = room.round(number)
    if round_.status(now) == "closed":
        raise ConflictError(CLOSED)
    return round_


def _open(
    room: Room, now: float, boards: Sequence[Solved], seconds: float | None, *, homework: bool
) -> list[Record]:
    if len(room.rounds) + len(boards) > MAX_ROUNDS:
        raise ConflictError(f"A room holds at most {MAX_ROUNDS} rounds. Please make a new one.")
    closing = [r.stopped(now, closed=True) for r in room.rounds.values() if not r.closed]
    opening = [
        Round(
            number=number,
            board_id=solved.board_id,
            best=solved.best,
            setup=solved.setup,
            lesson_board=solved.lesson_board,
            homework=homework,
            started_at=now,
            deadline=None if seconds is None else now + seconds,
        )
        for number, solved in enumerate(boards, len(room.rounds) + 1)
    ]
    return [*closing, *opening]


def _hosted(room: Room, now: float, number: int) -> Round:
    round_ = room.round(number)
    if round_.homework and round_.status(now) != "closed":
        raise ConflictError("This round is homework. Move the homework's deadline instead.")
    return round_


def _unfinished(room: Room, now: float, number: int) -> Round:
    _hosted(room, now, number)
    return accepting(room, now, number)


def _check_reopens(room: Room, round_: Round) -> None:
    if round_.optimum_shown or round_.homework:
        raise ConflictError("The class has seen the shortest route, so this round cannot reopen.")
    if round_ is not room.latest_round():
        raise ConflictError("Only the latest round can reopen.")
