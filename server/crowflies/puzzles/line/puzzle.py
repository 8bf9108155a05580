"""The line's entry in the registry."""

from crowflies.puzzles.points.puzzle import points_puzzle

PUZZLE = points_puzzle(
    name="line",
    title="Line",
    instruction="Draw the shortest line through all the points. Start and end anywhere.",
)
