"""`crowflies link`."""

from typing import BinaryIO

import click

from crowflies.cli.streams import file_argument, write
from crowflies.play import boards, ids
from crowflies.puzzles import registry
from crowflies.puzzles.text import read_text


@click.command(
    params=[click.Argument(["puzzle"], type=click.Choice(registry.NAMES)), file_argument()]
)
def link(puzzle: str, file: BinaryIO) -> None:
    """Print the link that plays the board in a file.

    Put it after the address of any Crowflies server. Without FILE, it reads standard input.
    """
    write(f"/play/{ids.encode(boards.from_text(puzzle, read_text(file)))}\n")
