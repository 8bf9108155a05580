"""The rules of a round that has been opened: its clock and its reveal."""

from msgspec.structs import replace

from crowflies.errors import ConflictError, InputError
from crowflies.play import ids
from crowflies.puzzles import registry
from crowflies.puzzles.protocol import Board
from crowflies.rooms.records import Record, Round, Stage, reaches
from crowflies.rooms.room import Room

CLOSED = "This round has closed."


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
    if round_.setup.personal:
        raise ConflictError("Each student has their own board, so there is none to reveal.")
    if round_.homework and not room.shown_stage(round_, now):
        raise ConflictError("These answers are held back, or a student's extension still runs.")
    shown = round_.optimum_shown or reaches(stage, "optimum")
    return [replace(round_, stage=stage, optimum_shown=shown, watching=None)]


def watch(room: Room, now: float, number: int, algorithm: str | None) -> list[Record]:
    round_ = room.round(number)
    stage = room.shown_stage(round_, now)
    if stage is None or not reaches(stage, "optimum"):
        raise ConflictError("A replay gives the answer away. Reveal the answer first.")
    if algorithm != round_.setup.exercise:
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


def accepting(round_: Round, now: float) -> Round:
    if round_.status(now) == "closed":
        raise ConflictError(CLOSED)
    return round_


def _hosted(room: Room, now: float, number: int) -> Round:
    round_ = room.round(number)
    if round_.homework and round_.status(now) != "closed":
        raise ConflictError("This round is homework. Move the homework's deadline instead.")
    return round_


def _unfinished(room: Room, now: float, number: int) -> Round:
    return accepting(_hosted(room, now, number), now)


def _check_reopens(room: Room, round_: Round) -> None:
    if round_.optimum_shown or round_.homework:
        raise ConflictError("The class has seen the answer, so this round cannot reopen.")
    if round_ is not room.current_round():
        raise ConflictError("Only the latest round can reopen.")
