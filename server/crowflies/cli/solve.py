"""`crowflies solve`, with one subcommand for each puzzle in the registry."""

import json
from io import BytesIO
from typing import Any, BinaryIO

import click

from crowflies.cli import LazyGroup
from crowflies.cli.output import progress_bar, report, write
from crowflies.cli.reading import advising, choice_options, choices_in, file_argument
from crowflies.formats.text import read_bytes
from crowflies.puzzles import registry
from crowflies.puzzles.command import SolveRequest
from crowflies.puzzles.wrong_kind import naming_the_kind


def _command(name: str) -> click.Command:
    command = registry.command(name)

    def run(file: BinaryIO, as_json: bool, **options: Any) -> None:
        choices, data = choices_in(options), read_bytes(file)
        with progress_bar() as progress, advising(), naming_the_kind(name, data):
            request = SolveRequest(BytesIO(data), options, as_json, progress, choices, report)
            answers = command.solve(request)
        lines = (json.dumps(dict(each.record)) if as_json else each.text for each in answers)
        write("".join(f"{line}\n" for line in lines))

    json_flag = click.Option(
        ["--json", "as_json"],
        is_flag=True,
        help="Print one JSON object a case, with its route.",
    )
    parameters = [
        file_argument(),
        json_flag,
        *command.options,
        *choice_options(command.choices),
    ]
    return click.Command(name, callback=run, params=parameters, help=command.help)


@click.group(
    cls=LazyGroup, names=registry.NAMES, load=_command, subcommand_metavar="PUZZLE [FILE] [OPTIONS]"
)
def solve() -> None:
    """Solve the puzzle in a file, or on standard input."""
