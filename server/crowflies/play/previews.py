"""The picture that a chat shows beside a board's link. It is made in a worker, with no answer."""

from crowflies.play import pictures
from crowflies.puzzles.protocol import Board

WIDTH, HEIGHT = 1200, 630
# Some chats show only the square in the middle, so a square board fits within that.
_MOST_WIDTH, _MOST_HEIGHT, _BORDER = 800, 550, 16
_CROW_SIDE = 170


def preview_png(board: Board, crow_svg: str) -> bytes:
    # Only a worker loads it. So the game also starts where it cannot be loaded, as under Wine 8.
    import resvg_py

    scale = min(_MOST_WIDTH / board.width, _MOST_HEIGHT / board.height)
    width, height = board.width * scale, board.height * scale
    crow_x = (WIDTH - width - 2 * _BORDER - 2 * _CROW_SIDE) / 4
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{HEIGHT}">'
        '<rect width="100%" height="100%" fill="#f3c969"/>'
        f'<rect {_centred(width + 2 * _BORDER, height + 2 * _BORDER)} rx="20" fill="#fff"/>'
        f"<svg {_centred(width, height)}>{pictures.worksheet_svg(board).decode()}</svg>"
        f'<svg x="{crow_x}" width="{_CROW_SIDE}" height="{HEIGHT}">{crow_svg}</svg></svg>'
    )
    # The sketch names Arial and its like first. A bare Linux server is likelier to have this one.
    return resvg_py.svg_to_bytes(svg_string=svg, sans_serif_family="DejaVu Sans")


def _centred(width: float, height: float) -> str:
    x, y = (WIDTH - width) / 2, (HEIGHT - height) / 2
    return f'x="{x}" y="{y}" width="{width}" height="{height}"'
