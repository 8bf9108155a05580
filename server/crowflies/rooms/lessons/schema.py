"""What a lesson holds. People keep these files, so a field may be added but never changed."""

from collections.abc import Callable
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from crowflies.errors import InputError
from crowflies.play import ids
from crowflies.play.boards import BoardRequest, charges_of, with_charges
from crowflies.puzzles.protocol import Board, Level

FORMAT = 1
MAX_BOARDS = 200
MAX_NOTES_LENGTH = 10_000

Title = Annotated[str, Meta(max_length=120)]
Question = Annotated[str, Meta(max_length=1000)]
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

    # In seconds.
    timer: Annotated[int, Meta(ge=5, le=7200)] | None = None
    verdicts: bool = False
    hints: bool = False
    speed: bool = False
    # As homework, each student gets a board of their own, of this puzzle and level.
    personal: bool = False

    question: Question = ""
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
        return replace(wanted, charges=self.charges)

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
        )


class Lesson(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    title: Annotated[str, Meta(min_length=1, max_length=120)]
    # For the teacher alone.
    notes: Notes = ""
    boards: Annotated[list[LessonBoard], Meta(min_length=1, max_length=MAX_BOARDS)]
