"""Reading a symmetric travelling salesman problem in TSPLIB's format.

Its published answers depend on every rounding here.
"""

import math
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

import numpy as np

from crowflies.algorithms.tours.distances import Matrix
from crowflies.algorithms.tours.shortest import MAX_POINTS
from crowflies.errors import InputError
from crowflies.formats.sheet import split_lines
from crowflies.puzzles.points.formats.instance import Instance

_COORDINATES, _DISPLAY, _WEIGHTS = (
    "NODE_COORD_SECTION",
    "DISPLAY_DATA_SECTION",
    "EDGE_WEIGHT_SECTION",
)
_TELLTALE = re.compile(rf"^[ \t]*({_COORDINATES}|EDGE_WEIGHT_|DIMENSION[ \t]*:)", re.I | re.M)
_KEYWORD = re.compile(r"(\w+_SECTION|EOF)\b[ \t]*:?(.*)|([A-Z]\w*)[ \t]*:(.*)", re.I)
# Past this, a float no longer holds every whole number, and rounded distances mean nothing.
_LARGEST = 1e15
_OPENING_CHARACTERS = 50_000

# The format's own values, blunt as they are.
_PI = 3.141592
_EARTH_RADIUS = 6378.388


def _squares(places: Matrix) -> Matrix:
    squares: Matrix = ((places[:, None] - places) ** 2).sum(axis=2)
    return squares


def _geographical(places: Matrix) -> Matrix:
    """Kilometres between latitudes and longitudes that are written as degrees.minutes."""
    degrees = np.trunc(places)
    latitude, longitude = (_PI * (degrees + 5 * (places - degrees) / 3) / 180).T
    across = np.cos(np.abs(longitude[:, None] - longitude))
    apart = np.cos(np.abs(latitude[:, None] - latitude))
    together = np.cos(latitude[:, None] + latitude)
    cosines = np.clip(((1 + across) * apart - (1 - across) * together) / 2, -1, 1)
    distances: Matrix = np.floor(_EARTH_RADIUS * np.arccos(cosines) + 1)
    np.fill_diagonal(distances, 0)
    return distances


_METRICS: Mapping[str, Callable[[Matrix], Matrix]] = {
    "EUC_2D": lambda places: np.floor(np.sqrt(_squares(places)) + 0.5),
    "CEIL_2D": lambda places: np.ceil(np.sqrt(_squares(places))),
    "ATT": lambda places: np.ceil(np.sqrt(_squares(places) / 10)),
    "GEO": _geographical,
}

# The cells that an explicit matrix lists, row by row. The matrix is symmetric, so the columns of
# one triangle read just as the rows of the other do.
_WEIGHT_FORMATS: Mapping[str, Callable[[int], Matrix]] = {
    "FULL_MATRIX": lambda count: np.ones((count, count)),
    "UPPER_ROW": lambda count: np.tri(count, k=-1).T,
    "LOWER_ROW": lambda count: np.tri(count, k=-1),
    "UPPER_DIAG_ROW": lambda count: np.tri(count).T,
    "LOWER_DIAG_ROW": lambda count: np.tri(count),
    "UPPER_COL": lambda count: np.tri(count, k=-1),
    "LOWER_COL": lambda count: np.tri(count, k=-1).T,
    "UPPER_DIAG_COL": lambda count: np.tri(count),
    "LOWER_DIAG_COL": lambda count: np.tri(count).T,
}


@dataclass
class _Keyword:
    """A keyword: its line, its value, and the lines of data under it if it is a section."""

    line: int
    value: str
    # Each line's number in the file, and its text.
    data: list[tuple[int, str]] = field(default_factory=list)


class _Keywords(dict[str, _Keyword]):
    def __missing__(self, keyword: str) -> _Keyword:
        raise InputError(f"This TSPLIB file has no {keyword} line.")


def is_tsplib(text: str) -> bool:
    return bool(_TELLTALE.search(text[:_OPENING_CHARACTERS].replace("\r", "\n").lstrip("\ufeff")))


def read_tsplib(text: str) -> Instance:
    entries = _entries(text.removeprefix("\ufeff").rstrip("\x1a"))
    if "TYPE" in entries:
        _choice(entries, "TYPE", ["TSP"])
    count = _dimension(entries["DIMENSION"])
    metric = _choice(entries, "EDGE_WEIGHT_TYPE", [*_METRICS, "EXPLICIT"])
    if metric != "EXPLICIT":
        nodes = _nodes(entries[_COORDINATES], count)
        return Instance(nodes.points, nodes.lines, _METRICS[metric](np.array(nodes.points)), metric)
    weight_format = _choice(entries, "EDGE_WEIGHT_FORMAT", list(_WEIGHT_FORMATS))
    distances = _matrix(entries[_WEIGHTS], weight_format, count)
    drawing = entries.get(_DISPLAY) or entries.get(_COORDINATES)
    nodes = _nodes(drawing, count) if drawing else Instance([], [])
    return Instance(nodes.points, nodes.lines, distances, metric)


def _entries(text: str) -> _Keywords:
    entries = _Keywords()
    section = None
    for number, line in enumerate(map(str.strip, split_lines(text)), 1):
        if match := _KEYWORD.match(line):
            keyword = (match[1] or match[3]).upper()
            _check_keyword(keyword, number, entries)
            entry = entries[keyword] = _Keyword(number, (match[4] or "").strip().upper())
            if keyword == "DIMENSION":
                _dimension(entry)  # A huge problem is refused before its points are read.
            section = entry if keyword.endswith("_SECTION") else None
            if match[2]:
                entry.data.append((number, match[2]))
        elif line and section:
            section.data.append((number, line))
        elif line and "EOF" in entries:
            raise InputError(f"Line {number}: nothing may come after EOF.")
        elif line and entries:
            raise InputError(f"Line {number}: expected KEYWORD: value, or the name of a section.")
    return entries


def _check_keyword(keyword: str, line: int, entries: _Keywords) -> None:
    if keyword in entries and keyword != "COMMENT":
        raise InputError(f"Line {line}: {keyword[:40]} appears twice. Give one problem a file.")
    if keyword.endswith("_SECTION") and keyword not in (_COORDINATES, _DISPLAY, _WEIGHTS):
        raise InputError(f"Line {line}: a problem with a {keyword[:40]} is not supported.")


def _choice(entries: _Keywords, keyword: str, choices: list[str]) -> str:
    entry = entries[keyword]
    # Some published files add a remark after the value.
    value = entry.value.partition(" ")[0]
    if value not in choices:
        raise InputError(
            f"Line {entry.line}: the {keyword} {value[:40]!r} is not supported. "
            f"Use {', '.join(choices)}."
        )
    return value


def _dimension(entry: _Keyword) -> int:
    if not re.fullmatch(r"[0-9]{1,9}", entry.value) or not 1 <= int(entry.value) <= MAX_POINTS:
        raise InputError(
            f"Line {entry.line}: the DIMENSION must be a count of points from 1 to the limit of "
            f"{MAX_POINTS:,}, not {entry.value[:40]!r}."
        )
    return int(entry.value)


def _nodes(section: _Keyword, count: int) -> Instance:
    """A section's points, in the order of their node numbers."""
    if len(section.data) != count:
        raise InputError(
            f"Line {section.line}: the DIMENSION is {count}, "
            f"but this section lists {len(section.data):,} points."
        )
    nodes = {}
    for line, text in section.data:
        if len(words := text.split()) != 3:
            raise InputError(f"Line {line}: expected a node's number, then its x and its y.")
        node, x, y = (_number(word, line) for word in words)
        if node in nodes:
            raise InputError(f"Line {line}: node {node:g} is listed twice.")
        nodes[node] = (x, y), line
    ordered = [nodes[node] for node in sorted(nodes)]
    return Instance([point for point, _ in ordered], [line for _, line in ordered])


def _matrix(section: _Keyword, weight_format: str, count: int) -> Matrix:
    rows, columns = np.nonzero(_WEIGHT_FORMATS[weight_format](count))
    words = [text.split(maxsplit=len(rows)) for _, text in section.data]
    sizes = list(map(len, words))
    if sum(sizes) != len(rows):
        raise InputError(
            f"Line {section.line}: a {weight_format} of {count} points has {len(rows):,} numbers, "
            f"but this section has {'more' if sum(sizes) > len(rows) else f'only {sum(sizes):,}'}."
        )
    lines = [line for line, _ in section.data]
    weights = np.array([_number(w, n) for n, row in zip(lines, words, strict=True) for w in row])
    distances = np.zeros((count, count))
    distances[rows, columns] = weights
    distances[columns, rows] = weights
    for is_wrong, cause in (
        (distances[rows, columns] != weights, "is not the same both ways"),
        ((weights < 0) & (rows != columns), "is negative"),
    ):
        if is_wrong.any():
            at = is_wrong.argmax()
            raise InputError(
                f"Line {np.repeat(lines, sizes)[at]}: the distance between nodes {rows[at] + 1} "
                f"and {columns[at] + 1} {cause}."
            )
    np.fill_diagonal(distances, 0)
    return distances


def _number(word: str, line: int) -> float:
    try:
        number = float(word)
    except ValueError:
        number = math.nan
    if not abs(number) <= _LARGEST:
        raise InputError(f"Line {line}: {word[:40]!r} is not a number within ±{_LARGEST:g}.")
    return number
