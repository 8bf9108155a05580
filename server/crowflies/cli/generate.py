"""`crowflies generate`."""

import click

from crowflies.cli.output import write
from crowflies.play import boards
from crowflies.play.pictures import board_svg
from crowflies.puzzles import registry
from crowflies.puzzles.protocol import LEVELS, Level


def _dimension(text: str) -> tuple[str, int]:
    name, _, number = text.partition("=")
    try:
        return name.strip(), int(number)
    except ValueError:
        raise click.BadParameter(
            f"{text!r} is not a name and a number, such as width=30."
        ) from None


@click.command()
@click.argument("puzzle", type=click.Choice(registry.NAMES))
@click.option("--level", type=click.Choice(LEVELS), default="medium", show_default=True)
@click.option("--seed", help="Any number or word. The same seed gives the same board.")
@click.option(
    "--size",
    type=_dimension,
    multiple=True,
    metavar="NAME=N",
    help="A custom size, such as --size width=40 --size height=30.",
)
@click.option("--map", "map_name", metavar="NAME", help="Real cities, such as south-america.")
@click.option(
    "--charges",
    default=0,
    metavar="K",
    help="A maze or minefield that needs K charges. Give solve and link the same option.",
)
@click.option("--svg", is_flag=True, help="Print a picture in place of the text.")
def generate(
    puzzle: str,
    level: Level,
    seed: str | None,
    size: tuple[tuple[str, int], ...],
    map_name: str | None,
    charges: int,
    svg: bool,
) -> None:
    """Print a new board, in the text form that solve reads."""
    wanted = boards.BoardRequest(puzzle, level, seed, dict(size), map=map_name, charges=charges)
    board = boards.make(wanted)
    write(board_svg(board).decode() if svg else registry.puzzle(puzzle).to_text(board))
