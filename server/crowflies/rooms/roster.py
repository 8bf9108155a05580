"""A class list, read from the CSV that Canvas, Moodle or a spreadsheet exports."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Mapping, Sequence

from msgspec import Struct

from crowflies.errors import InputError
from crowflies.formats.columns import Column
from crowflies.formats.tables import Row, read_table
from crowflies.puzzles.text import decode

MAX_STUDENTS = 2000
MAX_CELL_LENGTH = 254

# Moodle words its headings in the site's language, so German, French and Spanish are here too.
_HEADINGS = {
    "student id": "student number, id number, student no, student id number, sid, "
    "matriculation number, registration number, roll number, roll no, id-nummer, matrikelnummer, "
    "numéro d'identification, número de id",
    "sis user id": "",
    "sis login id": "",
    "id": "identifier, user id",
    "username": "login, login id, netid, anmeldename, nom d'utilisateur, nombre de usuario",
    "email": "email address, student email, mail, e-mail-adresse, adresse de courriel, "
    "dirección de correo",
    "name": "full name, student name, student",
    "first name": "given name, forename, vorname, prénom, nombre",
    "last name": "surname, family name, nachname, nom de famille, nom, apellido, apellidos",
    "section": "",
}
_COLUMNS = [
    Column(name, aliases.split(", ") if aliases else (), required=False)
    for name, aliases in _HEADINGS.items()
]
_CANVAS_TEST_LOGIN = re.compile("[0-9a-f]{40}")
_NUMBER_WITH_POINT = re.compile(r"\d+[.,]0")
_SHORTENED_NUMBER = re.compile(r"\d[.,]?\d*E\+\d+", re.IGNORECASE)


class Student(Struct, frozen=True, omit_defaults=True):
    """One row. Every field is text as the file had it, so that 00123 stays 00123."""

    name: str
    # The institution's own: Canvas's "SIS User ID", or Moodle's "ID number".
    number: str = ""
    login: str = ""
    email: str = ""
    canvas_id: str = ""
    section: str = ""

    def identifiers(self) -> list[str]:
        return [value for value in (self.number, self.login, self.email, self.canvas_id) if value]


def read(file: bytes | str) -> list[Student]:
    text = decode(file) if isinstance(file, bytes) else file
    rows = read_table(text, _COLUMNS, layouts=[]).rows
    if rows and not rows[0].cells.keys() - {"name", "first name", "last name", "section"}:
        raise rows[0].error(
            "no column holds an identifier. Head one “Student ID”, “Username” or “Email”."
        )
    from_canvas = any(map(_shows_canvas, rows[:2]))
    rows = [row for row in rows if not (from_canvas and _is_canvas_extra(row))]
    if not rows:
        raise InputError("The roster has no students in it.")
    if len(rows) > MAX_STUDENTS:
        raise rows[MAX_STUDENTS].error(f"a roster can have at most {MAX_STUDENTS:,} students.")
    students = [_student(row, from_canvas) for row in rows]
    _refuse_duplicates(rows, students)
    return students


def key(identifier: str) -> str:
    """The same however an identifier is spaced or cased. Leading zeros count."""
    folded = unicodedata.normalize("NFKC", identifier).casefold()
    return "".join(c for c in folded if c.isprintable() and c != " ")


def index(students: Sequence[Student]) -> dict[str, int]:
    """The place in the roster that each key claims. A key that two students share claims none."""
    return {known: places[0] for known, places in _owners(students).items() if len(places) == 1}


def _owners(students: Sequence[Student]) -> Mapping[str, list[int]]:
    owners = defaultdict(list)
    for place, student in enumerate(students):
        for known in set(map(key, student.identifiers())):
            owners[known].append(place)
    return owners


def _shows_canvas(row: Row) -> bool:
    """Only in Canvas's own file is the column "ID" Canvas's own number."""
    has_sis_column = "sis user id" in row.cells or "sis login id" in row.cells
    return has_sis_column or _name(row) == "Points Possible"


def _is_canvas_extra(row: Row) -> bool:
    """One of the rows about assignments that come first, or the test student, who comes last."""
    if row.text("sis user id"):
        return False
    if _CANVAS_TEST_LOGIN.fullmatch(row.text("sis login id")):
        return True
    is_blank = not any((_name(row), row.text("id"), row.text("sis login id")))
    return is_blank or _name(row) in ("Points Possible", "Student, Test", "Test Student")


def _name(row: Row) -> str:
    first, last = row.text("first name"), row.text("last name")
    # Beside a first name, a column headed "Name" holds the last name or both.
    rest = last or row.text("name")
    return " ".join((rest if not last and first in rest.split() else f"{first} {rest}").split())


def _student(row: Row, from_canvas: bool) -> Student:
    def cell(*columns: str) -> str:
        return _checked(row, next((row.text(c) for c in columns if c in row.cells), ""))

    number = cell("sis user id", "student id") if from_canvas else cell("student id", "id")
    login, email = cell("sis login id", "username"), cell("email")
    canvas_id = cell("id") if from_canvas else ""
    identifier = number or login or email or canvas_id
    name = _checked(row, _name(row))
    if not identifier:
        raise row.error(f"{name or 'this row'} has no identifier. Add one, or delete the row.")
    return Student(name or identifier, number, login, email, canvas_id, cell("section"))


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
    owners = _owners(students)
    for place, student in reversed(list(enumerate(students))):
        if all(len(owners[key(value)]) > 1 for value in student.identifiers()):
            value = student.identifiers()[0]
            other = next(owner for owner in owners[key(value)] if owner != place)
            raise _duplicate(rows[place], value, rows[other].line)


def _duplicate(row: Row, identifier: str, other_line: int) -> InputError:
    return row.error(f"{identifier} is also on line {other_line}. Each student needs their own.")
