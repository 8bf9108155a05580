"""`crowflies solve minefield`."""

from functools import partial

from crowflies.algorithms.grids.minefield import ignoring_unsafe, side_to_side
from crowflies.formats.text import decode, read_bytes
from crowflies.formats.understood import Understood
from crowflies.puzzles.command import Answer, SolveCommand, SolveRequest
from crowflies.puzzles.grids.command import answer, charges_option
from crowflies.puzzles.minefield.formats import printed_fields, read_fields


def _solve(request: SolveRequest) -> list[Answer]:
    data, understood = read_bytes(request.file), Understood()
    fields = printed_fields(data) or read_fields(decode(data), understood)
    answers = [
        answer(request, side_to_side(*field), partial(ignoring_unsafe, *field)) for field in fields
    ]
    request.on_read(understood)
    return answers


COMMAND = SolveCommand(
    help="""Cross minefields by the shortest safe route.

    FILE holds the number of cases and then, for each, its numbers of rows and columns and its rows
    of 0 (a mine) and 1; or one bare matrix. Prints the steps for each case, or -1 for no route.
    """,
    solve=_solve,
    options=[charges_option("unsafe cells that hold no mine")],
)
