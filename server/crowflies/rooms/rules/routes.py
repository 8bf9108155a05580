"""Storing a player's route or steps: whether they replace those before, and from what time.

A player learns which one was kept, so that choice rests only on what they can work out themselves.
"""

from collections.abc import Iterable
from typing import Any

import msgspec
from msgspec.structs import replace

from crowflies.errors import ConflictError, UnavailableError
from crowflies.puzzles.routes import is_longer
from crowflies.rooms.gradebook.scores import is_worth_the_time
from crowflies.rooms.records import (
    Answer,
    Player,
    Receipt,
    Record,
    Round,
    Sent,
    StepList,
    Submission,
    Work,
)
from crowflies.rooms.room import Room
from crowflies.rooms.rules import seats
from crowflies.rooms.rules.rounds import CLOSED

MAX_ROUTES_SENT = 500
MAX_ROUTES_DECLINED = 10_000
MAX_ROOM_BYTES = 120_000_000


def store_work(room: Room, now: float, digest: str, key: str, judged: Work) -> list[Record]:
    """Store a route or steps if they are what counts, and a receipt for them either way."""
    if key in room.receipts:
        return []
    player = seats.active_player(room, digest)
    round_ = room.round_for(player.id, judged.round)
    if not round_.was_open(judged.arrived_at, now):
        raise ConflictError(CLOSED)
    held = room.counting(round_.number, player.id)
    if (judged.board_of or player.id) != room.board_seat(round_.number, player.id):
        raise UnavailableError("Your board has just changed. Please try again.")
    sent = held.sent + 1 if held and held.attempt == round_.attempt else 1
    seconds = round_.elapsed(judged.arrived_at)
    new = replace(judged, attempt=round_.attempt, seconds=seconds, sent=sent)
    new, is_stored = _weighed(round_, new, held, now)
    answer = {"round": round_.number, "stored": is_stored, **acknowledgement(round_, new)}
    receipt = Receipt(key, msgspec.json.encode(answer).decode())
    if not is_stored:
        return [declining(player), receipt]
    check_room_for(room, new)
    return [_succeeding(new, held), receipt]


def declining(player: Player) -> Player:
    """What is not stored still leaves a receipt, so there is a limit to it."""
    if player.declined >= MAX_ROUTES_DECLINED:
        raise ConflictError("You have sent too many routes that were no better.")
    return replace(player, declined=player.declined + 1)


def check_room_for(room: Room, new: Work | Answer) -> None:
    if new.sent > MAX_ROUTES_SENT:
        what = "routes" if isinstance(new, Submission) else "changes"
        raise ConflictError(f"You have sent {MAX_ROUTES_SENT} {what}, the most that a round takes.")
    if room.weight + new.size() > MAX_ROOM_BYTES:
        raise ConflictError("This room can hold no more routes. Ask your teacher for a new one.")


def is_pressed_later(new: Sent, held: Sent, now: float) -> bool:
    # A clock that has yet to reach the other's arrival is behind, and cannot order the two.
    is_behind = now < held.arrived_at
    return is_behind or (new.pressed_at, new.arrived_at) >= (held.pressed_at, held.arrived_at)


def carry_over(
    room: Room, now: float, stray: int, player: int, numbers: Iterable[int]
) -> list[Record]:
    """Give a player the work that they sent from a second seat, each only if it is better.

    A personal board comes with its route. There, and in an exercise, the score decides.
    """
    carried: list[Record] = []
    for round_ in map(room.round, numbers):
        number = round_.number
        work, held = room.counting(number, stray), room.counting(number, player)
        if work is None:
            continue
        if round_.setup.personal:
            # Whatever was pressed until now may have been drawn on the other board.
            work = replace(work, board_of=room.board_seat(number, stray), pressed_at=now)
        if held is None:
            carried.append(replace(work, player=player, sent=1))
        elif (
            room.score(number, stray) > room.score(number, player) or _mends(work, held)
            if round_.setup.personal or isinstance(work, StepList) or isinstance(held, StepList)
            else _beats(work, held, speed=round_.setup.speed)
        ):
            # It must come after the held one in the order by which devices tell the latest.
            attempt = max(work.attempt, held.attempt)
            work = replace(work, player=player, attempt=attempt, sent=held.sent + 1)
            carried.append(_succeeding(work, held))
    return carried


def acknowledgement(round_: Round, work: Work) -> dict[str, Any]:
    """What a player may know of their own work before the reveal."""
    verdict = work.credit if isinstance(work, StepList) else work.verdict
    return {
        "request_id": work.request_id,
        "attempt": work.attempt,
        "sent": work.sent,
        "verdict": verdict if round_.setup.verdicts else None,
        "fault": work.fault,
    } | ({"board_of": work.board_of} if work.board_of else {})


def _weighed(round_: Round, new: Work, held: Work | None, now: float) -> tuple[Work, bool]:
    """The work as it is acknowledged, and whether it takes the place of what is held."""
    if isinstance(new, Submission):
        assert not isinstance(held, StepList)
        speed = round_.setup.speed
        new = _timed(new, held) if speed else new
        return new, _replaces(new, held, now, speed=speed)
    if not isinstance(held, StepList):
        return new, True
    if new.steps == held.steps:
        new = replace(new, seconds=min(new.seconds, held.seconds))
    # In practice every stored step has been answered, so none can be changed.
    if _goes_on_from(new, held) if round_.setup.verdicts else is_pressed_later(new, held, now):
        return new, True
    # Marks for steps that do not count would let a student try each step first.
    return replace(new, credit=held.credit), False


def _goes_on_from(new: StepList, held: StepList) -> bool:
    return new.steps.startswith(held.steps.removesuffix("]"))


def _replaces(new: Submission, held: Submission | None, now: float, *, speed: bool) -> bool:
    """As if the two had been committed in the order that they arrived."""
    if new.only_if_better and _drawn_length(new) is None:
        return False
    if held is None:
        return True
    # A clock that has yet to reach the other's arrival is behind, and cannot order the two.
    if new.arrived_at < held.arrived_at <= now:
        return not _follows(held, new, speed=speed)
    return _follows(new, held, speed=speed)


def _follows(later: Submission, earlier: Submission, *, speed: bool) -> bool:
    """Whether the route that arrived later counts. One that was pressed first must be better."""
    if later.only_if_better:
        return _is_better(later, earlier, speed=speed)
    has_waited = later.pressed_at < earlier.pressed_at <= later.arrived_at
    return not has_waited or _beats(later, earlier, speed=speed)


def _succeeding(new: Work, held: Work | None) -> Work:
    return replace(new, pressed_at=max(new.pressed_at, held.pressed_at)) if held else new


def _beats(route: Submission, held: Submission, *, speed: bool) -> bool:
    return _mends(route, held) or _is_better(route, held, speed=speed)


def _mends(route: Work, held: Work) -> bool:
    return held.fault is not None and route.fault is None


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
