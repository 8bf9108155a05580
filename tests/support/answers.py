"""Answers with a chosen gap, for tests of what is done with a verdict."""

from crowflies.play.verdicts import Verdict
from crowflies.rooms.gradebook.scoring import Answer


def answer(gap, seconds=0):
    """A gap of None makes it invalid. The shortest route is 100 long."""
    if gap is None:
        return Answer([], Verdict("invalid", None, None, ""), seconds)
    return Answer([], Verdict("longer" if gap else "shortest", 100 + gap, gap, ""), seconds)
