"""A solved list of places, in order, for a spreadsheet or a mapping program."""

import json
import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from crowflies.algorithms.solution import Solution
from crowflies.formats.tables import write_table
from crowflies.puzzles.points.places.globe import Place, east_of, great_circle


@dataclass(frozen=True)
class Trip:
    names: Sequence[str]
    places: Sequence[Place]
    best: Solution[int]
    closed: bool

    def walk(self) -> list[Place]:
        route = self.best.route
        return [self.places[stop] for stop in [*route, *route[: self.closed]]]


def as_csv(trip: Trip) -> str:
    """Each place once. In a round trip, the last row's distance is that of the way home."""
    legs = [round(great_circle(a, b), 3) for a, b in pairwise(trip.walk())]
    rows: list[list[str | float]] = [
        [order + 1, trip.names[stop], *trip.places[stop], legs[order] if legs[order:] else ""]
        for order, stop in enumerate(trip.best.route)
    ]
    header = ["order", "name", "latitude", "longitude", "km to the next as the crow flies"]
    return write_table([header, *rows])


def as_geojson(trip: Trip) -> str:
    """A point for each place, and then the route. GeoJSON puts the longitude first."""
    stops = [
        _feature("Point", trip.places[stop][::-1], order=order, name=trip.names[stop])
        for order, stop in enumerate(trip.best.route, 1)
    ]
    lines = _cut_at_180(trip.walk())
    shape = ("MultiLineString", lines) if lines[1:] else ("LineString", lines[0])
    route = _feature(
        *shape,
        name=f"{'Round trip' if trip.closed else 'Route'}, as the crow flies",
        km=round(trip.best.length, 3),
        proven=trip.best.proven,
    )
    features = [*stops, route] if len(stops) > 1 else stops
    return (
        json.dumps({"type": "FeatureCollection", "features": features}, ensure_ascii=False) + "\n"
    )


EXPORTS: Mapping[str, Callable[[Trip], str]] = {"csv": as_csv, "geojson": as_geojson}


def _feature(kind: str, coordinates: object, **properties: object) -> dict[str, Any]:
    geometry = {"type": kind, "coordinates": coordinates}
    return {"type": "Feature", "properties": properties, "geometry": geometry}


def _cut_at_180(walk: Sequence[Place]) -> list[list[tuple[float, float]]]:
    """Uncut, a leg over the 180th meridian would be drawn the long way round the world."""
    lines = [[walk[0][::-1]]]
    for (from_y, from_x), (y, x) in pairwise(walk):
        if abs(x - from_x) > 180:
            edge = math.copysign(180, from_x)
            share = (edge - from_x) / (east_of(from_x, x) or 1)
            crossing = round(from_y + share * (y - from_y), 7)
            lines[-1].append((edge, crossing))
            lines.append([(-edge, crossing)])
        lines[-1].append((x, y))
    return lines
