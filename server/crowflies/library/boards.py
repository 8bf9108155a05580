"""`generate` and `check`, which need no server."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import islice
from typing import Any, Self

import msgspec
from msgspec.structs import asdict

from crowflies.algorithms.solution import Solution
from crowflies.errors import InputError
from crowflies.library import notebook
from crowflies.play import boards, verdicts
from crowflies.play.views import board_view
from crowflies.puzzles import protocol, registry
from crowflies.puzzles.protocol import LEVELS, Level, Region
from crowflies.validation import plain_words

PROOF_SECONDS = 60


class Board:
    """The JSON board's fields, as attributes. `id` is None on a personal board."""

    # The attributes are the caller's to change, so routes are judged by the JSON that they came in.
    __slots__ = ("__dict__", "_json")

    def __init__(self, fields: Mapping[str, Any]) -> None:
        self._json = msgspec.json.encode({"id": None, **fields})
        vars(self).update(msgspec.json.decode(self._json))

    def __getattr__(self, name: str) -> Any:
        raise AttributeError(f"This board has no `{name}`. It has {', '.join(vars(self))}.")

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and self._json == other._json

    def __hash__(self) -> int:
        return hash(self._json)

    def __repr__(self) -> str:
        return f"<{self.puzzle} board with {', '.join(vars(self))}>"

    def _repr_svg_(self) -> str:
        return notebook.picture(playable(self))


@dataclass(frozen=True)
class Verdict:
    """The JSON verdict's fields. In a notebook it draws the route that it is about."""

    verdict: str
    length: float | None
    gap_percent: float | None
    message: str
    region: Region | None
    stars: int
    _board: Board = field(repr=False, compare=False)
    _route: list[Any] = field(repr=False, compare=False)

    @classmethod
    def on(cls, board: Board, route: list[Any], judged: verdicts.Verdict) -> Self:
        return cls(**asdict(judged), _board=board, _route=route)

    def _repr_svg_(self) -> str:
        return notebook.picture(playable(self._board), self._route, self.message, self.region)


def generate(
    puzzle: str,
    level: Level = "medium",
    seed: int | str | None = None,
    *,
    size: Mapping[str, int] | None = None,
    charges: int = 0,
    map: str | None = None,
) -> Board:
    """The board that `POST /api/boards` gives for the same fields."""
    if level not in LEVELS:
        raise InputError(f"There is no level called {level!r:.40}. Choose {', '.join(LEVELS)}.")
    fields = {"puzzle": puzzle, "level": level, "seed": seed, "charges": charges, "map": map}
    try:
        wanted = msgspec.convert(_plain({**fields, "size": size or {}}), boards.BoardRequest)
    except msgspec.ValidationError as error:
        raise InputError(plain_words(error)) from None
    return Board(board_view(boards.make(wanted)))


def check(board: Board, route: Any) -> Verdict:
    """What the game would say of this route. A board is solved once, at its first valid route."""
    if not isinstance(board, Board):
        raise InputError("`check` takes a board from `generate` or from a round, and then a route.")
    stops = read_route(board, route)
    broken = verdicts.broken_rule(playable(board), stops)
    judged = broken or verdicts.measure(playable(board), stops, _solved(board._json))
    return Verdict.on(board, stops, judged)


def playable(board: Board) -> protocol.Board:
    return _decoded(board._json)


def read_route(board: Board, route: Any) -> list[Any]:
    stops = _plain(route)
    if not isinstance(stops, list):
        raise InputError(
            f"A route is a list, tuple or NumPy array of stops, but this is {route!r:.40}."
        )
    return verdicts.read_route(playable(board), stops)


def _plain(value: Any) -> Any:
    """With lists and Python's own numbers in place of tuples, ranges, arrays and NumPy's."""
    if hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, Mapping):
        return {key: _plain(item) for key, item in value.items()}
    if isinstance(value, Sequence | Iterator) and not isinstance(value, str):
        return [_plain(item) for item in islice(value, verdicts.MAX_STOPS + 1)]
    return value


@lru_cache(maxsize=256)
def _decoded(json: bytes) -> protocol.Board:
    fields = msgspec.json.decode(json)
    return boards.from_fields(fields["puzzle"], fields)


@lru_cache(maxsize=256)
def _solved(json: bytes) -> Solution[Any]:
    board = _decoded(json)
    return registry.puzzle(board.puzzle).solve(board, PROOF_SECONDS, lambda bound, best: None)
