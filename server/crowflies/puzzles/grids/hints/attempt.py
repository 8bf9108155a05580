"""A player's route, turned so that hints can always read it from its fixed end."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from crowflies.algorithms.grids import charges, quick
from crowflies.algorithms.grids.charges import ChargedGrid
from crowflies.algorithms.grids.grid import CellPosition, Grid, positions
from crowflies.puzzles.grids.board import GridBoard
from crowflies.puzzles.grids.rules import Cells
from crowflies.puzzles.routes import shared_ends


@dataclass(frozen=True)
class Attempt:
    # Where the player has worked back from the goal, the starts and goals have changed places.
    charged: ChargedGrid
    cells: Cells
    start_name: str
    goal_name: str
    is_reversed: bool

    @property
    def grid(self) -> Grid:
        return self.charged.ground

    @cached_property
    def route(self) -> list[int]:
        route: list[int] = self.cells.tolist()
        return route

    @cached_property
    def from_start(self) -> Sequence[Sequence[int]]:
        """By the charges allowed, and then by cell. So is `to_goal`."""
        return charges.distances(self.charged, self.grid.starts)

    @cached_property
    def to_goal(self) -> Sequence[Sequence[int]]:
        return charges.distances(self.charged, self.grid.goals)

    @cached_property
    def spent(self) -> list[int]:
        """`[i]` is the charges that the route's first i cells take."""
        return [0, *np.frombuffer(self.charged.blocked, np.bool_)[self.cells].cumsum().tolist()]

    def left_for(self, index: int) -> int:
        """The charges that are left for the route's cell at this index, and all that follows."""
        return self.charged.charges - self.spent[index]

    def first_waste(self, best: float) -> int | None:
        """The index of the first cell after which even a perfect finish would be too long."""
        leads, to_goal, most = self._leads(), self.to_goal, self.charged.charges
        for index, (cell, spent) in enumerate(zip(self.route, self.spent, strict=False)):
            for used, lead in leads:
                left = most - spent - used
                if left >= 0 and quick.UNREACHED < to_goal[left][cell] <= best - lead - index:
                    break
            else:
                return index
        return None

    def _leads(self) -> list[tuple[int, int]]:
        """The ways from a start to the route's first cell, as the charges and steps they add."""
        if (first := self.route[0]) in self.grid.starts:
            return [(0, 0)]
        return [
            (allowed - self.spent[1], steps[first])
            for allowed, steps in enumerate(self.from_start)
            if steps[first] != quick.UNREACHED
        ]

    def redrawn(self, stops: Sequence[CellPosition], cells: Sequence[int]) -> list[CellPosition]:
        """The player's own stops, in the direction drawn, changed to pass through these cells."""
        way = -1 if self.is_reversed else 1
        first, last = shared_ends(self.route, cells)
        stops, changed = stops[::way], positions(cells[first : len(cells) - last], self.grid.width)
        return [*stops[:first], *changed, *stops[len(stops) - last :]][::way]


def read(board: GridBoard, charged: ChargedGrid, cells: Cells) -> Attempt:
    """The attempt that a route makes, if it has at least one cell and no misstep."""
    grid = charged.ground
    names = board.start_name, board.goal_name
    readings = [
        Attempt(charged, cells, *names, is_reversed=False),
        Attempt(charged, cells[::-1], *names, is_reversed=True),
    ]
    for attempt in readings:
        if attempt.route[0] in grid.starts:
            return attempt
    for attempt in readings:
        if attempt.route[0] in grid.goals:
            mirrored = charged.between(grid.goals, grid.starts, charged.charges)
            return Attempt(mirrored, attempt.cells, names[1], names[0], attempt.is_reversed)

    # The route floats, so read it in the direction that leaves less to draw.
    forwards, backwards = readings
    from_start, to_goal = forwards.from_start[-1], forwards.to_goal[-1]
    first, last = cells[0], cells[-1]
    is_forwards = from_start[first] + to_goal[last] <= from_start[last] + to_goal[first]
    return forwards if is_forwards else backwards
