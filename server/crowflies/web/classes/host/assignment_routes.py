"""The host's routes for assignments: setting them, changing them, and one student's exceptions."""

import time
from collections.abc import Callable
from typing import Annotated, Any

from flask import Blueprint, Response
from msgspec import UNSET, Meta, Struct, UnsetType
from msgspec.structs import asdict

from crowflies.errors import ConflictError, InputError
from crowflies.rooms import lessons, round_setup
from crowflies.rooms.gradebook import effects
from crowflies.rooms.lessons import LessonBoard
from crowflies.rooms.lessons.schema import Notes
from crowflies.rooms.records import Assignment, Record, Round
from crowflies.rooms.room import Room
from crowflies.rooms.rules import accommodations, assignments, lesson_plan, seats
from crowflies.rooms.views import staff
from crowflies.web.bodies import reply
from crowflies.web.classes import access
from crowflies.web.classes.backend import backend
from crowflies.web.classes.host.commands import asked, carry_out, change, earlier_answer
from crowflies.web.classes.host.round_routes import Timestamp

blueprint = Blueprint("assignments", __name__, url_prefix="/api/rooms/<code>/assignments")

ONE = "/<int:id_>"

AssignmentTitle = Annotated[str, Meta(max_length=120, pattern=r"\S")]
Weight = Annotated[float, Meta(ge=0, le=1000)]
# They are checked as a lesson's are, for the same messages.
RawBoards = list[dict[str, Any]]


class NewAssignment(Struct, forbid_unknown_fields=True):
    title: AssignmentTitle
    deadline: Timestamp | None = None
    boards: RawBoards = []
    weight: Weight = 1
    notes: Notes = ""
    hold_answers: bool = False
    live: bool = False
    draft: bool = False


class AssignmentChanges(Struct, forbid_unknown_fields=True):
    title: AssignmentTitle | UnsetType = UNSET
    deadline: Timestamp | UnsetType = UNSET
    weight: Weight | UnsetType = UNSET
    counts: bool | UnsetType = UNSET
    hold_answers: bool | UnsetType = UNSET
    notes: Notes | UnsetType = UNSET
    boards: RawBoards | UnsetType = UNSET


class Opening(Struct, forbid_unknown_fields=True):
    deadline: Timestamp | None = None


class Grant(Struct, forbid_unknown_fields=True):
    deadline: Timestamp | UnsetType | None = UNSET
    excused: bool | UnsetType = UNSET


class GrantToStudent(Grant, kw_only=True):
    identifier: Annotated[str, Meta(max_length=300)]


@blueprint.post("")
def create(code: str) -> Response:
    room, new = access.as_host(code), asked(NewAssignment)
    if answer := earlier_answer(room.code):
        return reply(answer)
    if new.draft and new.deadline is not None:
        raise InputError("A draft gets its `deadline` when you open it.")
    fields = {name: getattr(new, name) for name in ("title", "weight", "notes", "hold_answers")}
    boards = _checked(new.boards)

    def made(it: Room) -> Assignment:
        return assignments.new(it, **fields, homework=not new.live, boards=boards, standalone=True)

    if new.draft:
        return _store(room, lambda it: [made(it)])
    return _open(room, made, new.deadline)


@blueprint.post(f"{ONE}/open")
def open_draft(code: str, id_: int) -> Response:
    room, deadline = access.as_staff(code), asked(Opening).deadline
    if room.assignment(id_).homework:
        access.as_host(code)
    if answer := earlier_answer(room.code):
        return reply(answer)
    return _open(room, lambda it: assignments.draft(it, id_), deadline)


@blueprint.get(ONE)
def show(code: str, id_: int) -> Response:
    room = access.as_grader(code)
    return reply(staff.assignment_in_full(room, room.assignment(id_), time.time()))


@blueprint.patch(ONE)
def edit(code: str, id_: int) -> Response:
    change(access.as_host(code), assignments.edit, time.time(), id_, *_changes())
    return reply({})


@blueprint.post(f"{ONE}/effect")
def effect_of_edit(code: str, id_: int) -> Response:
    room, now = backend().backlog.marked(access.as_host(code)), time.time()
    records = assignments.edit(room, now, id_, *_changes())
    return reply(backend().off_the_loop(lambda: effects.of_change(room, now, records)))


@blueprint.delete(ONE)
def delete(code: str, id_: int) -> Response:
    change(access.as_host(code), assignments.delete, id_)
    return reply({})


@blueprint.put(f"{ONE}/players/<int:player>")
def grant_to_player(code: str, id_: int, player: int) -> Response:
    room, changes = access.as_host(code), _given(asked(Grant))

    def grant(it: Room) -> list[Record]:
        return accommodations.grant(it, time.time(), id_, it.person(player), changes)

    return reply(carry_out(room.code, grant))


@blueprint.put(f"{ONE}/students")
def grant_to_student(code: str, id_: int) -> Response:
    """For someone on the roster, who need not have joined."""
    room, changes = access.as_host(code), _given(asked(GrantToStudent))
    identifier = changes.pop("identifier")

    def grant(it: Room) -> list[Record]:
        return accommodations.grant(it, time.time(), id_, seats.listed(it, identifier), changes)

    return reply(carry_out(room.code, grant))


def _open(room: Room, find: Callable[[Room], Assignment], deadline: float | None) -> Response:
    """`find` is asked again once the room is locked, since solving the boards takes a while."""
    found = find(room)
    if not found.homework:
        if deadline is not None:
            raise InputError("A live class has no `deadline`.")
        return _store(room, lambda it: lesson_plan.start_class(it, time.time(), find(it)))
    if deadline is None:
        raise InputError("Homework needs a `deadline`.")
    boards = round_setup.solve_homework(backend().workers, found.boards)

    def open_homework(it: Room) -> list[Record]:
        if (homework := find(it)).boards != found.boards:
            raise ConflictError("This draft has just been changed. Look at it, and open it again.")
        return assignments.open_homework(it, time.time(), homework, deadline, boards)

    return _store(room, open_homework)


def _store(room: Room, command: Callable[[Room], list[Record]]) -> Response:
    answer = carry_out(
        room.code,
        command,
        lambda _, records: {
            "id": next(it.id for it in records if isinstance(it, Assignment)),
            "rounds": [it.number for it in records if isinstance(it, Round) and it.homework],
        },
    )
    return reply(answer)


def _changes() -> tuple[dict[str, Any], float | None]:
    changes = _given(asked(AssignmentChanges))
    if "boards" in changes:
        changes["boards"] = _checked(changes["boards"])
    return changes, changes.pop("deadline", None)


def _checked(boards: RawBoards) -> tuple[LessonBoard, ...]:
    if not boards:
        return ()
    workers = backend().workers
    lesson = workers.read_file(lessons.from_table, {"title": "Boards", "boards": boards})
    return tuple(round_setup.pinned(workers, lesson).boards)


def _given(fields: Struct) -> dict[str, Any]:
    return {name: value for name, value in asdict(fields).items() if value is not UNSET}
