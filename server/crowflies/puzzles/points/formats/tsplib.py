"""Reading a symmetric travelling salesman problem in TSPLIB's format."""

import math
import re
from dataclasses import dataclass, field

import numpy as np

from crowflies.algorithms.tours.distances import Matrix
from crowflies.algorithms.tours.shortest import MAX_POINTS
from crowflies.errors import InputError
from crowflies.formats.sheet import split_lines
from crowflies.puzzles.points.formats.case import Case
from crowflies.puzzles.points.formats.metrics import LAYOUTS, METRICS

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

# A line's number in the file, and its text.
Line = tuple[int, str]


@dataclass
class _Entry:
    """A keyword: its line, its value, and the lines of data under it if it is a section."""

    line: int
    value: str
    data: list[Line] = field(default_factory=list)


class _Entries(dict[str, _Entry]):
    def __missing__(self, keyword: str) -> _Entry:
        raise InputError(f"This TSPLIB file has no {keyword} line.")


def is_tsplib(text: str) -> bool:
    return bool(_TELLTALE.search(text[:_OPENING_CHARACTERS].replace("\r", "\n").lstrip("\ufeff")))


def read_tsplib(text: str) -> Case:
    entries = _entries(text.removeprefix("\ufeff").rstrip("\x1a"))
    if "TYPE" in entries:
        _choice(entries, "TYPE", ["TSP"])
    count = _dimension(entries["DIMENSION"])
    metric = _choice(entries, "EDGE_WEIGHT_TYPE", [*METRICS, "EXPLICIT"])
    if metric != "EXPLICIT":
        nodes = _nodes(entries[_COORDINATES], count)
        return Case(nodes.points, nodes.lines, METRICS[metric](np.array(nodes.points)), metric)
    layout = _choice(entries, "EDGE_WEIGHT_FORMAT", list(LAYOUTS))
    distances = _matrix(entries[_WEIGHTS], layout, count)
    drawing = entries.get(_DISPLAY) or entries.get(_COORDINATES)
    nodes = _nodes(drawing, count) if drawing else Case([], [])
    return Case(nodes.points, nodes.lines, distances, metric)


def _entries(text: str) -> _Entries:
    entries = _Entries()
    section = None
    for number, line in enumerate(map(str.strip, split_lines(text)), 1):
        if match := _KEYWORD.match(line):
            keyword = (match[1] or match[3]).upper()
            _check_keyword(keyword, number, entries)
            entry = entries[keyword] = _Entry(number, (match[4] or "").strip().upper())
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


def _check_keyword(keyword: str, line: int, entries: _Entries) -> None:
    if keyword in entries and keyword != "COMMENT":
        raise InputError(f"Line {line}: {keyword[:40]} appears twice. Give one problem a file.")
    if keyword.endswith("_SECTION") and keyword not in (_COORDINATES, _DISPLAY, _WEIGHTS):
        raise InputError(f"Line {line}: a problem with a {keyword[:40]} is not supported.")


def _choice(entries: _Entries, keyword: str, choices: list[str]) -> str:
    entry = entries[keyword]
    # Some published files add a remark after the value.
    value = entry.value.partition(" ")[0]
    if value not in choices:
        raise InputError(
            f"Line {entry.line}: the {keyword} {value[:40]!r} is not supported. "
            f"Use {', '.join(choices)}."
        )
    return value


def _dimension(entry: _Entry) -> int:
    if not re.fullmatch(r"[0-9]{1,9}", entry.value) or not 1 <= int(entry.value) <= MAX_POINTS:
        raise InputError(
            f"Line {entry.line}: the DIMENSION must be a count of points from 1 to the limit of "
            f"{MAX_POINTS:,}, not {entry.value[:40]!r}."
        )
    return int(entry.value)


def _nodes(section: _Entry, count: int) -> Case:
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
    return Case([point for point, _ in ordered], [line for _, line in ordered])


def _matrix(section: _Entry, layout: str, count: int) -> Matrix:
    rows, columns = np.nonzero(LAYOUTS[layout](count))
    words = [text.split(maxsplit=len(rows)) for _, text in section.data]
    sizes = list(map(len, words))
    if sum(sizes) != len(rows):
        raise InputError(
            f"Line {section.line}: a {layout} of {count} points has {len(rows):,} numbers, "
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
