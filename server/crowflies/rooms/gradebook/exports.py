"""A room's results as files: one for a spreadsheet, and one each for Canvas and Moodle."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import count
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from crowflies.errors import ConflictError
from crowflies.rooms.gradebook import grades
from crowflies.rooms.gradebook.cells import (
    Cell,
    inert,
    rounded,
    to_csv,
    unless_formula,
    usable_identifiers,
    verbatim,
)
from crowflies.rooms.gradebook.grades import Grade, Grader, Grading
from crowflies.rooms.records import Assignment, Person, Player, Round, StepList, Work
from crowflies.rooms.room import Room
from crowflies.rooms.roster.students import Student

Platform = Literal["canvas", "moodle", "plain"]
ZeroReason = Literal["absent", "removed", "no answer", "no valid route"]

_CANVAS_ABOUT = ("Student", "ID", "SIS User ID", "SIS Login ID", "Section")
_MOODLE_KEYS = {"Email address": "email", "ID number": "number", "Username": "login"}
# Canvas drops a column whose heading holds one of these, in just this letter case.
_CANVAS_TOTALS = re.compile("(Current|Final|Override) (Score|Points|Grade)")


class LeftOut(Struct, frozen=True):
    name: str
    reason: str


class Zero(Struct, frozen=True, omit_defaults=True):
    name: str
    reason: ZeroReason
    # The column's heading, where there is one for each assignment.
    assignment: str | None = None


class Gradebook(Struct, frozen=True):
    content: bytes
    left_out: list[LeftOut]
    zeros: list[Zero]
    # How many students have at least one 0 for each reason.
    zeroed: Counter[ZeroReason]
    # How many absent students the host chose to leave out.
    omitted: int


class GradeColumn(Struct, frozen=True):
    """An assignment's grades, or with none, one grade over all the room's rounds."""

    heading: str
    grading: Grading
    assignment: Assignment | None = None


class _Marks:
    """A row of cells for each person, and who gets 0 or no row."""

    def __init__(
        self, room: Room, now: float, columns: Sequence[GradeColumn], excused: Cell
    ) -> None:
        self._room, self._columns, self._excused = room, columns, excused
        self._graders = [
            Grader(room, now, [it.assignment]) if it.assignment else None for it in columns
        ]
        self._removed = {it.student for it in room.players.values() if it.removed}
        self.left_out: list[LeftOut] = []
        self._zeros: list[Zero] = []
        self._zeroed: Counter[ZeroReason] = Counter()
        self._omitted = 0

    def roster(self) -> Iterator[tuple[int, Person]]:
        """The students who get a row, each with their place in the roster."""
        claimants = defaultdict(list)
        for player in self._room.present():
            claimants[player.student].append(player)
        unmatched = "This player claimed no row of the roster."
        self.left_out += [LeftOut(player.name, unmatched) for player in claimants[None]]
        omits_absent = any(column.grading.absent == "omit" for column in self._columns)
        for place, student in enumerate(self._room.roster.students):
            players = claimants[place]
            if len(players) > 1:
                reason = f"More than one player claimed the row of {student.name}."
                self.left_out += [LeftOut(player.name, reason) for player in players]
            elif omits_absent and not players and place not in self._removed:
                self._omitted += 1
            else:
                yield place, Person(next(iter(players), None), student)

    def cells(self, person: Person, place: int | None = None) -> list[Cell]:
        cells, zeros = [], []
        for column, grader in zip(self._columns, self._graders, strict=True):
            if grader:
                (grade,) = grader.grades(person, column.grading).values()
            else:
                grade = grades.over_all_rounds(self._room, person, column.grading)
            if grade.value == 0:
                name = person.student.name if person.student else person.name()
                title = column.heading if column.assignment else None
                zeros.append(Zero(name, self._why_zero(person, place, grade), title))
            cells.append(self._excused if grade.excused else rounded(grade.value))
        self._zeros += zeros
        self._zeroed.update({zero.reason for zero in zeros})
        return cells

    def book(self, rows: Iterable[Sequence[Cell]]) -> Gradebook:
        return Gradebook(to_csv(rows), self.left_out, self._zeros, self._zeroed, self._omitted)

    def _why_zero(self, person: Person, place: int | None, grade: Grade) -> ZeroReason:
        if person.player:
            return "no valid route" if grade.answered else "no answer"
        return "removed" if place in self._removed else "absent"


def columns(
    room: Room, platform: Platform, grading: Grading, chosen: Mapping[int, float | None]
) -> list[GradeColumn]:
    """`chosen` gives assignments by id, each with its own "out of" or None."""
    worded = _canvas_heading if platform == "canvas" else str
    if not chosen and platform != "plain":
        return [GradeColumn(worded(room.heading()), grading)]
    found, taken = [], {heading.casefold() for heading in (*_CANVAS_ABOUT, *_MOODLE_KEYS)}
    for id_, out_of in (chosen or dict.fromkeys(it.id for it in room.started())).items():
        assignment = room.assignment(id_)
        # An importer matches columns by heading, so two alike would overwrite each other.
        heading = title = worded(" ".join(assignment.title.split()))
        numbers = count(2)
        while heading.casefold() in taken:
            heading = f"{title} #{next(numbers)}"
        taken.add(heading.casefold())
        found.append(
            GradeColumn(heading, replace(grading, out_of=out_of or grading.out_of), assignment)
        )
    return found


def gradebook(
    room: Room, now: float, platform: Platform, chosen: Sequence[GradeColumn]
) -> Gradebook:
    if platform != "plain" and not room.roster.students:
        raise ConflictError("A gradebook needs a roster, to tell which student is which.")
    return {"canvas": _canvas, "moodle": _moodle, "plain": _plain}[platform](room, now, chosen)


def results_csv(room: Room) -> bytes:
    rounds = grades.counting(room, room.rounds_in_order())
    header = [*_about_headings(room), "Total", "Rounds answered"]
    for round_ in rounds:
        header += [f"Round {round_.number} {x}" for x in ("score", "verdict", "length", "gap %")]
    return to_csv([header, *(_result_row(room, player, rounds) for player in room.present())])


def answers_csv(room: Room) -> bytes:
    rows: list[list[Cell]] = [[*_about_headings(room), "Round", "Question", "Answer"]]
    for round_ in room.rounds_in_order():
        setup = round_.setup
        for answer in room.answers_to(round_.number):
            value = setup.choices[int(answer.value)] if setup.choices else answer.value
            asked: list[Cell] = [round_.number, inert(setup.question)]
            cell = verbatim(value) if isinstance(value, str) else value
            rows.append([*_about(room, room.person(answer.player)), *asked, cell])
    return to_csv(rows)


def _canvas(room: Room, now: float, chosen: Sequence[GradeColumn]) -> Gradebook:
    rows: list[list[Cell]] = [
        [*_CANVAS_ABOUT, *(inert(column.heading) for column in chosen)],
        ["Points Possible", "", "", "", "", *(rounded(it.grading.out_of) for it in chosen)],
    ]
    roster, marks = room.roster.students, _Marks(room, now, chosen, excused="EX")
    logins = usable_identifiers([student.login or student.email for student in roster])
    for place, person in marks.roster():
        student = roster[place]
        identifiers = [unless_formula(student.canvas_id), unless_formula(student.number)]
        identifiers.append(logins[place])
        if any(identifiers):
            about = [inert(student.name), *identifiers, inert(student.section)]
            rows.append([*about, *marks.cells(person, place)])
        else:
            reason = "The roster has no identifier that Canvas takes."
            marks.left_out.append(LeftOut(student.name, reason))
    return marks.book(rows)


def _canvas_heading(heading: str) -> str:
    # Canvas takes "Week (3)" to mean the assignment whose id is 3.
    heading = heading.replace("(", "[").replace(")", "]")
    return _CANVAS_TOTALS.sub(lambda match: match[0].capitalize(), heading)


def _moodle(room: Room, now: float, chosen: Sequence[GradeColumn]) -> Gradebook:
    """Moodle matches on one column, so this takes the one that tells most students apart."""
    roster, marks = room.roster.students, _Marks(room, now, chosen, excused=None)
    identifiers = {
        heading: usable_identifiers([getattr(student, kind) for student in roster])
        for heading, kind in _MOODLE_KEYS.items()
    }
    heading = min(identifiers, key=lambda name: identifiers[name].count(""))
    rows: list[list[Cell]] = [[heading, *(inert(column.heading) for column in chosen)]]
    for place, person in marks.roster():
        if identifier := identifiers[heading][place]:
            rows.append([identifier, *marks.cells(person, place)])
        else:
            reason = f"Moodle needs their “{heading}”, which is blank, shared or unusable."
            marks.left_out.append(LeftOut(roster[place].name, reason))
    return marks.book(rows)


def _plain(room: Room, now: float, chosen: Sequence[GradeColumn]) -> Gradebook:
    """Players who are not on the roster have a row too. The total is of the chosen columns."""
    marks = _Marks(room, now, chosen, excused="Excused")
    people: list[tuple[int | None, Person]] = [*marks.roster()]
    people += [(None, Person(it, None)) for it in room.present() if it.student is None]
    marks.left_out.clear()
    grader = Grader(room, now, [it.assignment for it in chosen if it.assignment])
    in_percent = Grading(chosen[0].grading.by) if chosen else Grading()
    headings = [inert(f"{it.heading} (out of {rounded(it.grading.out_of)})") for it in chosen]
    rows: list[list[Cell]] = [[*_about_headings(room), *headings, "Total (%)"]]
    for place, person in people:
        total = grader.total(grader.grades(person, in_percent))
        rows.append([*_about(room, person), *marks.cells(person, place), rounded(total)])
    return marks.book(rows)


def _about_headings(room: Room) -> list[str]:
    return ["Name", "Student", "Identifier"] if room.roster.students else ["Name"]


def _about(room: Room, person: Person) -> list[Cell]:
    about = [person.name()]
    if room.roster.students:
        student = person.student or Student("")
        about += [student.name, next(iter(student.identifiers()), "")]
    return [verbatim(text) for text in about]


def _result_row(room: Room, player: Player, rounds: Sequence[Round]) -> list[Cell]:
    person = room.person(player.id)
    answered = len(grades.scores(room, person, rounds))
    row = [*_about(room, person), grades.points(room, person, rounds), answered]
    for round_ in rounds:
        if work := room.counting(round_.number, player.id):
            row += [room.score(round_.number, player.id), *_verdict_cells(work)]
        else:
            row += [None] * 4
    return row


def _verdict_cells(work: Work) -> list[Cell]:
    if isinstance(work, StepList):
        credit = work.marked()
        return [f"{credit.earned} of {credit.out_of} steps right", None, None]
    return [work.verdict.verdict, rounded(work.verdict.length), rounded(work.verdict.gap_percent)]
