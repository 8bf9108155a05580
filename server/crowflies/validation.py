"""Putting msgspec's complaints into words for people, with the field still named."""

import re
from collections.abc import Callable

_LONGEST_QUOTE = 60

_KINDS = {
    "int": "a whole number",
    "float": "a number",
    "str": "text",
    "bool": "true or false",
    "array": "a list",
    "object": "a set of named values",
    "date": "a date",
    "datetime": "a date and time",
    "time": "a time of day",
    "null": "empty",
}
_BOUNDS = {"<=": "at most ", ">=": "at least ", "<": "less than ", ">": "more than ", None: ""}


def plain_words(error: Exception) -> str:
    """One sentence on what is wrong. Its subject is "It" where no one field is at fault."""
    complaint, place = str(error), ""
    if located := re.fullmatch(r"(.*) - at (?:`key` in )?`\$\.?(.*)`", complaint, re.DOTALL):
        complaint, place = located.groups()
    subject = _name(place)
    for pattern, reword in _REWORDINGS:
        if found := re.match(pattern, complaint, re.DOTALL):
            return f"{subject} {reword(*found.groups())}."
    return f"{subject} cannot be read."


def _name(place: str) -> str:
    """`points[2][0]` is "Item 1 of item 3 of `points`"."""
    parts = [
        f"item {int(index) + 1}" if index else f"`{field}`" if field else "a value"
        for index, field in re.findall(r"\[(\d+)\]|\[\.\.\.\]|(\w+)", place)
    ]
    name = " of ".join(reversed(parts)) or "it"
    return name[0].upper() + name[1:]


def _kind(wanted: str, given: str) -> str:
    kinds = [_KINDS.get(kind, kind) for kind in wanted.split(" | ") if kind != "null"]
    actual = "a number with a decimal point" if given == "float" else _KINDS.get(given, given)
    return f"must be {' or '.join(kinds) or 'empty'}, not {actual}"


def _bound(sign: str, limit: str) -> str:
    number = f"{int(limit):,}" if limit.isdigit() else f"{float(limit):,}".removesuffix(".0")
    return f"must be {_BOUNDS[sign]}{number}"


def _length(kind: str, words: str | None, sign: str | None, count: str) -> str:
    unit = ("character" if kind == "str" else "item") + ("" if count == "1" else "s")
    return f"must have {words or _BOUNDS[sign]}{int(count):,} {unit}"


_REWORDINGS: list[tuple[str, Callable[..., str]]] = [
    (r"Expected `([^`]*)`, got `([^`]*)`", _kind),
    (r"Expected `\w+` ([<>]=?) (\S+)", _bound),
    (r"Expected `(\w+)` of (at \w+ )?length (?:([<>]=) )?(\d+)", _length),
    (r"Expected `str` matching", lambda: "holds a character that is not allowed"),
    (r"Object missing required field (`.*`)", lambda field: f"needs {field}"),
    (r"Object contains unknown field `(.*)`", lambda key: f"cannot have `{key[:_LONGEST_QUOTE]}`"),
    (r"Invalid (?:enum )?value (.*)", lambda value: f"cannot be {value[:_LONGEST_QUOTE]}"),
    (r"Invalid RFC3339 encoded date$", lambda: "must be a date such as 2027-03-01"),
    (r".*out of range", lambda: "is too large a number"),
    (r"JSON is malformed.*\(byte (\d+)\)", lambda byte: f"stops being JSON at byte {byte}"),
    (r"Input data was truncated", lambda: "is cut short"),
    (r"'utf-8' codec", lambda: "is not UTF-8 text"),
]
