"""The host's routes for the room and its players."""

import io
import time

import segno
from flask import Blueprint, Response, send_file
from msgspec import Struct, json, to_builtins

from crowflies.errors import NotFoundError
from crowflies.rooms import tokens
from crowflies.rooms.rules import seats
from crowflies.web.addresses import join_link
from crowflies.web.bodies import reply
from crowflies.web.classes import access
from crowflies.web.classes.backend import backend
from crowflies.web.classes.host import commands
from crowflies.web.classes.host.commands import change
from crowflies.web.classes.instructor_routes import RoomTitle

blueprint = Blueprint("hosting", __name__, url_prefix="/api/rooms/<code>")


class RoomChanges(Struct, omit_defaults=True, forbid_unknown_fields=True):
    title: RoomTitle | None = None
    locked: bool | None = None
    generated_names: bool | None = None
    anonymous: bool | None = None


class PlayerChanges(Struct, forbid_unknown_fields=True):
    name: str | None = None
    removed: bool | None = None


def download(content: bytes, name: str, mimetype: str) -> Response:
    return send_file(io.BytesIO(content), mimetype, as_attachment=True, download_name=name)


@blueprint.patch("")
def configure(code: str) -> Response:
    change(access.as_host(code), seats.configure, to_builtins(commands.asked(RoomChanges)))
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
    room, token = access.as_host(code), tokens.derive(access.bearer(), "projector")
    change(room, seats.admit_projector, tokens.digest(token))
    return reply({"token": token})


@blueprint.get("/qr.svg")
def qr_code(code: str) -> Response:
    room, _ = access.as_one_of(code, "host", "projector")
    picture = io.BytesIO()
    qr = segno.make_qr(join_link(room.code).url, error="m")
    qr.save(picture, kind="svg", light="#fff", omitsize=True, xmldecl=False)
    return Response(picture.getvalue(), mimetype="image/svg+xml")


@blueprint.patch("/players/<int:player>")
def edit_player(code: str, player: int) -> Response:
    room, asked = access.as_host(code), commands.asked(PlayerChanges)
    change(room, seats.edit_player, player, asked.name, asked.removed)
    return reply({})


@blueprint.post("/players/<int:player>/move")
def offer_move(code: str, player: int) -> Response:
    room = access.as_host(code)
    move_code = tokens.code_from(commands.new_secret("move"), tokens.MOVE_CODE_LENGTH)
    expires_at, url = time.time() + seats.MOVE_SECONDS, join_link(room.code).url
    first = commands.carry_out(
        room.code,
        lambda it: seats.offer_move(it, player, tokens.digest(move_code), expires_at),
        lambda it, records: [url, expires_at],
    )
    url, expires_at = json.decode(first)
    url = f"{url}#move={move_code}"
    return reply({"move_code": move_code, "url": url, "expires_at": expires_at})
