"""Which of a player's two routes counts, and from what time.

A player learns which one was kept, so that choice rests only on what they can work out themselves.
"""

from msgspec.structs import replace

from crowflies.puzzles.ties import is_longer
from crowflies.rooms.gradebook.scoring import is_worth_the_time
from crowflies.rooms.records import Submission


def replaces(new: Submission, held: Submission | None, now: float, *, speed: bool) -> bool:
    """As if the two had been committed in the order that they arrived."""
    if new.only_if_better and _drawn_length(new) is None:
        return False
    if held is None:
        return True
    # A clock that has yet to reach the other's arrival is behind, and cannot order the two.
    if new.arrived_at < held.arrived_at <= now:
        return held.only_if_better and not _is_better(held, new, speed=speed)
    return not new.only_if_better or _is_better(new, held, speed=speed)


def timed(new: Submission, held: Submission | None) -> Submission:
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
