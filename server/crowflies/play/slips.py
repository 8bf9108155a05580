"""Marking the steps that follow a mistake, so that one slip costs one step."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Any, NamedTuple

from msgspec import Struct, json

from crowflies.puzzles.exercise import ENDED, Exercise, Marker
from crowflies.puzzles.protocol import Board

# Each takes a run of the algorithm.
_TIES_TRIED = 3


class Mark(NamedTuple):
    # None for a step that is right.
    message: str | None
    # The step from which the run went on. None past the end.
    taken: Struct | None


class Reading(NamedTuple):
    # One for each of the student's steps.
    marks: list[Mark]
    # A step was left out. The next one bears the message, but it is the missing one that is lost.
    has_gap: bool = False

    def earned(self) -> int:
        return sum(each.message is None for each in self.marks) + self.has_gap


def corrected(marker: Marker[Any], steps: Iterable[Struct]) -> Iterator[Mark]:
    """A right step takes the place of each wrong one, as it does for a student who practises."""
    for given in steps:
        right = marker.right_step(given)
        if right is None:
            yield Mark(ENDED, None)
        else:
            message = marker.fault(given, right)
            marker.take(right)
            yield Mark(message, right)


def kindest_reading(
    exercise: Exercise[Any, Any], board: Board, steps: Sequence[Struct], marks: list[Mark]
) -> Reading:
    """In a test nobody corrects the first slip in `marks`, so a student may go on in many ways."""
    follower = exercise.begin(board)
    own = [Mark(follower.follow(step), step) for step in steps]
    if exercise.tally:
        return Reading(own)
    slip = next(at for at, each in enumerate(marks) if each.message)
    # A step that is written again and again would be right in the end. Only the slip may recur.
    written = [json.encode(step) for step in steps]
    firsts = {step: at for at, step in reversed(list(enumerate(written)))}

    def reading(later: list[Mark], *, has_gap: bool = False) -> Reading:
        listed = enumerate([*marks[: slip + 1], *later])
        counted = [each if firsts[written[at]] in (at, slip) else own[at] for at, each in listed]
        return Reading(counted, has_gap)

    readings = [Reading(own), reading(marks[slip + 1 :])]
    for mend in _mends(steps, slip, marks):
        run = corrected(exercise.begin(board), [*mend.head, *steps[slip + 1 + mend.reach :]])
        head = list(islice(run, len(mend.head)))
        if head[-1].message is None:
            readings.append(reading([*head[slip : slip + mend.reach], *run], has_gap=mend.has_gap))
    return max(readings, key=lambda it: (it.earned(), not it.has_gap))


class _Mend(NamedTuple):
    # The list as it should have begun. The mend holds only if the last of these is then right.
    head: list[Struct]
    # 1 where it takes in the step after the slip too, which then stands in the slip's place.
    reach: int = 0
    has_gap: bool = False


def _mends(steps: Sequence[Struct], slip: int, marks: list[Mark]) -> Iterator[_Mend]:
    """The ways in which one slip could have made this list, besides the one that `marks` took."""
    before, wrong, following = steps[:slip], steps[slip], steps[slip + 1 : slip + 2]
    dues = [each.taken for each in marks if each.message and each.taken]
    if not dues:
        return
    due = dues[0]
    # A step was skipped, this one is extra, or it was swapped with the next.
    yield _Mend([*before, due, wrong], has_gap=True)
    if following:
        yield _Mend([*before, *following], reach=1)
        yield _Mend([*before, *following, wrong], reach=1)
    # Several steps were due, and the one that the student missed is wanted at a later mistake.
    for missed in dues[1 : 1 + _TIES_TRIED]:
        yield _Mend([*before, missed])
        yield _Mend([*before, missed, wrong], has_gap=True)
    # Where the step before had a tie, a skip or a swap there shows only now.
    if before:
        yield _Mend([*before[:-1], due, before[-1], wrong], has_gap=True)
        yield _Mend([*before[:-1], wrong, before[-1]])
