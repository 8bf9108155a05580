"""What a puzzle tells the command line, which builds `crowflies solve NAME` from it."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, BinaryIO, NamedTuple

import click

from crowflies.algorithms.solution import Progress
from crowflies.formats.understood import NO_CHOICES, Choices, Understood


class SolveRequest(NamedTuple):
    file: BinaryIO
    options: Mapping[str, Any]
    # False where only the plain text will be printed, so a solver may skip building routes.
    as_json: bool
    progress: Progress
    choices: Choices = NO_CHOICES
    # Told how the file was read, before any answer is printed.
    on_read: Callable[[Understood], None] = lambda understood: None


class Answer(NamedTuple):
    """One case's answer: `text` for people, `record` for `--json`."""

    text: str
    record: Mapping[str, Any] = {}


class SolveCommand(NamedTuple):
    help: str
    # Reads the whole file before it returns, so that bad input prints no answers.
    solve: Callable[[SolveRequest], Sequence[Answer]]
    options: Sequence[click.Option] = ()
    # The fields of `Choices` that it heeds.
    choices: tuple[str, ...] = ()
