"""The roads that a file lists, whatever its layout."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple
from unicodedata import normalize

from crowflies.algorithms.graphs.network import MAX_COST, tidy
from crowflies.errors import InputError
from crowflies.formats.tables import Row
from crowflies.puzzles.roads.board import UNPRINTABLE

MAX_ROWS = 1_000_000

_WHOLE_WITH_POINT = re.compile(r"(\d+)\.0+")


class ListedRoad(NamedTuple):
    a: str
    b: str
    cost: float
    line: int
    is_one_way: bool = False

    def error(self, cause: str) -> InputError:
        return InputError(f"Line {self.line}: {cause}")


@dataclass
class Listing:
    roads: list[ListedRoad]
    # None where the file does not say.
    unit: str | None = None
    # The rows that give a town's position, by its name.
    listed: dict[str, Row] = field(default_factory=dict)
    # The towns marked "start" and "goal", where there are any.
    roles: dict[str, str] = field(default_factory=dict)
    # The row that gives the size of the board.
    size: Row | None = None
    # Every town, where the file puts them in an order of its own.
    towns: list[str] = field(default_factory=list)

    def all_towns(self) -> list[str]:
        on_roads = (town for road in self.roads for town in road[:2])
        return list(dict.fromkeys([*self.towns, *on_roads]))

    def ends(self, start: str | None = None, goal: str | None = None) -> tuple[str, str]:
        """The ends asked for, else those marked, else the first and the last town named."""
        start = normalize("NFC", start or self.roles.get("start", ""))
        goal = normalize("NFC", goal or self.roles.get("goal", ""))
        named = self.towns or [town for road in self.roads for town in road[:2]]
        start = start or next((town for town in named if town != goal), named[0])
        goal = goal or next((town for town in reversed(named) if town != start), start)
        return start, goal

    def first_one_way(self) -> ListedRoad | None:
        """The first road that has no way back at the same cost."""
        if not any(road.is_one_way for road in self.roads):
            return None
        cheapest: dict[tuple[str, str], float] = {}
        for a, b, cost, _, is_one_way in self.roads:
            for way in [(a, b)] if is_one_way else [(a, b), (b, a)]:
                cheapest[way] = min(cost, cheapest.get(way, cost))
        uneven = (r for r in self.roads if cheapest[r.a, r.b] != cheapest.get((r.b, r.a)))
        return next((road for road in uneven if road.is_one_way), None)


def town_name(text: str, line: int) -> str:
    # An accent may be saved with its letter or after it, and both must name the same town.
    name = normalize("NFC", text)
    if UNPRINTABLE.search(name):
        raise InputError(
            f"Line {line}: the name {name[:40]!r} holds a line break or a control character."
        )
    return name


def checked_cost(cost: float, line: int) -> float:
    if abs(cost) > MAX_COST:
        raise InputError(f"Line {line}: the cost must lie within ±{MAX_COST:g}.")
    return tidy(cost)


def settle_spellings(listing: Listing) -> dict[str, str]:
    """Two spellings would make two towns, and a wrong answer. Labels such as a and A may differ.

    A spreadsheet's 2.0 becomes the 2 that is written elsewhere. Returns the names so changed.
    """
    mentions: dict[str, ListedRoad] = {}
    for road in listing.roads:
        mentions.setdefault(road.a, road)
        mentions.setdefault(road.b, road)
    spellings: dict[str, str] = {}
    renamed = {}
    for name, road in mentions.items():
        whole = _WHOLE_WITH_POINT.fullmatch(name)
        if whole and whole[1] in mentions and name not in listing.listed:
            renamed[name] = whole[1]
            continue
        loose = " ".join(normalize("NFKC", name).casefold().rstrip(".").split())
        first = spellings.setdefault(loose, name)
        if first != name and len(loose) > 2 and not {first, name} <= listing.listed.keys():
            raise road.error(
                f"{name[:40]!r} looks like {first[:40]!r} on line {mentions[first].line}. "
                "Spell one town one way, or give two towns names that differ more."
            )
    if renamed:
        listing.towns = list(dict.fromkeys(renamed.get(town, town) for town in listing.towns))
        listing.roads = [
            road._replace(a=renamed.get(road.a, road.a), b=renamed.get(road.b, road.b))
            for road in listing.roads
        ]
    return renamed
