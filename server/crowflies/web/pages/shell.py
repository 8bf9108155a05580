"""A page is a shell that its script fills, from the data that comes with it."""

from pathlib import Path
from typing import Any

import msgspec
from flask import current_app, render_template, request

from crowflies.play.views import maps_view, puzzle_view
from crowflies.puzzles import registry
from crowflies.puzzles.protocol import LEVELS
from crowflies.web.assets import joining

# A player goes to and fro between these, so they share one script.
GAME_PAGES = ("home", "play", "journey", "daily")


def render(name: str, **fields: Any) -> str:
    puzzles = [puzzle_view(registry.puzzle(puzzle)) for puzzle in registry.NAMES]
    data = msgspec.to_builtins(
        {"puzzles": puzzles, "levels": LEVELS, "maps": maps_view(), **fields}
    )
    scripts = ("every-page", *(GAME_PAGES if name in GAME_PAGES else [name]))
    return render_template(f"{name}.html", page=name, data=data, scripts=scripts)


def joined(name: str) -> str:
    """For templates: the address of a joined file."""
    return request.script_root + joining.address(Path(current_app.root_path, "static"), name)
