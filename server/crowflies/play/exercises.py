"""Marking a student's steps, and making the small boards that exercises are set on."""

from collections.abc import Collection, Sequence
from itertools import chain, islice, repeat
from random import Random
from typing import Any, Literal

import msgspec
from msgspec.structs import astuple, replace

from crowflies.errors import InputError
from crowflies.formats.understood import listed
from crowflies.play.slips import Reading, corrected, kindest_reading
from crowflies.puzzles import registry
from crowflies.puzzles.exercise import Exercise, Marker
from crowflies.puzzles.protocol import Board
from crowflies.validation import plain_words

# Going on past the end is a student's mistake. Going this far past it is a program's.
SPARE_STEPS = 100
# A test is read in many ways, each a run of the algorithm. No person writes a longer list.
MOST_TEST_STEPS = 1000
_MOST_DRAFTS = 20_000

# Each gives away some of the answer, so it is sent only to a request that asks for it.
Extra = Literal["marks", "next", "table", "credit"]
# A student who practises is corrected at each step, and one who is tested is not.
Mode = Literal["practise", "test"]


class ExerciseRequest(msgspec.Struct):
    algorithm: str
    # Left as JSON for a worker to read, since it may be a megabyte.
    steps: msgspec.Raw
    show: frozenset[Extra] = frozenset()
    mode: Mode = "practise"


class Mistake(msgspec.Struct, frozen=True):
    step: int
    message: str


class Credit(msgspec.Struct, frozen=True):
    right: int
    mistake: Mistake | None
    done: bool
    # Right steps, before or after a mistake.
    earned: int
    # The steps of a whole run, or those given if they are more.
    out_of: int
    finished: bool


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
    board: Board,
    algorithm: str,
    steps_json: bytes,
    show: Collection[Extra] = (),
    mode: Mode = "practise",
) -> dict[str, Any]:
    exercise = exercise_for(board.puzzle, algorithm)
    steps = read_steps(board, algorithm, steps_json)
    if len(steps) > MOST_TEST_STEPS:
        mode = "practise"
    marker = exercise.begin(board)
    marks = []
    for each in corrected(marker, steps):
        marks.append(each)
        if each.message and not show:
            break

    right = next((step for step, each in enumerate(marks) if each.message), len(steps))
    mistake = {"step": right, "message": marks[right].message} if right < len(steps) else None
    following = marker.right_step(None)
    done = mistake is None and following is None
    reply: dict[str, Any] = {"right": right, "mistake": mistake, "done": done}
    reading = Reading(marks)
    if show and mistake and mode == "test":
        reading = kindest_reading(exercise, board, steps, marks)
    if "marks" in show:
        reply["marks"] = [each._asdict() for each in reading.marks]
    if "next" in show:
        reply["next"] = following
    if "table" in show:
        reply["table"] = marker.table()
    if "credit" in show:
        taken = len(steps) + reading.has_gap
        if mode == "test" and exercise.tally:
            earned, out_of = exercise.tally(board, steps)
        else:
            earned = reading.earned()
            settled = steps[:right] if mode == "test" else steps
            out_of = max(taken, _fewest_steps(exercise, board, settled))
        finished = taken >= out_of if mode == "test" else following is None
        reply |= {"earned": earned, "out_of": out_of, "finished": finished}
    return reply


def credit(board: Board, algorithm: str, steps_json: bytes, mode: Mode = "practise") -> Credit:
    return msgspec.convert(mark(board, algorithm, steps_json, ["credit"], mode), Credit)


def whole_run(board: Board, algorithm: str, steps_json: bytes = b"[]") -> list[msgspec.Struct]:
    """The right steps that are most like these, and then the rest of the run."""
    exercise = exercise_for(board.puzzle, algorithm)
    return _run(exercise.begin(board), read_steps(board, algorithm, steps_json))


def _run(
    marker: Marker[Any], steps: Sequence[msgspec.Struct], favourite: msgspec.Struct | None = None
) -> list[msgspec.Struct]:
    run = []
    for given in chain(steps, repeat(favourite)):
        if (right := marker.right_step(given)) is None:
            break
        marker.take(right)
        run.append(right)
    return run


def _fewest_steps(
    exercise: Exercise[Any, Any], board: Board, steps: Sequence[msgspec.Struct]
) -> int:
    """In a run that begins with these. Its last step may tie with others, and so come sooner."""
    usual = _run(exercise.begin(board), steps)
    if len(usual) <= len(steps):
        return len(usual)
    return min(len(usual), len(_run(exercise.begin(board), steps, usual[-1])))


def read_steps(board: Board, algorithm: str, data: bytes) -> list[msgspec.Struct]:
    exercise = exercise_for(board.puzzle, algorithm)
    shape = exercise.step_type
    try:
        steps = msgspec.json.decode(data, type=list[shape])  # type: ignore[valid-type]
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise InputError(f"The list of steps is malformed. {plain_words(error)}") from None
    if len(steps) > (longest := exercise.longest_run(board)) + SPARE_STEPS:
        raise InputError(
            f"The list has {len(steps):,} steps, but no run on this board has over {longest:,}."
        )
    blank = (None,) * len(shape.__struct_fields__)
    for number, step in enumerate(steps, 1):
        if astuple(step) == blank:
            fields = listed([f"`{name}`" for name in shape.__struct_fields__], "or")
            raise InputError(f"The list of steps is malformed. Item {number} needs {fields}.")
    return steps
