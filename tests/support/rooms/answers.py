"""Verdicts with a chosen gap, and rooms that hold them, for tests of what is done with them."""

from crowflies.algorithms.solution import Solution
from crowflies.play.verdicts import Verdict
from crowflies.rooms.lessons import LessonBoard
from crowflies.rooms.records import Assignment, Player, Round, Submission
from crowflies.rooms.room import Room


def verdict(gap):
    """A gap of None makes it invalid. The shortest route is 100 long."""
    if gap is None:
        return Verdict("invalid", None, None, "")
    return Verdict("longer" if gap else "shortest", 100 + gap, gap, "")


def closed_round(number, board_id="", best=None, *, speed=False, attempt=1):
    best, setup = best or Solution(100, []), LessonBoard(speed=speed)
    opened = Round(
        number=number, board_id=board_id, best=best, setup=setup, attempt=attempt, started_at=0
    )
    return opened.stopped(1000, closed=True)


def player(number, name, **fields):
    return Player(id=number, name=name, digest=str(number), **{"joined_at": 0, **fields})


def submission(player, round_, verdict, route="[]", **fields):
    return Submission(
        round=round_,
        player=player,
        request_id=0,
        route=route,
        verdict=verdict,
        fault=None,
        **fields,
    )


def room_of(*records):
    room = Room("CCCCCC")
    for record in (Assignment(id=1, title="Class 1", started_at=0), *records):
        room.put(record, 1)
    return room
