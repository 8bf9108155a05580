"""An exercise's marks in full, for those who may see them. They come from a worker."""

from collections.abc import Callable
from typing import Any

from msgspec import Raw

from crowflies.errors import ConflictError, ForbiddenError
from crowflies.rooms.marking import Marking
from crowflies.rooms.records import Round, StepList, reaches
from crowflies.rooms.reveal import steps as results
from crowflies.rooms.room import Room
from crowflies.rooms.views import rounds


def check_is_one(round_: Round) -> None:
    if round_.setup.exercise is None:
        raise ConflictError("This round is not an exercise.")


def own_marks(room: Room, own: Round, player: int, now: float, marking: Marking) -> dict[str, Any]:
    """Only stored steps are marked, so that no step can be tried before it counts."""
    check_is_one(own)
    stage = room.shown_stage(own, now)
    if not own.setup.verdicts and not (stage and reaches(stage, "optimum")):
        raise ForbiddenError("This exercise is a test. Its marks come with its answer.")
    sent = room.counting(own.number, player)
    steps, stored = (sent.steps, sent.credit) if isinstance(sent, StepList) else ("[]", None)
    credit, marks = marking.mark(own, steps)
    return {"steps": Raw(steps), "verdict": stored or credit, "marks": Raw(marks)}


def mistakes(
    room: Room, round_: Round, marking: Marking, round_of: Callable[[int], Round | None]
) -> dict[str, Any]:
    """For staff. `round_of` gives the round with a player's own board."""
    check_is_one(round_)
    counting = (room.counting(round_.number, player.id) for player in room.present())
    sent = [it for it in counting if isinstance(it, StepList)]
    common = results.commonest_mistake(sent, on_one_board=not round_.setup.personal)
    mistake = None
    if common and (own := round_of(common.example.player)):
        mistake = results.explained(marking, own, common) | {"board": rounds.board(own.board_id)}
    return {"answered": len(sent), "still_right": results.still_right(sent), "mistake": mistake}
