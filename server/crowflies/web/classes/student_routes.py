"""The routes that students use: joining, the state, and sending routes."""

import time
from typing import Annotated

from flask import Blueprint, Response, request
from msgspec import Meta, Raw, Struct

from crowflies.errors import InputError, RefusalError
from crowflies.play import ids, pictures
from crowflies.rooms import player_commands, tokens
from crowflies.rooms.player_commands import HintRequest, Sending
from crowflies.rooms.room import Room
from crowflies.rooms.rules import devices, seats
from crowflies.rooms.views import exercises
from crowflies.rooms.views import state as state_views
from crowflies.rooms.views.home import home
from crowflies.web.addresses import join_link, qr_svg
from crowflies.web.bodies import body, reply
from crowflies.web.classes import access
from crowflies.web.classes.backend import backend
from crowflies.web.classes.broadcaster import greeting
from crowflies.web.classes.host import commands

# Against a player's allowance, where a short route costs 1.
MARKS_COST = 2
HINT_COST = 10
SEAT_CODE_COST = 20

blueprint = Blueprint("students", __name__, url_prefix="/api/rooms/<code>")

Secret = Annotated[str, Meta(min_length=16, max_length=200)]
TypedCode = Annotated[str, Meta(max_length=40)]


class Join(Struct):
    name: str = ""
    secret: Secret | None = None


class SeatRequest(Struct):
    """With one of the two codes."""

    seat_code: TypedCode | None = None
    move_code: TypedCode | None = None
    secret: Secret | None = None
    # The token of a second seat that this device took, whose routes should follow the student.
    stray_token: Secret | None = None


class ClaimRequest(Struct):
    identifier: Annotated[str, Meta(max_length=300)]


@blueprint.get("/door")
def room_info(code: str) -> Response:
    return reply(state_views.room_info(access.as_visitor(code)))


@blueprint.post("/players")
def join(code: str) -> Response:
    code, asked, now = access.as_visitor(code).code, body(Join), time.time()
    token = tokens.derive(asked.secret or tokens.new_token(), "seat", code)
    digest = tokens.digest(token)
    room = backend().store.change(code, lambda room: seats.join(room, now, digest, asked.name))
    return _seat(room, token)


@blueprint.post("/seats")
def take_seat(code: str) -> Response:
    code, asked, now = access.as_visitor(code).code, body(SeatRequest), time.time()
    if (asked.seat_code is None) == (asked.move_code is None):
        raise InputError("Give either a `seat_code` or a `move_code`.")
    typed = tokens.normalize_code(asked.seat_code or asked.move_code or "")
    token = tokens.derive(asked.secret or tokens.new_token(), "move", code, typed)
    digests = tokens.digest(typed), tokens.digest(token)
    stray = asked.stray_token and tokens.digest(asked.stray_token)
    seat, shared = devices.move if asked.seat_code is None else devices.add_device, backend()
    room = shared.guesses.attempt(
        access.guesser("seat"),
        lambda: shared.store.change(code, lambda it: seat(it, now, *digests, stray)),
    )
    return _seat(room, token)


@blueprint.post("/seat-code")
def offer_seat(code: str) -> Response:
    room, caller = access.as_one_of(code, "player")
    backend().commands.take((room.code, caller.player), SEAT_CODE_COST)
    seat_code = tokens.code_from(commands.new_secret("seat"), tokens.SEAT_CODE_LENGTH)
    digest = tokens.digest(seat_code)
    commands.change(room, devices.offer_seat, caller.digest, digest)
    url = f"{join_link(room.code).url}#seat={seat_code}"
    return reply({"seat_code": seat_code, "tag": tokens.tag(digest), "url": url, "qr": qr_svg(url)})


@blueprint.get("/home")
def student_home(code: str) -> Response:
    room, player = access.as_player(code)
    room = backend().backlog.marked(room, lambda it: it.player == player)
    return reply(home(room, player, time.time()))


@blueprint.get("")
def state(code: str) -> Response:
    room, caller = access.with_token(code, access.bearer())
    view = backend().view(room)
    version = view.version(caller)
    if request.args.get("since") == version:
        return Response(status=204)
    parts = view.state(caller, brief=request.args.get("brief") == "true")
    return reply({**greeting(room, caller), **parts, "version": version, "now": time.time()})


@blueprint.get("/rounds/<int:number>")
def round_state(code: str, number: int) -> Response:
    room, caller = access.with_token(code, access.bearer())
    shared = backend()
    view = shared.view(room, room.round(number))
    if caller.role == "player" and not view.hides_rounds_from(caller):
        own = shared.personal_boards.open(room, caller.player, number)
        view = shared.view(room, own, caller.player)
    return reply({**view.round_state(caller), "now": time.time()})


@blueprint.get("/rounds/<int:number>/labels")
def labels(code: str, number: int) -> Response:
    """For a personal board, which has no id to ask by."""
    (room, player), shared = access.as_player(code), backend()
    board = ids.decode(shared.personal_boards.open(room, player, number).board_id)
    return reply(Raw(shared.workers.picture(pictures.labels_json, board)))


@blueprint.post("/rounds/<int:number>/routes")
def send_route(code: str, number: int) -> Response:
    token, asked = access.bearer(), body(Sending)
    try:
        # Even finding out who sent it may wait for the database.
        with backend().arrivals.first(tokens.digest(token), number, asked, time.time()) as arrived:
            room, caller = access.with_token(code, token)
            return reply(Raw(backend().receive_route(room.code, caller, number, asked, arrived)))
    except RefusalError as refusal:
        return reply({"error": str(refusal), "request_id": asked.request_id}, refusal.status)


@blueprint.get("/rounds/<int:number>/marks")
def marks(code: str, number: int) -> Response:
    (room, player), shared = access.as_player(code), backend()
    shared.commands.take((room.code, player), MARKS_COST)
    own = shared.personal_boards.open(room, player, number)
    return reply(exercises.own_marks(room, own, player, time.time(), shared.marking))


@blueprint.post("/rounds/<int:number>/hint")
def hint(code: str, number: int) -> Response:
    (room, player), shared = access.as_player(code), backend()
    shared.commands.take((room.code, player), HINT_COST)
    asked, round_ = body(HintRequest), shared.personal_boards.open(room, player, number)
    return reply(player_commands.hint(shared.workers, round_, asked, time.time()))


@blueprint.post("/claim")
def claim(code: str) -> Response:
    room, caller = access.as_one_of(code, "player")
    identifier, shared = body(ClaimRequest).identifier, backend()
    shared.claims.take((room.code, caller.player))
    # A guesser can take many seats, so the address is limited too.
    shared.guesses.attempt(
        access.guesser("claim"),
        lambda: shared.store.change(
            room.code,
            lambda it: seats.claim(it, seats.active_player(it, caller.digest), identifier),
        ),
    )
    return reply({})


def _seat(room: Room, token: str) -> Response:
    player = room.player(room.caller(tokens.digest(token)).player)
    return reply({"token": token, "name": player.name})
