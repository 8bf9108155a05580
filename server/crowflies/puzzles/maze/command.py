"""`crowflies solve maze`."""

import click

from crowflies.algorithms.grids.grid import CellPosition, without_walls
from crowflies.formats.text import read_text
from crowflies.formats.understood import Understood
from crowflies.puzzles.command import Answer, SolveCommand, SolveRequest
from crowflies.puzzles.grids.command import answer, charges_option
from crowflies.puzzles.maze.formats import read_picture


def _position(text: str) -> CellPosition:
    try:
        x, y = map(int, text.split(","))
    except ValueError:
        raise click.BadParameter(f"{text!r} is not a column and a row, such as 3,0.") from None
    return x, y


def _solve(request: SolveRequest) -> list[Answer]:
    picture = read_picture(read_text(request.file))
    understood = Understood()
    picture.describe(understood)
    request.on_read(understood)
    grid = picture.grid(request.options["start"], request.options["goal"])
    return [answer(request, grid, lambda: without_walls(grid))]


COMMAND = SolveCommand(
    help="""Find the shortest way through a maze.

    FILE holds rows of 0 (open), 1 (a wall), S and E; a drawing with # for a wall; or a Moving AI
    map, which needs --start and --goal. Prints the number of steps, or -1 for no route.
    """,
    solve=_solve,
    options=[
        click.Option(["--start"], type=_position, metavar="X,Y", help="In place of S; from 0,0."),
        click.Option(["--goal"], type=_position, metavar="X,Y", help="In place of E; from 0,0."),
        charges_option("walls"),
    ],
)
