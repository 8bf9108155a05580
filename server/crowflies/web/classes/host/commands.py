"""Carrying out a host's command once, however often it is sent under one `request_id`.

Its receipt is stored in the same commit as its change, so this holds across a slow commit, a
restart and several servers. A receipt holds no secret: `new_secret` yields the same one again.
"""

from collections.abc import Callable, Sequence
from typing import Any, Concatenate, ParamSpec, TypeVar

import msgspec
from flask import request
from msgspec import Raw

from crowflies.errors import InputError
from crowflies.rooms import tokens
from crowflies.rooms.player_commands import RequestId
from crowflies.rooms.records import Receipt, Record
from crowflies.rooms.room import Command, Room
from crowflies.web.bodies import body, convert, parse
from crowflies.web.classes import access
from crowflies.web.classes.backend import backend

P = ParamSpec("P")
T = TypeVar("T")

# What to reply, from the room as the command found it and the records that it stores.
Answering = Callable[[Room, Sequence[Record]], object]


def asked(shape: type[T]) -> T:
    """The request's body, apart from its `request_id`."""
    fields = body(dict[str, Any])
    fields.pop("request_id", None)
    return convert(fields, shape)


def change(
    room: Room,
    rule: Callable[Concatenate[Room, P], Sequence[Record]],
    *arguments: P.args,
    **options: P.kwargs,
) -> None:
    """Apply a rule to the room as it is once it is locked, which may be later than `room`."""
    carry_out(room.code, lambda it: rule(it, *arguments, **options))


def carry_out(
    code: str, command: Command, answer: Answering = lambda room, records: {}, step: str = ""
) -> Raw:
    """The answer, as it was the first time."""
    key = receipt_key(step)
    answers: list[str] = []

    def once(room: Room) -> Sequence[Record]:
        if key in room.receipts:
            answers.append(room.receipts[key].answer)
            return []
        records = command(room)
        answers.append(msgspec.json.encode(answer(room, records)).decode())
        return [*records, Receipt(key, answers[0])] if key else records

    backend().store.change(code, once, key)
    return Raw(answers[0])


def earlier_answer(code: str) -> Raw | None:
    """For a command whose preparation is slow, or might be refused the second time."""
    key = receipt_key()
    answer = key and backend().store.receipt(code, key)
    return Raw(answer) if answer else None


def first_answer(code: str, answer: object) -> object:
    """Keep an answer that could only be worked out after its command's commit."""
    if _request_id() is None:
        return answer
    return carry_out(code, lambda room: [], lambda room, records: answer, step="answer")


def receipt_key(step: str = "") -> str | None:
    request_id = _request_id()
    if request_id is None:
        return None
    return tokens.derive(access.bearer(), "receipt", step, request_id)


def new_secret(*purpose: str) -> str:
    request_id = _request_id()
    if request_id is None:
        return tokens.new_token()
    return tokens.derive(access.bearer(), "secret", *purpose, request_id)


def _request_id() -> str | None:
    """In the body, or in the query, which suits a command whose body is a file."""
    given = _fields().get("request_id") or msgspec.json.encode(request.args.get("request_id"))
    try:
        request_id = parse(bytes(given), RequestId | None)
    except InputError:
        raise InputError("A `request_id` is a string of 1 to 100 characters.") from None
    return None if request_id is None else str(request_id)


def _fields() -> dict[str, Raw]:
    try:
        return body(dict[str, Raw])
    except InputError:
        return {}
