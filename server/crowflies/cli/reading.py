"""The file that a command reads, and the options that say how to read it."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, BinaryIO

import click

from crowflies.errors import InputError
from crowflies.formats.understood import Choices, UnclearError, Understood, column_choices

_DIRECTION_FLAGS = {"one-way": "--directed", "two-way": "--two-way"}


def file_argument() -> click.Argument:
    return click.Argument(["file"], type=click.File("rb"), default="-", callback=_prompt)


def _prompt(ctx: click.Context, parameter: click.Parameter, file: BinaryIO) -> BinaryIO:
    if file.isatty():
        click.echo("Type or paste the board, then press Ctrl-D (Ctrl-Z on Windows).", err=True)
    return file


def choice_options(names: tuple[str, ...]) -> list[click.Option]:
    """The options for these fields of `Choices`."""
    options = {
        "columns": click.Option(
            ["--column", "columns"],
            multiple=True,
            metavar="NAME=HEADING",
            help="Use this column, as in cost=Minutes or x=2. With z= there is no z.",
        ),
        "skip": click.Option(
            ["--skip"],
            type=click.IntRange(min=0),
            metavar="N",
            help="Leave out the first N filled lines. With 0, none is taken for a count.",
        ),
        "layout": click.Option(
            ["--layout"], metavar="NAME", help="table, matrix or, for roads, adjacency."
        ),
        "direction": click.Option(
            ["--directed/--two-way", "directed"],
            default=None,
            help="Read every road as one-way, or as two-way, whatever the file says.",
        ),
        "unit": click.Option(["--unit"], metavar="UNIT", help="The roads' unit: km, £, none…"),
    }
    return [options[name] for name in names]


def choices_in(options: dict[str, Any]) -> Choices:
    return Choices(
        columns=column_choices(options.get("columns", ())),
        skip=options.get("skip"),
        layout=options.get("layout"),
        direction={True: "one-way", False: "two-way", None: None}[options.get("directed")],
        unit=options.get("unit"),
    )


@contextmanager
def advising() -> Iterator[None]:
    """Ends a refusal that a choice would settle with the options that make the choice."""
    try:
        yield
    except UnclearError as error:
        raise InputError(f"{error}\n{_advice(error.understood)}") from None


def _advice(understood: Understood) -> str:
    for option in understood.options:
        if option.value is None:
            flags = (
                f"{_DIRECTION_FLAGS.get(value, f'--{option.name} {value}')} ({meaning.lower()})"
                for value, meaning in option.values
            )
            return f"Add {' or '.join(flags)}."
    for use in understood.columns:
        if use.candidates:
            headings = use.candidates if use.candidates[1:] else [""]
            flags = (f'--column "{use.name}={heading}"' for heading in headings)
            return f"Add {' or '.join(flags)}."
    missing = [use.name for use in understood.columns if use.required and use.heading is None]
    wanted = " ".join(f"--column {name}=…" for name in missing or ["NAME"])
    return f"Add {wanted}, with a heading or a place from 1."
