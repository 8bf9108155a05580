"""The results of an exercise: how far the class stayed right, and where it first went wrong."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from functools import cached_property
from typing import Any, NamedTuple

import msgspec
from msgspec import Raw, Struct

from crowflies.errors import UnavailableError
from crowflies.play.exercises import Credit
from crowflies.rooms.gradebook.scores import score_for_steps
from crowflies.rooms.marking import Marking
from crowflies.rooms.records import Round, Stage, StepList, reaches
from crowflies.rooms.reveal.charts import Histogram
from crowflies.rooms.reveal.stages import OwnResult, Reveal, SharedResults
from crowflies.rooms.reveal.standings import Standing
from crowflies.rooms.room import Room

MAX_CHARTED_STEPS = 200
# Each bin's label, and its least score.
BINS = {"100": 100, "90–99": 90, "75–89": 75, "50–74": 50, "25–49": 25, "1–24": 1, "0": 0}
# A student's marks, in relation to their steps.
MARKS_A_STEP_BYTE = 4


class CommonMistake(NamedTuple):
    # The work of one student who made it.
    example: StepList
    students: int


class RightRun(Struct, frozen=True):
    steps: Raw
    # How many players' steps were right throughout.
    found_by: int
    mistake: dict[str, Any] | None


class SharedSteps(SharedResults, kw_only=True):
    still_right: list[int]
    histogram: Histogram | None = None
    optimum: RightRun | None = None


class OwnSteps(OwnResult, kw_only=True):
    # None where they sent none.
    steps: Raw | None
    # From the optimum on.
    verdict: Credit | None = None
    marks: Raw | None = None


class StepsReveal(Reveal[StepList]):
    kind = StepList

    def __init__(
        self,
        room: Room,
        round_: Round,
        totalled: Sequence[Round],
        only: int | None,
        marking: Marking,
    ) -> None:
        super().__init__(room, round_, totalled, only)
        self._marking = marking
        # By steps, since many students' are the same.
        self._marks: dict[str, Raw] = {}
        self.weight += MARKS_A_STEP_BYTE * sum(map(len, {it.steps for it in self._sent.values()}))

    def needs_worker(self, player: int, stage: Stage) -> bool:
        sent = self._sent.get(player)
        return sent is not None and reaches(stage, "optimum") and sent.steps not in self._marks

    def _work_out_own(self, player: int, stage: Stage) -> OwnSteps:
        sent = self._sent.get(player)
        if sent is None or not reaches(stage, "optimum"):
            return OwnSteps(steps=Raw(sent.steps) if sent else None)
        if self.needs_worker(player, stage):
            # A student's score is not held back for the sake of their marks.
            with suppress(UnavailableError):
                self._marks[sent.steps] = self._marking.marks(self._round, sent.steps)
        marks = self._marks.get(sent.steps)
        return OwnSteps(
            steps=Raw(sent.steps), verdict=sent.marked(), bin=_bin_of(sent), marks=marks
        )

    def _work_out_shared(self, stage: Stage) -> SharedSteps:
        sent, firsts = self._sent.values(), self._firsts.values()
        shown = SharedSteps(**self._summary(stage), still_right=still_right(sent))
        if reaches(stage, "histogram"):
            shown.histogram = Histogram([*BINS], _binned(sent), _binned(firsts) if firsts else None)
        if reaches(stage, "optimum"):
            shown.optimum = self._right_run
        return shown

    @cached_property
    def _right_run(self) -> RightRun:
        common = commonest_mistake(self._sent.values(), on_one_board=True)
        return RightRun(
            self._marking.right_run(self._round),
            found_by=sum(it.marked().done for it in self._sent.values()),
            mistake=explained(self._marking, self._round, common) if common else None,
        )

    def _rows(self) -> list[Standing]:
        return [Standing(name=self._names[p], score=self._scores[p]) for p in self._sent]


def still_right(sent: Collection[StepList]) -> list[int]:
    """For each step, how many were right up to and including it."""
    # Runs differ in length, so it goes to the end of the shortest, and on while any is right.
    longest = min((it.marked().out_of for it in sent), default=0)
    longest = max([longest, *(min(it.marked().right + 1, it.marked().out_of) for it in sent)])
    fallen = Counter(it.marked().right for it in sent if not it.marked().done)
    counts, left = [], len(sent)
    for step in range(min(longest, MAX_CHARTED_STEPS)):
        left -= fallen[step]
        counts.append(left)
    return counts


def commonest_mistake(sent: Iterable[StepList], *, on_one_board: bool) -> CommonMistake | None:
    """On one board a mistake is known by its message, since ties may move it to another step."""
    alike = defaultdict(list)
    for it in sent:
        if mistake := it.marked().mistake:
            alike[mistake.message if on_one_board else mistake.step].append(it)
    if not alike:
        return None
    most = min(alike.values(), key=lambda them: (-len(them), min(it.marked().right for it in them)))
    steps = Counter(it.marked().right for it in most)
    return CommonMistake(max(most, key=lambda it: steps[it.marked().right]), len(most))


def explained(marking: Marking, round_: Round, common: CommonMistake) -> dict[str, Any]:
    """With what it takes to draw it. `round_` has the board of its example."""
    steps, mistake = common.example.steps, common.example.marked().mistake
    assert mistake
    return {
        "step": mistake.step,
        "count": common.students,
        "message": mistake.message,
        "given": msgspec.json.decode(steps, type=list[Raw])[mistake.step].copy(),
        "steps": marking.right_run(round_, steps, keep=mistake.step),
    }


def _bin_of(sent: StepList) -> int:
    score = score_for_steps(sent.marked())
    return sum(score < least for least in BINS.values())


def _binned(sent: Iterable[StepList]) -> list[int]:
    bins = Counter(map(_bin_of, sent))
    return [bins[index] for index in range(len(BINS))]
