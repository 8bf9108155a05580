"""One websocket, made safe to share: a client that stalls or floods harms only itself."""

import logging
import time
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, Self

import gevent
import msgspec
from simple_websocket import ConnectionClosed, Server
from wsproto.utilities import LocalProtocolError

from crowflies.errors import InputError, RefusalError, TooManyError
from crowflies.web.bodies import TOO_LARGE, parse
from crowflies.web.security import OUR_FAULT
from crowflies.web.settings import MAX_REQUEST_BYTES
from crowflies.web.socket_buffers import BufferedSocket, Inbox

log = logging.getLogger(__name__)

# A message a little past the limit is told why. One past this size ends the connection.
SERVER_OPTIONS = {"ping_interval": 25, "max_message_size": 2 * MAX_REQUEST_BYTES}
# The key in the WSGI environment of the request's Connection, once it has one.
CONNECTION = "crowflies.connection"

RATE_MESSAGES = 200
RATE_SECONDS = 10

_GONE = (ConnectionClosed, OSError, LocalProtocolError)


class Connection:
    """Use it as a context manager. Leaving sends what is unsent and closes the socket."""

    def __init__(self, ws: Server) -> None:
        ws.environ[CONNECTION] = self
        self._ws = ws
        self._socket = ws.sock = BufferedSocket(ws.sock)
        self._inbox = ws.input_buffer = Inbox(ws.input_buffer, self._socket)
        self._window_ends = 0.0
        self._window_count = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> bool:
        if isinstance(error, Exception) and not isinstance(error, ConnectionClosed):
            self.send_error(error)
        self._socket.flush()
        with suppress(*_GONE):
            self._ws.close()
        self._socket.cut()
        return isinstance(error, Exception)

    @property
    def arrived_at(self) -> float:
        """When the latest of `messages` reached the server."""
        return self._inbox.arrived_at

    def messages(self, shape: Any, first_within: float | None = None) -> Iterator[Any]:
        """Each well-formed message, until the client leaves. The others are answered here."""
        deadline = None if first_within is None else time.monotonic() + first_within
        with suppress(ConnectionClosed):
            while (
                data := self._ws.receive(deadline and max(0, deadline - time.monotonic()))
            ) is not None:
                try:
                    message = self._admit(data, shape)
                except RefusalError as refusal:
                    self.send_error(refusal)
                else:
                    deadline = None
                    yield message
                # A client with many messages waiting must not keep the others from their turn.
                if self._ws.input_buffer:
                    gevent.sleep(0.001)

    def send(self, message: Any) -> None:
        """It never waits. A client that is too far behind is dropped."""
        try:
            self._ws.send(msgspec.json.encode(message).decode())
        except _GONE:
            self._socket.cut()

    def send_error(self, error: Exception, **fields: Any) -> None:
        if not isinstance(error, RefusalError):
            log.error("A websocket message failed.", exc_info=error)
        status, text = (
            (error.status, str(error)) if isinstance(error, RefusalError) else (500, OUR_FAULT)
        )
        self.send({"type": "error", "error": text, "status": status, **fields})

    def stream(self, message: Any) -> None:
        """Send one of a long run of messages, at the client's pace. Raises once it has left."""
        self._socket.flush()
        gevent.sleep()
        if not self._ws.connected:
            raise ConnectionClosed
        self.send(message)

    def finish(self) -> None:
        """Have `messages` end after those that have already arrived."""
        self._ws.input_buffer.append(None)
        self._ws.event.set()

    def _admit(self, data: str | bytes, shape: Any) -> Any:
        now = time.monotonic()
        if now >= self._window_ends:
            self._window_ends, self._window_count = now + RATE_SECONDS, 0
        self._window_count += 1
        if self._window_count > RATE_MESSAGES:
            raise TooManyError(f"Slow down: at most {RATE_MESSAGES} messages in {RATE_SECONDS} s.")
        data = data.encode() if isinstance(data, str) else data
        if len(data) > MAX_REQUEST_BYTES:
            raise InputError(TOO_LARGE)
        return parse(data, shape)
