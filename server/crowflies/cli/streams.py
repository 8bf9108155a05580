"""Where the commands read and write."""

from typing import BinaryIO

import click


def file_argument() -> click.Argument:
    return click.Argument(["file"], type=click.File("rb"), default="-", callback=_prompt)


def write(text: str) -> None:
    """Always in UTF-8, so that any name survives a pipe on any system."""
    click.echo(text.encode(errors="replace"), nl=False)


def _prompt(ctx: click.Context, parameter: click.Parameter, file: BinaryIO) -> BinaryIO:
    if file.isatty():
        click.echo("Type or paste the board, then press Ctrl-D (Ctrl-Z on Windows).", err=True)
    return file
