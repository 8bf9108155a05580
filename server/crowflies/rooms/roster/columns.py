"""Which column of a roster holds what. The same heading means different things in each system."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from crowflies.formats.columns import Column, chosen_place, key, labels
from crowflies.formats.sheet import Sheet
from crowflies.formats.tables import Table, find_header, read_table
from crowflies.formats.understood import ColumnUse, UnclearError, Understood, listed

Source = Literal["Canvas", "Brightspace", "Microsoft Forms"]

NUMBER = "student number"
IDENTIFIERS = (NUMBER, "username", "email", "canvas id")

# Moodle words its headings in the site's language, so German, French and Spanish are here too.
_HEADINGS = {
    NUMBER: "student id, id number, student no, student id number, sid, sis id, orgdefinedid, "
    "matriculation number, registration number, roll number, roll no, id-nummer, matrikelnummer, "
    "numéro d'identification, número de id",
    "username": "login, login id, netid, anmeldename, nom d'utilisateur, nombre de usuario",
    "email": "email address, student email, mail, e-mail-adresse, adresse de courriel, "
    "dirección de correo",
    "canvas id": "canvas user id",
    "name": "full name, student name, student",
    "first name": "given name, forename, vorname, prénom, nombre",
    "last name": "surname, family name, nachname, nom de famille, nom, apellido, apellidos",
    "section": "section name",
}
_ALIASES = {name: aliases.split(", ") for name, aliases in _HEADINGS.items()}
_NUMBERS = Column(NUMBER, _ALIASES[NUMBER])
_SIS_NUMBERS = Column("sis user id", ["student sis id"])
_SIS_LOGIN = Column("sis login id")
# These may be a student's number, or some system's own, or may only count the rows.
_VAGUE_NUMBERS = Column("id", ["identifier", "user id"])
# A form's column is headed by its question, such as "What is your student number?"
_QUESTION = re.compile(r".(student(number|id|no|idnumber)|matriculationnumber|matrikelnummer)$")
# Canvas heads an assignment's column with its name and its id.
_ASSIGNMENT = r"\(\d+\)$"
_IDENTIFIER_CELL = re.compile(r"@\w|\d{3}|^\d+$")


class RosterTable(NamedTuple):
    table: Table
    source: Source | None


def read_columns(text: str, chosen: Mapping[str, str]) -> RosterTable:
    """The rows, with cells under this module's names. `chosen` overrules any heading."""
    sheet = Sheet(text, spaces_divide=False)
    columns = [Column(name, aliases, required=False) for name, aliases in _ALIASES.items()]
    signs = [replace(it, required=False) for it in (_SIS_NUMBERS, _SIS_LOGIN, _VAGUE_NUMBERS)]
    shape = find_header(sheet, [*columns, *signs], chosen)
    delimiter = shape.delimiter if shape else sheet.likeliest_delimiter()
    sample = sheet.sample(delimiter)
    header = sample[shape.first] if shape else next(iter(sample.values()), [])
    source = _source(header, [cells[0] for cells in sample.values() if cells])
    if source == "Canvas":
        columns = [replace(column, unless=_ASSIGNMENT) for column in columns]
    headings = labels(header)
    taken = {chosen_place(choice, headings) for choice in chosen.values() if choice}
    found = {
        name: [headings[place] for place in places if place not in taken]
        for name, places in _identifier_places(header, source).items()
        if name not in chosen
    }
    settled = {name: its[0] if len(its) == 1 else "" for name, its in found.items()}
    has_header = shape or not any(map(_IDENTIFIER_CELL.search, header))
    layouts = [] if has_header else [[""] * len(header)]
    table = read_table(sheet, columns, chosen={**settled, **chosen}, layouts=layouts)
    for name, candidates in found.items():
        if len(candidates) > 1:
            raise _doubt(name, candidates, table.understood)
    return RosterTable(table, source)


def _source(header: Sequence[str], first_cells: Sequence[str]) -> Source | None:
    keys = set(map(key, header))
    has_sis_column = _SIS_NUMBERS.matches(header) or _SIS_LOGIN.matches(header)
    if has_sis_column or "Points Possible" in first_cells:
        return "Canvas"
    if keys & {"orgdefinedid", "endoflineindicator"}:
        return "Brightspace"
    return "Microsoft Forms" if {"starttime", "completiontime"} <= keys else None


def _identifier_places(header: Sequence[str], source: Source | None) -> dict[str, list[int]]:
    """The places that an identifier could be in, where its usual headings do not settle that."""
    if source == "Canvas":
        return _canvas_places(header)
    questions = [place for place, heading in enumerate(header) if _QUESTION.search(key(heading))]
    # A form's "ID" counts its responses.
    vague = [] if source == "Microsoft Forms" else _VAGUE_NUMBERS.matches(header)[:1]
    return {NUMBER: _NUMBERS.matches(header) or vague + questions}


def _canvas_places(header: Sequence[str]) -> dict[str, list[int]]:
    """Its "SIS" columns are the institution's, and beside them any other "ID" is Canvas's own."""

    def places(column: Column) -> list[int]:
        return replace(column, unless=_ASSIGNMENT).matches(header)

    numbers, logins = places(_SIS_NUMBERS), places(_SIS_LOGIN)
    own_ids = places(Column("canvas user id", ["canvas id", "id"]))
    if numbers and not own_ids:
        own_ids = places(Column("student id"))
    found = {NUMBER: numbers or places(_NUMBERS), "canvas id": own_ids[:1]}
    return found | {"username": logins} if logins else found


def _doubt(name: str, candidates: Sequence[str], understood: Understood) -> UnclearError:
    unsettled = ColumnUse(name, None, False, candidates)
    understood.columns = [unsettled if use.name == name else use for use in understood.columns]
    understood.left_out.clear()
    either = listed([repr(heading[:40]) for heading in candidates], "or")
    return UnclearError(f"The {name} could be the column {either}. Choose one.", understood)
