"""The host's routes for rounds, whether chosen one by one or taken from a lesson."""

import time
from collections.abc import Callable
from functools import partial
from typing import Annotated

from flask import Blueprint, Response, request
from msgspec import Meta, Raw, Struct, json
from msgspec.structs import replace

from crowflies.errors import InputError
from crowflies.rooms import lessons, round_setup
from crowflies.rooms.gradebook import effects
from crowflies.rooms.lessons import Lesson, LessonBoard
from crowflies.rooms.records import Stage
from crowflies.rooms.room import Room
from crowflies.rooms.rules import assignments, lesson_plan, rounds
from crowflies.rooms.rules.assignments import Solved
from crowflies.rooms.views import exercises, staff
from crowflies.rooms.views import rounds as round_views
from crowflies.web.bodies import parse, reply
from crowflies.web.classes import access
from crowflies.web.classes.backend import backend
from crowflies.web.classes.host.commands import (
    asked,
    carry_out,
    change,
    earlier_answer,
    first_answer,
)
from crowflies.web.classes.host.room_routes import download

blueprint = Blueprint("leading", __name__, url_prefix="/api")

ROOM = "/rooms/<code>"
ROUND = f"{ROOM}/rounds/<int:number>"

Seconds = Annotated[float, Meta(gt=0, le=7200)]
# The bound catches a time given in milliseconds.
Timestamp = Annotated[float, Meta(ge=0, le=10**10)]


class RoundChanges(Struct, forbid_unknown_fields=True):
    counts: bool


class Extension(Struct):
    seconds: Seconds


class Closing(Struct, forbid_unknown_fields=True):
    after: Seconds | None = None


class Watching(Struct, forbid_unknown_fields=True):
    algorithm: str | None


class Revealing(Struct, forbid_unknown_fields=True):
    stage: Stage = "standings"


class SecondAttempt(Struct, forbid_unknown_fields=True):
    timer: Seconds | None = None


class Shipped(Struct):
    name: str
    deadline: Timestamp | None = None


class Homework(Struct):
    deadline: Timestamp


@blueprint.post(f"{ROOM}/rounds")
def open_round(code: str) -> Response:
    room, setup = access.as_staff(code), asked(LessonBoard)
    if setup.personal:
        raise InputError("A live round has one board for the class. Personal ones are homework.")
    return _open(room, lambda: round_setup.solve(backend().workers, setup))


@blueprint.patch(ROUND)
def set_counts(code: str, number: int) -> Response:
    change(access.as_host(code), rounds.set_counts, number, counts=asked(RoundChanges).counts)
    return reply({})


@blueprint.get(f"{ROUND}/effect")
def effect_on_grades(code: str, number: int) -> Response:
    room = access.as_grader(code)
    return reply(effects.of_round(room, room.round(number)))


@blueprint.post(f"{ROUND}/<any(pause, resume):command>")
def set_clock(code: str, number: int, command: str) -> Response:
    rule = {"pause": rounds.pause, "resume": rounds.resume}[command]
    change(access.as_leader(code, number), rule, time.time(), number)
    return reply({})


@blueprint.post(f"{ROUND}/close")
def close(code: str, number: int) -> Response:
    change(access.as_leader(code, number), rounds.close, time.time(), number, asked(Closing).after)
    return reply({})


@blueprint.post(f"{ROUND}/extend")
def extend(code: str, number: int) -> Response:
    change(
        access.as_leader(code, number), rounds.extend, time.time(), number, asked(Extension).seconds
    )
    return reply({})


@blueprint.post(f"{ROUND}/reveal")
def reveal(code: str, number: int) -> Response:
    room, stage = access.as_leader(code, number), asked(Revealing).stage
    change(room, rounds.reveal, time.time(), number, stage)
    # A reveal is too slow to work out inside a commit, and by now another may have moved it on.
    room = backend().store.read(room.code)
    shown = backend().view(room, replace(room.round(number), stage=stage)).reveal
    fields = json.decode(json.encode(shown or {}), type=dict[str, Raw])
    return reply(first_answer(room.code, {"round": number, **fields}))


@blueprint.post(f"{ROUND}/replay")
def watch(code: str, number: int) -> Response:
    change(
        access.as_leader(code, number), rounds.watch, time.time(), number, asked(Watching).algorithm
    )
    return reply({})


@blueprint.post(f"{ROUND}/second-attempt")
def second_attempt(code: str, number: int) -> Response:
    room, timer = access.as_leader(code, number), asked(SecondAttempt).timer
    change(room, rounds.second_attempt, time.time(), number, timer)
    return reply({})


@blueprint.get(f"{ROUND}/routes")
def routes(code: str, number: int) -> Response:
    return reply({"routes": staff.routes(access.as_grader(code), number)})


@blueprint.get(f"{ROUND}/players/<int:player>")
def work(code: str, number: int, player: int) -> Response:
    room = access.as_grader(code)
    opened = backend().personal_boards.opened(room, room.player(player).id, number)
    return reply(staff.work(room, number, player, opened, backend().marking))


@blueprint.get(f"{ROUND}/mistakes")
def mistakes(code: str, number: int) -> Response:
    room, shared = access.as_grader(code), backend()
    round_of = partial(shared.personal_boards.opened, room, number=number)
    return reply(exercises.mistakes(room, room.round(number), shared.marking, round_of))


@blueprint.get("/lessons")
def shipped_lessons() -> Response:
    listed = [
        {"name": name, "title": lesson.title, "boards": len(lesson.boards)}
        for name, lesson in lessons.shipped().items()
    ]
    return reply({"lessons": listed})


@blueprint.post(f"{ROOM}/lesson")
def attach_shipped(code: str) -> Response:
    room, chosen = access.as_staff(code), asked(Shipped)
    return _attach(room, lessons.shipped_lesson(chosen.name), chosen.deadline)


@blueprint.put(f"{ROOM}/lesson")
def attach_upload(code: str) -> Response:
    room = access.as_staff(code)
    deadline = parse(request.args.get("deadline", "null"), Timestamp | None)
    return _attach(room, backend().workers.read_file(lessons.read, request.get_data()), deadline)


@blueprint.delete(f"{ROOM}/lesson")
def detach(code: str) -> Response:
    change(access.as_staff(code), lesson_plan.attach, None)
    return reply({})


@blueprint.post(f"{ROOM}/lesson/boards/<int:number>")
def open_lesson_board(code: str, number: int) -> Response:
    room = access.as_staff(code)
    return _open(room, lambda: round_setup.solve_lesson_board(backend().workers, room, number))


@blueprint.post(f"{ROOM}/homework")
def set_homework(code: str) -> Response:
    room, deadline = access.as_host(code), asked(Homework).deadline
    if answer := earlier_answer(room.code):
        return reply(answer)
    is_set = lesson_plan.homework(room, time.time())
    setups = [] if is_set else lesson_plan.attached(room).boards
    boards = round_setup.solve_homework(backend().workers, setups)
    change(room, lesson_plan.set_homework, time.time(), deadline, boards)
    return reply({})


@blueprint.get(f"{ROOM}/lesson.toml")
def save_as_lesson(code: str) -> Response:
    room = access.as_staff(code)
    text = lesson_plan.as_lesson(room)
    return download(text.encode(), f"crowflies-{room.code}.toml", "application/toml")


def _attach(room: Room, lesson: Lesson, deadline: float | None) -> Response:
    if deadline is not None:
        access.as_host(room.code)
    workers = backend().workers
    lesson = round_setup.pinned(workers, lesson)
    if deadline is None:
        change(room, lesson_plan.attach, lesson)
    else:
        boards = round_setup.solve_homework(workers, lesson.boards)
        change(room, lesson_plan.attach_as_homework, time.time(), lesson, deadline, boards)
    return reply({})


def _open(room: Room, solve: Callable[[], Solved]) -> Response:
    if answer := earlier_answer(room.code):
        return reply(answer)
    term = parse(request.args.get("term", "false"), bool)
    solved, now = solve(), time.time()
    board = round_views.board(solved.board_id)
    answer = carry_out(
        room.code,
        lambda it: assignments.open_round(it, now, solved, term=term),
        lambda it, records: {"round": len(it.rounds) + 1, "board": board},
    )
    return reply(answer)
