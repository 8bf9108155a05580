"""`crowflies solve`, with one subcommand for each puzzle in the registry."""

import atexit
import gc
from typing import Any, BinaryIO

import click

from crowflies.cli.groups import LazyGroup
from crowflies.cli.progress import progress_bar
from crowflies.cli.streams import file_argument, write
from crowflies.puzzles import registry
from crowflies.puzzles.command import Answer, SolveRequest


class _Puzzles(LazyGroup):
    names = registry.NAMES

    def load(self, name: str) -> click.Command:
        command = registry.command(name)

        def run(file: BinaryIO, as_json: bool, **options: Any) -> None:
            with progress_bar() as progress:
                answers = command.solve(SolveRequest(file, options, as_json, progress))
            lines = (_json(each) if as_json else each.text for each in answers)
            write("".join(f"{line}\n" for line in lines))

        json_flag = click.Option(
            ["--json", "as_json"],
            is_flag=True,
            help="Print one JSON object a case, with its route.",
        )
        parameters = [file_argument(), json_flag, *command.options]
        return click.Command(name, callback=run, params=parameters, help=command.help)


def _json(answer: Answer) -> str:
    import json

    return json.dumps(dict(answer.record))


@click.group(cls=_Puzzles, subcommand_metavar="PUZZLE [FILE] [OPTIONS]")
def solve() -> None:
    """Solve the puzzle in a file, or on standard input."""
    # Python's last look for garbage, as it exits, takes longer than many a search.
    atexit.register(gc.freeze)
