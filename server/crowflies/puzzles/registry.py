"""The list of puzzles. Each is imported on first use, so one never pays for another's solver."""

from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any, cast

from crowflies.errors import InputError

if TYPE_CHECKING:
    from crowflies.puzzles.command import SolveCommand
    from crowflies.puzzles.protocol import AnyPuzzle

NAMES = (
    "line",
    "minefield",
    "maze",
    "roads",
    "tour",
)
MODULES = tuple(f"{__package__}.{name}.puzzle" for name in NAMES)


@cache
def puzzle(name: str) -> "AnyPuzzle":
    return cast("AnyPuzzle", _module(name, "puzzle").PUZZLE)


def with_exercise(algorithm: str) -> list[str]:
    return [name for name in NAMES if algorithm in puzzle(name).exercises]


def command(name: str) -> "SolveCommand":
    return cast("SolveCommand", _module(name, "command").COMMAND)


def _module(name: str, part: str) -> Any:
    if name not in NAMES:
        raise InputError(f"There is no puzzle called {name[:40]!r}. Choose {', '.join(NAMES)}.")
    return import_module(f"crowflies.puzzles.{name}.{part}")
