"""The host's routes for the roster, for matching players to it, and for the exports."""

import time

from flask import Blueprint, Response, request
from msgspec import ValidationError, convert

from crowflies.errors import InputError
from crowflies.formats.understood import column_choices
from crowflies.rooms import views
from crowflies.rooms.gradebook import exports
from crowflies.rooms.gradebook.exports import Platform
from crowflies.rooms.gradebook.grades import Grading
from crowflies.rooms.gradebook.warnings import gradebook_warnings, room_warnings
from crowflies.rooms.roster.files import Reading, read_roster
from crowflies.rooms.roster.students import working_identifiers
from crowflies.rooms.rules import seats
from crowflies.validation import plain_words
from crowflies.web.bodies import reply
from crowflies.web.classes import access
from crowflies.web.classes.backend import backend
from crowflies.web.classes.host import commands
from crowflies.web.classes.host.commands import change
from crowflies.web.classes.host.room_routes import download
from crowflies.web.classes.student_routes import ClaimRequest

SAMPLE_ROWS = 3

blueprint = Blueprint("grading", __name__, url_prefix="/api/rooms/<code>")


@blueprint.put("/players/<int:player>/claim")
def match(code: str, player: int) -> Response:
    change(access.as_host(code), seats.match, player, commands.asked(ClaimRequest).identifier)
    return reply({})


@blueprint.delete("/players/<int:player>/claim")
def undo_claim(code: str, player: int) -> Response:
    change(access.as_host(code), seats.undo_claim, player)
    return reply({})


@blueprint.post("/roster/preview")
def preview_roster(code: str) -> Response:
    room, (students, understood) = access.as_host(code), _read_roster()
    identifiers = working_identifiers(students)
    sample = [
        {"name": student.name, "identifiers": identifiers[place]}
        for place, student in enumerate(students[:SAMPLE_ROWS])
    ]
    return reply(
        {
            "students": len(students),
            "understood": understood,
            "sample": sample,
            "matches": seats.match_changes(room, students),
        }
    )


@blueprint.put("/roster")
def upload_roster(code: str) -> Response:
    room, students = access.as_host(code), _read_roster().students
    return reply(
        commands.carry_out(
            room.code,
            lambda it: seats.set_roster(it, students),
            lambda it, records: {"students": len(students)},
        )
    )


@blueprint.get("/roster")
def show_roster(code: str) -> Response:
    return reply({"students": views.roster(access.as_host(code))})


@blueprint.delete("/roster")
def delete_roster(code: str) -> Response:
    change(access.as_host(code), seats.set_roster, [])
    return reply({})


@blueprint.get("/results.csv")
def results_csv(code: str) -> Response:
    room = access.as_host(code)
    return download(exports.results_csv(room), f"crowflies-{room.code}.csv", "text/csv")


@blueprint.get("/results/warnings")
def results_warnings(code: str) -> Response:
    return reply({"warnings": room_warnings(access.as_host(code), time.time())})


@blueprint.get("/gradebooks/<any(canvas, moodle):platform>")
def gradebook(code: str, platform: Platform) -> Response:
    room = access.as_host(code)
    try:
        grading = convert(request.args.to_dict(), Grading, strict=False)
    except ValidationError as error:
        raise InputError(plain_words(error)) from None
    book = exports.gradebook(room, platform, grading)
    warnings = gradebook_warnings(book) + room_warnings(room, time.time())
    return reply(
        {
            "filename": f"crowflies-{room.code}-{platform}.csv",
            "csv": book.content.decode(),
            "warnings": warnings,
            "zeros": book.zeros,
        }
    )


def _read_roster() -> Reading:
    chosen = column_choices(request.args.getlist("column"))
    return backend().workers.read_file(read_roster, request.get_data(), chosen)
