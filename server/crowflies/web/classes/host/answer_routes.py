"""The host's routes for the answers that a question collects."""

import time
from typing import Annotated

from flask import Blueprint, Response
from msgspec import Meta, Struct

from crowflies.rooms.gradebook import exports
from crowflies.rooms.rules import answers
from crowflies.rooms.rules.answers import MAX_SHOWN, MAX_TEXT_LENGTH
from crowflies.rooms.views import staff
from crowflies.web.bodies import reply
from crowflies.web.classes import access
from crowflies.web.classes.backend import backend
from crowflies.web.classes.host.commands import asked, change
from crowflies.web.classes.host.room_routes import download

blueprint = Blueprint("answers", __name__, url_prefix="/api/rooms/<code>")

Text = Annotated[str, Meta(min_length=1, max_length=MAX_TEXT_LENGTH)]


class AnswerChanges(Struct, forbid_unknown_fields=True):
    collecting: bool | None = None
    tally: bool | None = None
    texts: Annotated[list[Text], Meta(max_length=MAX_SHOWN)] | None = None


@blueprint.get("/rounds/<int:number>/answers")
def collected(code: str, number: int) -> Response:
    return reply(staff.collected(access.as_staff(code), number))


@blueprint.patch("/rounds/<int:number>/answers")
def manage(code: str, number: int) -> Response:
    room, wanted = access.as_leader(code, number), asked(AnswerChanges)
    change(
        room,
        answers.manage,
        time.time(),
        number,
        collecting=wanted.collecting,
        with_tally=wanted.tally,
        texts=wanted.texts,
    )
    return reply({})


@blueprint.get("/answers.csv")
def answers_csv(code: str) -> Response:
    room = access.as_staff(code)
    content = backend().off_the_loop(lambda: exports.answers_csv(room))
    return download(content, f"crowflies-{room.code}-answers.csv", "text/csv")
