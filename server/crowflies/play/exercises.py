"""Marking a student's steps, and making the small boards that exercises are set on."""

from collections.abc import Collection, Iterator, Sequence
from itertools import islice
from random import Random
from typing import Any, Literal, NamedTuple

import msgspec
from msgspec.structs import astuple, replace

from crowflies.errors import InputError
from crowflies.formats.understood import listed
from crowflies.puzzles import registry
from crowflies.puzzles.exercise import Exercise, Marker
from crowflies.puzzles.protocol import Board
from crowflies.validation import plain_words

# Going on past the end is a student's mistake. Going this far past it is a program's.
SPARE_STEPS = 100
_MOST_DRAFTS = 20_000
_ENDED = "The algorithm has ended, so there is no step left to take."

# Each gives away some of the answer, so it is sent only to a request that asks for it.
Extra = Literal["marks", "next", "table"]


class ExerciseRequest(msgspec.Struct):
    algorithm: str
    # Left as JSON for a worker to read, since it may be a megabyte.
    steps: msgspec.Raw
    show: frozenset[Extra] = frozenset()


class Mark(NamedTuple):
    # None for a step that is right.
    message: str | None
    # The right step from which the run went on. None past the end.
    taken: msgspec.Struct | None


def exercise_for(puzzle: str, algorithm: str) -> Exercise[Any, Any]:
    exercises = registry.puzzle(puzzle).exercises
    if algorithm in exercises:
        return exercises[algorithm]
    fitting = [name for name in registry.NAMES if algorithm in registry.puzzle(name).exercises]
    cause = (
        f"The exercise {algorithm} needs a {listed(fitting, 'or')} board, not a {puzzle} board."
        if fitting
        else f"There is no exercise called {algorithm[:40]!r}."
    )
    raise InputError(f"{cause} Choose {listed(list(exercises), 'or')}.")


def make_board(puzzle: str, algorithm: str, seed: int) -> Board:
    exercise = exercise_for(puzzle, algorithm)
    drafts = exercise.drafts(Random(f"{puzzle} {algorithm} {seed}"))
    for board in filter(exercise.is_instructive, islice(drafts, _MOST_DRAFTS)):
        # It earns no level's stars.
        made: Board = replace(board, level=None)
        return made
    raise InputError("No board for this exercise came from this seed. Try another.")


def mark(
    board: Board, algorithm: str, steps_json: bytes, show: Collection[Extra] = ()
) -> dict[str, Any]:
    exercise = exercise_for(board.puzzle, algorithm)
    steps = _read_steps(exercise, board, steps_json)
    marker = exercise.begin(board)
    marks = []
    for each in _marks(marker, steps):
        marks.append(each)
        if each.message and not show:
            break

    right = next((step for step, each in enumerate(marks) if each.message), len(steps))
    mistake = {"step": right, "message": marks[right].message} if right < len(steps) else None
    following = marker.right_step(None)
    done = mistake is None and following is None
    reply: dict[str, Any] = {"right": right, "mistake": mistake, "done": done}
    if "marks" in show:
        reply["marks"] = [each._asdict() for each in marks]
    if "next" in show:
        reply["next"] = following
    if "table" in show:
        reply["table"] = marker.table()
    return reply


def _marks(marker: Marker[Any], steps: Sequence[msgspec.Struct]) -> Iterator[Mark]:
    """A right step takes the place of a wrong one, so that one slip costs one step."""
    for given in steps:
        right = marker.right_step(given)
        if right is None:
            yield Mark(_ENDED, None)
        else:
            message = marker.fault(given, right)
            marker.take(right)
            yield Mark(message, right)


def _read_steps(exercise: Exercise[Any, Any], board: Board, data: bytes) -> list[msgspec.Struct]:
    shape = exercise.step_type
    try:
        steps = msgspec.json.decode(data, type=list[shape])  # type: ignore[valid-type]
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise InputError(f"The list of steps is malformed. {plain_words(error)}") from None
    if len(steps) > (longest := exercise.longest_run(board)) + SPARE_STEPS:
        raise InputError(
            f"The list has {len(steps):,} steps, but no run on this board has over {longest:,}."
        )
    for number, step in enumerate(steps, 1):
        if all(field is None for field in astuple(step)):
            fields = listed([f"`{name}`" for name in shape.__struct_fields__], "or")
            raise InputError(f"The list of steps is malformed. Item {number} needs {fields}.")
    return steps
