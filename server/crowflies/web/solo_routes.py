"""The routes of solo play. HTTP and the websocket are two thin ways to the same commands."""

from collections.abc import Iterator
from contextlib import closing
from datetime import date
from typing import Any

import msgspec
from flask import Blueprint, Response, request
from flask_sock import Sock
from simple_websocket import Server

from crowflies.errors import InputError, RefusalError
from crowflies.formats.understood import Choices, column_choices
from crowflies.play import boards, commands, ids
from crowflies.play.boards import BoardRequest
from crowflies.play.collections import dailies
from crowflies.play.exercises import ExerciseRequest
from crowflies.play.solving.workers import Workers
from crowflies.play.views import board_view, puzzle_view
from crowflies.puzzles import registry
from crowflies.web.bodies import body, reply
from crowflies.web.classes.backend import backend
from crowflies.web.connection import Connection

_ANSWERED: dict[str, Any] = {
    "check": commands.Check,
    "hint": commands.Hint,
    "assess": commands.Assess,
}
_STREAMED: dict[str, Any] = {"prove": commands.Prove, "replay": commands.Watch}


class DailyRequest(msgspec.Struct):
    date: date


def blueprint(workers: Workers) -> Blueprint:
    routes = Blueprint("boards", __name__)
    _add_making(routes, workers)
    _add_commands(routes, workers)
    return routes


def _add_making(routes: Blueprint, workers: Workers) -> None:
    def imported(name: str, file: bytes | str, charges: int = 0) -> Response:
        board, understood = workers.read_file(boards.read, name, file, _choices())
        return reply({**board_view(boards.with_charges(board, charges)), "understood": understood})

    def made(wanted: BoardRequest) -> Response:
        return reply(board_view(workers.make_board(wanted)))

    @routes.get("/api/puzzles")
    def puzzles() -> Response:
        return reply([puzzle_view(registry.puzzle(name)) for name in registry.NAMES])

    @routes.post("/api/boards")
    def make() -> Response:
        wanted = body(BoardRequest)
        if wanted.text is None or wanted.map is not None or wanted.exercise is not None:
            return made(wanted)
        return imported(wanted.puzzle, wanted.text, wanted.charges)

    @routes.post("/api/puzzles/<name>/import")
    def import_file(name: str) -> Response:
        return imported(name, request.get_data())

    @routes.post("/api/daily")
    def make_daily() -> Response:
        return reply(board_view(dailies.board_on(body(DailyRequest).date)))

    @routes.get("/api/boards/<board_id>")
    def show(board_id: str) -> Response:
        return reply(board_view(ids.decode(board_id)))


def _choices() -> Choices:
    query = request.args
    if (skip := query.get("skip", type=int)) is None and "skip" in query:
        raise InputError("`skip` is a number of lines.")
    columns = column_choices(query.getlist("column"))
    return Choices(columns, skip, query.get("layout"), query.get("direction"), query.get("unit"))


def _run(command: commands.BoardCommand, visitors: Workers, board_id: str) -> commands.Messages:
    """The replay of a class's board is the class's work, so it does not wait behind visitors'."""
    is_for_class = isinstance(command, commands.Watch) and backend().broadcaster.is_showing(
        board_id
    )
    return command.run(backend().workers if is_for_class else visitors, ids.decode(board_id))


def _add_commands(routes: Blueprint, workers: Workers) -> None:
    @routes.post(f"/api/boards/<board_id>/<any({','.join(_ANSWERED)}):name>")
    def answer(board_id: str, name: str) -> Response:
        (message,) = _run(body(_ANSWERED[name]), workers, board_id)
        return reply(message)

    @routes.post(f"/api/boards/<board_id>/<any({','.join(_STREAMED)}):name>")
    def stream(board_id: str, name: str) -> Response:
        messages = _run(body(_STREAMED[name]), workers, board_id)
        # Taking the first message here lets a refusal have its own status.
        lines = _lines(next(messages), messages)
        return Response(lines, mimetype="application/x-ndjson", headers={"X-Accel-Buffering": "no"})

    @routes.post("/api/boards/<board_id>/exercise")
    def exercise(board_id: str) -> Response:
        return reply(workers.mark(ids.decode(board_id), body(ExerciseRequest)))

    def converse(ws: Server, board_id: str) -> None:
        with Connection(ws) as connection:
            ids.decode(board_id)  # A damaged link is refused before any command.
            for command in connection.messages(commands.BoardCommand):
                try:
                    with closing(_run(command, workers, board_id)) as messages:
                        for message in messages:
                            connection.stream(message)
                except RefusalError as refusal:
                    connection.send_error(refusal)

    Sock().route("/ws/boards/<board_id>", bp=routes)(converse)


def _lines(first: Any, rest: commands.Messages) -> Iterator[bytes]:
    def line(message: Any) -> bytes:
        return msgspec.json.encode(message) + b"\n"

    with closing(rest):
        yield line(first)
        try:
            yield from map(line, rest)
        except RefusalError as refusal:
            yield line({"type": "error", "error": str(refusal), "status": refusal.status})
