"""`crowflies solve`, with one subcommand for each puzzle in the registry."""

import atexit
import gc
from io import BytesIO
from typing import Any, BinaryIO

import click

from crowflies.cli.groups import LazyGroup
from crowflies.cli.progress import progress_bar
from crowflies.cli.reading import advising, choice_options, choices_in, report
from crowflies.cli.streams import file_argument, write
from crowflies.formats.text import read_bytes
from crowflies.puzzles import registry
from crowflies.puzzles.command import Answer, SolveRequest
from crowflies.puzzles.mistaken import OPENING_CHARACTERS, naming_the_kind


class _Puzzles(LazyGroup):
    names = registry.NAMES

    def load(self, name: str) -> click.Command:
        command = registry.command(name)

        def run(file: BinaryIO, as_json: bool, **options: Any) -> None:
            choices, data = choices_in(options), read_bytes(file)
            opening = data[:OPENING_CHARACTERS].decode(errors="replace")
            with progress_bar() as progress, advising(), naming_the_kind(name, opening):
                request = SolveRequest(BytesIO(data), options, as_json, progress, choices, report)
                answers = command.solve(request)
            lines = (_json(each) if as_json else each.text for each in answers)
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


def _json(answer: Answer) -> str:
    import json

    return json.dumps(dict(answer.record))


@click.group(cls=_Puzzles, subcommand_metavar="PUZZLE [FILE] [OPTIONS]")
def solve() -> None:
    """Solve the puzzle in a file, or on standard input."""
    # Python's last look for garbage, as it exits, takes longer than many a search.
    atexit.register(gc.freeze)
