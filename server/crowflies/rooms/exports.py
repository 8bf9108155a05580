"""A room's results as files: one for a spreadsheet, and one each for Canvas and Moodle."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Literal

from msgspec import Struct

from crowflies.rooms.roster import Student, key
from crowflies.rooms.scoring import FULL_MARKS, Answer, score

Grading = Literal["score", "participation"]
Cell = str | float | None

# Where a spreadsheet would start a formula. In some countries it splits cells at semicolons.
_FORMULA = re.compile(r"""(^|[;\t\r\n])(?=[ "]*[=+\-@\uff1d\uff0b\uff0d\uff20])""")
# What it would turn into another number or a date: 00123, a long number, 1e5 or 3/4.
_MANGLED = re.compile(r"0\d+|\d{12,}|\d+(?:[-/:.eE]\d+)+")
# Canvas drops a column whose heading holds one of these, in just this letter case.
_CANVAS_TOTALS = re.compile("(Current|Final|Override) (Score|Points|Grade)")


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


class LeftOut(Struct, frozen=True):
    name: str
    reason: str


class Gradebook(Struct, frozen=True):
    content: bytes
    left_out: list[LeftOut]


def results_csv(
    rounds: Sequence[Round], records: Iterable[Record], roster: Sequence[Student] = ()
) -> bytes:
    header = ["Name", "Student", "Identifier"] if roster else ["Name"]
    header += ["Total", "Rounds answered"]
    for round_ in rounds:
        header += [f"Round {round_.number} {x}" for x in ("score", "verdict", "length", "gap %")]
    return _csv([header, *(_result_row(rounds, record, roster) for record in records)])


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
        ["Points Possible", "", "", "", "", FULL_MARKS],
    ]
    graded, left_out = _grades(rounds, records, roster, grading)
    logins = _usable([student.login or student.email for student in roster])
    for place, grade in graded.items():
        student = roster[place]
        identifiers = [_unless_formula(student.canvas_id), _unless_formula(student.number)]
        identifiers.append(logins[place])
        if any(identifiers):
            rows.append([_inert(student.name), *identifiers, _inert(student.section), grade])
        else:
            left_out.append(
                LeftOut(student.name, "The roster has no identifier that Canvas takes.")
            )
    return Gradebook(_csv(rows), left_out)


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
    graded, left_out = _grades(rounds, records, roster, grading)
    for place, grade in graded.items():
        if identifier := columns[heading][place]:
            rows.append([identifier, grade])
        else:
            reason = f"Their “{heading}” in the roster is blank, shared or unusable."
            left_out.append(LeftOut(roster[place].name, reason))
    return Gradebook(_csv(rows), left_out)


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


def _grades(
    rounds: Sequence[Round], records: Sequence[Record], roster: Sequence[Student], grading: Grading
) -> tuple[dict[int, Cell], list[LeftOut]]:
    """Grades by place in the roster, with 0 for the absent, and the players who get none."""
    grades: dict[int, Cell] = dict.fromkeys(range(len(roster)), 0)
    left_out = []
    claims = Counter(record.student for record in records)
    for record in records:
        if record.student is None:
            left_out.append(LeftOut(record.name, "This player claimed no row of the roster."))
        elif claims[record.student] > 1:
            grades.pop(record.student, None)
            reason = f"More than one player claimed the row of {roster[record.student].name}."
            left_out.append(LeftOut(record.name, reason))
        elif scores := _scores(rounds, record):
            points = sum(scores.values()) if grading == "score" else FULL_MARKS * len(scores)
            grades[record.student] = _rounded(points / len(rounds))
    return grades, left_out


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
