"""Extensions and excuses, and keeping each with its student as seats and rosters change."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from crowflies.rooms.records import NO_ACCOMMODATION, Accommodation, Assignment, Person, Record
from crowflies.rooms.room import Room
from crowflies.rooms.roster.claims import Claim, Finder
from crowflies.rooms.roster.students import Student, typed_keys
from crowflies.rooms.rules import assignments


def grant(
    room: Room, now: float, assignment_id: int, person: Person, changes: dict[str, Any]
) -> list[Record]:
    assignment, keys = room.assignment(assignment_id), person.keys()
    if changes.get("deadline") is not None:
        assignments.check_has_deadline(room, assignment)
    granted = replace(assignment.accommodation(keys), **changes)
    key = _own_key(person, _key_uses(room.roster.students))
    return [_granting(assignment, keys, key, granted), *assignments.as_seen(room, now, assignment)]


def carry_over(room: Room, stray: Person, person: Person) -> list[Record]:
    """What was granted to a second seat follows the student, unless they have their own."""
    theirs, own = stray.keys(), person.keys()
    return [
        _granting(it, theirs[:1], own[0], granted)
        for it in room.assignments.values()
        if (granted := it.accommodation(theirs)) != NO_ACCOMMODATION
        and it.accommodation(own) == NO_ACCOMMODATION
    ]


def follow_roster(room: Room, students: Sequence[Student]) -> list[Record]:
    """What was granted under an identifier follows its student, as a claim does."""
    granting = [it for it in room.assignments.values() if it.accommodations]
    in_use = {key for it in granting for key in it.accommodations}
    finder, uses = Finder(students), _key_uses(students)
    holders = {player.student: player for player in room.present()}
    moves: dict[str, str | None] = {}
    for old_place, old in enumerate(room.roster.students):
        for key in in_use.intersection(typed_keys(old)):
            place, _ = finder.follow(Claim(old))
            person = Person(holders.get(old_place), None if place is None else students[place])
            # The key waits for a roster that lists them again, unless it is now a stranger's.
            moves[key] = _own_key(person, uses) if person.keys() else None if uses[key] else key
    return [_moved(it, moves) for it in granting if not moves.keys().isdisjoint(it.accommodations)]


def _key_uses(students: Sequence[Student]) -> Counter[str]:
    return Counter(key for student in students for key in typed_keys(student))


def _own_key(person: Person, uses: Counter[str]) -> str:
    """Their seat's, or else an identifier that no other student shares."""
    return min(person.keys(), key=lambda key: uses[key])


def _granting(
    assignment: Assignment, instead_of: Collection[str], key: str, granted: Accommodation
) -> Assignment:
    kept = {old: it for old, it in assignment.accommodations.items() if old not in instead_of}
    if granted != NO_ACCOMMODATION:
        kept[key] = granted
    return replace(assignment, accommodations=kept)


def _moved(assignment: Assignment, moves: Mapping[str, str | None]) -> Assignment:
    granted = assignment.accommodations.items()
    moved = {new: it for key, it in granted if (new := moves.get(key))}
    stayed = {key: it for key, it in granted if key not in moves}
    return replace(assignment, accommodations=moved | stayed)
