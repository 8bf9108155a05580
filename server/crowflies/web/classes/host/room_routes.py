"""The host's routes for the room and its players."""

import io
import time
from typing import Annotated

from flask import Blueprint, Response, send_file
from msgspec import Meta, Struct, json, to_builtins

from crowflies.errors import NotFoundError
from crowflies.rooms import tokens
from crowflies.rooms.room import STAFF
from crowflies.rooms.rules import devices, seats, staff
from crowflies.web.addresses import join_link, qr_svg
from crowflies.web.bodies import reply
from crowflies.web.classes import access
from crowflies.web.classes.backend import backend
from crowflies.web.classes.host import commands
from crowflies.web.classes.host.commands import change
from crowflies.web.classes.instructor_routes import Named, RoomTitle

blueprint = Blueprint("hosting", __name__, url_prefix="/api/rooms/<code>")


class RoomChanges(Struct, omit_defaults=True, forbid_unknown_fields=True):
    title: RoomTitle | None = None
    locked: bool | None = None
    generated_names: bool | None = None
    anonymous: bool | None = None


class PlayerChanges(Struct, forbid_unknown_fields=True):
    name: str | None = None
    removed: bool | None = None


class Merge(Struct, forbid_unknown_fields=True):
    into: int


class MoveOffer(Struct):
    seconds: Annotated[float, Meta(gt=0, le=devices.LONGEST_MOVE_SECONDS)] = devices.MOVE_SECONDS


def download(content: bytes, name: str, mimetype: str) -> Response:
    return send_file(io.BytesIO(content), mimetype, as_attachment=True, download_name=name)


@blueprint.patch("")
def configure(code: str) -> Response:
    change(access.as_staff(code), staff.configure, to_builtins(commands.asked(RoomChanges)))
    return reply({})


@blueprint.delete("")
def delete(code: str) -> Response:
    store, receipt = backend().store, commands.receipt_key("delete")
    try:
        store.delete(access.as_host(code).code, receipt)
    except NotFoundError:
        if not receipt or store.room_of(receipt) != tokens.normalize_code(code):
            raise
    return reply({})


@blueprint.post("/projector")
def projector(code: str) -> Response:
    room, token = access.as_staff(code), _projector_token(access.bearer())
    change(room, staff.admit_projector, tokens.digest(token))
    return reply({"token": token})


@blueprint.get("/qr.svg")
def qr_code(code: str) -> Response:
    room, _ = access.as_one_of(code, *STAFF, "projector")
    return Response(qr_svg(join_link(room.code).url), mimetype="image/svg+xml")


@blueprint.post("/assistants")
def add_assistant(code: str) -> Response:
    room, name = access.as_host(code), commands.asked(Named).name.strip()
    token = commands.new_secret("assistant")
    digests = tokens.digest(token), tokens.digest(_projector_token(token))
    added = commands.carry_out(
        room.code,
        lambda it: staff.add_assistant(it, name, *digests),
        lambda it, records: len(it.settings.assistants) + 1,
    )
    return reply({"id": added, "token": token})


@blueprint.delete("/assistants/<int:assistant>")
def revoke_assistant(code: str, assistant: int) -> Response:
    change(access.as_host(code), staff.revoke_assistant, assistant)
    return reply({})


@blueprint.patch("/players/<int:player>")
def edit_player(code: str, player: int) -> Response:
    room, asked = access.as_staff(code), commands.asked(PlayerChanges)
    change(room, seats.edit_player, player, asked.name, asked.removed)
    return reply({})


@blueprint.post("/players/<int:player>/merge")
def merge(code: str, player: int) -> Response:
    room = backend().backlog.marked(access.as_host(code))
    change(room, devices.merge, time.time(), player, commands.asked(Merge).into)
    return reply({})


@blueprint.post("/players/<int:player>/move")
def offer_move(code: str, player: int) -> Response:
    room, seconds = access.as_host(code), commands.asked(MoveOffer).seconds
    move_code = tokens.code_from(commands.new_secret("move"), tokens.MOVE_CODE_LENGTH)
    expires_at, url = time.time() + seconds, join_link(room.code).url
    first = commands.carry_out(
        room.code,
        lambda it: devices.offer_move(it, player, tokens.digest(move_code), expires_at),
        lambda it, records: [url, expires_at],
    )
    url, expires_at = json.decode(first)
    url = f"{url}#move={move_code}"
    return reply({"move_code": move_code, "url": url, "expires_at": expires_at})


def _projector_token(token: str) -> str:
    return tokens.derive(token, "projector")
