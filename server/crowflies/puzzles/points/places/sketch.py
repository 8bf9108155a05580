"""The map under a printed board: pale, so that a pencil shows on it."""

from crowflies.puzzles.points.places.board import PlacesBoard
from crowflies.puzzles.points.places.land import land_on


def map_under(board: PlacesBoard) -> str:
    land = land_on(board.projection)
    if land.coasts is None:
        return ""
    credit = "Natural Earth" + (" · GeoNames, CC BY 4.0" if board.map else "")
    # An inner <svg> cuts off what lies past the board's edge.
    return (
        f'<svg width="{board.width}" height="{board.height}" fill="none" stroke-linejoin="round">'
        '<rect width="100%" height="100%" fill="#e6eef2"/>'
        f'<path d="{land.coasts}" stroke="#8a979e" stroke-width="0.8"/>'
        f'<path d="{land.coasts}" fill="#fff" fill-rule="evenodd"/>'
        f'<path d="{land.graticule}" stroke="#ccd5da" stroke-width="0.25"/>'
        f'<path d="{land.borders}" stroke="#a9b2b7" stroke-width="0.4"/>'
        f'<text x="{board.width - 3}" y="{board.height - 3}" text-anchor="end" fill="#555" '
        f'font-family="Arial, sans-serif" font-size="5.5">{credit}</text></svg>'
    )
