"""A page is a shell that its script fills, from the data that comes with it."""

from typing import Any

import msgspec
from flask import render_template

from crowflies.play.views import maps_view, puzzle_view
from crowflies.puzzles import registry
from crowflies.puzzles.protocol import LEVELS


def render(name: str, **fields: Any) -> str:
    puzzles = [puzzle_view(registry.puzzle(puzzle)) for puzzle in registry.NAMES]
    data = msgspec.to_builtins(
        {"puzzles": puzzles, "levels": LEVELS, "maps": maps_view(), **fields}
    )
    return render_template(f"{name}.html", page=name, data=data)
