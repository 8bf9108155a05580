"""The routes that take a key: an instructor's for their rooms, and the server's for instructors."""

import time
from contextlib import suppress
from typing import Annotated

from flask import Blueprint, Response
from msgspec import Meta, Struct

from crowflies.errors import NotFoundError
from crowflies.rooms import tokens
from crowflies.rooms.records import RoomSettings
from crowflies.rooms.rules import copies, staff
from crowflies.rooms.storage.directory import Directory, Instructor
from crowflies.web.bodies import reply
from crowflies.web.classes import access
from crowflies.web.classes.backend import backend
from crowflies.web.classes.host import commands

blueprint = Blueprint("instructors", __name__, url_prefix="/api")

RoomTitle = Annotated[str, Meta(max_length=120, pattern=r"^[^\x00-\x1f]*\Z")]
INSTRUCTOR = "/instructors/<int:instructor>"


class NewRoom(Struct):
    title: RoomTitle = ""


class Copy(Struct, forbid_unknown_fields=True):
    title: RoomTitle | None = None


class Named(Struct):
    name: Annotated[str, Meta(max_length=120, pattern=r"^ *[^\x00-\x20][^\x00-\x1f]*\Z")]


@blueprint.post("/rooms")
def create() -> Response:
    owner, token = _id(access.as_instructor()), commands.new_secret("room")
    settings = RoomSettings(
        title=commands.asked(NewRoom).title, host_digests=(tokens.digest(token),)
    )
    code = backend().store.create(settings, time.time(), commands.receipt_key("room"), owner)
    backend().expect_a_round()
    return reply({"code": code, "token": token})


@blueprint.get("/rooms")
def past_rooms() -> Response:
    instructor = access.as_instructor()
    return reply(
        {"rooms": backend().store.ask(Directory.rooms, _id(instructor)), "you": instructor}
    )


@blueprint.post("/rooms/<code>/hosts")
def resume_hosting(code: str) -> Response:
    instructor, code = access.as_instructor(), tokens.room_code(code)
    if instructor and backend().store.ask(Directory.owner, code) != instructor.id:
        raise tokens.no_such_room()
    token = commands.new_secret("host", code)
    commands.carry_out(code, lambda room: staff.admit_host(room, tokens.digest(token)))
    return reply({"code": code, "token": token})


@blueprint.post("/rooms/<code>/copies")
def copy(code: str) -> Response:
    """The copy has the same instructor. Sent again, it finishes whichever commit is missing."""
    instructor, code, store = access.as_instructor(), tokens.room_code(code), backend().store
    owner = store.ask(Directory.owner, code)
    if instructor and instructor.id != owner:
        raise tokens.no_such_room()
    old, token = store.read(code), commands.new_secret("copy", code)
    settings = copies.settings(old, commands.asked(Copy).title, tokens.digest(token))
    made = store.create(settings, time.time(), commands.receipt_key(f"copy {code}"), owner)
    commands.carry_out(made, lambda new: [] if new.assignments else copies.contents(old))
    return reply({"code": made, "token": token})


@blueprint.get("/instructors")
def instructors() -> Response:
    access.as_administrator()
    return reply({"instructors": backend().store.ask(Directory.instructors)})


@blueprint.post("/instructors")
def add_instructor() -> Response:
    access.as_administrator()
    name, key = commands.asked(Named).name.strip(), commands.new_secret("instructor")
    receipt = commands.receipt_key("instructor")
    added = backend().store.ask(Directory.add_instructor, name, tokens.digest(key), receipt)
    return reply({"id": added, "key": key})


@blueprint.post(f"{INSTRUCTOR}/key")
def replace_key(instructor: int) -> Response:
    """For a key that was lost or revoked. Their rooms stay theirs."""
    access.as_administrator()
    key = commands.new_secret("key", str(instructor))
    receipt = commands.receipt_key(f"key {instructor}")
    backend().store.ask(Directory.set_key, instructor, tokens.digest(key), receipt)
    return reply({"id": instructor, "key": key})


@blueprint.delete(INSTRUCTOR)
def revoke(instructor: int) -> Response:
    """The tokens that their key has yielded would let them go on, so those are revoked too."""
    access.as_administrator()
    store, receipt = backend().store, commands.receipt_key(f"revoke {instructor}")
    # A repeat finishes what a failure cut short, unless they have had a new key since.
    if store.ask(Directory.set_key, instructor, None, receipt):
        for room in store.ask(Directory.rooms, instructor):
            with suppress(NotFoundError):
                commands.carry_out(room["code"], staff.revoke_all)
    return reply({})


def _id(instructor: Instructor | None) -> int | None:
    return instructor.id if instructor else None
