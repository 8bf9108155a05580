"""What a puzzle puts on a printed sheet."""

from msgspec import Struct


class Table(Struct, frozen=True):
    caption: str
    headings: list[str]
    rows: list[list[str]]


class Worksheet(Struct, frozen=True):
    # SVG elements in the board's coordinates, with no text too small to print.
    sketch: str
    # The rules that a screen enforces by itself, and where the ends are.
    notes: str = ""
    # What the picture has no room to say.
    table: Table | None = None
    # How many boxes to leave for the order of the stops. With none, a length is asked for.
    boxes: int = 0
