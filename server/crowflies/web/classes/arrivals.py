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
        self._unanswered: TTLCache[Hashable, float] = TTLCache(REMEMBERED, REMEMBERED_SECONDS)

    @contextmanager
    def first(self, sender: str, number: int, asked: Sending, now: float) -> Iterator[float]:
        """The time of the first try. It is forgotten once a try has had a final answer."""
        # With the route in the key, an early try holds no place for a route that is drawn later.
        key = sender, number, asked.request_id, sha256(asked.content()).digest()
        will_retry = False
        try:
            yield self._unanswered.setdefault(key, now)
        except UnavailableError:
            will_retry = True
            raise
        finally:
            if not will_retry:
                self._unanswered.pop(key, None)
