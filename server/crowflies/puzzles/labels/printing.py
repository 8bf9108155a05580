"""Sites, roads and their placed labels in black on white."""

from html import escape

from crowflies.puzzles.labels.lettering import IN_SITE, Labels, Lettering, Pace, Sites, Spot

# A worksheet's picture is 170 mm across, where this span gives text of 7 points.
PAPER_SPAN = 66

# The picture is drawn with text of this size and then scaled, because browsers garble text of a
# tiny or a huge size.
_EM = 12
_FONT = "Arial, 'Liberation Sans', Helvetica, sans-serif"
# A triangle for the start and a flag for the goal, in a square from -10 to 10, as on screen.
_END_SYMBOLS = ("M-3-5.2 5.6 0-3 5.2z", "M-4.2 6.4V-6.8L6-3-2.6 .6V6.4z")
# A fast road is grey, so that an answer drawn along it shows.
_PENS = {
    "fast": 'stroke="#000" stroke-opacity="0.4" stroke-width="5.5"',
    "usual": 'stroke="#000"',
    "slow": 'stroke="#000" stroke-width="1.8" stroke-dasharray="0 4" stroke-linecap="round"',
}


def on_paper(labels: Labels) -> Lettering:
    """The fullest lettering that is large enough to print."""
    return [each for each in labels.letterings if each.span <= PAPER_SPAN][-1]


def draw(sites: Sites, labels: Labels, lettering: Lettering) -> str:
    scale = max(sites.width, sites.height) / lettering.span / _EM
    points = [(x / scale, y / scale) for x, y in sites.points]
    parts = [
        _road(points[a], points[b], pace)
        for (a, b, _), pace in zip(sites.roads, sites.paces, strict=True)
    ]
    parts += [_site(sites, lettering, site, *point) for site, point in enumerate(points)]
    owners = [(site, site) for site in range(len(points))] + [road[:2] for road in sites.roads]
    for (a, b), text, width, spot in zip(
        owners, labels.texts, labels.widths, lettering.spots, strict=True
    ):
        if spot:
            parts.append(_label(text, width * _EM, spot, points[a], points[b]))
    return (
        f'<g transform="scale({scale:.9g})" font-family="{_FONT}" font-size="{_EM}" '
        f'font-weight="bold" text-anchor="middle">{"".join(parts)}</g>'
    )


def _road(a: tuple[float, float], b: tuple[float, float], pace: Pace) -> str:
    return f'<path d="M{a[0]:.2f} {a[1]:.2f}L{b[0]:.2f} {b[1]:.2f}" {_PENS[pace]}/>'


def _site(sites: Sites, lettering: Lettering, site: int, x: float, y: float) -> str:
    circle = f'<circle cx="{x:.2f}" cy="{y:.2f}"'
    if site in sites.ends:
        radius = lettering.end_radius * _EM
        return (
            f'{circle} r="{radius:.3g}"/><path d="{_END_SYMBOLS[sites.ends.index(site)]}" '
            f'transform="translate({x:.2f} {y:.2f}) scale({radius / 10:.3g})" fill="#fff"/>'
        )
    ring = ' fill="#fff" stroke="#000"' if lettering.spots[site] == IN_SITE else ""
    return f'{circle} r="{lettering.radius * _EM:.3g}"{ring}/>'


def _label(
    text: str, width: float, spot: Spot, a: tuple[float, float], b: tuple[float, float]
) -> str:
    x = a[0] + spot.share * (b[0] - a[0]) + spot.right * _EM
    y = a[1] + spot.share * (b[1] - a[1]) + spot.down * _EM
    # A patch keeps the text readable where a road or an answer's line passes under it.
    patch = (
        f'<rect x="{x - width / 2 - 1:.2f}" y="{y - _EM / 2:.2f}" width="{width + 2:.2f}" '
        f'height="{_EM}" rx="3" fill="#fff"/>'
    )
    return (
        f'{"" if spot == IN_SITE else patch}<text x="{x:.2f}" y="{y + 0.35 * _EM:.2f}" '
        f'textLength="{width:.2f}" lengthAdjust="spacingAndGlyphs">{escape(text)}</text>'
    )
