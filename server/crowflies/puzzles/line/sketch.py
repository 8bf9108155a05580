"""A board for print: numbered black dots."""

import math

from crowflies.puzzles.line.board import LineBoard

# Keeps a number readable where an answer's line passes under it.
_HALO = 'stroke="#fff" stroke-width="1.5" paint-order="stroke"'


def sketch(board: LineBoard) -> str:
    # Drawn 360 across and then scaled, because browsers garble text of a tiny or a huge size.
    scale = max(board.width, board.height) / 360
    radius = min(4.0, 24 / math.sqrt(len(board.points)))
    parts = [
        f'<g transform="scale({scale:.9g})" fill="#000" font-family="sans-serif" '
        f'font-size="{2.2 * radius:.3g}" text-anchor="middle">'
    ]
    for number, point in enumerate(board.points, 1):
        x, y = point[0] / scale, point[1] / scale
        label_y = y - 1.6 * radius if y > 3.5 * radius else y + 3.2 * radius
        parts.append(f'<circle cx="{x:.2f}" cy="{y:.2f}" r="{radius:.3g}"/>')
        parts.append(f'<text x="{x:.2f}" y="{label_y:.2f}" {_HALO}>{number}</text>')
    return "".join(parts) + "</g>"
