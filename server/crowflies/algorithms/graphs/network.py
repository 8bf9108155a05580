"""Towns and roads, in the form that the searches walk."""

from collections.abc import Hashable, Iterable, Sequence
from decimal import Decimal
from itertools import pairwise
from typing import TypeAlias, TypeVar

from crowflies.errors import InputError

Town = TypeVar("Town", bound=Hashable)

# network[a][b] is the cost of the road from a to b. Every town is a key.
Network: TypeAlias = dict[Town, dict[Town, float]]

# No sum of costs can overflow.
MAX_COST = 1e100


def network_of(
    roads: Iterable[tuple[Town, Town, float]], *, directed: bool = False, towns: Iterable[Town] = ()
) -> Network[Town]:
    """Of several roads between the same towns only the cheapest matters, so only it is kept."""
    network: Network[Town] = {town: {} for town in towns}
    for number, road in enumerate(roads, start=1):
        try:
            a, b, cost = road
            from_a, from_b = network.setdefault(a, {}), network.setdefault(b, {})
            is_finite = abs(cost) < float("inf") and abs(float(cost)) <= MAX_COST
        except (TypeError, ValueError, ArithmeticError):
            raise InputError(f"Road {number} is not two towns and a numeric cost.") from None
        if not is_finite:
            raise InputError(f"Road {number} must cost a number within ±{MAX_COST:g}.")
        cost = tidy(cost)
        from_a[b] = min(cost, from_a.get(b, cost))
        if not directed:
            from_b[a] = from_a[b]
    return network


def require_towns(network: Network[Town], *towns: Town) -> None:
    for town in towns:
        if town not in network:
            raise InputError(f"No road names a town called {town!r}.")


def cost_of(network: Network[Town], route: Sequence[Town]) -> float:
    """A route's cost, added in decimals as a person would, so that 0.1 and 0.2 make 0.3."""
    return tidy(float(sum(Decimal(repr(network[a][b])) for a, b in pairwise(route))))


def tidy(number: float) -> float:
    """A plain Python number, which prints as 7 and not as 7.0 where it is whole."""
    number = float(number)
    return int(number) if number.is_integer() and abs(number) < 2**53 else number
