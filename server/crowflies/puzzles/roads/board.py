"""A map of towns and two-way roads, and what makes one playable."""

import re
from math import sqrt
from unicodedata import normalize

from msgspec import structs

from crowflies.algorithms.graphs.network import Network, network_of
from crowflies.errors import InputError
from crowflies.formats.units import check_unit
from crowflies.puzzles.protocol import Board

MAX_TOWNS = 200
MAX_ROADS = 1000
MAX_ROAD_COST = 10**9
MAX_NAME_LENGTH = 40
# What roads are counted in unless a board says otherwise.
DEFAULT_UNIT = "minutes"
LEAST_SIDE, MOST_SIDE = 100, 10_000

# A phone's board, the towns that fit on it, and the space that they leave at its edges.
PHONE_SIDE = 360
PHONE_TOWNS = 24
MARGIN = 26

# Characters that a terminal would obey, or that XML cannot hold.
UNPRINTABLE = re.compile("[\0-\x1f\x7f-\x9f\ud800-\udfff\ufeff\ufffe\uffff]")

Coordinates = tuple[float, float]
Road = tuple[int, int, float]


class RoadsBoard(Board, frozen=True, kw_only=True):
    puzzle: str = "roads"
    points: list[Coordinates]
    roads: list[Road]
    start: int
    goal: int
    # Where these are left out, the towns are lettered.
    names: list[str] = []  # noqa: RUF012 (msgspec gives each board its own list)
    # Empty where the costs are plain numbers.
    unit: str = DEFAULT_UNIT

    def __post_init__(self) -> None:
        if not self.names:
            structs.force_setattr(self, "names", letters(len(self.points)))

    def network(self) -> Network[int]:
        return network_of(self.roads, towns=range(len(self.points)))


def letters(count: int) -> list[str]:
    """A to Z, then AA, AB and so on."""
    alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
    pairs = (first + second for first in ("", *alphabet) for second in alphabet)
    return list(pairs)[:count]


def side_for(towns: int) -> int:
    """The side of a board on which this many towns are no more crowded than on a phone's."""
    return max(PHONE_SIDE, round(PHONE_SIDE * sqrt(towns / PHONE_TOWNS)))


def check_size(towns: int, roads: int) -> None:
    if not 2 <= towns <= MAX_TOWNS:
        raise InputError(f"A board needs from 2 to {MAX_TOWNS} towns, and this has {towns:,}.")
    if roads > MAX_ROADS:
        raise InputError(f"A board has at most {MAX_ROADS:,} roads, and this has {roads:,}.")


def check(board: RoadsBoard) -> None:
    check_size(len(board.points), len(board.roads))
    if not (LEAST_SIDE <= board.width <= MOST_SIDE and LEAST_SIDE <= board.height <= MOST_SIDE):
        raise InputError(f"A board's sides must be from {LEAST_SIDE} to {MOST_SIDE:,} long.")
    check_unit(board.unit)
    _check_names(board)
    _check_points(board)
    _check_roads(board)
    if not all(0 <= town < len(board.points) for town in (board.start, board.goal)):
        raise InputError("The start and the goal must be towns on the board.")
    if board.start == board.goal:
        raise InputError("The start and the goal must be different towns.")


def _check_names(board: RoadsBoard) -> None:
    if len(board.names) != len(board.points):
        raise InputError("Every town needs exactly one name.")
    names = [normalize("NFC", name) for name in board.names]
    for name in names:
        if not 0 < len(name) <= MAX_NAME_LENGTH or name != name.strip() or UNPRINTABLE.search(name):
            raise InputError(
                f"{name[:MAX_NAME_LENGTH]!r} cannot name a town. Use 1 to {MAX_NAME_LENGTH} "
                "printable characters, with no space at either end."
            )
        if names.count(name) > 1:
            raise InputError(f"Two towns are both called {name}.")


def _check_points(board: RoadsBoard) -> None:
    taken: dict[Coordinates, str] = {}
    for name, (x, y) in zip(board.names, board.points, strict=True):
        if not (0 <= x <= board.width and 0 <= y <= board.height):
            raise InputError(f"{name} lies off the board.")
        if (x, y) in taken:
            raise InputError(f"{taken[x, y]} and {name} are in the same place.")
        taken[x, y] = name


def _check_roads(board: RoadsBoard) -> None:
    joined: set[frozenset[int]] = set()
    for a, b, cost in board.roads:
        if a == b or not all(0 <= town < len(board.points) for town in (a, b)):
            raise InputError("Every road must join two different towns on the board.")
        between = f"between {board.names[a]} and {board.names[b]}"
        if not 0 <= cost <= MAX_ROAD_COST:
            raise InputError(f"The road {between} must take from 0 to {MAX_ROAD_COST:,}.")
        if frozenset((a, b)) in joined:
            raise InputError(f"There are two roads {between}.")
        joined.add(frozenset((a, b)))
