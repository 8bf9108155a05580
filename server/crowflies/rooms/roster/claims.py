"""Who a player is, kept apart from the roster, so that their grade outlasts any change to it."""

import re
from collections import defaultdict
from collections.abc import Sequence

from msgspec import Struct

from crowflies.rooms.roster.students import Student, index, key

# A shorter identifier may only count a list's rows, so it proves nothing without the name.
_TELLING_LENGTH = 5


class Claim(Struct, frozen=True, omit_defaults=True):
    # The row that last stood for this person.
    student: Student
    # Empty where the host made the match, or where an old database did not record it.
    typed: str = ""


class Finder:
    """Finds the people of earlier claims in one roster."""

    def __init__(self, students: Sequence[Student]) -> None:
        self._students = students
        self._by_identifier = index(students)
        self._by_name = defaultdict(list)
        for place, student in enumerate(students):
            self._by_name[_words(student.name)].append(place)

    def typed_place(self, claim: Claim) -> int | None:
        return self._by_identifier.get(key(claim.typed))

    def follow(self, claim: Claim) -> tuple[int | None, Claim]:
        """The person's place, if they are listed, and what is now known of them."""
        place = self.typed_place(claim)
        if place is None:
            place = self._recognise(claim.student)
            # A doubtful match must not wipe out what the right roster would be matched by.
            if place is None or not same_name(claim.student, self._students[place]):
                return place, claim
        return place, Claim(self._students[place], claim.typed)

    def _recognise(self, known: Student) -> int | None:
        """The row that shares an identifier with theirs, if it is still the same person's."""
        keys = map(key, known.identifiers())
        places = {it: self._by_identifier[it] for it in keys if it in self._by_identifier}
        namesakes = self._by_name.get(_words(known.name), [])
        for place in places.values():
            if place in namesakes:
                return place
        if places and len(namesakes) == 1:
            # Their identifier has gone to someone else, as when rows are numbered afresh.
            return namesakes[0]
        for identifier, place in places.items():
            if len(identifier) >= _TELLING_LENGTH or _names_agree(known, self._students[place]):
                return place
        return None


def same_name(one: Student, other: Student) -> bool:
    """True for "Lee, Ann" and "Ann Lee"."""
    return _words(one.name) == _words(other.name)


def _words(name: str) -> frozenset[str]:
    return frozenset(map(key, re.findall(r"[^\s,.]+", name)))


def _names_agree(one: Student, other: Student) -> bool:
    """One may have a middle name more. In a roster without names, identifiers stand in for them."""
    shorter, longer = sorted((_words(one.name), _words(other.name)), key=len)
    return shorter <= longer or any(it.name in it.identifiers() for it in (one, other))
