"""What is to be written on a board, and where it has been placed.

An em is the size of the text. A span is how many ems fit along the board's longer side, so a
greater span means smaller text, or a closer zoom.
"""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from msgspec import Struct

# The widths of bold Arial in ems, roughly. Whatever font draws a label is held to this width.
_WIDTHS = {
    letter: width
    for letters, width in {
        " .,'/Iijl": 0.28,
        "!()-:;frt": 0.35,
        "0123456789Jaceksvxyz": 0.56,
        "MWmw%@": 0.87,
    }.items()
    for letter in letters
}
_CAPITAL, _OTHER, _IDEOGRAPH = 0.71, 0.61, 1.0

Pace = Literal["fast", "usual", "slow"]


@dataclass(frozen=True)
class Sites:
    """A board's points or towns with their names, and any roads with their costs."""

    width: float
    height: float
    points: Sequence[tuple[float, float]]
    names: Sequence[str]
    roads: Sequence[tuple[int, int, str]] = ()
    # These hold a symbol, so their names always go beside them.
    ends: Sequence[int] = ()
    # One for each road.
    paces: Sequence[Pace] = ()


class Spot(NamedTuple):
    """A label's centre: so many ems from its site, or from a share of the way along its road."""

    share: float
    right: float
    down: float


IN_SITE = Spot(0, 0, 0)


class Lettering(Struct, frozen=True):
    """A place for each label at one size of text, or None where it has no room."""

    span: int
    # Of a site, and of an end, in ems.
    radius: float
    end_radius: float
    spots: list[Spot | None]

    @property
    def missing(self) -> int:
        return self.spots.count(None)


class Labels(Struct, frozen=True):
    """The sites' names and then the roads' costs, placed at ever smaller sizes until all fit."""

    texts: list[str] = []
    widths: list[float] = []
    letterings: list[Lettering] = []


def width_of(text: str) -> float:
    """In ems."""
    return round(max(0.28, sum(map(_letter_width, unicodedata.normalize("NFC", text)))), 2)


def _letter_width(letter: str) -> float:
    if unicodedata.category(letter) in ("Mn", "Me", "Cf"):
        return 0
    if unicodedata.east_asian_width(letter) in ("W", "F"):
        return _IDEOGRAPH
    return _WIDTHS.get(letter, _CAPITAL if letter.isupper() else _OTHER)
