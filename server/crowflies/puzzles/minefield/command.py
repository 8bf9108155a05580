"""`crowflies solve minefield`."""

from crowflies.algorithms.grids.minefield import side_to_side
from crowflies.formats.text import decode, read_bytes
from crowflies.formats.understood import Understood
from crowflies.puzzles.command import Answer, SolveCommand, SolveRequest
from crowflies.puzzles.grids.command import answer
from crowflies.puzzles.minefield.formats import printed_fields, read_fields


def _solve(request: SolveRequest) -> list[Answer]:
    data, understood = read_bytes(request.file), Understood()
    fields = printed_fields(data) or read_fields(decode(data), understood)
    answers = [answer(side_to_side(*field), request.as_json) for field in fields]
    request.on_read(understood)
    return answers


COMMAND = SolveCommand(
    help="""Cross minefields by the shortest safe route.

    FILE holds the number of cases and then, for each, its numbers of rows and columns and its rows
    of 0 (a mine) and 1; or one bare matrix. Prints the steps for each case, or -1 for no route.
    """,
    solve=_solve,
)
