"""A long solve's progress, on a terminal only."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from typing import TYPE_CHECKING

from crowflies.algorithms.solution import Progress

if TYPE_CHECKING:
    import rich.progress


@contextmanager
def progress_bar() -> Iterator[Progress]:
    """The bar appears at the first report, so a quick solve never loads the library."""
    with ExitStack() as stack:

        @cache
        def bar() -> "rich.progress.Progress":
            return stack.enter_context(_new_bar())

        def report(bound: float, best: float) -> None:
            if sys.stderr.isatty():
                text = f"Best so far {best:,.7g}; none can beat {bound:,.7g}"
                bar().update(bar().task_ids[0], description=text, completed=bound, total=best)

        yield report


def _new_bar() -> "rich.progress.Progress":
    from rich import progress
    from rich.console import Console

    columns = progress.SpinnerColumn(), "{task.description}", progress.BarColumn()
    console = Console(stderr=True)
    bar = progress.Progress(*columns, progress.TimeElapsedColumn(), console=console, transient=True)
    bar.add_task("Solving", total=None)
    return bar
