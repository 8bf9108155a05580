"""The one placer of labels. The canvas and the printed picture only draw what it decides.

A label is a box, given by its centre and half its width and height. It must lie on the board and
cover no site and no other label. A cost sits on its own road and touches no other. A name is in
its site, or nearer to it than to any other.
"""

from dataclasses import dataclass
from math import hypot

import numpy as np
from numpy.typing import NDArray

from crowflies.puzzles.labels.lettering import IN_SITE, Labels, Lettering, Sites, Spot, width_of

Floats = NDArray[np.float64]

# From a thumbnail, through a phone, a projector and paper, to the closest zoom.
SPANS = (14, 18, 23, 28, 32, 38, 44, 54, 66, 90, 130, 190, 280, 420, 640, 1000, 2000, 4000)
# Text is never left larger than this, even where larger would fit.
USUAL_SPAN = 28

# In ems.
_HALF_HEIGHT, _PADDING = 0.6, 0.18
_POINT_RADIUS, _TOWN_RADIUS, _END_RADIUS = 0.27, 0.4, 0.85
_LEAST_RING, _MOST_RING = 0.78, 1.06
_NAME_TO_OTHER_SITE = 0.5
_STANDING_BACK = 3
_AMPLE_ROOM = 2
# A road that is this long and still has no clear stretch runs along another.
_LONGEST_ROAD = 100

# From the middle of a road outwards.
_SHARES = 0.5 + 0.04 * np.array(sorted(range(-10, 11), key=abs))


@dataclass(frozen=True)
class _Choices:
    """The spots that a label could take if it were the only one, best first."""

    spots: Floats
    centres: Floats
    half: Floats

    def where(self, chosen: NDArray[np.bool_] | NDArray[np.intp]) -> "_Choices":
        return _Choices(self.spots[chosen], self.centres[chosen], self.half)

    def __add__(self, worse: "_Choices") -> "_Choices":
        spots, centres = (
            np.vstack([self.spots, worse.spots]),
            np.vstack([self.centres, worse.centres]),
        )
        return _Choices(spots, centres, self.half)


def place(sites: Sites) -> Labels:
    placer, letterings = _Placer(sites), []
    for span in SPANS:
        letterings.append(placer.lettering(span))
        if span >= USUAL_SPAN and not letterings[-1].missing:
            break
    return Labels(placer.texts, [width_of(text) for text in placer.texts], letterings)


class _Placer:
    """It works on a board whose longer side is 1, where an em is 1 / span."""

    def __init__(self, sites: Sites) -> None:
        side = max(sites.width, sites.height)
        self._sites = sites
        self._corner = np.array([sites.width, sites.height]) / side
        self._points = np.array(sites.points, dtype=float) / side
        self._apart = np.linalg.norm(self._points[:, None] - self._points, axis=2)
        self._pairs = np.array([road[:2] for road in sites.roads], dtype=np.intp).reshape(-1, 2)
        self._a, self._b = self._points[self._pairs.T]
        self._along = self._a[:, None] + _SHARES[:, None] * (self._b - self._a)[:, None]
        costs = [self._cost(road) for road in range(len(sites.roads))]
        self._rooms = [room for _, room in costs]
        self.texts = [*sites.names, *(text for text, _ in costs)]
        self._halves = [_half(text) for text in self.texts]

    def lettering(self, span: int) -> Lettering:
        """Names go in rings where there is room for that, and otherwise beside dots."""
        ring = self._ring(1 / span)
        ringed = self._arranged(span, ring, is_ringed=True) if ring else None
        if ringed and not ringed.missing:
            return ringed
        dot = _TOWN_RADIUS if self._sites.roads else _POINT_RADIUS
        dotted = self._arranged(span, dot, is_ringed=False)
        return ringed if ringed and ringed.missing <= dotted.missing else dotted

    def _cost(self, road: int) -> tuple[str, Floats]:
        """A road's label, and the largest em at which each spot is clear of the other roads."""
        a, b, cost = self._sites.roads[road]
        rooms = _room(self._along[road], _half(cost), self._a, self._b)
        rooms[:, road] = np.inf
        room = rooms.min(axis=1)
        if room.max() * _LONGEST_ROAD >= self._apart[a, b]:
            return cost, room
        # Its place cannot say which road this is, so its words do.
        names = self._sites.names
        return f"{names[a]}\N{EN DASH}{names[b]}: {cost}", np.full_like(room, np.inf)

    def _ring(self, em: float) -> float | None:
        """The radius that holds any name, if such rings clear the edge, each other and roads."""
        sites = self._sites
        inside = [name for site, name in enumerate(sites.names) if site not in sites.ends]
        widest = max(map(width_of, inside), default=0)
        ring = round(max(_LEAST_RING, hypot(widest / 2, 0.36) + 0.13), 2)
        reach = (max(ring, _END_RADIUS if sites.ends else 0) + 0.08) * em
        rooms = _room(self._points, np.ones(2), self._a, self._b)
        rooms[self._pairs.T, np.arange(len(self._pairs))] = np.inf
        is_clear = (
            ring <= _MOST_RING
            and self._is_on_board(self._points, np.full(2, reach)).all()
            and self._apart[np.triu_indices(len(self._points), 1)].min() >= 2 * reach
            and (rooms >= reach).all()
        )
        return ring if is_clear else None

    def _arranged(self, span: int, radius: float, *, is_ringed: bool) -> Lettering:
        em, ends, count = 1 / span, self._sites.ends, len(self._points)
        end_radius = max(radius, _END_RADIUS)
        radii = np.array([end_radius if site in ends else radius for site in range(count)]) * em
        beside = ends if is_ringed else range(count)
        choices = {site: self._beside(site, em, radii, radii[site]) for site in beside}
        if span == SPANS[-1]:
            # No closer zoom will part sites that still touch, so a name may stand back from them.
            for site in beside:
                choices[site] += self._beside(site, em, radii, _STANDING_BACK * em)
        for road in range(len(self._pairs)):
            choices[count + road] = self._on_road(road, em, radii)
        # The ends' names matter most. After them, whoever has least choice chooses first.
        order = sorted(choices, key=lambda label: (label not in ends, len(choices[label].spots)))
        chosen = dict(zip(order, _without_overlap([choices[each] for each in order]), strict=True))
        spots = [chosen.get(label, IN_SITE) for label in range(len(self.texts))]
        return Lettering(span, radius, end_radius, spots)

    def _beside(self, site: int, em: float, radii: Floats, radius: float) -> _Choices:
        point, half = self._points[site], self._halves[site] * em
        (across, down), (right, below) = half + radius, half + radius * 0.5**0.5
        slid = half[0] * 0.6
        over = [(x, y) for x in (0, slid, -slid) for y in (down, -down)]
        corners = [(x, y) for x in (right, -right) for y in (-below, below)]
        sides = [(across, 0), (-across, 0)]
        centres = point + np.array([*over, *sides, *corners])
        # To stay on the board, a name over or under its site slides along, and one beside it up.
        for axis, rows in enumerate([slice(len(over)), slice(len(over), -len(corners))]):
            most = self._corner[axis] - half[axis]
            centres[rows, axis] = centres[rows, axis].clip(half[axis], most)
        # Of two sites that nearly touch, each has its name on its far side.
        margins = np.minimum(_NAME_TO_OTHER_SITE * em, self._apart[site] / 2) - 1e-3 * em
        is_clear = (_gaps(centres, half, self._points) >= radii + margins).all(axis=1)
        spots = np.insert((centres - point) / em, 0, 0, axis=1)
        found = _Choices(spots, centres, half).where(is_clear & self._is_on_board(centres, half))
        roads_covered = (_room(found.centres, half, self._a, self._b) < 1).sum(axis=1)
        return found.where(roads_covered.argsort(kind="stable"))

    def _on_road(self, road: int, em: float, radii: Floats) -> _Choices:
        along, half = self._along[road], self._halves[len(self._points) + road] * em
        # At the board's edge a cost leans inwards, which keeps it within a box of twice its size.
        centres = along.clip(half, self._corner - half)
        room = self._rooms[road] / np.where((centres == along).all(axis=1), 1, 2)
        spots = np.column_stack([_SHARES, (centres - along) / em])
        is_free = (room >= em) & self._is_on_board(centres, half)
        # Close to a crossing, it takes a second look to tell whose cost this is.
        order = (room < _AMPLE_ROOM * em).argsort(kind="stable")
        found = _Choices(spots, centres, half).where(order[is_free[order]])
        return found.where(
            np.asarray((_gaps(found.centres, half, self._points) >= radii).all(axis=1))
        )

    def _is_on_board(self, centres: Floats, half: Floats) -> NDArray[np.bool_]:
        return np.asarray(((centres >= half) & (centres <= self._corner - half)).all(axis=1))


def _without_overlap(labels: list[_Choices]) -> list[Spot | None]:
    """Each takes its best free spot in turn. If none is free, one earlier label may move aside."""
    spots: list[Spot | None] = [None] * len(labels)
    xs, ys = np.full((2, len(labels)), np.inf)
    across, down = np.array([label.half for label in labels]).reshape(-1, 2).T

    def clashes(label: int) -> NDArray[np.bool_]:
        """At [choice, other]: whether that choice would overlap the other label."""
        x, y = labels[label].centres.T[:, :, None]
        overlaps = (abs(x - xs) < across + across[label]) & (abs(y - ys) < down + down[label])
        overlaps[:, label] = False
        return np.asarray(overlaps)

    def put(label: int, choice: int) -> None:
        xs[label], ys[label] = labels[label].centres[choice]
        spots[label] = Spot(*labels[label].spots[choice].round(3).tolist())

    def put_if_free(label: int) -> bool:
        free = np.flatnonzero(~clashes(label).any(axis=1))
        if free.size:
            put(label, int(free[0]))
        return bool(free.size)

    for label in range(len(labels)):
        if put_if_free(label):
            continue
        blockers = clashes(label)
        for choice in np.flatnonzero(blockers.sum(axis=1) == 1).tolist():
            put(label, choice)
            if put_if_free(int(blockers[choice].argmax())):
                break
        else:
            xs[label], spots[label] = np.inf, None
    return spots


def _half(text: str) -> Floats:
    return np.array([width_of(text) / 2 + _PADDING, _HALF_HEIGHT])


def _gaps(centres: Floats, half: Floats, points: Floats) -> Floats:
    """At [box, point]: how far the point is from the box."""
    x, y = (np.maximum(abs(centres[:, [i]] - points[:, i]) - half[i], 0) for i in (0, 1))
    return np.asarray(np.hypot(x, y))


def _room(centres: Floats, half: Floats, a: Floats, b: Floats) -> Floats:
    """At [box, road]: the factor by which the box can grow before it touches the road.

    They are apart for as long as a gap shows across, down, or at right angles to the road.
    """
    x, y = (centres[:, [i]] - (a[:, i] + b[:, i]) / 2 for i in (0, 1))
    run, rise = (b - a).T
    aside = abs(x * rise - y * run) / np.maximum(half[0] * abs(rise) + half[1] * abs(run), 1e-300)
    across, down = (abs(x) - abs(run) / 2) / half[0], (abs(y) - abs(rise) / 2) / half[1]
    return np.asarray(np.maximum(aside, np.maximum(across, down)))
