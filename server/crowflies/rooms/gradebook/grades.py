"""From a player's routes to their total and their grade. Only the rounds that count are in them."""

from collections.abc import Collection, Iterable
from statistics import fmean

from msgspec import Struct

from crowflies.rooms.gradebook.scoring import Answer, score
from crowflies.rooms.records import Round
from crowflies.rooms.room import Room


class Effect(Struct, frozen=True):
    """What one round does to the players' grades, whether or not it counts at present."""

    players: int
    answered: int
    # The class's mean grade. Without the round, it is None where no other counts.
    mean_with: float | None
    mean_without: float | None
    # How many players' grades are higher, and how many lower, without it.
    higher_without: int
    lower_without: int


def counted(room: Room) -> list[Round]:
    return [round_ for _, round_ in sorted(room.rounds.items()) if round_.counts]


def scores(room: Room, player: int, rounds: Iterable[Round]) -> dict[int, int]:
    """By round number, for those of the rounds that the player answered."""
    return {
        round_.number: score(Answer([], held.verdict, held.seconds), speed=round_.setup.speed)
        for round_ in rounds
        if (held := room.counting(round_.number, player))
    }


def grade(points: Iterable[float], rounds: Collection[object]) -> float:
    """The mean over the rounds, in which one that was not answered is 0."""
    return sum(points) / len(rounds) if rounds else 0


def effect(room: Room, round_: Round) -> Effect:
    others = [other for other in counted(room) if other.number != round_.number]
    with_it, without, answered = [], [], 0
    for player in room.present():
        points = scores(room, player.id, [*others, round_])
        with_it.append(grade(points.values(), [*others, round_]))
        answered += points.pop(round_.number, None) is not None
        without.append(grade(points.values(), others))
    pairs = list(zip(with_it, without, strict=True)) if others else []
    return Effect(
        players=len(with_it),
        answered=answered,
        mean_with=fmean(with_it) if with_it else None,
        mean_without=fmean(without) if pairs else None,
        higher_without=sum(after > before for before, after in pairs),
        lower_without=sum(after < before for before, after in pairs),
    )
