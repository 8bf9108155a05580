"""Commands that are imported only when they are called, so that each starts quickly."""

from collections.abc import Sequence

import click


class LazyGroup(click.Group):
    names: Sequence[str]

    def load(self, name: str) -> click.Command:
        raise NotImplementedError

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.names)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return self.load(cmd_name) if cmd_name in self.names else None
