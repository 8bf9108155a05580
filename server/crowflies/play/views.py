"""What a player may see of a board and of a puzzle."""

from typing import Any

from msgspec.structs import asdict

from crowflies.play import ids
from crowflies.puzzles.points.places.maps import maps
from crowflies.puzzles.protocol import AnyPuzzle, Board


def board_view(board: Board) -> dict[str, Any]:
    """A board's own fields and its id. An answer is a separate object, so it cannot ride along."""
    return {"id": ids.encode(board), **asdict(board)}


def maps_view() -> list[dict[str, str]]:
    return [{"name": name, "title": each.title} for name, each in maps().items()]


def puzzle_view(puzzle: AnyPuzzle) -> dict[str, Any]:
    return {
        "name": puzzle.name,
        "title": puzzle.title,
        "instruction": puzzle.instruction,
        "unit": puzzle.unit,
        "dimensions": puzzle.dimensions,
        "has_maps": puzzle.on_map is not None,
        "charges": puzzle.charges and {"most": puzzle.charges.most, "opens": puzzle.charges.opens},
        "rivals": list(puzzle.rivals),
        "algorithms": [
            {
                "name": name,
                "title": replay.title,
                "pseudocode": replay.pseudocode,
                "work_unit": replay.work_unit,
                "bars_caption": replay.bars_caption,
            }
            for name, replay in puzzle.replays.items()
        ],
    }
