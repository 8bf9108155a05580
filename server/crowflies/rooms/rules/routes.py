"""Storing a player's route: whether it replaces the one before, and from what time it counts.

A player learns which one was kept, so that choice rests only on what they can work out themselves.
"""

from collections.abc import Iterable
from typing import Any

import msgspec
from msgspec.structs import replace

from crowflies.errors import ConflictError
from crowflies.puzzles.routes import is_longer
from crowflies.rooms.gradebook.scores import is_worth_the_time
from crowflies.rooms.records import Receipt, Record, Round, Submission
from crowflies.rooms.room import Room
from crowflies.rooms.rules import seats
from crowflies.rooms.rules.rounds import CLOSED

MAX_ROUTES_SENT = 500
MAX_ROUTES_DECLINED = 10_000
MAX_ROOM_BYTES = 120_000_000


def store_route(room: Room, now: float, digest: str, key: str, judged: Submission) -> list[Record]:
    """Store a judged route if it is the one that counts, and a receipt for it either way."""
    if key in room.receipts:
        return []
    player = seats.active_player(room, digest)
    round_ = room.round_for(player.id, judged.round)
    if not round_.was_open(judged.arrived_at, now):
        raise ConflictError(CLOSED)
    held, speed = room.counting(round_.number, player.id), round_.setup.speed
    sent = held.sent + 1 if held and held.attempt == round_.attempt else 1
    seconds = round_.elapsed(judged.arrived_at)
    new = replace(judged, attempt=round_.attempt, seconds=seconds, sent=sent)
    if speed:
        new = _timed(new, held)
    is_stored = _replaces(new, held, now, speed=speed)
    answer = {"round": round_.number, "stored": is_stored, **acknowledgement(round_, new)}
    receipt = Receipt(key, msgspec.json.encode(answer).decode())
    if not is_stored:
        if player.declined >= MAX_ROUTES_DECLINED:
            raise ConflictError("You have sent too many routes that were no better.")
        return [replace(player, declined=player.declined + 1), receipt]
    if sent > MAX_ROUTES_SENT:
        raise ConflictError(f"You have sent {MAX_ROUTES_SENT} routes, the most that a round takes.")
    if room.weight + len(new.route) > MAX_ROOM_BYTES:
        raise ConflictError("This room can hold no more routes. Ask your teacher for a new one.")
    return [new, receipt]


def carry_over(room: Room, stray: int, player: int, numbers: Iterable[int]) -> list[Record]:
    """Give a player the routes that they sent from a second seat, each only if it is better.

    A personal board's route stays behind, since the two seats had different boards.
    """
    carried: list[Record] = []
    for round_ in map(room.round, numbers):
        route, held = room.counting(round_.number, stray), room.counting(round_.number, player)
        if route is None or round_.setup.personal:
            continue
        mends = held and held.fault and not route.fault
        if held is None or mends or _is_better(route, held, speed=round_.setup.speed):
            # It must come after the held one in the order by which devices tell the latest.
            attempt, sent = (held.attempt, held.sent) if held else (1, 0)
            carried.append(
                replace(route, player=player, attempt=max(route.attempt, attempt), sent=sent + 1)
            )
    return carried


def acknowledgement(round_: Round, submission: Submission) -> dict[str, Any]:
    """What a player may know of their own route before the reveal."""
    return {
        "request_id": submission.request_id,
        "attempt": submission.attempt,
        "sent": submission.sent,
        "verdict": submission.verdict if round_.setup.verdicts else None,
        "fault": submission.fault,
    }


def _replaces(new: Submission, held: Submission | None, now: float, *, speed: bool) -> bool:
    """As if the two had been committed in the order that they arrived."""
    if new.only_if_better and _drawn_length(new) is None:
        return False
    if held is None:
        return True
    # A clock that has yet to reach the other's arrival is behind, and cannot order the two.
    if new.arrived_at < held.arrived_at <= now:
        return held.only_if_better and not _is_better(held, new, speed=speed)
    return not new.only_if_better or _is_better(new, held, speed=speed)


def _timed(new: Submission, held: Submission | None) -> Submission:
    """A route is as early as the player's first of that length, whatever they sent between."""
    times = held.first_times if held else ()
    if held and not times and held.verdict.length is not None:
        times = ((held.verdict.length, held.seconds),)
    if (length := new.verdict.length) is None:
        return replace(new, first_times=times)
    ties = [time for time in times if _is_tie(time[0], length)]
    seconds = min([new.seconds, *(seconds for _, seconds in ties)])
    others = (time for time in times if time not in ties)
    return replace(new, seconds=seconds, first_times=(*others, (length, seconds)))


def _is_better(later: Submission, earlier: Submission, *, speed: bool) -> bool:
    length, to_beat = _drawn_length(later), _drawn_length(earlier)
    # A route that keeps the rules disproves "No route", so a true claim is never replaced.
    if length is None or to_beat is None:
        return length is not None
    if not is_longer(to_beat, length):
        return False
    return not speed or is_worth_the_time(length / to_beat, earlier.seconds, later.seconds)


def _is_tie(length: float, other: float) -> bool:
    return not is_longer(length, other) and not is_longer(other, length)


def _drawn_length(submission: Submission) -> float | None:
    """None for a broken route, and for "No route" whether true or not: its truth is the answer."""
    return None if submission.route == "[]" else submission.verdict.length
