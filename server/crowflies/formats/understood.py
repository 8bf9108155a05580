"""How a file was read, which every import shows, and the choices by which a user changes that."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from crowflies.errors import InputError


@dataclass(frozen=True)
class Choices:
    """What the user has settled. Whatever is None or absent is left to the file."""

    # By a column's name: its heading, its place from "1", or "" to do without it.
    columns: Mapping[str, str] = field(default_factory=dict)
    # How many filled lines to leave out at the top. With 0, no line is taken for a count.
    skip: int | None = None
    layout: str | None = None
    direction: str | None = None
    unit: str | None = None

    def check(self, layouts: Iterable[str]) -> None:
        for name, values in (("layout", list(layouts)), ("direction", ["one-way", "two-way"])):
            if getattr(self, name) not in (None, *values):
                raise InputError(f"The {name} is {listed(values, 'or')}.")


NO_CHOICES = Choices()


@dataclass(frozen=True)
class ColumnUse:
    name: str
    # One of the table's headings, or None where none is used.
    heading: str | None
    required: bool
    # The headings that it could be, where the reader would not pick one.
    candidates: Sequence[str] = ()


@dataclass(frozen=True)
class Option:
    """A field of `Choices` that bears on this file."""

    name: str
    label: str
    # Each value that it may take, with its meaning.
    values: Sequence[tuple[str, str]]
    # None where the user must choose.
    value: str | None


@dataclass
class Understood:
    """A reader fills this in as it goes."""

    rows: int = 0
    # What a column can be chosen by. Without a header, these are "1", "2" and so on.
    headings: list[str] = field(default_factory=list)
    columns: list[ColumnUse] = field(default_factory=list)
    options: list[Option] = field(default_factory=list)
    # Sentences that say what the file holds.
    facts: list[str] = field(default_factory=list)
    # Phrases that follow "Left out:".
    left_out: list[str] = field(default_factory=list)
    # Sentences about what may make the answer differ from the one that the user expects.
    warnings: list[str] = field(default_factory=list)
    # The puzzle that the file says it is, if it does.
    meant_for: str | None = None

    def heading(self, column: str) -> str | None:
        return next((use.heading for use in self.columns if use.name == column), None)

    def sentences(self) -> list[str]:
        used = [f"{use.name} from {use.heading!r}" for use in self.columns if use.heading]
        return [
            *self.facts,
            *([f"Columns: {', '.join(used)}."] if used else []),
            *([f"Left out: {'; '.join(self.left_out)}."] if self.left_out else []),
            *(f"Warning: {warning}" for warning in self.warnings),
        ]


class UnclearError(InputError):
    """A file could be read in more than one way. `understood` holds the choices that settle it."""

    def __init__(self, message: str, understood: Understood) -> None:
        super().__init__(message)
        self.understood = understood

    def __reduce__(self) -> tuple[type["UnclearError"], tuple[str, Understood]]:
        return UnclearError, (str(self), self.understood)

    def details(self) -> dict[str, object]:
        return {"understood": self.understood}


def column_choices(pairs: Iterable[str]) -> dict[str, str]:
    """Choices written as `cost=Minutes`, as the command line and a URL's query give them."""
    chosen = {}
    for pair in pairs:
        name, equals, heading = pair.partition("=")
        if not equals:
            raise InputError(f"Choose a column as NAME=HEADING, not as {pair[:40]!r}.")
        chosen[name.strip().lower()] = heading.strip()
    return chosen


def listed(phrases: Sequence[str], last: str = "and", most: int = 8, more: str = "more") -> str:
    """As in "a, b and c", cut short where there are many."""
    if len(phrases) > most:
        phrases = [*phrases[: most - 1], f"{len(phrases) - most + 1:,} {more}"]
    return f" {last} ".join(filter(None, [", ".join(phrases[:-1]), *phrases[-1:]]))


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
