"""A board in black on white, for print."""

from html import escape
from math import hypot

from crowflies.puzzles.roads.board import Point, RoadsBoard
from crowflies.puzzles.roads.rules import figure

_RADIUS = 12
# A label's height, and about the width of one of its characters.
_HEIGHT, _LETTER = 14, 7


def sketch(board: RoadsBoard) -> str:
    lines, labels = [], []
    for a, b, cost in board.roads:
        (ax, ay), (bx, by) = board.points[a], board.points[b]
        lines.append(f'<line x1="{ax:g}" y1="{ay:g}" x2="{bx:g}" y2="{by:g}" stroke="#000"/>')
        labels.append(_label(board, *_midpoint(board, a, b), figure(cost)))
    taken = [*board.points, *(_midpoint(board, a, b) for a, b, _ in board.roads)]
    towns = [_town(board, town, taken) for town in range(len(board.points))]
    return (
        '<g font-family="sans-serif" font-size="12" text-anchor="middle">'
        f"{''.join(lines + towns + labels)}</g>"
    )


def _town(board: RoadsBoard, town: int, taken: list[Point]) -> str:
    """A ring with the name in it, or beside it if it is long. The two ends are filled."""
    (x, y), name = board.points[town], board.names[town]
    role = {board.start: "start", board.goal: "goal"}.get(town, "")
    paper, ink = ("#000", "#fff") if role else ("#fff", "#000")
    ring = (
        f'<circle cx="{x:g}" cy="{y:g}" r="{_RADIUS}" fill="{paper}" stroke="#000" '
        'stroke-width="1.5"/>'
    )
    if len(name) <= 2:
        ring += f'<g font-weight="bold">{_text(x, y, name, ink)}</g>'
        caption = role
    else:
        caption = f"{name} ({role})" if role else name
    if not caption:
        return ring
    x, y = _beside(board, town, caption, taken)
    taken += [(x + _width(caption) * part, y) for part in (-0.4, 0, 0.4)]
    return ring + _label(board, x, y, caption)


def _beside(board: RoadsBoard, town: int, caption: str, taken: list[Point]) -> Point:
    """The spot by a town where a caption is furthest from all else that is written."""
    x, y = board.points[town]
    half_width, half_height = _width(caption) / 2, _HEIGHT / 2
    across, down = _RADIUS + 2 + half_width, _RADIUS + 1 + half_height
    others = [point for point in taken if point != (x, y)]

    def clearance(spot: Point) -> float:
        sx, sy = spot
        if not (half_width <= sx <= board.width - half_width and 5 <= sy <= board.height - 5):
            return -1
        return min(hypot(max(0, abs(ox - sx) - half_width), oy - sy) for ox, oy in others)

    return max([(x, y - down), (x, y + down), (x + across, y), (x - across, y)], key=clearance)


def _midpoint(board: RoadsBoard, a: int, b: int) -> Point:
    (ax, ay), (bx, by) = board.points[a], board.points[b]
    return (ax + bx) / 2, (ay + by) / 2


def _width(text: str) -> int:
    return _LETTER * len(text) + 4


def _label(board: RoadsBoard, x: float, y: float, text: str) -> str:
    width = _width(text)
    x = min(max(x, width / 2), board.width - width / 2)
    left, top = x - width / 2, y - _HEIGHT / 2
    patch = f'<rect x="{left:g}" y="{top:g}" width="{width}" height="{_HEIGHT}" fill="#fff"/>'
    return patch + _text(x, y, text, "#000")


def _text(x: float, y: float, text: str, ink: str) -> str:
    return f'<text x="{x:g}" y="{y + 4:g}" fill="{ink}">{escape(text)}</text>'
