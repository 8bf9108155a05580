"""A student's home: what is due, what is done, and their scores."""

from typing import Any

from msgspec.structs import replace

from crowflies.rooms.gradebook import grades
from crowflies.rooms.gradebook.grades import Grader
from crowflies.rooms.records import CLASS_SECONDS, Round, reaches
from crowflies.rooms.room import Room
from crowflies.rooms.rules import assignments
from crowflies.rooms.views import rounds


def home(room: Room, player: int, now: float) -> dict[str, Any]:
    started, unsettled = room.started(), _may_reopen(room, now)
    grader = Grader(room, now, started)
    own, listed = grader.grades(room.person(player)), []
    for assignment in started:
        its_rounds = [room.round_for(player, it.number) for it in room.rounds_of(assignment)]
        final = {it.number for it in its_rounds if _is_settled(room, it, now)} - {unsettled}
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


def _is_settled(room: Room, own: Round, now: float) -> bool:
    """On a shared homework board a score waits for the answer, since 100 marks a route as one."""
    if own.homework and not own.setup.personal:
        stage = room.shown_stage(own, now)
        return stage is not None and reaches(stage, "optimum")
    # The gradebook counts a live round that a program has left open after its class.
    is_left_open = not own.homework and now - own.started_at > CLASS_SECONDS
    return is_left_open or own.status(now) == "closed"


def _may_reopen(room: Room, now: float) -> int | None:
    """A score tells how far off a route is, so it waits while its class may try the round again."""
    round_, class_ = room.current_round(), assignments.current_class(room, now)
    if round_ and class_ and round_.assignment == class_.id and not round_.optimum_shown:
        return round_.number
    return None


def _round(room: Room, round_: Round, player: int, now: float, is_final: bool) -> dict[str, Any]:
    submission = room.counting(round_.number, player)
    score = room.score(round_.number, player) if submission else 0
    return rounds.summary(room, round_, now) | {
        "question": round_.setup.question,
        "personal": round_.setup.personal,
        "answered": submission is not None,
        "fault": submission and submission.fault,
        "score": score if is_final else None,
    }
