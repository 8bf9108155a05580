"""A question that collects answers: storing each player's, and showing what the host chooses."""

from collections import Counter
from collections.abc import Sequence
from statistics import median

import msgspec
from msgspec.structs import replace

from crowflies.errors import ConflictError, InputError
from crowflies.rooms.lessons import LessonBoard
from crowflies.rooms.records import Answer, Receipt, Record, Round, Tally, TallyRow
from crowflies.rooms.room import Room
from crowflies.rooms.rules import routes, seats

MAX_TEXT_LENGTH = 280
# Well within the whole numbers that JavaScript and a spreadsheet hold exactly.
MAX_NUMBER = 10**15
# What a projector has room for.
MAX_SHOWN = 12


def read(setup: LessonBoard, given: float | str) -> float | str:
    """The answer as it is stored. Raises InputError for one that does not suit the question."""
    match setup.collect:
        case None:
            raise InputError("This round collects no answers.")
        case "choice":
            if not (isinstance(given, int) and 0 <= given < len(setup.choices)):
                raise InputError(f"The answer is a choice, from 0 to {len(setup.choices) - 1}.")
        case "number":
            if isinstance(given, str) or abs(given) > MAX_NUMBER:
                raise InputError("The answer is a number, with at most 15 digits before the point.")
        case "text":
            text = " ".join(given.split()) if isinstance(given, str) else ""
            if not 1 <= len(text) <= MAX_TEXT_LENGTH:
                raise InputError(f"The answer is a text of 1 to {MAX_TEXT_LENGTH} characters.")
            return text
    return given


def store_answer(room: Room, now: float, digest: str, key: str, new: Answer) -> list[Record]:
    """Store an answer if it is the player's latest, and a receipt for it either way."""
    if key in room.receipts:
        return []
    player = seats.active_player(room, digest)
    if not room.round_for(player.id, new.round).was_collecting(new.arrived_at, now):
        raise ConflictError("This question takes no more answers.")
    held = room.answers.get(new.round, {}).get(player.id)
    new = replace(new, sent=held.sent + 1 if held else 1)
    counting = new if held is None or routes.is_pressed_later(new, held, now) else held
    reply = {
        "request_id": new.request_id,
        "round": new.round,
        "stored": counting is new,
        "answer": {"value": counting.value, "sent": counting.sent},
    }
    receipt = Receipt(key, msgspec.json.encode(reply).decode())
    if counting is not new:
        return [routes.declining(player), receipt]
    routes.check_room_for(room, new)
    return [new, receipt]


def carry_over(room: Room, stray: int, player: int) -> list[Record]:
    """Give a player the answers that they sent only from a second seat."""
    by_round = room.answers.values()
    return [
        replace(it[stray], player=player) for it in by_round if stray in it and player not in it
    ]


def manage(
    room: Room,
    now: float,
    number: int,
    *,
    collecting: bool | None,
    with_tally: bool | None,
    texts: Sequence[str] | None,
) -> list[Record]:
    """What is shown is a copy, so that a student cannot change it once the host has chosen it."""
    round_ = question(room, number)
    shown, takes_texts = round_.shown, round_.setup.collect == "text"
    if with_tally if takes_texts else texts:
        raise InputError("Texts are shown by `texts`, and numbers and choices by `tally`.")
    if with_tally is not None:
        shown = replace(shown, tally=tally(room, round_) if with_tally else None)
    if texts is not None:
        shown = replace(shown, texts=tuple(texts))
    if collecting is not None:
        round_ = replace(round_, collected_at=None) if collecting else round_.collected(now)
    return [replace(round_, shown=shown)]


def question(room: Room, number: int) -> Round:
    round_ = room.round(number)
    if round_.setup.collect is None:
        raise ConflictError("This round collects no answers.")
    return round_


def tally(room: Room, round_: Round) -> Tally | None:
    if round_.setup.collect == "text":
        return None
    values = [it.value for it in room.answers_to(round_.number) if not isinstance(it.value, str)]
    counts = Counter(values)
    if round_.setup.collect == "choice":
        choices = range(len(round_.setup.choices))
        return Tally(tuple(TallyRow(it, counts[it]) for it in choices), len(values), 0, None)
    rows = tuple(TallyRow(*it) for it in sorted(counts.most_common(MAX_SHOWN)))
    others = len(values) - sum(row.count for row in rows)
    return Tally(rows, len(values), others, median(values) if values else None)
