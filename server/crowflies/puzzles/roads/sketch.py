"""A board in black on white, for print."""

from html import escape

from crowflies.puzzles.roads.board import RoadsBoard
from crowflies.puzzles.roads.rules import figure

_RADIUS = 12
# About the width of a character at the size of a label.
_LETTER = 7


def sketch(board: RoadsBoard) -> str:
    lines, labels = [], []
    for a, b, cost in board.roads:
        (ax, ay), (bx, by) = board.points[a], board.points[b]
        lines.append(f'<line x1="{ax:g}" y1="{ay:g}" x2="{bx:g}" y2="{by:g}" stroke="#000"/>')
        labels.append(_label(board, (ax + bx) / 2, (ay + by) / 2, figure(cost)))
    towns = [_town(board, town) for town in range(len(board.points))]
    return (
        '<g font-family="sans-serif" font-size="12" text-anchor="middle">'
        f"{''.join(lines + labels + towns)}</g>"
    )


def _town(board: RoadsBoard, town: int) -> str:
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
    return ring + (_label(board, x, _caption_height(board, town), caption) if caption else "")


def _caption_height(board: RoadsBoard, town: int) -> float:
    """Above or below a town, whichever is further from its roads, if there is room."""
    y = board.points[town][1]
    pull = sum(board.points[a + b - town][1] - y for a, b, _ in board.roads if town in (a, b))
    above, below = y - _RADIUS - 8, y + _RADIUS + 8
    return above if (pull > 0 and above >= 6) or below > board.height - 6 else below


def _label(board: RoadsBoard, x: float, y: float, text: str) -> str:
    width = _LETTER * len(text) + 4
    x = min(max(x, width / 2), board.width - width / 2)
    patch = f'<rect x="{x - width / 2:g}" y="{y - 7:g}" width="{width}" height="14" fill="#fff"/>'
    return patch + _text(x, y, text, "#000")


def _text(x: float, y: float, text: str, ink: str) -> str:
    return f'<text x="{x:g}" y="{y + 4:g}" fill="{ink}">{escape(text)}</text>'
