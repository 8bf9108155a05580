"""Slowing down floods and guessing, without shutting out a class that shares one address."""

import time
from collections.abc import Callable, Hashable
from typing import TypeVar

from cachetools import TTLCache

from crowflies.errors import NotFoundError, TooManyError, UnauthorizedError

T = TypeVar("T")

REMEMBERED = 20_000
FREE_GUESSES = 50
GUESSES_A_SECOND = 10
LONGEST_WAIT_SECONDS = 3

WRONG = (NotFoundError, UnauthorizedError)
_TOO_MANY_GUESSES = "There have been too many wrong tries from this network. Wait, and try again."


class Allowance:
    """A token bucket for each key, kept as the time when it will be full again."""

    def __init__(self, burst: int, per_second: float) -> None:
        self._interval = 1 / per_second
        self._slack = (burst - 1) * self._interval
        # Even an overdrawn bucket is full again by then, and a full one needs no entry.
        self._full_at: TTLCache[Hashable, float] = TTLCache(REMEMBERED, 2 * burst / per_second)

    def wait(self, key: Hashable) -> float:
        """How many seconds until this key may act."""
        return max(0, self._full_at.get(key, 0) - time.monotonic() - self._slack)

    def spend(self, key: Hashable) -> None:
        start = max(self._full_at.get(key, 0), time.monotonic())
        self._full_at[key] = start + self._interval

    def take(self, key: Hashable, cost: float = 1) -> None:
        now = time.monotonic()
        start = max(self._full_at.get(key, 0), now)
        if start - now > self._slack:
            raise TooManyError("You are going too fast. Wait a moment, and try again.")
        self._full_at[key] = start + cost * self._interval


class Guesses:
    """Past its free guesses, an address's tries take turns, the right ones with the wrong.

    So a guesser learns nothing any faster, and a student who is right only waits a moment. What an
    address is remembered to know is no longer a guess, and never waits.
    """

    def __init__(self) -> None:
        self._allowance = Allowance(FREE_GUESSES, GUESSES_A_SECOND)
        self._known: TTLCache[Hashable, bool] = TTLCache(REMEMBERED, 6 * 3600)

    def attempt(self, who: Hashable, check: Callable[[], T], what: Hashable = None) -> T:
        try:
            found = check()
        except WRONG:
            self._miss(who, None)
            raise
        if (who, what) not in self._known:
            time.sleep(self._turn(who))
        return found

    def remember(self, who: Hashable, what: Hashable) -> None:
        self._known[who, what] = True

    def miss_once(self, who: Hashable, what: Hashable) -> None:
        """A whole class asking after one deleted room is a single wrong guess."""
        if (who, what) not in self._known:
            self._miss(who, what)

    def _miss(self, who: Hashable, what: Hashable) -> None:
        wait = self._turn(who)
        self._allowance.spend(who)
        if wait:
            time.sleep(wait)
        if what is not None:
            self.remember(who, what)
        if wait:
            raise TooManyError(_TOO_MANY_GUESSES)

    def _turn(self, who: Hashable) -> float:
        wait = self._allowance.wait(who)
        if wait > LONGEST_WAIT_SECONDS:
            raise TooManyError(_TOO_MANY_GUESSES)
        return wait
