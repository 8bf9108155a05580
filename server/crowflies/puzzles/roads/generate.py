"""Making a map: scatter towns, build the roads that can be read, then time them to mislead.

The way that is shortest on the map is timed last, so that it loses narrowly and is a decoy.
Only `Random.random` is called, as it alone gives the same numbers in every version of Python.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import combinations, pairwise
from math import dist, sqrt
from random import Random

import numpy as np

from crowflies.algorithms.graphs.dijkstra import quickest, search
from crowflies.algorithms.graphs.network import Network, cost_of, network_of
from crowflies.errors import InputError
from crowflies.puzzles.decoys import goes_its_own_way, is_close
from crowflies.puzzles.protocol import Level
from crowflies.puzzles.roads import spacing
from crowflies.puzzles.roads.board import MARGIN, Coordinates, RoadsBoard, side_for

Pair = tuple[int, int]
Shares = tuple[float, float]


@dataclass(frozen=True)
class Demands:
    towns: int
    # The quickest way has at least this many roads, and this many more than the fewest possible.
    roads: int
    extra_roads: int
    # The least and most by which the decoy loses, as shares of the answer. None for no decoy.
    decoy: Shares | None = None
    # The same for a way that is slowed so as not to win. The less, the less that looks can tell.
    others: Shares = (0, 0)
    # Whether the quickest way must at some point lead away from the goal.
    turns_away: bool = False


DEMANDS: Mapping[Level, Demands] = {
    "easy": Demands(towns=7, roads=3, extra_roads=0),
    "medium": Demands(towns=11, roads=4, extra_roads=1, decoy=(0.11, 0.15), others=(0.3, 0.6)),
    "hard": Demands(towns=16, roads=6, extra_roads=1, decoy=(0.06, 0.15), others=(0.1, 0.3)),
    "expert": Demands(
        towns=24, roads=8, extra_roads=2, decoy=(0, 0.08), others=(0, 0.08), turns_away=True
    ),
}

_MAPS = 100
_TIMINGS_A_MAP = 300
_SHARE_RETIMED = 0.12
_DARTS_A_TOWN = 150
# Minutes for 100 units of road, from a motorway to a mountain track.
_FASTEST, _SLOWEST = 4, 22


def generate(level: Level, seed: int, size: Mapping[str, int]) -> RoadsBoard:
    towns = size.get("towns") or DEMANDS[level].towns
    demands = _within_reach(DEMANDS[level], towns)
    random = Random(f"roads {level} {seed}")
    side = side_for(towns)
    for _ in range(_MAPS):
        points = _scatter(towns, side, random)
        if len(points) < towns:
            continue
        pairs = _build_roads(points, side, random)
        start, goal = _far_apart(points, random)
        if network := _time_roads(points, pairs, (start, goal), demands, random):
            return RoadsBoard(
                width=side,
                height=side,
                points=points,
                roads=[(a, b, network[a][b]) for a, b in pairs],
                start=start,
                goal=goal,
            )
    raise InputError(f"No fair map of {towns} towns came from this seed. Try another.")


def _within_reach(demands: Demands, towns: int) -> Demands:
    """A map smaller than its level's own keeps the decoy, but has no room for a long way."""
    if towns >= demands.towns:
        return demands
    return replace(demands, roads=3, extra_roads=min(1, demands.extra_roads), turns_away=False)


def _pitch(towns: int, side: int) -> float:
    """How far apart the towns would be on a square grid."""
    return side / sqrt(towns)


def _scatter(towns: int, side: int, random: Random) -> list[Coordinates]:
    """Well-spaced places from left to right, or too few of them if the board filled up."""
    gap = max(spacing.TOWN_TO_TOWN, 0.72 * _pitch(towns, side))
    span = side - 2 * MARGIN
    points: list[Coordinates] = []
    for _ in range(_DARTS_A_TOWN * towns):
        dart = (MARGIN + round(span * random.random()), MARGIN + round(span * random.random()))
        if all(dist(dart, point) >= gap for point in points):
            points.append(dart)
            if len(points) == towns:
                break
    return sorted(points)


def _build_roads(points: list[Coordinates], side: int, random: Random) -> list[Pair]:
    """Tries the roads between nearby towns, roughly shortest first, and keeps all that fit."""
    reach = 1.9 * _pitch(len(points), side)
    lengths = {(i, j): dist(p, q) for (i, p), (j, q) in combinations(enumerate(points), 2)}
    nearby = [pair for pair, length in lengths.items() if length <= reach]
    nearby.sort(key=lambda pair: lengths[pair] * (1 + 0.6 * random.random()))
    places = np.array([complex(*point) for point in points])
    a, b = places[[i for i, _ in nearby]], places[[j for _, j in nearby]]
    is_open = spacing.grazes(places, a, b).sum(axis=1) == 0
    built = []
    for index, pair in enumerate(nearby):
        if is_open[index]:
            built.append(pair)
            road = a[index], b[index]
            is_open &= ~(spacing.crossings(*road, a, b) | spacing.label_clashes(*road, a, b))
    return sorted(built)


def _time_roads(
    points: list[Coordinates], pairs: list[Pair], ends: Pair, demands: Demands, random: Random
) -> Network[int] | None:
    """Times the roads at random, then keeps each retiming that leaves the answer as winding."""
    start, goal = ends
    towns = range(len(points))
    lengths = network_of(((a, b, dist(points[a], points[b])) for a, b in pairs), towns=towns)
    if len(search(lengths, start).distance) < len(towns) or min(map(len, lengths.values())) < 2:
        return None
    looks_shortest = quickest(lengths, start, goal).route
    network = network_of((a, b, 1) for a, b in pairs)
    enough_roads = max(demands.roads, quickest(network, start, goal).length + demands.extra_roads)
    route: list[int] = []
    for _ in range(_TIMINGS_A_MAP):
        trial = {town: dict(exits) for town, exits in network.items()}
        for a, b in pairs:
            if not route or random.random() < _SHARE_RETIMED:
                trial[a][b] = trial[b][a] = _minutes(lengths[a][b], random)
        if demands.decoy:
            # For now its roads are the slowest, so that the answer goes another way.
            for a, b in pairwise(looks_shortest):
                trial[a][b] = trial[b][a] = round(lengths[a][b] / 100 * _SLOWEST)
        tree = search(trial, start)
        if len(tree.route_to(goal)) < min(len(route), enough_roads + 1):
            continue
        network, route = trial, tree.route_to(goal)
        to_go = [dist(points[town], points[goal]) for town in route]
        if (
            len(route) - 1 >= enough_roads
            and (not demands.turns_away or to_go != sorted(to_go, reverse=True))
            and not _rival(network, route)
            and (timed := _with_decoy(network, lengths, route, looks_shortest, demands, random))
        ):
            return timed
    return None


def _with_decoy(
    network: Network[int],
    lengths: Network[int],
    best: list[int],
    decoy: list[int],
    demands: Demands,
    random: Random,
) -> Network[int] | None:
    """Retimes the decoy to lose narrowly, then slows each other way that this made too quick."""
    if not demands.decoy:
        return network
    if not goes_its_own_way(decoy, best):
        return None
    timed = {town: dict(exits) for town, exits in network.items()}
    least, best_roads, decoy_roads = cost_of(network, best), _roads_of(best), _roads_of(decoy)

    def margin(low: float, high: float) -> int:
        return max(1, int(least * (low + (high - low) * random.random())))

    own = {(a, b): _minutes(lengths[a][b], random) for a, b in sorted(decoy_roads - best_roads)}
    to_share = (
        least + margin(*demands.decoy) - sum(network[a][b] for a, b in decoy_roads & best_roads)
    )
    for (a, b), minutes in own.items():
        timed[a][b] = timed[b][a] = max(1, round(minutes * to_share / sum(own.values())))

    while rival := _rival(timed, best):
        free = sorted(_roads_of(rival) - best_roads - decoy_roads)
        if not free:
            return None
        a, b = min(free, key=lambda road: timed[road[0]][road[1]] / lengths[road[0]][road[1]])
        timed[a][b] = timed[b][a] = (
            timed[a][b] + least - cost_of(timed, rival) + margin(*demands.others)
        )
    return timed if is_close(cost_of(timed, decoy), least) else None


def _rival(network: Network[int], route: list[int]) -> list[int] | None:
    """Another route that is at least as quick."""
    # A toll on the route's own roads, of under a minute in all, makes it lose every tie.
    tolled = {town: dict(exits) for town, exits in network.items()}
    for a, b in pairwise(route):
        tolled[a][b] += 1 / len(route)
    found = quickest(tolled, route[0], route[-1]).route
    return None if found == route else found


def _roads_of(route: list[int]) -> set[Pair]:
    return {(min(leg), max(leg)) for leg in pairwise(route)}


def _far_apart(points: list[Coordinates], random: Random) -> Pair:
    pairs = sorted(
        combinations(range(len(points)), 2), key=lambda pair: -dist(*(points[t] for t in pair))
    )
    return pairs[int(random.random() * len(points) / 3)]


def _minutes(length: float, random: Random) -> int:
    return round(length / 100 * (_FASTEST + (_SLOWEST - _FASTEST) * random.random()))
