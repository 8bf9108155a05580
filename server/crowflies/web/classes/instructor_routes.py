"""The routes that take the instructor key: making rooms, and finding them again."""

import time
from typing import Annotated

from flask import Blueprint, Response
from msgspec import Meta, Struct

from crowflies.rooms import tokens
from crowflies.rooms.records import RoomSettings
from crowflies.rooms.rules import seats
from crowflies.web.bodies import reply
from crowflies.web.classes import access
from crowflies.web.classes.backend import backend
from crowflies.web.classes.host import commands

blueprint = Blueprint("instructing", __name__, url_prefix="/api/rooms")
blueprint.before_request(access.as_instructor)

RoomTitle = Annotated[str, Meta(max_length=120, pattern=r"^[^\x00-\x1f]*\Z")]


class NewRoom(Struct):
    title: RoomTitle = ""


@blueprint.post("")
def create() -> Response:
    token = commands.new_secret("room")
    settings = RoomSettings(
        title=commands.asked(NewRoom).title, host_digests=(tokens.digest(token),)
    )
    code = backend().store.create(settings, time.time(), commands.receipt_key("room"))
    backend().expect_a_round()
    return reply({"code": code, "token": token})


@blueprint.get("")
def past_rooms() -> Response:
    return reply({"rooms": backend().store.summaries()})


@blueprint.post("/<code>/hosts")
def resume_hosting(code: str) -> Response:
    code = tokens.room_code(code)
    token = commands.new_secret("host", code)
    commands.carry_out(code, lambda room: seats.admit_host(room, tokens.digest(token)))
    return reply({"code": code, "token": token})
