"""What the host should know before using an export."""

from crowflies.rooms.gradebook import exports, grades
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
        if count := sum(zero.reason == reason for zero in book.zeros):
            who = "1 student gets" if count == 1 else f"{count:,} students get"
            warnings.append(f"{who} 0 {cause}.")
    return warnings


def room_warnings(room: Room, now: float) -> list[str]:
    """What holds for every export."""
    counting = grades.counted(room)
    warnings = [] if counting else ["No round counts yet, so every grade is 0."]
    still_open = [round_ for round_ in counting if round_.status(now) != "closed"]
    if any(round_.homework for round_ in still_open):
        warnings.append("The homework is still open. A board with no answer yet counts as 0.")
    warnings += [
        f"Round {round_.number} is still open. Whoever has not answered yet gets 0 for it."
        for round_ in still_open
        if not round_.homework
    ]
    if removed := [player.name for _, player in sorted(room.players.items()) if player.removed]:
        who = "1 removed player" if len(removed) == 1 else f"{len(removed):,} removed players"
        warnings.append(
            f"The results leave out {who}: {', '.join(removed)}. "
            "Readmit them to count their scores."
        )
    return warnings
