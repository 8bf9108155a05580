"""A class list's students, and the identifiers by which they are found."""

import unicodedata
from collections import defaultdict
from collections.abc import Sequence

from msgspec import Struct

IDENTIFIER_KINDS = ("number", "login", "email", "canvas_id")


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
        return [value for kind in IDENTIFIER_KINDS if (value := getattr(self, kind))]


def key(identifier: str) -> str:
    """The same however an identifier is spaced or cased. Leading zeros count."""
    folded = unicodedata.normalize("NFKC", identifier).casefold()
    return "".join(c for c in folded if c.isprintable() and c != " ")


def typed_keys(student: Student) -> list[str]:
    """With the kind of each, so that one student's number is not taken for another's Canvas ID."""
    values = ((kind, key(getattr(student, kind))) for kind in IDENTIFIER_KINDS)
    return [f"{kind} {value}" for kind, value in values if value]


def index(students: Sequence[Student]) -> dict[str, int]:
    """The place in the roster that each key claims.

    A key belongs to the first kind of identifier that it is, so that one student's number is not
    spoiled by being another's Canvas ID. If two students share it there, it claims neither.
    """
    owners: dict[str, list[int]] = {}
    for kind in reversed(IDENTIFIER_KINDS):
        of_kind = defaultdict(list)
        for place, student in enumerate(students):
            of_kind[key(getattr(student, kind))].append(place)
        owners |= of_kind
    return {known: places[0] for known, places in owners.items() if known and len(places) == 1}


def working_identifiers(students: Sequence[Student]) -> list[list[str]]:
    """For each student, those of their identifiers that claim their row."""
    places = index(students)
    return [
        [value for value in student.identifiers() if places.get(key(value)) == place]
        for place, student in enumerate(students)
    ]
