"""The tour's entry in the registry."""

from crowflies.puzzles.points.puzzle import points_puzzle

PUZZLE = points_puzzle(
    name="tour",
    title="Tour",
    instruction="Draw the shortest round trip through all the points. Start anywhere.",
)
