"""`crowflies solve tour`."""

from crowflies.puzzles.command import SolveCommand
from crowflies.puzzles.points.command import CHOICES, FILES, OPTIONS, solve

COMMAND = SolveCommand(
    help=f"Find a round trip through up to 1,000 points, and prove that none is shorter. {FILES}",
    solve=lambda request: solve(request, closed=True),
    choices=CHOICES,
    options=OPTIONS,
)
