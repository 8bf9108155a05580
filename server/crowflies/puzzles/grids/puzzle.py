"""The entries of a puzzle's table that are the same on any grid."""

from collections.abc import Mapping
from typing import Any

from crowflies.algorithms.grids import charges
from crowflies.algorithms.grids.grid import CellPosition
from crowflies.puzzles.grids import rules
from crowflies.puzzles.grids.board import centre
from crowflies.puzzles.grids.generating import sizes
from crowflies.puzzles.grids.hints import locating, repairs

ON_ANY_GRID: Mapping[str, Any] = {
    "unit": "steps",
    "stop_type": CellPosition,
    "dimensions": sizes.DIMENSIONS,
    "position": lambda board, stop: centre(stop),
    "fault": rules.fault,
    "length": rules.length,
    "solve": lambda board, time_limit, progress: charges.solve(board.charged_grid()),
    "locate": locating.locate,
    "repair": repairs.repair,
    "mistakes": locating.mistakes,
}
