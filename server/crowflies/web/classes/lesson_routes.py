"""Turning a lesson's file into JSON and back, for the pages that build lessons and set them.

A lesson's notes hold answers, so each route takes an instructor's key, or under a room's path the
token of its staff.
"""

from collections.abc import Callable
from typing import Any

from flask import Blueprint, Response, request

from crowflies.play.views import board_view
from crowflies.rooms import lessons, round_setup
from crowflies.web.bodies import body, reply
from crowflies.web.classes import access
from crowflies.web.classes.backend import backend

blueprint = Blueprint("lessons", __name__, url_prefix="/api")


def _route(method: str, path: str) -> Callable[[Callable[..., Response]], None]:
    def add(view: Callable[..., Response]) -> None:
        for prefix in ("/lessons", "/rooms/<code>/lessons"):
            blueprint.add_url_rule(prefix + path, view_func=view, methods=[method])

    return add


@blueprint.before_request
def admit() -> None:
    if code := (request.view_args or {}).pop("code", None):
        access.as_staff(code)
    else:
        access.as_instructor()


@_route("GET", "/shipped/<name>")
def shipped(name: str) -> Response:
    return reply(lessons.to_table(lessons.shipped_lesson(name)))


@_route("POST", "/read")
def read() -> Response:
    return reply(lessons.to_table(backend().workers.read_file(lessons.read, request.get_data())))


@_route("POST", "/write")
def write() -> Response:
    workers = backend().workers
    lesson = workers.read_file(lessons.from_table, body(dict[str, Any]))
    round_setup.pinned(workers, lesson)  # What a room would refuse is refused here.
    return Response(workers.read_file(lessons.write, lesson), mimetype="application/toml")


@_route("POST", "/board")
def board() -> Response:
    """The board that a lesson's entry gives, or one such as it would give."""
    workers = backend().workers
    setup = workers.read_file(lessons.board_from_table, body(dict[str, Any]))
    return reply(board_view(setup.board(workers.make_board)))
