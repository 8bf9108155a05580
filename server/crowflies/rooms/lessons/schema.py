"""What a lesson holds. People keep these files, so a field may be added but never changed."""

from collections.abc import Callable
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from crowflies.errors import InputError
from crowflies.play import ids
from crowflies.play.boards import BoardRequest, charges_of, with_charges
from crowflies.play.exercises import exercise_for
from crowflies.puzzles.protocol import Board, Level

FORMAT = 1
MAX_BOARDS = 200
MAX_NOTES_LENGTH = 10_000
MAX_CHOICES = 8

Title = Annotated[str, Meta(max_length=120)]
Question = Annotated[str, Meta(max_length=1000)]
Choice = Annotated[str, Meta(min_length=1, max_length=120)]
Notes = Annotated[str, Meta(max_length=MAX_NOTES_LENGTH)]


class LessonBoard(
    Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True
):
    title: Title = ""

    # The board is a link, or a puzzle with its text, or a puzzle with a level and perhaps a seed.
    link: str | None = None
    puzzle: str | None = None
    text: str | None = None
    level: Level | None = None
    seed: int | str | None = None
    # With a level: the built-in map whose cities are the points.
    map: str | None = None
    # For a maze or a minefield. A link has its own, unless this gives another number.
    charges: int = 0
    # The algorithm whose steps the students send, in place of a route. It needs no level.
    exercise: str | None = None

    # In seconds.
    timer: Annotated[int, Meta(ge=5, le=7200)] | None = None
    verdicts: bool = False
    hints: bool = False
    speed: bool = False
    # As homework, each student gets a board of their own, of this puzzle and level.
    personal: bool = False

    question: Question = ""
    # What each student answers it with. Without this, it is only for discussion.
    collect: Literal["number", "choice", "text"] | None = None
    choices: Annotated[tuple[Choice, ...], Meta(max_length=MAX_CHOICES)] = ()
    replay: str | None = None
    # For the teacher alone: they hold the answers.
    notes: Notes = ""

    def board(self, make: Callable[[BoardRequest], Board]) -> Board:
        if self.link is not None:
            return with_charges(ids.decode(self.link), self.charges)
        return make(self.request())

    def request(self) -> BoardRequest:
        if self.puzzle is None:
            raise InputError("A round needs a puzzle, or a board's link.")
        level = self.level or "medium"
        wanted = BoardRequest(self.puzzle, level, self.seed, text=self.text, map=self.map)
        # An exercise makes a small board of its own, unless more is asked of the board.
        is_chosen = self.text is not None or self.map is not None or self.charges
        return replace(wanted, charges=self.charges, exercise=None if is_chosen else self.exercise)

    def settings_for(self, board: Board) -> "LessonBoard":
        """These settings once the board is made, without the way to make it."""
        # A personal board is made again for each student.
        kept_map = self.map if self.personal else None
        return replace(
            self,
            link=None,
            text=None,
            seed=None,
            map=kept_map,
            puzzle=board.puzzle,
            level=board.level,
            charges=charges_of(board),
            # The only hint in an exercise is the next step, which would be a mark for nothing.
            hints=self.hints and self.exercise is None,
        )

    def check_fields(self, puzzle: str) -> None:
        """Refuse settings that do not suit the puzzle, or each other."""
        if self.exercise is not None:
            exercise_for(puzzle, self.exercise)
        if self.collect and not self.question.strip():
            raise InputError("To `collect` answers, give the `question` that they answer.")
        if self.collect == "choice" and len(set(self.choices)) < max(2, len(self.choices)):
            raise InputError(f"A choice needs from 2 to {MAX_CHOICES} different `choices`.")
        if self.choices and self.collect != "choice":
            raise InputError('`choices` go with `collect = "choice"`.')


class Lesson(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    title: Annotated[str, Meta(min_length=1, max_length=120)]
    # For the teacher alone.
    notes: Notes = ""
    boards: Annotated[list[LessonBoard], Meta(min_length=1, max_length=MAX_BOARDS)]
