"""A player's route, turned so that hints can always read it from its fixed end."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from crowflies.algorithms.grids import quick
from crowflies.algorithms.grids.grid import Grid, Position, positions
from crowflies.puzzles.grids.board import GridBoard


@dataclass(frozen=True)
class Attempt:
    # Where the player has worked back from the goal, the starts and goals have changed places.
    grid: Grid
    route: list[int]
    start_name: str
    goal_name: str
    is_reversed: bool

    @cached_property
    def from_start(self) -> list[int]:
        return quick.distances(self.grid, *self.grid.starts)

    @cached_property
    def to_goal(self) -> list[int]:
        return quick.distances(self.grid, *self.grid.goals)

    def first_waste(self, best: float) -> int | None:
        """The index of the first cell after which even a perfect finish would be too long."""
        route, to_goal = self.route, self.to_goal
        lead = 0 if route[0] in self.grid.starts else self.from_start[route[0]]
        if lead == quick.UNREACHED or to_goal[route[0]] == quick.UNREACHED:
            return 0
        return next((i for i, cell in enumerate(route) if lead + i + to_goal[cell] > best), None)

    def as_drawn(self, cells: Sequence[int]) -> list[Position]:
        """Cells in the direction in which the player drew."""
        return positions(cells[::-1] if self.is_reversed else cells, self.grid.width)


def read(board: GridBoard, grid: Grid, route: Sequence[Position]) -> Attempt:
    """The attempt that a route makes, if it has at least one cell and no misstep."""
    width = grid.width
    cells = [y * width + x for x, y in route]
    names = board.start_name, board.goal_name
    readings = [
        Attempt(grid, cells, *names, is_reversed=False),
        Attempt(grid, cells[::-1], *names, is_reversed=True),
    ]
    for attempt in readings:
        if attempt.route[0] in grid.starts:
            return attempt
    for attempt in readings:
        if attempt.route[0] in grid.goals:
            mirrored = grid.between(grid.goals, grid.starts)
            return Attempt(mirrored, attempt.route, names[1], names[0], attempt.is_reversed)

    # The route floats, so read it in the direction that leaves less to draw.
    forwards, backwards = readings
    from_start, to_goal = forwards.from_start, forwards.to_goal
    first, last = cells[0], cells[-1]
    is_forwards = from_start[first] + to_goal[last] <= from_start[last] + to_goal[first]
    return forwards if is_forwards else backwards
