"""Points as text: a table of them or of places, a matrix of distances, or TSPLIB."""

from dataclasses import replace

import numpy as np
from msgspec import structs

from crowflies.algorithms.tours.shortest import MAX_POINTS
from crowflies.errors import InputError
from crowflies.formats import numerals
from crowflies.formats.counts import leave_out_counts, whole_numbers
from crowflies.formats.matrices import DistanceMatrix, Frame, find_matrix, is_cell, read_matrix
from crowflies.formats.sheet import Sheet
from crowflies.formats.understood import (
    NO_CHOICES,
    Choices,
    Option,
    UnclearError,
    Understood,
    count,
)
from crowflies.puzzles.points.board import PointsBoard, check_count, first_twins, validate
from crowflies.puzzles.points.formats import places, table
from crowflies.puzzles.points.formats.instance import Instance, framed
from crowflies.puzzles.points.formats.tsplib import is_tsplib, read_tsplib
from crowflies.puzzles.points.places.board import UNPRINTABLE, PlacesBoard, board_of

_LAYOUTS = (("table", "A point a row"), ("matrix", "A matrix of distances"))


def read_instance(
    text: str, choices: Choices = NO_CHOICES, understood: Understood | None = None
) -> Instance:
    understood = understood or Understood()
    choices.check(layouts=dict(_LAYOUTS))
    if is_tsplib(text):
        instance = read_tsplib(text)
        understood.rows = len(instance.points if instance.distances is None else instance.distances)
        understood.meant_for = "tour"
        understood.facts.append(f"A TSPLIB file of {count(understood.rows, 'point')}.")
        return instance
    sheet = Sheet(text, spaces_divide=True, understood=understood)
    leave_out_counts(sheet, choices.skip, lambda: table.find_counts(sheet))
    is_chosen = choices.layout == "matrix"
    may_be_matrix = is_chosen or not (choices.layout or choices.columns)
    frame = find_matrix(sheet, is_chosen=is_chosen) if may_be_matrix else None
    if frame or choices.layout:
        layout = "matrix" if frame else "table"
        understood.options.append(Option("layout", "Layout", _LAYOUTS, layout))
    if frame is None:
        return _from_table(sheet, choices)
    _check_names(frame)
    instance = _from_matrix(read_matrix(sheet, frame, MAX_POINTS), understood)
    understood.facts.append(f"A matrix of the distances between {count(understood.rows, 'point')}.")
    return instance


def from_text(
    text: str,
    choices: Choices = NO_CHOICES,
    understood: Understood | None = None,
    puzzle: str = "line",
) -> PointsBoard:
    understood = understood or Understood()
    instance = read_instance(text, choices, understood)
    if instance.places:
        check_count(len(instance.places))
        return board_of(puzzle, instance.names, instance.places)
    if not instance.points:
        raise InputError(
            "This file gives distances but no coordinates, so it can be solved but not drawn. "
            f"Run: crowflies solve {puzzle} FILE"
        )
    if instance.metric:
        understood.warnings.append(
            f"The file's {instance.metric} distances are left out: a board measures straight lines "
            "on a flat map, without rounding. So its shortest route may differ from the file's. "
            f"For the file's own, run: crowflies solve {puzzle} FILE"
        )
        if puzzle == "line":
            understood.warnings.append(
                "The file's closed tour is left out: this line does not return to its start. "
                "To keep it, import the file as a tour."
            )
    elif instance.distances is not None:
        understood.columns = [
            replace(use, heading=None, candidates=[use.heading or ""]) if use.name == "z" else use
            for use in understood.columns
        ]
        raise UnclearError(
            "These points have a z, and a board is flat. Choose no column for z to play them "
            f"flat, or solve them in space with: crowflies solve {puzzle} FILE",
            understood,
        )
    check_count(len(instance.points))
    if twins := first_twins(instance.points):
        first, second = (instance.lines[index] for index in twins)
        raise InputError(f"Line {second}: this point is at the same place as that on line {first}.")
    board = structs.replace(framed(instance.points), puzzle=puzzle)
    validate(board)
    return board


def to_text(board: PointsBoard) -> str:
    if isinstance(board, PlacesBoard):
        return places.to_text(board)
    return "".join(f"{_shortest_form(x)},{_shortest_form(y)}\n" for x, y in board.points)


def _shortest_form(number: float) -> str:
    return repr(number).removesuffix(".0")


def _from_table(sheet: Sheet, choices: Choices) -> Instance:
    """Degrees are never taken for a flat map's x and y, whichever names they are chosen by."""
    chosen = {
        (places.axis_of(heading) or name) if name in ("x", "y") else name: heading
        for name, heading in choices.columns.items()
    }
    has_degrees = places.find_header(sheet) is not None
    is_flat = not has_degrees or table.names_its_axes(sheet, choices)
    if {"latitude", "longitude"} & set(chosen) or not is_flat:
        return places.read_places(sheet, chosen)
    if has_degrees:
        sheet.understood.warnings.append(
            "The points are taken from x and y. To measure on the globe, remove those two columns."
        )
    return table.read_points(sheet, choices)


def _check_names(frame: Frame) -> None:
    """With no 0 in its corner, a bare matrix looks like a smaller one whose names are numbers."""
    if not (frame.has_row_names and frame.header and all(map(numerals.is_number, frame.header))):
        return
    ids = whole_numbers(frame.header)
    counts_up = bool(ids) and ids == list(range(ids[0], ids[0] + len(ids)))
    if not counts_up and is_cell(frame.corner):
        raise InputError(
            f"Line {frame.first}: these numbers could be names or distances. If they are names, "
            "put a word such as name in the first cell. If not, put zeros down the diagonal."
        )


def _from_matrix(matrix: DistanceMatrix, understood: Understood) -> Instance:
    distances = np.array(matrix.cells, dtype=float)
    np.fill_diagonal(distances, 0)
    for is_wrong, cause in (
        (np.isnan(distances), "is missing, and a route needs them all"),
        (distances < 0, "is negative"),
        (distances > 1e15, "is too large"),
        (distances != distances.T, "is not the same both ways"),
    ):
        if is_wrong.any():
            a, b = np.argwhere(is_wrong)[0]
            between = f"between {matrix.names[a][:40]} and {matrix.names[b][:40]}"
            raise InputError(f"Line {matrix.lines[a]}: the distance {between} {cause}.")
    if np.count_nonzero(distances == 0) > len(distances):
        understood.warnings.append("A 0 between two points is read as a distance, not as no way.")
    is_named = matrix.names != [str(number + 1) for number in range(len(distances))]
    names = [UNPRINTABLE.sub(" ", name) for name in matrix.names] if is_named else []
    return Instance([], matrix.lines, distances, names=names)
