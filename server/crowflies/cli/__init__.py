"""The command line."""

from collections.abc import Callable, Sequence
from importlib import import_module
from typing import Any, cast

import click

from crowflies.errors import RefusalError


class LazyGroup(click.Group):
    """Imports only the command that is called.

    With them all, `solve` would take 1.4 times as long on ten 1000×1000 minefields.
    """

    def __init__(
        self, *args: Any, names: Sequence[str], load: Callable[[str], click.Command], **kwargs: Any
    ) -> None:
        super().__init__(*args, **kwargs)
        self._names, self._load = names, load

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self._names)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return self._load(cmd_name) if cmd_name in self._names else None

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise  # Click ends quietly on this one.
        except (RefusalError, OSError) as error:
            raise click.ClickException(str(error)) from None


def _command(name: str) -> click.Command:
    return cast(click.Command, getattr(import_module(f"{__name__}.{name}"), name))


@click.group(
    cls=LazyGroup,
    names=("serve", "solve", "generate", "link"),
    load=_command,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="crowflies", message="crowflies %(version)s")
def main() -> None:
    """Play, make and solve puzzles about shortest routes."""
