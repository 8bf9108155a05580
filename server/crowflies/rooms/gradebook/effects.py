"""What a step would do to the grades, so that the host is told before taking it."""

from collections.abc import Sequence
from statistics import fmean

from msgspec import Struct

from crowflies.rooms.gradebook import grades
from crowflies.rooms.gradebook.grades import Grader
from crowflies.rooms.records import Record, Round
from crowflies.rooms.room import Room


class RoundEffect(Struct, frozen=True):
    """What one round does to the players' grades, whether or not it counts at present."""

    players: int
    answered: int
    # The class's mean grade. Without the round, it is None where no other counts.
    mean_with: float | None
    mean_without: float | None
    # How many players' grades are higher, and how many lower, without it.
    higher_without: int
    lower_without: int


class TermEffect(Struct, frozen=True):
    """What a change does to the term's totals. A mean of nothing is None."""

    students: int
    higher: int
    lower: int
    mean_before: float | None
    mean_after: float | None


def of_round(room: Room, round_: Round) -> RoundEffect:
    people = [room.person(player.id) for player in room.present()]
    counting = grades.counting(room, grades.sharing_standings(room, round_))
    others = [other for other in counting if other.number != round_.number]

    def graded(rounds: Sequence[Round]) -> list[float]:
        return [grades.mean(grades.scores(room, it, rounds), len(rounds)) for it in people]

    with_it, without = graded([*others, round_]), graded(others)
    pairs = list(zip(with_it, without, strict=True)) if others else []
    return RoundEffect(
        players=len(people),
        answered=sum(len(grades.scores(room, person, [round_])) for person in people),
        mean_with=fmean(with_it) if with_it else None,
        mean_without=fmean(without) if pairs else None,
        higher_without=sum(after > before for before, after in pairs),
        lower_without=sum(after < before for before, after in pairs),
    )


def of_change(room: Room, now: float, records: Sequence[Record]) -> TermEffect:
    before, after = _totals(room, now), _totals(room.after(records), now)
    moves = [
        round(new - old, 6)
        for old, new in zip(before, after, strict=True)
        if old is not None and new is not None
    ]
    return TermEffect(
        students=len(before),
        higher=sum(move > 0 for move in moves),
        lower=sum(move < 0 for move in moves),
        mean_before=_mean(before),
        mean_after=_mean(after),
    )


def _totals(room: Room, now: float) -> list[float | None]:
    grader = Grader(room, now, room.started())
    return [grader.total(grader.grades(person)) for person in grades.people(room)]


def _mean(totals: Sequence[float | None]) -> float | None:
    known = [total for total in totals if total is not None]
    return fmean(known) if known else None
