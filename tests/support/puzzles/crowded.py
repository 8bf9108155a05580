"""Boards that are hard to label, and the geometry that says whether labels can be read."""

import math
from itertools import combinations
from typing import NamedTuple

SQUARE = {
    "width": 360,
    "height": 360,
    "points": [[40, 40], [320, 40], [320, 320], [40, 320]],
    "roads": [[0, 1, 25], [1, 2, 26], [2, 3, 27], [3, 0, 28], [0, 2, 40], [1, 3, 3]],
    "start": 0,
    "goal": 2,
}
# The road from A to C runs over the other two.
IN_A_ROW = {
    **SQUARE,
    "points": [[40, 180], [180, 180], [320, 180]],
    "roads": [[0, 1, 5], [1, 2, 6], [0, 2, 9]],
}
ROMANIA = """from,to,cost
Arad,Zerind,75
Arad,Sibiu,140
Arad,Timisoara,118
Zerind,Oradea,71
Oradea,Sibiu,151
Timisoara,Lugoj,111
Lugoj,Mehadia,70
Mehadia,Drobeta,75
Drobeta,Craiova,120
Craiova,Rimnicu Vilcea,146
Craiova,Pitesti,138
Sibiu,Fagaras,99
Sibiu,Rimnicu Vilcea,80
Rimnicu Vilcea,Pitesti,97
Urziceni,Hirsova,98
Hirsova,Eforie,86
Urziceni,Vaslui,142
Vaslui,Iasi,92
Iasi,Neamt,87
Urziceni,Bucharest,85
Giurgiu,Bucharest,90
Fagaras,Bucharest,211
Pitesti,Bucharest,101
"""
# Each of twelve stops has a road to every other.
NETWORK_ROADS = [(f"Stop {a}", f"Stop {b}", f"{10 * a + b}") for a in range(12) for b in range(a)]
NETWORK = "\n".join(map(",".join, [("from", "to", "cost"), *NETWORK_ROADS]))
LONG_MAZE = "\n".join(["S" + "0" * 199, *["0" + "10" * 99 + "0"] * 5, "0" * 199 + "E"])


class Box(NamedTuple):
    text: str
    left: float
    top: float
    right: float
    bottom: float

    @property
    def centre(self):
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def overlaps(self, other):
        across = min(self.right, other.right) - max(self.left, other.left)
        return across > 0 and min(self.bottom, other.bottom) > max(self.top, other.top)

    def gap(self, point):
        x, y = point
        return math.hypot(
            max(self.left - x, 0, x - self.right), max(self.top - y, 0, y - self.bottom)
        )

    def is_crossed(self, a, b):
        """Cuts the segment down to the part that is within the box, one axis at a time."""
        first, last = 0, 1
        for start, end, low, high in zip(a, b, self[1:3], self[3:], strict=True):
            if start != end:
                enters, leaves = sorted((edge - start) / (end - start) for edge in (low, high))
                first, last = max(first, enters), min(last, leaves)
            elif not low <= start <= high:
                return False
        return first <= last


def names_of(board):
    return board.get("names") or [str(site + 1) for site in range(len(board["points"]))]


def texts_of(board):
    return sorted([*names_of(board), *(f"{cost:.12g}" for *_, cost in board.get("roads", []))])


def assert_legible(board, boxes, radii):
    """Boxes and each site's radius are in the board's units. No town may be named by a number."""
    points, names = board["points"], names_of(board)
    slack = board["width"] / 1e5
    assert not [(a.text, b.text) for a, b in combinations(boxes, 2) if a.overlaps(b)]
    for box in boxes:
        assert min(box.left, box.top) >= 0, box
        assert min(board["width"] - box.right, board["height"] - box.bottom) >= 0, box
        clearances = [box.gap(point) - radius for point, radius in zip(points, radii, strict=True)]
        if box.text in names:
            site = names.index(box.text)
            own = clearances.pop(site)
            is_inside = math.dist(box.centre, points[site]) < radii[site] / 4
            assert is_inside or -slack <= own < 0.7 * (box.bottom - box.top) + radii[site], box
            assert own <= min(clearances) + radii[site] / 2, f"{box} is nearer to another site"
        else:
            _assert_on_its_road(board, box)
        assert min(clearances) >= -slack, f"{box} covers a site"


def _assert_on_its_road(board, box):
    points, names, height = board["points"], board["names"], box.bottom - box.top
    # At the board's edge, a cost stands beside its road.
    edges = zip(box[1:], (0, 0, board["width"], board["height"]), strict=True)
    area = Box(box.text, *(edge if abs(side - edge) < height / 2 else side for side, edge in edges))
    roads = [road for road in board["roads"] if area.is_crossed(points[road[0]], points[road[1]])]
    spelled = [f"{names[a]}\N{EN DASH}{names[b]}: {cost:.12g}" for a, b, cost in roads]
    assert box.text in spelled or [f"{cost:.12g}" for *_, cost in roads] == [box.text], box
