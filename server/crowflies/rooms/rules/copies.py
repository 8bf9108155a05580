"""What a room hands on to next term's: all that its host prepared, and nothing of its students."""

from msgspec.structs import replace

from crowflies.rooms.lessons import LessonBoard
from crowflies.rooms.records import Assignment, LessonPlan, Record, RoomSettings, Round
from crowflies.rooms.room import Room


def settings(old: Room, title: str | None, host_digest: str) -> RoomSettings:
    """The lock stays behind, or it would keep the whole new class out."""
    return RoomSettings(
        title=old.settings.title if title is None else title,
        generated_names=old.settings.generated_names,
        anonymous=old.settings.anonymous,
        host_digests=(host_digest,),
    )


def contents(old: Room) -> list[Record]:
    """Every assignment as a draft, and a lesson that was chosen but not begun."""
    kept = [it for _, it in sorted(old.assignments.items()) if not it.deleted]
    records: list[Record] = [_draft(old, it, id_) for id_, it in enumerate(kept, 1)]
    if old.plan.lesson and old.plan.after_round == len(old.rounds):
        records.append(LessonPlan(old.plan.lesson))
    return records


def _draft(old: Room, assignment: Assignment, id_: int) -> Assignment:
    boards = assignment.boards or tuple(map(_played, old.rounds_of(assignment)))
    return replace(
        assignment, id=id_, standalone=True, started_at=None, boards=boards, accommodations={}
    )


def _played(round_: Round) -> LessonBoard:
    return round_.setup if round_.setup.personal else replace(round_.setup, link=round_.board_id)
