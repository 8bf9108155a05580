"""What an answer is worth, from 0 to 100."""

from typing import Any

from msgspec import Struct

from crowflies.play.verdicts import Verdict

FULL_MARKS = 100
# A plain ratio would give most of a class over 90. Cubed, 1% of length costs about 3 points.
STEEPNESS = 3
# Where speed counts, slowness costs at most this share of a score, and half of it after a minute.
SPEED_SHARE = 0.1
HALFWAY_SECONDS = 60


class Answer(Struct, frozen=True):
    """A stored route, its stored verdict, and how long the round had been running."""

    route: list[Any]
    verdict: Verdict
    seconds: float = 0


def score(answer: Answer, *, speed: bool = False) -> int:
    """100 × (shortest ÷ yours)³. Only a shortest route gets 100, and only an invalid one 0."""
    gap = answer.verdict.gap_percent
    if gap is None:
        return 0
    points = FULL_MARKS * (100 / (100 + gap)) ** STEEPNESS
    if answer.verdict.verdict != "shortest":
        points = min(points, FULL_MARKS - 1)
    if speed:
        seconds = max(answer.seconds, 0)
        points *= 1 - SPEED_SHARE * seconds / (seconds + HALFWAY_SECONDS)
    return max(1, round(points))
