"""A round and an assignment, as everyone in the room may see them."""

from functools import lru_cache
from typing import Any

import msgspec
from msgspec import Raw

from crowflies.play import ids
from crowflies.play.views import board_view
from crowflies.rooms.lessons import LessonBoard
from crowflies.rooms.records import Assignment, Round, StepList, Work
from crowflies.rooms.room import Room
from crowflies.rooms.rules.routes import acknowledgement


@lru_cache(maxsize=64)
def board(board_id: str, *, with_id: bool = True) -> Raw:
    """A personal board goes without its id, with which solo play would solve it."""
    view = board_view(ids.decode(board_id))
    return Raw(msgspec.json.encode({k: v for k, v in view.items() if with_id or k != "id"}))


def assignment(room: Room, it: Assignment, now: float) -> dict[str, Any]:
    rounds = room.rounds_of(it)
    return {
        "id": it.id,
        "title": it.title,
        "homework": it.homework,
        "weight": it.weight,
        "counts": it.counts,
        "hold_answers": it.hold_answers,
        "draft": it.started_at is None,
        "started_at": it.started_at,
        "deadline": room.deadline(it),
        "open": any(round_.status(now) != "closed" for round_ in rounds),
        "rounds": [round_.number for round_ in rounds],
    }


def summary(room: Room, round_: Round, now: float) -> dict[str, Any]:
    return {
        "round": round_.number,
        "assignment": round_.assignment,
        "puzzle": round_.setup.puzzle,
        "level": round_.setup.level,
        "exercise": round_.setup.exercise,
        "title": round_.setup.title,
        "status": round_.status(now),
        "stage": room.shown_stage(round_, now),
        "homework": round_.homework,
        "counts": round_.counts,
    }


def play(room: Room, round_: Round, now: float) -> dict[str, Any]:
    status, stage = round_.status(now), room.shown_stage(round_, now)
    return {
        "assignment": round_.assignment,
        "status": status,
        "attempt": round_.attempt,
        "stage": stage,
        "deadline": round_.deadline if status == "open" else None,
        "remaining": round_.remaining(now) if status == "paused" else None,
        "homework": round_.homework,
        "counts": round_.counts,
        "optimum_shown": round_.optimum_shown,
        "watching": round_.watching if stage else None,
        "collecting": round_.is_collecting(now),
        "shown": round_.shown,
        **rules(round_.setup),
    }


def rules(setup: LessonBoard) -> dict[str, Any]:
    fields = ("verdicts", "hints", "speed", "personal", "title", "question", "replay")
    return {name: getattr(setup, name) for name in (*fields, "exercise", "collect", "choices")}


def mine(room: Room, round_: Round, player: int) -> dict[str, Any] | None:
    work = room.counting(round_.number, player)
    return None if work is None else {**content(work), **acknowledgement(round_, work)}


def content(work: Work) -> dict[str, Raw]:
    return {"steps": Raw(work.steps)} if isinstance(work, StepList) else {"route": Raw(work.route)}


def answer(room: Room, round_: Round, player: int) -> dict[str, Any] | None:
    given = room.answers.get(round_.number, {}).get(player)
    if given is None:
        return None
    return {"value": given.value, "sent": given.sent, "request_id": given.request_id}
