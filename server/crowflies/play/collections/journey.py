"""The journey: fixed boards in chapters, each of which brings one idea."""

from functools import cache
from importlib.resources import files

import msgspec


class JourneyBoard(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    # One line that teaches this board.
    tip: str


class Offer(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """The algorithm that a chapter ends with."""

    replay: str
    words: str
    # A board to watch it on. It is not in the journey, so watching costs no stars there.
    example: str
    exercise: str | None = None


class Chapter(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    title: str
    idea: str
    boards: list[JourneyBoard]
    offer: Offer


@cache
def chapters() -> list[Chapter]:
    data = (files(__package__) / "data" / "journey.toml").read_bytes()
    return msgspec.toml.decode(data, type=dict[str, list[Chapter]])["chapters"]
