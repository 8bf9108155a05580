"""Shortest routes: the library behind the game.

Each name is imported on first use, so that a program pays only for the solver that it calls.
With them all, the command takes 1.5 times as long on ten 1000×1000 minefields.
"""

from importlib import import_module
from typing import TYPE_CHECKING

_HOMES = {
    "InputError": "errors",
    "NegativeCycleError": "algorithms.graphs.all_pairs",
    "Solution": "algorithms.solution",
    "check": "library.boards",
    "dijkstra": "algorithms.graphs.dijkstra",
    "floyd_warshall": "algorithms.graphs.all_pairs",
    "generate": "library.boards",
    "shortest_line": "algorithms.tours.shortest",
    "shortest_safe_route": "algorithms.grids.minefield",
}

__all__ = [
    "InputError",
    "NegativeCycleError",
    "Solution",
    "check",
    "dijkstra",
    "floyd_warshall",
    "generate",
    "shortest_line",
    "shortest_safe_route",
]

if TYPE_CHECKING:
    from crowflies.algorithms.graphs.all_pairs import NegativeCycleError, floyd_warshall
    from crowflies.algorithms.graphs.dijkstra import dijkstra
    from crowflies.algorithms.grids.minefield import shortest_safe_route
    from crowflies.algorithms.solution import Solution
    from crowflies.algorithms.tours.shortest import shortest_line
    from crowflies.errors import InputError
    from crowflies.library.boards import check, generate
else:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
