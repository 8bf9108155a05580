"""What the host should know before using an export."""

from collections.abc import Sequence

from crowflies.rooms.gradebook import exports, grades
from crowflies.rooms.records import Assignment
from crowflies.rooms.room import Room

_ZERO_WARNINGS: dict[exports.ZeroReason, str] = {
    "absent": "for absence: no player is matched to them",
    "removed": "because you removed them from the room",
    "no answer": "for sending no answer",
    "no valid route": "for sending no valid route",
}


def gradebook_warnings(book: exports.Gradebook) -> list[str]:
    warnings = [f"{row.name} is left out. {row.reason}" for row in book.left_out]
    if book.omitted == 1:
        warnings.append("1 absent student is left out, and gets no grade.")
    elif book.omitted:
        warnings.append(f"{book.omitted:,} absent students are left out, and get no grade.")
    for reason, cause in _ZERO_WARNINGS.items():
        if count := book.zeroed[reason]:
            who = "1 student gets" if count == 1 else f"{count:,} students get"
            titles = {zero.assignment for zero in book.zeros if zero.reason == reason}
            if len(titles) > 1:
                warnings.append(f"Across {len(titles)} assignments, {who} 0 {cause}.")
            else:
                title = titles.pop()
                warnings.append(f"{title}: {who} 0 {cause}." if title else f"{who} 0 {cause}.")
    return warnings


def room_warnings(room: Room, now: float, chosen: Sequence[Assignment] = ()) -> list[str]:
    """What holds for an export of these assignments, or else of the room as a whole."""
    counting = grades.counting(room, room.rounds_in_order())
    warnings = [_blanks(room, now, assignment) for assignment in chosen]
    if chosen:
        ids = {assignment.id for assignment in chosen}
        counting = [it for it in counting if it.assignment in ids]
    elif not counting:
        warnings.append("No round counts yet, so every grade is 0.")
    elif any(room.is_open_to_anyone(it, now) for it in room.started() if it.counts):
        warnings.append("The homework is still open. A board with no answer yet counts as 0.")
    warnings += [
        f"Round {round_.number} is still open. Whoever has not answered yet gets 0 for it."
        for round_ in counting
        if not round_.homework and round_.status(now) != "closed"
    ]
    if removed := [player.name for _, player in sorted(room.players.items()) if player.removed]:
        who = "1 removed player" if len(removed) == 1 else f"{len(removed):,} removed players"
        warnings.append(
            f"The results leave out {who}: {', '.join(removed)}. "
            "Readmit them to count their scores."
        )
    return [warning for warning in warnings if warning]


def _blanks(room: Room, now: float, assignment: Assignment) -> str:
    if not grades.counting(room, room.rounds_of(assignment)):
        return f"{assignment.title}: no round counts, so its column is blank."
    if room.is_open_to_anyone(assignment, now):
        return f"{assignment.title}: whoever’s deadline has not passed has a blank."
    return ""
