"""The entries of a puzzle's table that are the same on any grid."""

from collections.abc import Mapping
from typing import Any

from crowflies.algorithms.grids import charges
from crowflies.algorithms.grids.grid import CellPosition
from crowflies.puzzles.grids import generating, hints, repairs, rules
from crowflies.puzzles.grids.board import centre

ON_ANY_GRID: Mapping[str, Any] = {
    "unit": "steps",
    "stop_type": CellPosition,
    "dimensions": generating.DIMENSIONS,
    "position": lambda board, stop: centre(stop),
    "fault": rules.fault,
    "length": rules.length,
    "solve": lambda board, time_limit, progress: charges.solve(board.charged_grid()),
    "locate": hints.locate,
    "repair": repairs.repair,
    "mistakes": hints.mistakes,
}
