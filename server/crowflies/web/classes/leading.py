"""The host's routes for rounds, whether chosen one by one or taken from a lesson."""

import time
from typing import Annotated

from flask import Blueprint, Response, request
from msgspec import Meta, Struct, to_builtins

from crowflies.rooms import lessons, results, rounds, teaching, views
from crowflies.rooms.lessons import Lesson, LessonBoard
from crowflies.rooms.records import Round
from crowflies.rooms.reveal import Stage
from crowflies.rooms.room import Room
from crowflies.rooms.rounds import Solved
from crowflies.rooms.storage.ledger import Done
from crowflies.web.bodies import body, reply
from crowflies.web.classes import access
from crowflies.web.classes.hosting import change, download
from crowflies.web.classes.services import classes

blueprint = Blueprint("leading", __name__, url_prefix="/api")

ROOM = "/rooms/<code>"
ROUND = f"{ROOM}/rounds/<int:number>"

Seconds = Annotated[float, Meta(gt=0, le=7200)]


class Extension(Struct):
    seconds: Seconds


class Closing(Struct, forbid_unknown_fields=True):
    after: Seconds | None = None


class Watching(Struct, forbid_unknown_fields=True):
    algorithm: str | None


class Unveiling(Struct, forbid_unknown_fields=True):
    stage: Stage = "standings"


class SecondAttempt(Struct, forbid_unknown_fields=True):
    timer: Seconds | None = None


class Shipped(Struct):
    name: str


class Homework(Struct):
    # The bound catches a time given in milliseconds.
    deadline: Annotated[float, Meta(ge=0, le=10**10)]


@blueprint.post(f"{ROOM}/rounds")
def open_round(code: str) -> Response:
    room = access.as_host(code)
    return _open(room, teaching.solve(classes().referee, body(LessonBoard)))


@blueprint.post(f"{ROUND}/<any(pause, resume):command>")
def set_clock(code: str, number: int, command: str) -> Response:
    rule = {"pause": rounds.pause, "resume": rounds.resume}[command]
    change(access.as_host(code), rule, time.time(), number)
    return reply({})


@blueprint.post(f"{ROUND}/close")
def close(code: str, number: int) -> Response:
    change(access.as_host(code), rounds.close, time.time(), number, body(Closing).after)
    return reply({})


@blueprint.post(f"{ROUND}/extend")
def extend(code: str, number: int) -> Response:
    change(access.as_host(code), rounds.extend, time.time(), number, body(Extension).seconds)
    return reply({})


@blueprint.post(f"{ROUND}/reveal")
def reveal(code: str, number: int) -> Response:
    room, stage = access.as_host(code), body(Unveiling).stage
    done = change(room, rounds.reveal, time.time(), number, stage)
    scene = classes().scene(done.room, _round_of(done))
    return reply({"round": number, **to_builtins(scene.reveal)})


@blueprint.post(f"{ROUND}/replay")
def watch(code: str, number: int) -> Response:
    change(access.as_host(code), rounds.watch, time.time(), number, body(Watching).algorithm)
    return reply({})


@blueprint.post(f"{ROUND}/second-attempt")
def second_attempt(code: str, number: int) -> Response:
    room, timer = access.as_host(code), body(SecondAttempt).timer
    change(room, rounds.second_attempt, time.time(), number, timer)
    return reply({})


@blueprint.get(f"{ROUND}/routes")
def routes(code: str, number: int) -> Response:
    return reply({"routes": results.routes(access.as_host(code), number)})


@blueprint.get("/lessons")
def shipped_lessons() -> Response:
    listed = [
        {"name": name, "title": lesson.title, "boards": len(lesson.boards)}
        for name, lesson in lessons.shipped().items()
    ]
    return reply({"lessons": listed})


@blueprint.post(f"{ROOM}/lesson")
def attach_shipped(code: str) -> Response:
    return _attach(access.as_host(code), teaching.shipped(body(Shipped).name))


@blueprint.put(f"{ROOM}/lesson")
def attach_upload(code: str) -> Response:
    room = access.as_host(code)
    return _attach(room, classes().referee.read_file(lessons.read, request.get_data()))


@blueprint.delete(f"{ROOM}/lesson")
def detach(code: str) -> Response:
    change(access.as_host(code), teaching.attach, None)
    return reply({})


@blueprint.post(f"{ROOM}/lesson/boards/<int:number>")
def open_lesson_board(code: str, number: int) -> Response:
    room = access.as_host(code)
    return _open(room, teaching.solve_lesson_board(classes().referee, room, number))


@blueprint.post(f"{ROOM}/homework")
def set_homework(code: str) -> Response:
    room, deadline = access.as_host(code), body(Homework).deadline
    is_open = rounds.open_homework(room, time.time())
    boards = [] if is_open else teaching.solve_homework(classes().referee, room)
    change(room, rounds.set_homework, time.time(), deadline, boards)
    return reply({})


@blueprint.get(f"{ROOM}/lesson.toml")
def save_as_lesson(code: str) -> Response:
    room = access.as_host(code)
    text = teaching.as_lesson(room)
    return download(text.encode(), f"crowflies-{room.code}.toml", "application/toml")


def _attach(room: Room, lesson: Lesson) -> Response:
    change(room, teaching.attach, lessons.pinned(lesson, classes().referee.make_board))
    return reply({})


def _open(room: Room, solved: Solved) -> Response:
    done = change(room, rounds.open_round, time.time(), solved)
    return reply({"round": _round_of(done).number, "board": views.board(solved.board_id)})


def _round_of(done: Done) -> Round:
    """As this command left it. Another in the same commit may have changed it since."""
    round_ = done.records[-1]
    assert isinstance(round_, Round)
    return round_
