"""`crowflies solve line`."""

import click

from crowflies.puzzles.command import SolveCommand
from crowflies.puzzles.points.command import CHOICES, FILES, OPTIONS, solve

COMMAND = SolveCommand(
    help=f"Find a line through up to 1,000 points, and prove that none is shorter. {FILES}",
    solve=lambda request: solve(request, closed=request.options["closed"]),
    choices=CHOICES,
    options=[
        click.Option(["--closed"], is_flag=True, help="Return to the first point: a tour."),
        *OPTIONS,
    ],
)
