"""Every score, total and grade. The standings and all the exports take theirs from here.

A score is what a route is worth, from 0 to 100. A player's total is the sum of their scores in the
rounds that count, and their grade is the mean.
"""

from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import Annotated, Literal

from msgspec import Meta, Struct

from crowflies.play.verdicts import Verdict
from crowflies.rooms.records import Round, Submission
from crowflies.rooms.room import Room

FULL_MARKS = 100
# A plain ratio would give most of a class over 90. Cubed, 1% of length costs about 3 points.
STEEPNESS = 3
# Where speed counts, slowness costs at most this share of a score, and half of it after a minute.
SPEED_SHARE = 0.1
HALFWAY_SECONDS = 60
MAX_OUT_OF = 10_000


class Grading(Struct, frozen=True):
    """The host's choices. "participation" counts any answer, and "valid" only a valid one."""

    by: Literal["score", "valid", "participation"] = "score"
    out_of: Annotated[float, Meta(ge=1, le=MAX_OUT_OF)] = FULL_MARKS
    # Where sections share a roster, a 0 for absence would overwrite the other section's grades.
    absent: Literal["zero", "omit"] = "zero"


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


def score(verdict: Verdict, seconds: float = 0) -> int:
    """100 × (shortest ÷ yours)³, less a share for the seconds taken.

    Only a shortest route gets 100, and only an invalid one 0.
    """
    if verdict.gap_percent is None:
        return 0
    points = FULL_MARKS * (100 / (100 + verdict.gap_percent)) ** STEEPNESS
    if verdict.verdict != "shortest":
        points = min(points, FULL_MARKS - 1)
    return max(1, round(points * _share_left(seconds)))


def score_in(round_: Round, submission: Submission) -> int:
    """Time costs nothing unless the host has chosen that speed counts."""
    return score(submission.verdict, submission.seconds if round_.setup.speed else 0)


def counted(room: Room) -> list[Round]:
    return [round_ for round_ in room.rounds_in_order() if round_.counts]


def scores(room: Room, player: int, rounds: Iterable[Round]) -> dict[int, int]:
    """By round number, for those of the rounds that the player answered."""
    return {
        round_.number: score_in(round_, submission)
        for round_ in rounds
        if (submission := room.counting(round_.number, player))
    }


def total(room: Room, player: int, rounds: Iterable[Round]) -> int:
    return sum(scores(room, player, rounds).values())


def grade(room: Room, player: int, rounds: Sequence[Round], grading: Grading) -> float:
    """The mean over the rounds, in which one that was not answered is 0."""
    earned = scores(room, player, rounds).values()
    points = {
        "score": sum(earned),
        "valid": FULL_MARKS * sum(it > 0 for it in earned),
        "participation": FULL_MARKS * len(earned),
    }[grading.by]
    return points / len(rounds) * (grading.out_of / FULL_MARKS) if rounds else 0


def effect(room: Room, round_: Round) -> Effect:
    players = [player.id for player in room.present()]
    others = [other for other in counted(room) if other.number != round_.number]
    with_it = [grade(room, player, [*others, round_], Grading()) for player in players]
    without = [grade(room, player, others, Grading()) for player in players]
    pairs = list(zip(with_it, without, strict=True)) if others else []
    return Effect(
        players=len(players),
        answered=sum(room.counting(round_.number, player) is not None for player in players),
        mean_with=fmean(with_it) if with_it else None,
        mean_without=fmean(without) if pairs else None,
        higher_without=sum(after > before for before, after in pairs),
        lower_without=sum(after < before for before, after in pairs),
    )


def is_worth_the_time(length_ratio: float, seconds_before: float, seconds: float) -> bool:
    """Whether a route this much shorter, but later, scores no less, whatever the shortest is."""
    # The later one may lose a point for not being shortest, which only the answer would tell.
    at_least = _share_left(seconds) * (FULL_MARKS - 1) / FULL_MARKS
    return at_least >= _share_left(seconds_before) * length_ratio**STEEPNESS


def _share_left(seconds: float) -> float:
    seconds = max(seconds, 0)
    return 1 - SPEED_SHARE * seconds / (seconds + HALFWAY_SECONDS)
