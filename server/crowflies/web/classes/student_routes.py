"""The routes that students use: joining, the state, and sending routes."""

import time
from typing import Annotated

from flask import Blueprint, Response, request
from msgspec import Meta, Raw, Struct

from crowflies.errors import RefusalError
from crowflies.rooms import player_commands, tokens, views
from crowflies.rooms.player_commands import HintRequest, RouteRequest
from crowflies.rooms.room import Room
from crowflies.rooms.rules import seats
from crowflies.web.bodies import body, reply
from crowflies.web.classes import access
from crowflies.web.classes.backend import backend
from crowflies.web.classes.broadcaster import greeting

# Against a player's allowance, where a short route costs 1.
HINT_COST = 10

blueprint = Blueprint("students", __name__, url_prefix="/api/rooms/<code>")

Secret = Annotated[str, Meta(min_length=16, max_length=200)]


class Join(Struct):
    name: str = ""
    secret: Secret | None = None


class Move(Struct):
    move_code: Annotated[str, Meta(max_length=40)]
    secret: Secret | None = None


class ClaimRequest(Struct):
    identifier: Annotated[str, Meta(max_length=300)]


@blueprint.get("/door")
def door(code: str) -> Response:
    return reply(views.door(access.as_visitor(code)))


@blueprint.post("/players")
def join(code: str) -> Response:
    code, asked, now = access.as_visitor(code).code, body(Join), time.time()
    token = tokens.derive(asked.secret or tokens.new_token(), "seat", code)
    digest = tokens.digest(token)
    room = backend().store.change(code, lambda room: seats.join(room, now, digest, asked.name))
    return _seat(room, token)


@blueprint.post("/seats")
def move(code: str) -> Response:
    code, asked, now = access.as_visitor(code).code, body(Move), time.time()
    move_code = tokens.normalize_code(asked.move_code)
    token = tokens.derive(asked.secret or tokens.new_token(), "move", code, move_code)
    digests = tokens.digest(move_code), tokens.digest(token)
    room = backend().guesses.attempt(
        access.guesser("move"),
        lambda: backend().store.change(code, lambda room: seats.move(room, now, *digests)),
    )
    return _seat(room, token)


@blueprint.get("")
def state(code: str) -> Response:
    room, caller = access.as_one_of(code, "host", "projector", "player")
    view = backend().view(room)
    version = view.version(caller)
    if request.args.get("since") == version:
        return Response(status=204)
    parts = view.state(caller)
    return reply({**greeting(room, caller), **parts, "version": version, "now": time.time()})


@blueprint.get("/rounds/<int:number>")
def round_state(code: str, number: int) -> Response:
    room, caller = access.as_one_of(code, "host", "projector", "player")
    parts = backend().view(room, room.round(number)).round_state(caller)
    return reply({**parts, "now": time.time()})


@blueprint.post("/rounds/<int:number>/routes")
def send_route(code: str, number: int) -> Response:
    token, asked = access.bearer(), body(RouteRequest)
    try:
        # Even finding out who sent it may wait for the database.
        with backend().arrivals.first(tokens.digest(token), number, asked, time.time()) as arrived:
            room, caller = access.with_token(code, token)
            return reply(Raw(backend().receive_route(room.code, caller, number, asked, arrived)))
    except RefusalError as refusal:
        return reply({"error": str(refusal), "request_id": asked.request_id}, refusal.status)


@blueprint.post("/rounds/<int:number>/hint")
def hint(code: str, number: int) -> Response:
    room, caller = access.as_one_of(code, "player")
    backend().commands.take(caller.digest, HINT_COST)
    asked = body(HintRequest)
    return reply(player_commands.hint(backend().workers, room, caller, number, asked, time.time()))


@blueprint.post("/claim")
def claim(code: str) -> Response:
    room, caller = access.as_one_of(code, "player")
    identifier, shared = body(ClaimRequest).identifier, backend()
    shared.claims.take(caller.digest)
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
