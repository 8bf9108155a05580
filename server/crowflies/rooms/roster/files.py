"""A class list, read from the CSV that a course's site, a form or a spreadsheet exports."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from crowflies.errors import InputError
from crowflies.formats.tables import Row
from crowflies.formats.text import decode
from crowflies.formats.understood import UnclearError, Understood, count, listed
from crowflies.rooms.roster.columns import IDENTIFIERS, Source, read_columns
from crowflies.rooms.roster.students import Student, index, key

MAX_STUDENTS = 2000
MAX_CELL_LENGTH = 254

_CANVAS_TEST_LOGIN = re.compile("[0-9a-f]{40}")
_CANVAS_TEST_NAMES = ("Student, Test", "Test Student")
# What a gradebook calls its rows about assignments.
_ROW_LABELS = ("points possible", "points", "date", "class average", "average", "total")
_NUMBER_WITH_POINT = re.compile(r"\d+[.,]0")
_SHORTENED_NUMBER = re.compile(r"\d[.,]?\d*E\+\d+", re.IGNORECASE)


class Reading(NamedTuple):
    students: list[Student]
    understood: Understood


def read_roster(file: bytes | str, chosen: Mapping[str, str] | None = None) -> Reading:
    """`chosen` gives the user's own heading for any column, or "" to do without it."""
    text = decode(file) if isinstance(file, bytes) else file
    (rows, understood), source = read_columns(text, chosen or {})
    try:
        students = _students(rows, source, understood)
    except InputError as error:
        # The fault may lie in the choice of columns, so the user is offered them.
        raise UnclearError(str(error), understood) from None
    understood.rows = len(students)
    origin = f", in an export from {source}" if source else ""
    understood.facts.append(f"{count(len(students), 'student')}{origin}.")
    understood.warnings += _warnings(students)
    return Reading(students, understood)


def _students(rows: Sequence[Row], source: Source | None, understood: Understood) -> list[Student]:
    if rows and not rows[0].cells.keys() & set(IDENTIFIERS):
        raise InputError(
            "No column is known to hold an identifier. Choose one, or begin with a header that "
            "names one “Student ID”, “Username” or “Email”."
        )
    kept: list[Row] = []
    extras = []
    for row in rows:
        if _is_extra(row, source, is_at_top=not kept):
            extras.append(
                f"line {row.line} ({_name(row)[:40]!r})" if _name(row) else f"line {row.line}"
            )
        else:
            kept.append(row)
    if extras:
        understood.left_out.append(listed(extras))
    if not kept:
        raise InputError("The roster has no students in it.")
    if len(kept) > MAX_STUDENTS:
        raise kept[MAX_STUDENTS].error(f"a roster can have at most {MAX_STUDENTS:,} students.")
    students = [_student(row, source) for row in kept]
    _refuse_duplicates(kept, students)
    return students


def _is_extra(row: Row, source: Source | None, *, is_at_top: bool) -> bool:
    """A row about assignments, or Canvas's test student."""
    name = _name(row)
    if any(map(row.text, IDENTIFIERS)):
        is_test = name in _CANVAS_TEST_NAMES or _CANVAS_TEST_LOGIN.fullmatch(row.text("username"))
        return source == "Canvas" and bool(is_test) and not row.text("student number")
    # In any language, such a row has its label in one of the two columns for names.
    halves = [row.cells[half] for half in ("first name", "last name") if half in row.cells]
    is_labelled = is_at_top and len(halves) == 2 and not all(halves)
    return is_labelled or name.casefold() in _ROW_LABELS or (source == "Canvas" and not name)


def _name(row: Row) -> str:
    first, last = row.text("first name"), row.text("last name")
    # Beside a first name, a column headed "Name" holds the last name or both.
    rest = last or row.text("name")
    return " ".join((rest if not last and first in rest.split() else f"{first} {rest}").split())


def _student(row: Row, source: Source | None) -> Student:
    # Brightspace puts a # before each identifier, to keep spreadsheets off its zeros.
    prefix = "#" if source == "Brightspace" else ""
    cells = [_checked(row, row.text(column).removeprefix(prefix)) for column in IDENTIFIERS]
    number, login, email, canvas_id = cells
    identifier, name = next(filter(None, cells), ""), _checked(row, _name(row))
    if not identifier:
        raise row.error(f"{name or 'this row'} has no identifier. Add one, or delete the row.")
    return Student(name or identifier, number, login, email, canvas_id, row.text("section"))


def _checked(row: Row, cell: str) -> str:
    if len(cell) > MAX_CELL_LENGTH:
        raise row.error(f"a cell is longer than {MAX_CELL_LENGTH} characters.")
    if _SHORTENED_NUMBER.fullmatch(cell):
        raise row.error(
            f"a spreadsheet has shortened an identifier to {cell}. "
            "Use the file as it was exported, or format that column as text."
        )
    if _NUMBER_WITH_POINT.fullmatch(cell):
        return cell[:-2]
    # An identifier of unseen characters alone could be claimed by typing nothing.
    return cell if key(cell) else ""


def _refuse_duplicates(rows: Sequence[Row], students: Sequence[Student]) -> None:
    """A family may share an email address, so long as each student has something of their own."""
    first_lines: dict[tuple[str, str], int] = {}
    for row, student in zip(rows, students, strict=True):
        for field in ("number", "login", "canvas_id"):
            value = getattr(student, field)
            line = first_lines.setdefault((field, key(value)), row.line)
            if value and line != row.line:
                raise _duplicate(row, value, line)
    if shut_out := set(range(len(students))) - set(index(students).values()):
        place = max(shut_out)
        value = students[place].identifiers()[0]
        other = next(
            row
            for row, student in zip(rows, students, strict=True)
            if row is not rows[place] and key(value) in map(key, student.identifiers())
        )
        raise _duplicate(rows[place], value, other.line)


def _duplicate(row: Row, identifier: str, other_line: int) -> InputError:
    return row.error(f"{identifier} is also on line {other_line}. Each student needs their own.")


def _warnings(students: Sequence[Student]) -> list[str]:
    """Signs that a column or a row holds something other than it seems to."""
    warnings = []
    if [student.number for student in students] == [str(n + 1) for n in range(len(students))]:
        warnings.append("The student numbers run 1, 2, 3 and so on, so they may only count rows.")
    emails = [student.email for student in students if student.email]
    if emails and not any("@" in email for email in emails):
        warnings.append(f"The emails are not addresses: the first is {emails[0][:40]!r}.")
    nameless = [repr(it.name[:40]) for it in students if it.name in it.identifiers()]
    if 0 < len(nameless) < len(students):
        warnings.append(f"No name goes with {listed(nameless)}. Is each of these a student?")
    return warnings
