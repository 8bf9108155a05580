"""The host's routes for the roster, for matching players to it, and for the exports."""

import time

from flask import Blueprint, Response, request
from msgspec import ValidationError, convert

from crowflies.errors import InputError
from crowflies.formats.understood import column_choices
from crowflies.rooms.gradebook import exports
from crowflies.rooms.gradebook.exports import Platform
from crowflies.rooms.gradebook.grades import MAX_OUT_OF, Grading, OutOf
from crowflies.rooms.gradebook.warnings import gradebook_warnings, room_warnings
from crowflies.rooms.roster.files import Reading, read_roster
from crowflies.rooms.roster.students import working_identifiers
from crowflies.rooms.rules import seats
from crowflies.rooms.views import staff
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
    return reply({"students": staff.roster(access.as_staff(code))})


@blueprint.delete("/roster")
def delete_roster(code: str) -> Response:
    change(access.as_host(code), seats.set_roster, [])
    return reply({})


@blueprint.get("/grades")
def grades(code: str) -> Response:
    room = access.as_grader(code)
    return reply(backend().off_the_loop(lambda: staff.gradebook(room, time.time())))


@blueprint.get("/results.csv")
def results_csv(code: str) -> Response:
    room = access.as_grader(code)
    content = backend().off_the_loop(lambda: exports.results_csv(room))
    return download(content, f"crowflies-{room.code}.csv", "text/csv")


@blueprint.get("/results/warnings")
def results_warnings(code: str) -> Response:
    return reply({"warnings": room_warnings(access.as_grader(code), time.time())})


@blueprint.get("/gradebooks/<any(canvas, moodle, plain):platform>")
def gradebook(code: str, platform: Platform) -> Response:
    room, now = access.as_grader(code), time.time()
    try:
        grading = convert(request.args.to_dict(), Grading, strict=False)
    except ValidationError as error:
        raise InputError(plain_words(error)) from None
    columns = exports.columns(room, platform, grading, _chosen_assignments())
    book = backend().off_the_loop(lambda: exports.gradebook(room, now, platform, columns))
    chosen = [column.assignment for column in columns if column.assignment]
    return reply(
        {
            "filename": f"crowflies-{room.code}-{platform}.csv",
            "csv": book.content.decode(),
            "warnings": gradebook_warnings(book) + room_warnings(room, now, chosen),
            "zeros": book.zeros,
        }
    )


def _chosen_assignments() -> dict[int, float | None]:
    pairs = [given.partition(":") for given in request.args.getlist("assignment")]
    try:
        chosen = [(id_, out_of or None) for id_, _, out_of in pairs]
        return dict(convert(chosen, list[tuple[int, OutOf | None]], strict=False))
    except ValidationError:
        raise InputError(
            f"An `assignment` is an id, or an id and what it is out of, from 1 to {MAX_OUT_OF:,}, "
            "as in 3:20."
        ) from None


def _read_roster() -> Reading:
    chosen = column_choices(request.args.getlist("column"))
    return backend().workers.read_file(read_roster, request.get_data(), chosen)
