"""A student's home: what is due, what is done, and their scores."""

from typing import Any

from msgspec.structs import replace

from crowflies.rooms.gradebook import grades
from crowflies.rooms.gradebook.grades import Grader
from crowflies.rooms.records import Round
from crowflies.rooms.room import Room
from crowflies.rooms.views import rounds


def home(room: Room, player: int, now: float) -> dict[str, Any]:
    started, current = room.started(), room.current_round()
    grader = Grader(room, now, started)
    own, listed = grader.grades(room.person(player)), []
    for assignment in started:
        its_rounds = [room.round_for(player, it.number) for it in room.rounds_of(assignment)]
        final = {it.number for it in its_rounds if _is_final(it, current, now)}
        if any(it.number not in final for it in grades.counting(room, its_rounds)):
            own[assignment.id] = replace(own[assignment.id], value=None)
        grade, about = own[assignment.id], rounds.assignment(room, assignment, now)
        about |= {
            "deadline": grade.extended_to or about["deadline"],
            "open": any(it.status(now) != "closed" for it in its_rounds),
            "extended": grade.extended_to is not None,
            "excused": grade.excused,
            "grade": grade.value,
            "rounds": [_round(room, it, player, now, it.number in final) for it in its_rounds],
        }
        listed.append(about)
    return {"assignments": listed, "total": grader.total(own), "now": now}


def _is_final(round_: Round, current: Round | None, now: float) -> bool:
    """A score tells how far off a route is, so it waits until no second attempt can follow."""
    may_reopen = round_ is current and not round_.homework and not round_.optimum_shown
    return round_.status(now) == "closed" and not may_reopen


def _round(room: Room, round_: Round, player: int, now: float, is_final: bool) -> dict[str, Any]:
    submission = room.counting(round_.number, player)
    return rounds.summary(room, round_, now) | {
        "question": round_.setup.question,
        "personal": round_.setup.personal,
        "answered": submission is not None,
        "fault": submission and submission.fault,
        "score": room.scores[round_.number].get(player, 0) if is_final else None,
    }
