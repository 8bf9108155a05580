"""A page is a shell that its script fills, from the data that comes with it."""

from pathlib import Path
from typing import Any

import msgspec
from flask import after_this_request, current_app, render_template, request

from crowflies.play.views import maps_view, puzzle_view
from crowflies.puzzles import registry
from crowflies.puzzles.protocol import LEVELS
from crowflies.web.assets import joining
from crowflies.web.assets.serving import sent_once

# The pages of solo play, which alone are kept for when there is no network. A player goes to and
# fro between them, so they share one script.
GAME_PAGES = ("home", "play", "journey", "daily")


def render(name: str, **fields: Any) -> str:
    puzzles = [puzzle_view(registry.puzzle(puzzle)) for puzzle in registry.NAMES]
    data = {"puzzles": puzzles, "levels": LEVELS, "maps": maps_view(), **fields}
    shared, own = ["every-page"], [name]
    if name in GAME_PAGES:
        shared, own = [*shared, "every-game-page"], list(GAME_PAGES)
        data["puzzles"] = _lightened(puzzles, fields.get("board"))
        after_this_request(sent_once)
    return render_template(
        f"{name}.html",
        page=name,
        data=msgspec.to_builtins(data),
        is_game=name in GAME_PAGES,
        script=f"js/pages/{','.join(shared + own)}.js",
        runs=" ".join(f"js/pages/{each}.js" for each in [*shared, name]),
    )


def _lightened(puzzles: list[dict[str, Any]], board: dict[str, Any] | None) -> list[dict[str, Any]]:
    """No pseudocode, and only a board's own puzzle, since a first visit fetches a dozen pages."""

    def named(algorithm: dict[str, Any]) -> dict[str, Any]:
        return {"name": algorithm["name"], "title": algorithm["title"]}

    return [
        {**puzzle, "algorithms": [named(each) for each in puzzle["algorithms"]]}
        for puzzle in puzzles
        if not board or puzzle["name"] == board["puzzle"]
    ]


def absolute(path: str) -> str:
    """For templates: the whole address of a path that `url_for` gave, as others reach it."""
    root = current_app.config["SETTINGS"].public_url or request.url_root
    return root.rstrip("/") + path.removeprefix(request.script_root)


def joined(name: str) -> str:
    """For templates: the address of a joined file."""
    return request.script_root + joining.address(Path(current_app.root_path, "static"), name)
