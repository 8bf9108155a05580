"""Matching the columns that a reader wants to the headings that a table has."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from crowflies.errors import InputError
from crowflies.formats.understood import ColumnUse, UnclearError, Understood, listed

_BRACKETS = re.compile(r"(?<=.)[(\[][^()\[\]]*[)\]]")


@dataclass(frozen=True)
class Column:
    """A wanted column. Headings match whatever their case, spacing, punctuation or (units).

    Where a header has several of a column's names, the earliest of `name` and `aliases` wins,
    except that a choice between two aliases of a numeric column is left to the user.
    """

    name: str
    aliases: Sequence[str] = ()
    required: bool = True
    numeric: bool = False
    # True where the name is no surer a sign than an alias: a "Cost" may stand beside "Minutes".
    is_vague: bool = False
    # A heading that matches this is used only if the user chooses it.
    unless: str | None = None

    @cached_property
    def ranks(self) -> dict[str, int]:
        """Each name's key, and its place in the order of preference."""
        keys = dict.fromkeys(map(key, (self.name, *self.aliases)))
        return {name: rank for rank, name in enumerate(keys)}

    def matches(self, header: Sequence[str]) -> list[int]:
        """The places of the headings that could be this column, the likeliest first."""
        found = [
            (self.ranks[heading_key], place)
            for place, heading in enumerate(header)
            if (heading_key := key(heading)) in self.ranks
            and not (self.unless and re.search(self.unless, heading))
        ]
        return [place for _, place in sorted(found)]


def key(heading: str) -> str:
    return re.sub(r"[\W_]", "", _BRACKETS.sub("", heading.casefold()))


def labels(header: Sequence[str]) -> list[str]:
    """A different label for each column: its heading, or its place where that would not do."""
    uses = Counter(header)
    return [
        heading if heading and uses[heading] == 1 else f"{place} {heading}".strip()
        for place, heading in enumerate(header, 1)
    ]


def chosen_place(choice: str, headings: Sequence[str]) -> int | None:
    """The column that a user means: by its exact heading, by a loose one, or by its place."""
    loose = [place for place, heading in enumerate(headings) if key(heading) == key(choice)]
    if choice in headings:
        return headings.index(choice)
    if len(loose) == 1:
        return loose[0]
    places = [str(place + 1) for place in range(len(headings))]
    return places.index(choice) if choice in places else None


def place_columns(
    columns: Sequence[Column],
    header: Sequence[str],
    chosen: Mapping[str, str],
    understood: Understood,
    line: int,
) -> dict[str, int]:
    """Each column's place in a row, noted in `understood`.

    For a table without a header, `header` holds the names of its layout, or empty strings.
    """
    headings = understood.headings
    picked = {name: chosen_place(choice, headings) for name, choice in chosen.items() if choice}
    places, doubts = {}, []
    for column in columns:
        if column.name in chosen:
            found = [place for place in [picked.get(column.name)] if place is not None]
        else:
            free = [place for place in column.matches(header) if place not in picked.values()]
            found = _likeliest(column, free, header, columns)
            if column.numeric and len(found) == 1 < len(free):
                others = listed([repr(headings[place][:40]) for place in free[1:]], "or")
                understood.warnings.append(
                    f"The {column.name} is taken from {headings[found[0]]!r}, and not from "
                    f"{others}. Choose the column if you mean another."
                )
        candidates = [headings[place] for place in sorted(found)]
        if len(found) == 1:
            places[column.name] = found[0]
            understood.columns.append(ColumnUse(column.name, candidates[0], column.required))
            continue
        understood.columns.append(ColumnUse(column.name, None, column.required, candidates))
        if found or column.required or chosen.get(column.name):
            doubts.append(_doubt(column, chosen, sorted(found), header, headings, columns))
    required = [places.get(column.name) for column in columns if column.required]
    if not doubts and not places:
        doubts.append(no_header(columns))
    if not doubts and len(set(required)) < len(required):
        doubts.append("one column is chosen twice. Choose a different one for each.")
    if doubts:
        raise UnclearError(f"Line {line}: {doubts[0]}", understood)
    if unused := [repr(h[:40]) for place, h in enumerate(headings) if place not in places.values()]:
        understood.left_out.append(f"the column{'s' * (len(unused) > 1)} {listed(unused)}")
    return places


def check_names(chosen: Mapping[str, str], columns: Sequence[Column]) -> None:
    names = [column.name for column in columns]
    for name in chosen:
        if name not in names:
            raise InputError(
                f"There is no column to choose called {name[:40]!r}. They are {', '.join(names)}."
            )


def no_header(columns: Sequence[Column]) -> str:
    names = [column.name for column in columns if column.required] or [columns[0].name]
    return (
        "it is not clear which column is which. "
        f"Choose them, or begin with a header that names them, such as {','.join(names)}."
    )


def _likeliest(
    column: Column, places: list[int], header: Sequence[str], columns: Sequence[Column]
) -> list[int]:
    """One place, or all those between which only the user can choose."""
    best = [place for place in places if key(header[place]) == key(header[places[0]])]
    if not column.numeric:
        # "Email (1234)" is some other column, where there is a plain "Email" too.
        return [place for place in best if not _BRACKETS.search(header[place])] or best
    required = [each.name for each in columns if each.required]
    # A header that begins with the documented names means them, whatever columns follow.
    is_sure = not column.is_vague or list(header[: len(required)]) == required
    return best if best and is_sure and key(header[best[0]]) == key(column.name) else places


def _doubt(
    column: Column,
    chosen: Mapping[str, str],
    places: Sequence[int],
    header: Sequence[str],
    headings: Sequence[str],
    columns: Sequence[Column],
) -> str:
    if choice := chosen.get(column.name):
        known = listed([repr(heading[:40]) for heading in headings])
        return f"there is no column {choice[:40]!r}. The columns are {known}."
    if not places:
        return no_header(columns)
    if len(called := {header[place].casefold() for place in places}) == 1:
        return f"two columns are both called {called.pop()[:40]!r}. Choose one."
    either = listed([repr(headings[place][:40]) for place in places], "or")
    return f"the {column.name} could be the column {either}. Choose one."
