"""The shortest route by dynamic programming (Bellman; Held and Karp, 1962).

The best way through a set of points, ending at one of them, is a best way through the rest of the
set with one more leg. So a table with an entry for every set and end, filled from the small sets
up, holds the answer. That is n·2ⁿ⁻¹ entries: far fewer than the n! orders, but still exponential.
"""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from crowflies.algorithms.solution import Solution
from crowflies.algorithms.tours.distances import Matrix, route_length


class TableEntry(NamedTuple):
    """The shortest of the routes that have the same points and the same last point."""

    length: float
    route: tuple[int, ...]


def held_karp(distances: Matrix, closed: bool = False) -> Solution[int]:
    count = len(distances)
    routes = (list(e.route) for e in table_entries(distances, closed) if len(e.route) == count)
    shortest = min(
        routes, key=lambda route: route_length(distances, route, closed), default=list(range(count))
    )
    return Solution(route_length(distances, shortest, closed), shortest)


def table_entries(distances: Matrix, closed: bool = False) -> Iterator[TableEntry]:
    """Fill the table, yielding each entry. A set is a number with one bit for each point."""
    rows = distances.tolist()
    if closed:
        # A tour is the same wherever it starts, so it may as well start at the first point.
        points = range(1, len(rows))
        table = {1 << p: [TableEntry(rows[0][p], (0, p))] for p in points}
    else:
        points = range(len(rows))
        table = {1 << p: [TableEntry(0, (p,))] for p in points}
    yield from (entry for (entry,) in table.values())

    for size in range(2, len(points) + 1):
        smaller, table = table, {}
        for members in combinations(points, size):
            whole = sum(1 << point for point in members)
            table[whole] = [_extend(smaller[whole - (1 << end)], end, rows[end]) for end in members]
            yield from table[whole]


def _extend(entries: list[TableEntry], end: int, to_end: list[float]) -> TableEntry:
    length, route = min([(length + to_end[route[-1]], route) for length, route in entries])
    return TableEntry(length, (*route, end))
