"""The maps that come with the game, and a fresh choice of a map's cities at each level."""

import math
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files
from random import Random

import msgspec

from crowflies.algorithms.tours.distances import Point
from crowflies.errors import InputError
from crowflies.puzzles.candidates import best_of
from crowflies.puzzles.points.generate import RECIPES, brushed
from crowflies.puzzles.points.places.board import PlacesBoard, board_of
from crowflies.puzzles.points.places.projection import fitted
from crowflies.puzzles.points.rivals import greedy_route
from crowflies.puzzles.points.rules import length, prove
from crowflies.puzzles.protocol import Level

# Fewer than a flat board has, since a phone must have room for their names.
CITIES: Mapping[Level, int] = {"easy": 7, "medium": 11, "hard": 16, "expert": 22}
# Cities cannot be moved until a board is fair, so the fairest of this many choices is taken.
_CHOICES = 12
# The flaw of a board on which greed does too well. It outweighs any other.
_DULL = 1000
# In the units of the whole map's board: the gap between cities that is tried first.
_WIDEST_GAP = 40


class Map(msgspec.Struct, frozen=True):
    title: str
    # Each one's name, latitude and longitude, with the best known first.
    cities: list[tuple[str, float, float]]


@cache
def maps() -> dict[str, Map]:
    data = (files(__package__) / "data" / "cities.json").read_bytes()
    return msgspec.json.decode(data, type=dict[str, Map])


def map_named(name: str) -> Map:
    if name not in maps():
        raise InputError(f"There is no map called {name[:40]!r}. Choose {', '.join(maps())}.")
    return maps()[name]


def generate(map_name: str, level: Level, seed: int, puzzle: str) -> PlacesBoard:
    cities = map_named(map_name).cities
    places = [(latitude, longitude) for _, latitude, longitude in cities]
    points = fitted(places).points(places)
    chance = Random(f"{puzzle} {map_name} {level} {seed}")

    def make() -> PlacesBoard:
        # By name, so that their order says nothing of the route, and a keyboard can find them.
        chosen = sorted(_spread(points, CITIES[level], chance), key=lambda city: cities[city][0])
        names = [cities[city][0] for city in chosen]
        return board_of(puzzle, names, [places[city] for city in chosen], map_name=map_name)

    return best_of(_CHOICES, make, lambda board: _flaw(board, level))


def _spread(points: Sequence[Point], count: int, chance: Random) -> list[int]:
    """Cities at random, the better known more often, and as far apart as the map allows."""
    order = sorted(range(len(points)), key=lambda city: chance.random() * (city + len(points) / 3))
    chosen: list[int] = []
    for gap in range(_WIDEST_GAP, -1, -4):
        for city in order:
            if all(math.dist(points[city], points[other]) > gap for other in chosen):
                chosen.append(city)
            if len(chosen) == count:
                return chosen
    return chosen


def _flaw(board: PlacesBoard, level: Level) -> int:
    """Each city that the best route passes too closely counts 1."""
    best, gap = prove(board), RECIPES[level].greedy_gap
    is_dull = gap > 0 and length(board, greedy_route(board)) < best.length * (1 + gap)
    return _DULL * is_dull + len(brushed(board, best.route))
