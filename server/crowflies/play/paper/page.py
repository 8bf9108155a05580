"""What a printed page holds, and the run that fills it in.

A sheet and its key are laid out by one function. The sheet's is given a run that has taken no step,
so nothing on it, not even the number of its rows, can depend on the answer.
"""

from collections.abc import Sequence
from math import ceil
from typing import Any, Literal, NamedTuple

import msgspec
from msgspec import Struct

from crowflies.formats.understood import listed
from crowflies.play.exercises import exercise_for
from crowflies.puzzles.exercise import MOST_STEPS
from crowflies.puzzles.protocol import Board

# Between the margins of A4, which is narrower than Letter. Widths here are in millimetres.
PAGE_WIDTH = 180
# Where ties allow more answers than this, a key lists only so many.
MOST_ALTERNATIVES = 8

_LETTER_WIDTH, _CELL_PADDING = 1.75, 1.6
_LONGEST_HEADING = 4

Position = tuple[int, int]


class Table(Struct, omit_defaults=True):
    headings: list[str]
    # A row's first cell is its heading. The last cell of a short row takes the rest of its width.
    rows: list[list[str]]
    # Of each column, to leave room for handwriting.
    widths: list[float] = []
    # Cells, by their row and column.
    shaded: list[Position] = []
    ringed: list[Position] = []


class Part(Struct):
    caption: str
    # They stand side by side, and a page ends between them.
    tables: list[Table]
    kind: Literal["given", "steps", "boxes", "matrix"]


class Picture(Struct):
    svg: str
    width: float
    height: float


class Page(Struct, kw_only=True):
    title: str
    task: str
    picture: Picture
    parts: list[Part]
    # Each is a label and, on a key, what belongs on its line.
    answers: list[tuple[str, str]] = []
    # For whoever marks: what else is right.
    remarks: list[str] = []


class Run(NamedTuple):
    steps: list[Any]
    # The marker's table before each step, and then after the last.
    states: list[dict[str, Any]]
    is_over: bool


def unstarted(board: Board, algorithm: str) -> Run:
    marker = exercise_for(board.puzzle, algorithm).begin(board)
    return Run([], [marker.table()], is_over=False)


def finished(board: Board, algorithm: str) -> Run:
    marker = exercise_for(board.puzzle, algorithm).begin(board)
    steps: list[Any] = []
    states = []
    while True:
        # A copy, since the marker goes on writing in its own lists.
        states.append(msgspec.to_builtins(marker.table()))
        if (step := marker.right_step(None)) is None:
            return Run(steps, states, is_over=True)
        marker.take(step)
        steps.append(step)


def step_tables(
    columns: dict[str, float], rows: Sequence[Sequence[str]], blank_rows: int
) -> list[Table]:
    """Numbered rows, shared among as many tables as fit across the page. With none, blank ones."""
    headings, widths = ["Step", *columns], [9, *columns.values()]
    filled = rows or [[""] * len(columns)] * blank_rows
    numbered = [[str(number), *row] for number, row in enumerate(filled, 1)]
    across = int(PAGE_WIDTH // (sum(widths) + 3))
    height = min(20, max(10, ceil(len(numbered) / across)))
    return [
        Table(headings, numbered[first : first + height], widths)
        for first in range(0, len(numbered), height)
    ]


def matrix_tables(
    names: Sequence[str],
    cells: Sequence[Sequence[str]],
    letters: int,
    shaded: Sequence[Position] = (),
    ringed: Sequence[Position] = (),
) -> list[Table]:
    """A square table with cells so many letters wide, cut into blocks that fit across the page."""
    tops, sides = list(names), list(names)
    if max(map(len, names)) > _LONGEST_HEADING:
        tops = [f"({number})" for number in range(1, len(names) + 1)]
        sides = [f"{top} {name}" for top, name in zip(tops, names, strict=True)]
    side_width = min(45, _width(max(map(len, sides))) + 2)
    width = _width(max(letters, *map(len, tops)))
    across = int((PAGE_WIDTH - side_width) // width)

    def block(first: int) -> Table:
        def within(marked: Sequence[Position]) -> list[Position]:
            return [(i, j - first + 1) for i, j in marked if first <= j < first + across]

        part = slice(first, first + across)
        rows = [[side, *row[part]] for side, row in zip(sides, cells, strict=True)]
        widths = [side_width] + [width] * len(tops[part])
        return Table(["", *tops[part]], rows, widths, within(shaded), within(ringed))

    return [block(first) for first in range(0, len(names), across)]


def _width(letters: int) -> float:
    return round(letters * _LETTER_WIDTH + _CELL_PADDING, 1)


def tie_remarks(ties: Sequence[tuple[int, Sequence[str]]], effect: str) -> list[str]:
    """Each tie is a step's number and what else it could have been."""
    told = [f"step {step} could also be {listed(others, 'or')}" for step, others in ties if others]
    if not told:
        return ["No step has a tie."]
    if len(told) > MOST_STEPS:
        told[MOST_STEPS:] = ["and so on"]
    return [f"Ties allow another order: {'; '.join(told)}. {effect}"]
