"""`crowflies link`."""

from typing import Any, BinaryIO

import click

from crowflies.cli.output import report, write
from crowflies.cli.reading import advising, choice_options, choices_in, file_argument
from crowflies.formats.text import read_text
from crowflies.play import boards, ids
from crowflies.puzzles import registry


@click.command(
    params=[
        click.Argument(["puzzle"], type=click.Choice(registry.NAMES)),
        file_argument(),
        click.Option(["--charges"], default=0, metavar="K", help="For a maze or a minefield."),
        *choice_options(("columns", "skip", "layout", "direction", "unit")),
    ]
)
def link(puzzle: str, file: BinaryIO, charges: int, **options: Any) -> None:
    """Print the link that plays the board in a file.

    Put it after the address of any Crowflies server. Without FILE, it reads standard input.
    """
    with advising():
        board, understood = boards.read(puzzle, read_text(file), choices_in(options))
    board = boards.with_charges(board, charges)
    report(understood)
    write(f"/play/{ids.encode(board)}\n")
