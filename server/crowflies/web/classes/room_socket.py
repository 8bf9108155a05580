"""The room's websocket: a hello, then events one way and routes the other."""

import time
from collections.abc import Iterator

from flask import Blueprint
from flask_sock import Sock
from msgspec import Raw, Struct
from simple_websocket import Server

from crowflies.errors import InputError, RefusalError, UnauthorizedError
from crowflies.rooms.player_commands import Sending
from crowflies.rooms.room import Caller
from crowflies.web.classes import access
from crowflies.web.classes.backend import backend
from crowflies.web.classes.broadcaster import Subscriber, greeting, refuse
from crowflies.web.connection import Connection

HELLO_SECONDS = 10

blueprint = Blueprint("room_socket", __name__)


class Hello(Struct, tag="hello"):
    token: str = ""
    brief: bool = False


class Submit(Sending, tag="submit", kw_only=True):
    round: int


class Ping(Struct, tag="ping"):
    pass


Message = Hello | Submit | Ping


@Sock().route("/ws/rooms/<code>", bp=blueprint)  # type: ignore[untyped-decorator]
def room_socket(ws: Server, code: str) -> None:
    with Connection(ws) as connection:
        messages = connection.messages(Message, first_within=HELLO_SECONDS)
        first = next(messages, None)
        try:
            if not isinstance(first, Hello):
                raise UnauthorizedError("Say hello with your token first.")
            code, subscriber = _enter(connection, code, first)
        except RefusalError as refusal:
            refuse(connection, refusal, getattr(first, "request_id", None))
            return
        try:
            _converse(connection, code, subscriber.caller, messages)
        finally:
            backend().broadcaster.leave(code, subscriber)


def _enter(connection: Connection, code: str, hello: Hello) -> tuple[str, Subscriber]:
    # A function of its own, so that no socket keeps the room's old version alive.
    room, caller = access.with_token(code, hello.token)
    subscriber = Subscriber(connection, caller, greeting(room, caller), hello.brief)
    backend().broadcaster.enter(room, subscriber)
    return room.code, subscriber


def _converse(
    connection: Connection, code: str, caller: Caller, messages: Iterator[Message]
) -> None:
    shared = backend()
    for message in messages:
        match message:
            case Submit():
                try:
                    route = caller.digest, message.round, message
                    with shared.arrivals.first(*route, connection.arrived_at) as arrived_at:
                        answer = shared.receive_route(
                            code, caller, message.round, message, arrived_at
                        )
                except RefusalError as refusal:
                    refuse(connection, refusal, message.request_id)
                else:
                    connection.send(Raw('{"type":"stored",' + answer.removeprefix("{")))
            case Ping():
                connection.send({"type": "pong", "now": time.time()})
            case Hello():
                refuse(connection, InputError("This socket has already said hello."))
