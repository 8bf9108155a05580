"""What a length is counted in: a word such as "km", a currency's sign, or "" for nothing."""

import re

from crowflies.errors import InputError

NO_UNIT = "no unit"

_SIGNS = "£$€¥₹"
_UNIT = re.compile(rf"[^\W\d_]{{1,12}}|[{_SIGNS}]|")
_SPELLINGS = {
    "minutes": "min mins minute",
    "hours": "h hr hrs hour",
    "seconds": "s sec secs second",
    "days": "day",
    "km": "kms kilometre kilometres kilometer kilometers",
    "metres": "m metre meter meters",
    "miles": "mi mile",
    "£": "gbp",
    "$": "usd dollar dollars",
    "€": "eur euro euros",
    "": "none",
}
_USUAL = {word: unit for unit, words in _SPELLINGS.items() for word in (unit, *words.split())}

USUAL_UNITS = tuple(_SPELLINGS)
# Every way of writing a usual unit, as in the heading "length_m".
UNIT_WORDS = tuple(word for word in _USUAL if word.isalpha() and word != "none")


def check_unit(unit: str) -> None:
    if not _UNIT.fullmatch(unit):
        raise InputError(
            f"A unit is a word of up to 12 letters or one of {' '.join(_SIGNS)}, not {unit[:40]!r}."
        )


def unit_called(name: str) -> str:
    unit = _USUAL.get(name.strip().casefold(), name.strip())
    check_unit(unit)
    return unit


def unit_in(heading: str) -> str | None:
    """The unit that a heading such as "Minutes", "length_m" or "Toll (£)" names, if any."""
    if NO_UNIT in heading:
        return ""
    words = re.findall(rf"[^\W\d_]+|[{_SIGNS}]", re.sub("(?<=[a-z])(?=[A-Z])", " ", heading))
    if usual := [_USUAL[word.casefold()] for word in words if word.casefold() in _USUAL]:
        return usual[-1]
    bracketed = re.search(r"[(\[](.+)[)\]]", heading)
    return bracketed[1] if bracketed and _UNIT.fullmatch(bracketed[1]) else None


def measure(unit: str) -> str:
    """What the unit measures: "time", "distance" or, for all else, "cost"."""
    if unit in ("minutes", "hours", "seconds", "days"):
        return "time"
    return "distance" if unit in ("km", "metres", "miles") else "cost"


def with_unit(number: str, unit: str) -> str:
    """As in "1 minute", "12.25 km" and "£9"."""
    if unit and unit in _SIGNS:
        return unit + number
    return f"{number} {unit.removesuffix('s') if number == '1' and unit[3:] else unit}".strip()


def unit_sentence(unit: str | None) -> str:
    return f"Costs are in {unit}." if unit else "Costs have no unit."
