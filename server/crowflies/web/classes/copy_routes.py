"""Copying a room to next term."""

import time

from flask import Blueprint, Response
from msgspec import Struct

from crowflies.rooms import tokens
from crowflies.rooms.rules import copies
from crowflies.rooms.storage.directory import Directory
from crowflies.web.bodies import reply
from crowflies.web.classes import access
from crowflies.web.classes.backend import backend
from crowflies.web.classes.host import commands
from crowflies.web.classes.instructor_routes import RoomTitle

blueprint = Blueprint("copies", __name__, url_prefix="/api")


class Copy(Struct, forbid_unknown_fields=True):
    title: RoomTitle | None = None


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
