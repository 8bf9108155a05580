"""Every total and grade. The standings, the table, the files and a student's home all ask here.

A grade is the mean score of an assignment's rounds that count, and a term's total is the weighted
mean of a person's grades. The standings add scores up instead.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, Literal

from msgspec import Meta, Struct

from crowflies.rooms.gradebook.scores import FULL_MARKS
from crowflies.rooms.records import Assignment, Person, Round
from crowflies.rooms.room import Room

MAX_OUT_OF = 10_000

OutOf = Annotated[float, Meta(ge=1, le=MAX_OUT_OF)]


class Grading(Struct, frozen=True):
    """The host's choices. "participation" counts any answer, and "valid" only a valid one."""

    by: Literal["score", "valid", "participation"] = "score"
    out_of: OutOf = FULL_MARKS
    # Where sections share a roster, a 0 for absence would overwrite the other section's grades.
    absent: Literal["zero", "omit"] = "zero"


BY_SCORE = Grading()


class Grade(Struct, frozen=True):
    """One person's standing in one assignment."""

    # None where no round counts, they are excused, or their deadline has not passed.
    value: float | None
    # How many of the rounds that count they have answered.
    answered: int
    excused: bool
    extended_to: float | None


class Grader:
    """Grades people in some of a room's assignments, as things stand at one moment."""

    def __init__(self, room: Room, now: float, assignments: Iterable[Assignment]) -> None:
        self._room, self._now = room, now
        self._columns = [
            (it, counting(room, room.rounds_of(it)), room.deadline(it)) for it in assignments
        ]

    def grades(self, person: Person, grading: Grading = BY_SCORE) -> dict[int, Grade]:
        """By the assignment's id."""
        found, keys = {}, person.keys()
        for assignment, rounds, deadline in self._columns:
            granted = assignment.accommodation(keys)
            extended_to = None
            if deadline is not None and (granted.deadline or 0) > deadline:
                deadline = extended_to = granted.deadline
            earned = scores(self._room, person, rounds)
            is_due = deadline is None or deadline <= self._now
            is_graded = rounds and is_due and not granted.excused
            value = mean(earned, len(rounds), grading) if is_graded else None
            found[assignment.id] = Grade(value, len(earned), granted.excused, extended_to)
        return found

    def total(self, grades: Mapping[int, Grade]) -> float | None:
        weighted = [
            (self._room.assignments[id_].weight, grade.value)
            for id_, grade in grades.items()
            if grade.value is not None
        ]
        weights = sum(weight for weight, _ in weighted)
        return sum(weight * value for weight, value in weighted) / weights if weights else None


def people(room: Room) -> list[Person]:
    """The players, and then the students on the roster to whom no player is matched."""
    players = room.present()
    matched = {player.student for player in players}
    absent = [it for place, it in enumerate(room.roster.students) if place not in matched]
    return [room.person(player.id) for player in players] + [Person(None, it) for it in absent]


def counting(room: Room, rounds: Iterable[Round]) -> list[Round]:
    return [it for it in rounds if it.counts and room.assignments[it.assignment].counts]


def points(room: Room, person: Person, rounds: Iterable[Round]) -> int:
    """Their total in the standings."""
    return sum(scores(room, person, rounds))


def scores(room: Room, person: Person, rounds: Iterable[Round]) -> list[int]:
    """For those of the rounds that they answered."""
    if person.player is None:
        return []
    player, by_round = person.player.id, room.scores
    return [room.score(it.number, player) for it in rounds if player in by_round[it.number]]


def mean(earned: Sequence[int], rounds: int, grading: Grading = BY_SCORE) -> float:
    """The grade for so many rounds, in which one that was not answered is 0."""
    match grading.by:
        case "score":
            marks = sum(earned)
        case "valid":
            marks = FULL_MARKS * sum(it > 0 for it in earned)
        case "participation":
            marks = FULL_MARKS * len(earned)
    return marks / rounds * (grading.out_of / FULL_MARKS) if rounds else 0


def over_all_rounds(room: Room, person: Person, grading: Grading) -> Grade:
    """One grade for the whole room, in which every round that counts weighs the same."""
    keys = person.keys()
    excused = {it.id for it in room.assignments.values() if it.accommodation(keys).excused}
    all_rounds = counting(room, room.rounds.values())
    rounds = [it for it in all_rounds if it.assignment not in excused]
    if all_rounds and not rounds:
        return Grade(None, 0, True, None)
    earned = scores(room, person, rounds)
    return Grade(mean(earned, len(rounds), grading), len(earned), False, None)


def sharing_standings(room: Room, round_: Round) -> list[Round]:
    """The rounds whose scores are added to this one's, itself among them."""
    assignment = room.assignments[round_.assignment]
    if assignment.standalone:
        return room.rounds_of(assignment)
    return [it for it in room.rounds_in_order() if not room.assignments[it.assignment].standalone]


def totalled(room: Room, round_: Round, now: float) -> list[Round]:
    """The rounds in this one's totals. A homework board's scores wait for its answer."""
    return [
        other
        for other in counting(room, sharing_standings(room, round_))
        if other.number <= round_.number
        and (other.number == round_.number or not other.homework or room.shown_stage(other, now))
    ]
