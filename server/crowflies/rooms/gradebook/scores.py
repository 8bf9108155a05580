"""What one route or exercise is worth, from 0 to 100. `grades` adds these up."""

from math import floor

from crowflies.play.exercises import Credit
from crowflies.play.verdicts import Verdict
from crowflies.rooms.records import Round, StepList, Work

FULL_MARKS = 100
# A plain ratio would give most of a class over 90. Cubed, 1% of length costs about 3 points.
STEEPNESS = 3
# Where speed counts, slowness costs at most this share of a score, and half of it after a minute.
SPEED_SHARE = 0.1
HALFWAY_SECONDS = 60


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


def score_for_steps(credit: Credit, seconds: float = 0) -> int:
    """100 × right steps ÷ steps to earn, less a share for the seconds taken.

    Only a run that is right throughout gets 100, and only one with no right step 0.
    """
    if credit.done:
        points: float = FULL_MARKS
    elif credit.earned:
        points = min(FULL_MARKS * credit.earned / credit.out_of, FULL_MARKS - 1)
    else:
        return 0
    # A half goes up, as it would by hand.
    return max(1, floor(points * _share_left(seconds) + 0.5))


def score_in(round_: Round, work: Work) -> int | None:
    """Time costs nothing unless the host has chosen that speed counts. None until it is marked."""
    seconds = work.seconds if round_.setup.speed else 0
    if isinstance(work, StepList):
        return score_for_steps(work.credit, seconds) if work.credit else None
    return score(work.verdict, seconds)


def is_worth_the_time(length_ratio: float, seconds_before: float, seconds: float) -> bool:
    """Whether a route this much shorter, but later, scores no less, whatever the shortest is."""
    # The later one may lose a point for not being shortest, which only the answer would tell.
    at_least = _share_left(seconds) * (FULL_MARKS - 1) / FULL_MARKS
    return at_least >= _share_left(seconds_before) * length_ratio**STEEPNESS


def _share_left(seconds: float) -> float:
    seconds = max(seconds, 0)
    return 1 - SPEED_SHARE * seconds / (seconds + HALFWAY_SECONDS)
