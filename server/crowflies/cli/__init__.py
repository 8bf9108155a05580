"""The command line."""

from importlib import import_module
from typing import Any, cast

import click

from crowflies.cli.groups import LazyGroup
from crowflies.errors import RefusalError


class _Main(LazyGroup):
    names = ("serve", "solve", "generate", "link")

    def load(self, name: str) -> click.Command:
        return cast(click.Command, getattr(import_module(f"{__name__}.{name}"), name))

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise  # Click ends quietly on this one.
        except (RefusalError, OSError) as error:
            raise click.ClickException(str(error)) from None


@click.group(cls=_Main, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="crowflies", message="crowflies %(version)s")
def main() -> None:
    """Play, make and solve puzzles about shortest routes."""
