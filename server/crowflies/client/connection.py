"""Asking a room over HTTP until it answers. Every request that a seat makes is safe to repeat."""

import random
import time
from collections.abc import Mapping
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError, URLError
from urllib.parse import urlsplit
from urllib.request import HTTPRedirectHandler, Request, build_opener

import msgspec

from crowflies import errors
from crowflies.errors import RefusalError, TooManyError, UnavailableError

# Between tries, in seconds. Each is stretched by chance, so that a class does not return at once.
PAUSES: tuple[float, ...] = (0.25, 0.5, 1, 2, 4, 8, 8, 8)
TIMEOUT_SECONDS = 20

# Not the shared generator, which a student's solver may have seeded.
_CHANCE = random.Random()
_REFUSALS = {
    kind.status: kind
    for kind in (
        errors.InputError,
        errors.UnauthorizedError,
        errors.ForbiddenError,
        errors.NotFoundError,
        errors.ConflictError,
        TooManyError,
    )
}
_SEAT_GONE = (
    "The room does not know the seat that this computer saved: it may have been moved. In the "
    "browser that has it, choose “Add a device”, and pass the code that it shows as `seat_code`. "
    "To start afresh, join under another name."
)


class _StaysPut(HTTPRedirectHandler):
    """A redirect would take the token to another address, and drop a POST's body."""

    def redirect_request(self, *_: Any, **__: Any) -> None:
        return None


class Connection:
    def __init__(self, room: str) -> None:
        self.token: str | None = None
        self._room, self._server = room, urlsplit(room).netloc
        self._has_reached_it = False

    def ask(self, path: str, body: Any = None, advice: Mapping[int, str] = {}) -> dict[str, Any]:
        """A GET, or with a body a POST. `advice` adds what to do to a refusal, by its status."""
        pauses = iter(PAUSES)
        while True:
            try:
                return self._answer(*self._exchange(path, body), advice)
            except (TooManyError, UnavailableError):
                # An address that has never answered is more likely wrong than busy.
                if not self._has_reached_it or (pause := next(pauses, None)) is None:
                    raise
            time.sleep(pause * _CHANCE.uniform(1, 1.5))

    def _exchange(self, path: str, body: Any) -> tuple[int, bytes]:
        headers = {"User-Agent": "Crowflies", "Content-Type": "application/json"}
        if self.token:
            headers["Authorization"] = f"Bearer {self.token}"
        data = None if body is None else msgspec.json.encode(body)
        request = Request(self._room + path, data, headers)
        try:
            try:
                reply = build_opener(_StaysPut).open(request, timeout=TIMEOUT_SECONDS)
            except HTTPError as refusal:
                reply = refusal
            self._has_reached_it = True
            with reply:
                return reply.status, reply.read()
        except URLError as error:
            raise UnavailableError(
                f"{self._server} cannot be reached: {error.reason}. "
                "Check the join link and your network, and try again."
            ) from None
        except (OSError, HTTPException):
            self._has_reached_it = True
            raise UnavailableError(
                f"The reply from {self._server} was lost. Check your network, and try again."
            ) from None

    def _answer(self, status: int, content: bytes, advice: Mapping[int, str]) -> dict[str, Any]:
        try:
            fields = msgspec.json.decode(content, type=dict[str, Any])
        except (msgspec.DecodeError, UnicodeDecodeError):
            fields = {}
        else:
            if status == 200:
                return fields
        if status == 429 or status >= 500:
            kind = TooManyError if status == 429 else UnavailableError
            raise kind(fields.get("error", f"{self._server} is busy or down. Try again soon."))
        if "error" not in fields:
            raise RefusalError(
                f"{self._server} did not answer as Crowflies does (status {status}). Open the "
                "join link in your browser, and copy it again from the address bar."
            )
        message = _SEAT_GONE if status == 401 else f"{fields['error']} {advice.get(status, '')}"
        raise _REFUSALS.get(status, RefusalError)(message.strip())
