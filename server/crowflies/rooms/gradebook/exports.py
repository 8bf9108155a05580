"""A room's results as files: one for a spreadsheet, and one each for Canvas and Moodle."""

import csv
import io
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import Literal

from msgspec import Struct

from crowflies.errors import ConflictError
from crowflies.rooms.gradebook import grades
from crowflies.rooms.gradebook.grades import Grading
from crowflies.rooms.records import Player, Round
from crowflies.rooms.room import Room
from crowflies.rooms.roster.students import Student, key

Platform = Literal["canvas", "moodle"]
ZeroReason = Literal["absent", "removed", "no answer", "no valid route"]
Cell = str | float | None

# Where a spreadsheet would start a formula. In some countries it splits cells at semicolons.
_FORMULA = re.compile(r"""(^|[;\t\r\n])(?=[ "]*[=+\-@\uff1d\uff0b\uff0d\uff20])""")
# What it would turn into another number or a date: 00123, a long number, 1e5 or 3/4.
_MANGLED = re.compile(r"0\d+|\d{12,}|\d+(?:[-/:.eE]\d+)+")
# Canvas drops a column whose heading holds one of these, in just this letter case.
_CANVAS_TOTALS = re.compile("(Current|Final|Override) (Score|Points|Grade)")


class LeftOut(Struct, frozen=True):
    name: str
    reason: str


class Zero(Struct, frozen=True):
    name: str
    reason: ZeroReason


class Gradebook(Struct, frozen=True):
    content: bytes
    left_out: list[LeftOut]
    zeros: list[Zero]
    # How many absent students the host chose to leave out.
    omitted: int


class _RosterGrades:
    """Each student's grade by their place in the roster, and who gets 0 or none."""

    def __init__(self, room: Room, grading: Grading) -> None:
        self._roster = room.roster.students
        self._zeros: dict[int, ZeroReason] = {}
        self._omitted = 0
        self.by_place: dict[int, Cell] = {}
        rounds, claimants = grades.counted(room), defaultdict(list)
        for player in room.present():
            claimants[player.student].append(player)
        removed = {player.student for player in room.players.values() if player.removed}
        unmatched = "This player claimed no row of the roster."
        self._left_out = [LeftOut(player.name, unmatched) for player in claimants[None]]
        for place, student in enumerate(self._roster):
            match claimants[place]:
                case [] if place in removed:
                    self._give_zero(place, "removed")
                case [] if grading.absent == "omit":
                    self._omitted += 1
                case []:
                    self._give_zero(place, "absent")
                case [player] if grade := grades.grade(room, player.id, rounds, grading):
                    self.by_place[place] = _rounded(grade)
                case [player]:
                    answered = grades.scores(room, player.id, rounds)
                    self._give_zero(place, "no valid route" if answered else "no answer")
                case several:
                    reason = f"More than one player claimed the row of {student.name}."
                    self._left_out += [LeftOut(player.name, reason) for player in several]

    def leave_out(self, place: int, reason: str) -> None:
        self._zeros.pop(place, None)
        self._left_out.append(LeftOut(self._roster[place].name, reason))

    def book(self, rows: Iterable[Sequence[Cell]]) -> Gradebook:
        zeros = [Zero(self._roster[place].name, reason) for place, reason in self._zeros.items()]
        return Gradebook(_csv(rows), self._left_out, zeros, self._omitted)

    def _give_zero(self, place: int, reason: ZeroReason) -> None:
        self.by_place[place], self._zeros[place] = 0, reason


def results_csv(room: Room) -> bytes:
    rounds = grades.counted(room)
    header = ["Name", "Student", "Identifier"] if room.roster.students else ["Name"]
    header += ["Total", "Rounds answered"]
    for round_ in rounds:
        header += [f"Round {round_.number} {x}" for x in ("score", "verdict", "length", "gap %")]
    return _csv([header, *(_result_row(room, player, rounds) for player in room.present())])


def gradebook(room: Room, platform: Platform, grading: Grading) -> Gradebook:
    if not room.roster.students:
        raise ConflictError("A gradebook needs a roster, to tell which student is which.")
    return _canvas(room, grading) if platform == "canvas" else _moodle(room, grading)


def _canvas(room: Room, grading: Grading) -> Gradebook:
    # Canvas takes "Week (3)" to mean the assignment whose id is 3.
    heading = room.heading().replace("(", "[").replace(")", "]")
    heading = _CANVAS_TOTALS.sub(lambda match: match[0].capitalize(), heading)
    rows: list[list[Cell]] = [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", _inert(heading)],
        ["Points Possible", "", "", "", "", _rounded(grading.out_of)],
    ]
    roster, graded = room.roster.students, _RosterGrades(room, grading)
    logins = _usable([student.login or student.email for student in roster])
    for place, grade in graded.by_place.items():
        student = roster[place]
        identifiers = [_unless_formula(student.canvas_id), _unless_formula(student.number)]
        identifiers.append(logins[place])
        if any(identifiers):
            rows.append([_inert(student.name), *identifiers, _inert(student.section), grade])
        else:
            graded.leave_out(place, "The roster has no identifier that Canvas takes.")
    return graded.book(rows)


def _moodle(room: Room, grading: Grading) -> Gradebook:
    """Moodle matches on one column, so this takes the one that tells most students apart."""
    roster, graded = room.roster.students, _RosterGrades(room, grading)
    columns = {
        "Email address": _usable([student.email for student in roster]),
        "ID number": _usable([student.number for student in roster]),
        "Username": _usable([student.login for student in roster]),
    }
    heading = min(columns, key=lambda name: columns[name].count(""))
    rows: list[list[Cell]] = [[heading, _inert(room.heading())]]
    for place, grade in graded.by_place.items():
        if identifier := columns[heading][place]:
            rows.append([identifier, grade])
        else:
            reason = f"Moodle needs their “{heading}”, which is blank, shared or unusable."
            graded.leave_out(place, reason)
    return graded.book(rows)


def _result_row(room: Room, player: Player, rounds: Sequence[Round]) -> list[Cell]:
    about = [player.name]
    if roster := room.roster.students:
        student = Student("") if player.student is None else roster[player.student]
        about += [student.name, next(iter(student.identifiers()), "")]
    scores = grades.scores(room, player.id, rounds)
    row: list[Cell] = [f"'{text}" if _MANGLED.fullmatch(text) else _inert(text) for text in about]
    row += [sum(scores.values()), len(scores)]
    for round_ in rounds:
        if submission := room.counting(round_.number, player.id):
            verdict = submission.verdict
            row += [scores[round_.number], verdict.verdict]
            row += [_rounded(verdict.length), _rounded(verdict.gap_percent)]
        else:
            row += [None] * 4
    return row


def _usable(identifiers: Sequence[str]) -> list[str]:
    """A column with every identifier blanked that an importer could give to the wrong student."""
    uses = Counter(map(key, identifiers))
    return [_unless_formula(value) if uses[key(value)] == 1 else "" for value in identifiers]


def _unless_formula(identifier: str) -> str:
    # Made inert, it would match nobody.
    return "" if _FORMULA.search(identifier) else identifier


def _inert(text: str) -> str:
    return _FORMULA.sub(r"\1'", text)


def _rounded(number: float | None) -> Cell:
    return None if number is None else f"{number:.2f}".rstrip("0").rstrip(".")


def _csv(rows: Iterable[Sequence[Cell]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    # Without the byte order mark, Excel reads the file in the machine's old code page.
    return text.getvalue().encode("utf-8-sig")
