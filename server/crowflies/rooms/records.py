"""What is stored about a room. A change replaces a whole record, and never alters one."""

import math
from collections.abc import Iterable
from typing import Any, Literal, get_args

from msgspec import Struct
from msgspec.structs import replace

from crowflies.algorithms.solution import Solution
from crowflies.errors import UnavailableError
from crowflies.play.exercises import Credit
from crowflies.play.verdicts import Verdict
from crowflies.puzzles.protocol import Remark
from crowflies.rooms.lessons import Lesson, LessonBoard
from crowflies.rooms.roster.claims import Claim
from crowflies.rooms.roster.students import Student, typed_keys

Status = Literal["open", "paused", "closed"]
# The stages of a reveal, in order.
Stage = Literal["heat-map", "histogram", "optimum", "standings"]
STAGES: tuple[Stage, ...] = get_args(Stage)
# A class is over this long after its last round opened.
CLASS_SECONDS = 6 * 3600


class Assistant(Struct, frozen=True):
    id: int
    name: str
    # Both are empty once the host has revoked the assistant.
    digest: str
    projector_digest: str


class RoomSettings(Struct, frozen=True, kw_only=True):
    title: str = ""
    locked: bool = False
    generated_names: bool = False
    anonymous: bool = False
    host_digests: tuple[str, ...] = ()
    projector_digests: tuple[str, ...] = ()
    assistants: tuple[Assistant, ...] = ()


class Roster(Struct, frozen=True):
    students: tuple[Student, ...] = ()


class LessonPlan(Struct, frozen=True):
    lesson: Lesson | None = None
    # How many rounds the room had when this lesson was attached.
    after_round: int = 0


class Player(Struct, frozen=True, kw_only=True):
    id: int
    name: str
    # Of the first device's token, and of those that a seat code has added.
    digest: str
    added_digests: tuple[str, ...] = ()
    seat_code_digest: str | None = None
    joined_at: float
    removed: bool = False
    # Who they are, and that person's place in the present roster, if it lists them.
    claim: Claim | None = None
    student: int | None = None
    move_digest: str | None = None
    move_expires_at: float = 0
    # How many of their routes were answered without being stored.
    declined: int = 0

    def digests(self) -> tuple[str, ...]:
        return self.digest, *self.added_digests


class Person(Struct, frozen=True):
    """Whom a grade belongs to: a player, a student on the roster, or one matched to the other."""

    player: Player | None
    student: Student | None

    def name(self) -> str:
        someone = self.player or self.student
        return someone.name if someone else ""

    def keys(self) -> list[str]:
        """What an accommodation is kept under, so that it can be granted before they join."""
        seat = [f"player {self.player.id}"] if self.player else []
        return seat + (typed_keys(self.student) if self.student else [])


class Accommodation(Struct, frozen=True, omit_defaults=True):
    """What the host has granted to one person in one assignment."""

    deadline: float | None = None
    excused: bool = False


class Assignment(Struct, frozen=True, kw_only=True):
    """A live class or a homework. Its rounds name it, and a homework's deadline is theirs."""

    id: int
    title: str
    notes: str = ""
    homework: bool = False
    weight: float = 1
    counts: bool = True
    hold_answers: bool = False
    # Whether it has standings of its own. The others add up to one total for the room, and as
    # homework they take over the room's screens, as programs that know no assignments expect.
    standalone: bool = False
    # None for a draft, which students do not see, and whose boards wait in `boards`.
    started_at: float | None = None
    boards: tuple[LessonBoard, ...] = ()
    deleted: bool = False
    # By one of `Person.keys`.
    accommodations: dict[str, Accommodation] = {}

    def accommodation(self, keys: Iterable[str]) -> Accommodation:
        granted = (self.accommodations[key] for key in keys if key in self.accommodations)
        return next(granted, NO_ACCOMMODATION)

    def extensions(self) -> list[float]:
        return [it.deadline for it in self.accommodations.values() if it.deadline is not None]


NO_ACCOMMODATION = Accommodation()


class TallyRow(Struct, frozen=True):
    value: int | float
    count: int


class Tally(Struct, frozen=True):
    rows: tuple[TallyRow, ...]
    answered: int
    # How many answers are in no row.
    others: int
    median: int | float | None


class Shown(Struct, frozen=True):
    """What the host has chosen to show of the answers to a round's question."""

    tally: Tally | None = None
    texts: tuple[str, ...] = ()


class Round(Struct, frozen=True, kw_only=True):
    """No timer runs anywhere: every server reads "closed" from the same stored deadline."""

    number: int
    assignment: int = 1
    # In a personal round this is a sample, which no student plays.
    board_id: str
    best: Solution[Any]
    setup: LessonBoard
    lesson_board: int | None = None
    homework: bool = False
    # False once the host has dropped it from totals and grades.
    counts: bool = True

    attempt: int = 1
    stage: Stage | None = None
    optimum_shown: bool = False
    # The algorithm whose replay the host has put on the projector.
    watching: str | None = None

    # Moved later by the length of each pause, so that the time since is time spent playing.
    started_at: float
    deadline: float | None = None
    # When the host paused or closed it.
    stopped_at: float | None = None
    closed: bool = False
    # When it stopped taking routes, which a paused round still does.
    closed_at: float = 0
    # In a term: the end of its class, when it closes even if no timer is running.
    ends_at: float | None = None

    # When its question stopped taking answers.
    collected_at: float | None = None
    shown: Shown = Shown()

    def status(self, now: float) -> Status:
        if self.closed or now >= (self.closes_at() or math.inf):
            return "closed"
        return "open" if self.stopped_at is None else "paused"

    def was_open(self, then: float, now: float) -> bool:
        """Whether it took routes at that earlier time, whatever has been committed since."""
        if self.closed:
            # A clock that has yet to reach the close is behind, and cannot say what came before it.
            return then < self.closed_at <= now
        return self.status(then) != "closed"

    def is_collecting(self, now: float) -> bool:
        is_overdue = self.homework and self.status(now) == "closed"
        return bool(self.setup.collect) and self.collected_at is None and not is_overdue

    def was_collecting(self, then: float, now: float) -> bool:
        """As `was_open`, for answers. A live round takes them through its reveal too."""
        if self.homework and not self.was_open(then, now):
            return False
        return self.collected_at is None or then < self.collected_at <= now

    def collected(self, now: float) -> "Round":
        is_stopping = self.setup.collect and self.collected_at is None
        return replace(self, collected_at=now) if is_stopping else self

    def clock(self, now: float) -> float:
        """The time, or the moment when this round's clock stopped."""
        times = now, self.stopped_at, self.deadline, self.closes_at()
        return min(time for time in times if time is not None)

    def closes_at(self) -> float | None:
        """When the clock alone closes it, or closed it."""
        if self.closed:
            return None
        return self.deadline if self.deadline and self.stopped_at is None else self.ends_at

    def ended_at(self) -> float:
        """When this round, which is closed, stopped taking routes."""
        return self.clock(math.inf)

    def elapsed(self, now: float) -> float:
        return max(0, self.clock(now) - self.started_at)

    def remaining(self, now: float) -> float | None:
        return None if self.deadline is None else self.deadline - self.clock(now)

    def stopped(self, now: float, *, closed: bool) -> "Round":
        if self.closed:
            return self
        closed_at = self.clock(now) if self.status(now) == "closed" else now
        return replace(self, stopped_at=self.clock(now), closed=closed, closed_at=closed_at)

    def running(self, now: float, seconds: float | None) -> "Round":
        return replace(
            self,
            started_at=now - self.elapsed(now),
            deadline=None if seconds is None else now + seconds,
            stopped_at=None,
            closed=False,
            ends_at=self.ends_at and now + CLASS_SECONDS,
        )

    def due_at(self, deadline: float) -> "Round":
        """This homework round, open until then whether or not it had closed."""
        return replace(self, deadline=deadline, stopped_at=None, closed=False)


class Sent(Struct, frozen=True, kw_only=True):
    """The latest thing of its kind that a player has sent in a round."""

    round: int
    player: int
    request_id: str | int
    arrived_at: float = 0
    # The player's latest choice that it stands for: its own press, or that of a route that it beat.
    pressed_at: float = 0
    # How many the player has sent, in this attempt.
    sent: int = 1


class _Scored(Sent, frozen=True, kw_only=True):
    attempt: int = 1
    # In a personal round: the seat whose board it is on, if it came from a second seat.
    board_of: int | None = None
    seconds: float = 0


class Submission(_Scored, frozen=True, kw_only=True):
    """A player's latest route in one attempt."""

    # As JSON, which takes a fifteenth of the memory of a list of cells.
    route: str
    verdict: Verdict
    # Found from the rules alone, so it gives nothing away.
    fault: Remark | None
    only_if_better: bool = False
    # Where speed counts: each length that the player has sent, and after how many seconds.
    first_times: tuple[tuple[float, float], ...] = ()

    def is_finished(self) -> bool:
        return True

    def size(self) -> int:
        return len(self.route)


STILL_MARKING = "Some steps are still being marked. Please try again."


class StepList(_Scored, frozen=True, kw_only=True):
    """A player's steps so far, in one attempt at an exercise."""

    # As JSON, written one way, so that two lists can be compared as text.
    steps: str
    # None while it waits in the backlog.
    credit: Credit | None

    def marked(self) -> Credit:
        if self.credit is None:
            raise UnavailableError(STILL_MARKING)
        return self.credit

    def is_finished(self) -> bool:
        return self.credit is not None and self.credit.finished

    def place(self) -> tuple[int, int, int]:
        return self.round, self.attempt, self.player

    @property
    def fault(self) -> None:
        """Steps break no rule: whatever is wrong with them is part of the answer."""

    def size(self) -> int:
        return len(self.steps)


# What earns a score.
Work = Submission | StepList


class Answer(Sent, frozen=True, kw_only=True):
    """To a round's question: a number, the index of a choice, or a text."""

    value: int | float | str

    def size(self) -> int:
        return len(str(self.value))


class Receipt(Struct, frozen=True):
    """The answer to a request, kept in case the request comes again."""

    key: str
    answer: str


Record = RoomSettings | Roster | LessonPlan | Assignment | Player | Round | Work | Answer | Receipt


def reaches(stage: Stage, part: Stage) -> bool:
    """Whether a reveal that has got to `stage` shows `part`."""
    return STAGES.index(stage) >= STAGES.index(part)
