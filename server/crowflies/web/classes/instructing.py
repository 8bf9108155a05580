"""The routes that take the instructor key: making rooms, and finding them again."""

import time
from typing import Annotated

from flask import Blueprint, Response
from msgspec import Meta, Struct

from crowflies.rooms import seats, tokens
from crowflies.rooms.records import Settings
from crowflies.web.bodies import body, reply
from crowflies.web.classes import access
from crowflies.web.classes.services import classes

blueprint = Blueprint("instructing", __name__, url_prefix="/api/rooms")
blueprint.before_request(access.as_instructor)

Title = Annotated[str, Meta(max_length=120, pattern=r"^[^\x00-\x1f]*\Z")]


class NewRoom(Struct):
    title: Title = ""


@blueprint.post("")
def create() -> Response:
    token = tokens.new_token()
    settings = Settings(title=body(NewRoom).title, host_digests=(tokens.digest(token),))
    code = classes().ledger.create(settings, time.time())
    classes().expect_a_round()
    return reply({"code": code, "token": token})


@blueprint.get("")
def past_rooms() -> Response:
    return reply({"rooms": classes().ledger.summaries()})


@blueprint.post("/<code>/hosts")
def resume_hosting(code: str) -> Response:
    code, token = tokens.room_code(code), tokens.new_token()
    classes().ledger.change(code, lambda room: seats.admit_host(room, tokens.digest(token)))
    return reply({"code": code, "token": token})
