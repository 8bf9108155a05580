"""Tables of real places, and an oracle for them that shares no code with the game."""

from itertools import pairwise, permutations
from math import asin, cos, radians, sin, sqrt

PACIFIC = """city,latitude,longitude
Suva,-18.14,178.43
Apia,-13.83,-171.77
Auckland,-36.85,174.76
Nouméa,-22.27,166.45
Avarua,-21.21,-159.78
Tarawa,1.33,172.98
"""
PACIFIC_TOUR = [0, 5, 1, 4, 2, 3]


def haversine(a, b):
    (lat1, lon1), (lat2, lon2) = map(radians, a), map(radians, b)
    h = sin((lat2 - lat1) / 2) ** 2 + cos(lat1) * cos(lat2) * sin((lon2 - lon1) / 2) ** 2
    return 2 * 6371.0088 * asin(min(1, sqrt(h)))


def kilometres(places, route, closed):
    walk = [*route, route[0]] if closed else route
    return sum(haversine(places[a], places[b]) for a, b in pairwise(walk))


def brute_force(places, closed):
    return min(kilometres(places, route, closed) for route in permutations(range(len(places))))


def table_of(places):
    rows = (f"Stop {number},{lat!r},{lon!r}\n" for number, (lat, lon) in enumerate(places))
    return "name,lat,lon\n" + "".join(rows)
