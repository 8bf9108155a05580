"""Judging a route by its length alone, so that every tie wins."""

from collections.abc import Sequence
from typing import Any, Literal

import msgspec

from crowflies.algorithms.solution import NO_ROUTE, Solution
from crowflies.errors import InputError, UnavailableError
from crowflies.formats.units import with_unit
from crowflies.puzzles import registry
from crowflies.puzzles.protocol import Board, Region
from crowflies.puzzles.routes import is_longer
from crowflies.validation import plain_words

MAX_STOPS = 200 * 200
TWO_STAR_GAP_PERCENT = 5


class Verdict(msgspec.Struct, frozen=True):
    verdict: Literal["shortest", "longer", "invalid"]
    length: float | None
    gap_percent: float | None
    message: str
    # Where an invalid route breaks the rules.
    region: Region | None = None
    stars: int = 0


def read_route(board: Board, raw: Any) -> list[Any]:
    """A route from a request, with each stop in the puzzle's own type."""
    stop_type = registry.puzzle(board.puzzle).stop_type
    try:
        route = msgspec.convert(raw, list[stop_type])  # type: ignore[valid-type]
    except msgspec.ValidationError as error:
        raise InputError(f"The route is malformed. {plain_words(error)}") from None
    if len(route) > MAX_STOPS:
        raise InputError(f"A route may have at most {MAX_STOPS:,} stops.")
    return route


def judge(board: Board, route: Sequence[Any], best: Solution[Any]) -> Verdict:
    return broken_rule(board, route) or measure(board, route, best)


def broken_rule(board: Board, route: Sequence[Any]) -> Verdict | None:
    """The verdict on a route that breaks the rules, which needs no solver."""
    fault = registry.puzzle(board.puzzle).fault(board, route)
    return Verdict("invalid", None, None, fault.message, fault.region) if fault else None


def measure(board: Board, route: Sequence[Any], best: Solution[Any]) -> Verdict:
    """The verdict on a route that keeps the rules."""
    puzzle = registry.puzzle(board.puzzle)
    length = puzzle.length(board, route)
    if length == NO_ROUTE:
        if not best.has_route:
            return Verdict("shortest", length, 0.0, "Right: there is no route.", stars=3)
        return Verdict("invalid", None, None, "There is a route. Keep looking.")
    if is_longer(length, best.length):
        return _longer(length, best, getattr(board, "unit", puzzle.unit))
    if not best.proven:
        raise UnavailableError(
            "The solver found nothing shorter than your route, but ran out of time to prove it."
        )
    return Verdict("shortest", length, 0.0, "That is the shortest route there is.", stars=3)


def _longer(length: float, best: Solution[Any], unit: str) -> Verdict:
    excess = length - best.length
    # Against a best length of zero there is no ratio, so any excess counts as double.
    gap = 100 * excess / best.length if best.length else 100.0
    amount = f"{gap:.1f}%" if gap >= 0.05 else "Less than 0.1%"
    if unit:
        # The difference of two sums holds noise from the last digits of the larger.
        exact = round(excess, 12 - len(str(int(length))))
        # A short decimal is given whole. One that runs on, as on the globe, is rounded.
        digits = 12 if float(f"{exact:.8g}") == exact else max(3, len(str(round(exact))))
        number = f"{float(f'{exact:.{digits}g}'):,.12g}"
        amount = f"{with_unit(number, unit)} ({amount.lower()})"
    rival = "the shortest" if best.proven else "the best that the solver found in time"
    stars = 1 if is_longer(gap, TWO_STAR_GAP_PERCENT) else 2
    return Verdict("longer", length, gap, f"{amount} longer than {rival}.", stars=stars)
