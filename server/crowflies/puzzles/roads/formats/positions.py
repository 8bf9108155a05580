"""Places for towns whose file gives none. The same roads always get the same picture."""

from collections.abc import Sequence
from random import Random

import numpy as np
from numpy.typing import NDArray

from crowflies.algorithms.graphs.all_pairs import floyd_warshall
from crowflies.puzzles.roads import spacing
from crowflies.puzzles.roads.board import MARGIN, Coordinates, Road, side_for
from crowflies.puzzles.roads.spacing import Places

_TYPICAL_ROAD = 80
_MOST_SIDE = 2000
# A cluttered map is tried again on larger boards.
_GROWTHS = (1, 1.25, 1.6)
_LEAST_GAP = 40
_STRAIGHTENINGS = 150
# Each nudge is judged on every pair of roads, so a large map gets fewer.
_MOST_NUDGES, _PAIRS_TO_JUDGE = 400, 1_000_000


def lay_out(towns: int, roads: Sequence[Road]) -> tuple[int, list[Coordinates]]:
    """A board's side, and a place on it for each town."""
    random = Random(0)
    ends = np.array([(a, b) for a, b, _ in roads], dtype=np.intp).reshape(-1, 2)
    spread = _spread(_ideal_distances(towns, roads), random)
    places = min((spread * 1j ** (turn / 12) for turn in range(12)), key=_extent)
    side = side_for(towns)
    if roads:
        typical = max(float(np.median(np.abs(places[ends[:, 0]] - places[ends[:, 1]]))), 1e-6)
        side = max(side, min(_MOST_SIDE, round(_extent(places) * _TYPICAL_ROAD / typical)))
    drafts = []
    for larger in (round(side * growth) for growth in _GROWTHS):
        draft = _nudge(_separate(_centre(places, larger), larger), ends, larger, random)
        drafts.append((int(_clutter(draft, ends).sum()), larger, draft))
        if drafts[-1][0] == 0:
            break
    _, side, places = min(drafts, key=lambda draft: draft[0])
    return side, [(int(place.real), int(place.imag)) for place in places]


def fit(points: Sequence[Coordinates]) -> tuple[int, list[Coordinates]]:
    """A board's side, and places of any scale moved onto it with their shape kept."""
    side = side_for(len(points))
    places = _centre(np.array([complex(*point) for point in points]), side)
    return side, [(round(float(place.real), 1), round(float(place.imag), 1)) for place in places]


def _ideal_distances(towns: int, roads: Sequence[Road]) -> NDArray[np.float64]:
    stay_put = [(town, town, 0) for town in range(towns)]
    hops = floyd_warshall(stay_put + [(a, b, 1) for a, b, _ in roads]).distances
    # Islands lie just beyond the furthest town, and the power curls up long chains.
    return np.asarray(np.minimum(hops, hops[np.isfinite(hops)].max() + 1) ** 0.8)


def _spread(ideal: NDArray[np.float64], random: Random) -> Places:
    """Stress majorisation: each town moves to where the others, on average, would have it."""
    towns = len(ideal)
    # Two towns far apart, and two more across them, give a rough map to begin from.
    west = int(ideal[0].argmax())
    east = int(ideal[west].argmax())
    north = int(np.minimum(ideal[west], ideal[east]).argmax())
    south = int(np.minimum.reduce(ideal[[west, east, north]]).argmax())
    jitter = np.array([complex(random.random(), random.random()) for _ in range(towns)])
    places: Places = (ideal[west] - ideal[east] + 1j * (ideal[north] - ideal[south]) + jitter) / 2
    weight = np.divide(1, ideal**2, out=np.zeros_like(ideal), where=ideal > 0)
    for _ in range(_STRAIGHTENINGS):
        apart = places[:, None] - places
        wanted = places + apart * (ideal / np.maximum(np.abs(apart), 1e-9))
        places = 0.2 * places + 0.8 * (weight * wanted).sum(axis=1) / weight.sum(axis=1)
    return places


def _extent(places: Places) -> float:
    return float(max(np.ptp(places.real), np.ptp(places.imag)))


def _centre(places: Places, side: int) -> Places:
    shifted = places - complex(places.real.min(), places.imag.min())
    unit = shifted / max(_extent(places), 1e-300)
    middle = complex(unit.real.max(), unit.imag.max()) / 2
    return (unit - middle) * (side - 2 * MARGIN) + complex(side, side) / 2


def _separate(places: Places, side: int) -> Places:
    """Gives each town in turn the nearest whole-numbered place that is clear of the others."""
    ticks = np.arange(MARGIN, side - MARGIN + 1, max(7, side // 120))
    free = (ticks[:, None] + 1j * ticks).ravel()
    chosen = []
    for place in places:
        chosen.append(free[np.abs(free - place).argmin()])
        free = free[np.abs(free - chosen[-1]) >= _LEAST_GAP]
    return np.array(chosen)


def _nudge(places: Places, ends: NDArray[np.intp], side: int, random: Random) -> Places:
    """Moves towns in cluttered spots at random, and keeps the moves that leave less clutter."""
    clutter = _clutter(places, ends)
    for _ in range(min(_MOST_NUDGES, _PAIRS_TO_JUDGE // (len(ends) + len(places)) ** 2)):
        if not clutter.any():
            break
        suspects = ends[clutter > 0].ravel()
        town = suspects[int(random.random() * len(suspects))]
        stride = 40 + 400 * random.random() ** 2
        place = places[town] + complex(*(round(stride * (random.random() - 0.5)) for _ in "xy"))
        is_inside = all(MARGIN <= offset <= side - MARGIN for offset in (place.real, place.imag))
        if is_inside and np.abs(np.delete(places, town) - place).min() >= _LEAST_GAP:
            moved = places.copy()
            moved[town] = place
            if (after := _clutter(moved, ends)).sum() < clutter.sum():
                places, clutter = moved, after
    return places


def _clutter(places: Places, ends: NDArray[np.intp]) -> NDArray[np.int_]:
    """How hard each road is to read. To pass through a town misleads far more than to cross."""
    a, b = places[ends[:, 0]], places[ends[:, 1]]
    pairs = a[:, None], b[:, None], a, b
    with_roads = 3 * spacing.label_clashes(*pairs) + spacing.crossings(*pairs)
    np.fill_diagonal(with_roads, 0)
    return np.asarray(with_roads.sum(axis=1) + 12 * spacing.grazes(places, a, b).sum(axis=1))
