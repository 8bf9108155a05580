"""A room's results as files: one for a spreadsheet, and one each for Canvas and Moodle."""

import csv
import io
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import Annotated, Literal

from msgspec import Meta, Struct

from crowflies.rooms.gradebook import grades
from crowflies.rooms.gradebook.scoring import FULL_MARKS, Answer, score
from crowflies.rooms.roster.class_list import Student, key

MAX_OUT_OF = 10_000

ZeroReason = Literal["absent", "removed", "no answer", "no valid route"]
Cell = str | float | None

# Where a spreadsheet would start a formula. In some countries it splits cells at semicolons.
_FORMULA = re.compile(r"""(^|[;\t\r\n])(?=[ "]*[=+\-@\uff1d\uff0b\uff0d\uff20])""")
# What it would turn into another number or a date: 00123, a long number, 1e5 or 3/4.
_MANGLED = re.compile(r"0\d+|\d{12,}|\d+(?:[-/:.eE]\d+)+")
# Canvas drops a column whose heading holds one of these, in just this letter case.
_CANVAS_TOTALS = re.compile("(Current|Final|Override) (Score|Points|Grade)")


class Grading(Struct, frozen=True):
    """The host's choices. "participation" counts any answer, and "valid" only a valid one."""

    by: Literal["score", "valid", "participation"] = "score"
    out_of: Annotated[float, Meta(ge=1, le=MAX_OUT_OF)] = FULL_MARKS
    # Where sections share a roster, a 0 for absence would overwrite the other section's grades.
    absent: Literal["zero", "omit"] = "zero"


class Round(Struct, frozen=True):
    number: int
    speed: bool = False


class Record(Struct, frozen=True):
    """All that one player did."""

    name: str
    # The answer that counts, by round number.
    answers: dict[int, Answer]
    # The place in the roster of the row that they claimed.
    student: int | None = None
    removed: bool = False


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


class _Marks:
    """Each student's grade by their place in the roster, and who gets 0 or none."""

    def __init__(
        self,
        rounds: Sequence[Round],
        records: Sequence[Record],
        roster: Sequence[Student],
        grading: Grading,
    ) -> None:
        self._roster = roster
        self._zeros: dict[int, ZeroReason] = {}
        self._left_out = []
        self._omitted = 0
        self.by_place: dict[int, Cell] = {}
        claimants = defaultdict(list)
        for record in records:
            if not record.removed:
                claimants[record.student].append(record)
        removed = {record.student for record in records if record.removed}
        for record in claimants[None]:
            self._left_out.append(LeftOut(record.name, "This player claimed no row of the roster."))
        for place, student in enumerate(roster):
            match claimants[place]:
                case [] if place in removed:
                    self._give_zero(place, "removed")
                case [] if grading.absent == "omit":
                    self._omitted += 1
                case []:
                    self._give_zero(place, "absent")
                case [record]:
                    self._grade(place, record, rounds, grading)
                case rivals:
                    reason = f"More than one player claimed the row of {student.name}."
                    self._left_out += [LeftOut(record.name, reason) for record in rivals]

    def leave_out(self, place: int, reason: str) -> None:
        self._zeros.pop(place, None)
        self._left_out.append(LeftOut(self._roster[place].name, reason))

    def book(self, rows: Iterable[Sequence[Cell]]) -> Gradebook:
        zeros = [Zero(self._roster[place].name, reason) for place, reason in self._zeros.items()]
        return Gradebook(_csv(rows), self._left_out, zeros, self._omitted)

    def _grade(self, place: int, record: Record, rounds: Sequence[Round], grading: Grading) -> None:
        scores = list(_scores(rounds, record).values())
        points = {
            "score": scores,
            "valid": [FULL_MARKS for it in scores if it > 0],
            "participation": [FULL_MARKS] * len(scores),
        }[grading.by]
        if grade := grades.grade(points, rounds):
            self.by_place[place] = _rounded(grade * (grading.out_of / FULL_MARKS))
        else:
            self._give_zero(place, "no valid route" if scores else "no answer")

    def _give_zero(self, place: int, reason: ZeroReason) -> None:
        self.by_place[place], self._zeros[place] = 0, reason


def results_csv(
    rounds: Sequence[Round], records: Iterable[Record], roster: Sequence[Student] = ()
) -> bytes:
    header = ["Name", "Student", "Identifier"] if roster else ["Name"]
    header += ["Total", "Rounds answered"]
    for round_ in rounds:
        header += [f"Round {round_.number} {x}" for x in ("score", "verdict", "length", "gap %")]
    rows = (_result_row(rounds, record, roster) for record in records if not record.removed)
    return _csv([header, *rows])


def canvas(
    rounds: Sequence[Round],
    records: Sequence[Record],
    roster: Sequence[Student],
    *,
    assignment: str,
    grading: Grading,
) -> Gradebook:
    # Canvas takes "Week (3)" to mean the assignment whose id is 3.
    heading = assignment.replace("(", "[").replace(")", "]")
    heading = _CANVAS_TOTALS.sub(lambda match: match[0].capitalize(), heading)
    rows: list[list[Cell]] = [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", _inert(heading)],
        ["Points Possible", "", "", "", "", _rounded(grading.out_of)],
    ]
    marks = _Marks(rounds, records, roster, grading)
    logins = _usable([student.login or student.email for student in roster])
    for place, grade in marks.by_place.items():
        student = roster[place]
        identifiers = [_unless_formula(student.canvas_id), _unless_formula(student.number)]
        identifiers.append(logins[place])
        if any(identifiers):
            rows.append([_inert(student.name), *identifiers, _inert(student.section), grade])
        else:
            marks.leave_out(place, "The roster has no identifier that Canvas takes.")
    return marks.book(rows)


def moodle(
    rounds: Sequence[Round],
    records: Sequence[Record],
    roster: Sequence[Student],
    *,
    assignment: str,
    grading: Grading,
) -> Gradebook:
    """Moodle matches on one column, so this takes the one that tells most students apart."""
    columns = {
        "Email address": _usable([student.email for student in roster]),
        "ID number": _usable([student.number for student in roster]),
        "Username": _usable([student.login for student in roster]),
    }
    heading = min(columns, key=lambda name: columns[name].count(""))
    rows: list[list[Cell]] = [[heading, _inert(assignment)]]
    marks = _Marks(rounds, records, roster, grading)
    for place, grade in marks.by_place.items():
        if identifier := columns[heading][place]:
            rows.append([identifier, grade])
        else:
            reason = f"Moodle needs their “{heading}”, which is blank, shared or unusable."
            marks.leave_out(place, reason)
    return marks.book(rows)


def _result_row(rounds: Sequence[Round], record: Record, roster: Sequence[Student]) -> list[Cell]:
    about = [record.name]
    if roster:
        student = Student("") if record.student is None else roster[record.student]
        about += [student.name, next(iter(student.identifiers()), "")]
    scores = _scores(rounds, record)
    row: list[Cell] = [f"'{text}" if _MANGLED.fullmatch(text) else _inert(text) for text in about]
    row += [sum(scores.values()), len(scores)]
    for round_ in rounds:
        if round_.number in scores:
            verdict = record.answers[round_.number].verdict
            row += [scores[round_.number], verdict.verdict]
            row += [_rounded(verdict.length), _rounded(verdict.gap_percent)]
        else:
            row += [None] * 4
    return row


def _scores(rounds: Sequence[Round], record: Record) -> dict[int, int]:
    return {
        round_.number: score(record.answers[round_.number], speed=round_.speed)
        for round_ in rounds
        if round_.number in record.answers
    }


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
