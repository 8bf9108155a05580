"""What the commands print: answers, how a file was read, and a long solve's progress."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from typing import TYPE_CHECKING

import click

from crowflies.algorithms.solution import Progress
from crowflies.formats.understood import Understood

if TYPE_CHECKING:
    import rich.progress


def write(text: str) -> None:
    """Always in UTF-8, so that any name survives a pipe on any system."""
    click.echo(text.encode(errors="replace"), nl=False)


def report(understood: Understood) -> None:
    """On standard error, so that standard output holds nothing but answers."""
    for sentence in understood.sentences():
        click.echo(sentence.encode(errors="replace"), err=True)


@contextmanager
def progress_bar() -> Iterator[Progress]:
    """On a terminal only, and from the first report of progress."""
    with ExitStack() as stack:

        @cache
        def bar() -> "rich.progress.Progress":
            return stack.enter_context(_new_bar())

        def show(bound: float, best: float) -> None:
            if sys.stderr.isatty():
                text = f"Best so far {best:,.7g}; none can beat {bound:,.7g}"
                bar().update(bar().task_ids[0], description=text, completed=bound, total=best)

        yield show


def _new_bar() -> "rich.progress.Progress":
    # Imported at the top, rich makes a solve of ten 1000×1000 minefields take 20% longer.
    from rich import progress
    from rich.console import Console

    columns = progress.SpinnerColumn(), "{task.description}", progress.BarColumn()
    console = Console(stderr=True)
    bar = progress.Progress(*columns, progress.TimeElapsedColumn(), console=console, transient=True)
    bar.add_task("Solving", total=None)
    return bar
