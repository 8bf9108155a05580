"""Whom a claim leads to in a changed roster, and who keeps a row that two claims lead to."""

import pytest

from crowflies.rooms.room import Room
from crowflies.rooms.roster.claims import Claim, Finder
from crowflies.rooms.roster.students import Student
from crowflies.rooms.rules import seats

CY = Student("Cy Lee", "2", email="cy@example.org")


@pytest.mark.parametrize(
    ("claim", "students", "place"),
    [
        (Claim(CY, "2"), [Student("Cy Lee", "1"), Student("Bo", "2")], 1),
        (Claim(CY, "cy@example.org"), [Student("Bo", "1"), Student("LEE, Cy", "2")], 1),
        (Claim(CY, "cy@example.org"), [Student("Bo Lee", "2")], None),
        (Claim(CY), [Student("Bo", "2"), Student("Cy Ng", "3", email="CY@example.org")], 1),
        (Claim(CY), [Student("Bo", "2"), Student("Cy Lee", "3")], 1),
        (Claim(CY), [Student("Bo", "2"), Student("Cy Lee", "3"), Student("Cy Lee", "4")], None),
        (Claim(CY), [Student("Cy Lee", "9")], None),
        (Claim(CY), [Student("Cy J. Lee", "2")], 0),
        (Claim(CY), [Student("2", "2")], 0),
        (Claim(Student("Cy Lee", "01400002")), [Student("Cy Ng", "01400002")], 0),
    ],
    ids=[
        "the host mends two swapped numbers",
        "the file lacks what was typed",
        "a stranger has their row's number",
        "a new name and number, and the same address",
        "the rows are numbered afresh",
        "and two have their name",
        "a namesake",
        "a middle name",
        "a file without names",
        "a new name and the same long number",
    ],
)
def test_a_claim_leads_to_the_same_person_or_to_nobody(claim, students, place):
    assert Finder(students).follow(claim)[0] == place


def test_two_claims_never_hold_one_row_and_both_come_back():
    room = Room("CCCCCC")

    def apply(rule, *arguments):
        for record in rule(room, *arguments):
            room.put(record, 1)
        return [player.student for player in room.present()]

    apart = [Student("Ann", "1"), Student("Bo", login="bo")]
    apply(seats.set_roster, apart)
    for player, typed in enumerate(["1", "bo"], 1):
        apply(seats.join, 0, typed, typed)
        apply(seats.claim, room.player(player), typed)
    assert apply(seats.set_roster, [Student("Xi", "1", "bo")]) == [0, None]
    assert apply(seats.set_roster, apart) == [0, 1]
