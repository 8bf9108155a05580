"""When a route first reached this server, so that being told to try again does not make it late."""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from hashlib import sha256

from cachetools import TTLCache

from crowflies.errors import UnavailableError
from crowflies.rooms.player_commands import Sending

REMEMBERED = 20_000
REMEMBERED_SECONDS = 3600


class Arrivals:
    """Kept in memory, since they are needed just when the database cannot be written."""

    def __init__(self) -> None:
        self._under_way: dict[Hashable, float] = {}
        # Only these outlive their request, so only these need a limit.
        self._told_to_retry: TTLCache[Hashable, float] = TTLCache(REMEMBERED, REMEMBERED_SECONDS)

    @contextmanager
    def first(self, sender: str, number: int, asked: Sending, now: float) -> Iterator[float]:
        """The time of the first try. It is kept past a try only if that is told to retry."""
        # With the route in the key, an early try holds no place for a route that is drawn later.
        key = sender, number, asked.request_id, sha256(asked.content()).digest()
        first_try = self._under_way.setdefault(key, self._told_to_retry.pop(key, now))
        try:
            yield first_try
        except UnavailableError:
            self._told_to_retry[key] = first_try
            raise
        finally:
            self._under_way.pop(key, None)
