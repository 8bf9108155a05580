"""What a file of points holds, whatever its format."""

from dataclasses import dataclass

from crowflies.algorithms.tours.distances import Matrix, Point


@dataclass(frozen=True)
class Case:
    # Empty where the file gives only distances.
    points: list[Point]
    # The line of the file that each point is on.
    lines: list[int]
    # None where distances are measured as the crow flies.
    distances: Matrix | None = None
    # TSPLIB's name for the file's distances.
    metric: str = ""
