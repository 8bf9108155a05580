"""One websocket, made safe to share: a client that stalls or floods harms only itself."""

import logging
import socket
import time
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, Self

import gevent
import msgspec
from gevent.lock import Semaphore
from gevent.queue import Full, Queue
from simple_websocket import ConnectionClosed, Server
from wsproto.utilities import LocalProtocolError

from crowflies.errors import InputError, RefusalError, TooManyError
from crowflies.web.bodies import parse
from crowflies.web.guards import OUR_FAULT, TOO_LARGE
from crowflies.web.settings import MAX_REQUEST_BYTES

log = logging.getLogger(__name__)

# A message a little past the limit is told why. One past this size ends the connection.
SERVER_OPTIONS = {"ping_interval": 25, "max_message_size": 2 * MAX_REQUEST_BYTES}
UPGRADED = "crowflies.upgraded"

MAX_UNSENT = 64
MAX_UNREAD = 1000
MAX_UNREAD_BYTES = 4 * MAX_REQUEST_BYTES
SEND_SECONDS = 30
RATE_MESSAGES = 200
RATE_SECONDS = 10

_GONE = (ConnectionClosed, OSError, LocalProtocolError)


def encode(message: Any) -> str:
    """A message as text. Encode a broadcast once, and send the text to everyone."""
    return message if isinstance(message, str) else msgspec.json.encode(message).decode()


class Connection:
    """Use it as a context manager. Leaving sends what is queued and closes the socket."""

    def __init__(self, ws: Server) -> None:
        ws.environ[UPGRADED] = True
        ws.sock = _WholeFrames(ws.sock)
        ws.input_buffer = _Unread(ws.input_buffer, self)
        self._ws = ws
        self._unsent: Queue[str | None] = Queue(MAX_UNSENT)
        self._writer = gevent.spawn(self._write)
        self._window_ends = 0.0
        self._window_count = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> bool:
        if isinstance(error, Exception) and not isinstance(error, ConnectionClosed):
            self.send_error(error)
        self.close()
        self._writer.join(SEND_SECONDS)
        self.drop()
        return isinstance(error, Exception)

    def messages(self, shape: Any, first_within: float | None = None) -> Iterator[Any]:
        """Each well-formed message, until the client leaves. The others are answered here."""
        timeout = first_within
        with suppress(ConnectionClosed):
            while (data := self._ws.receive(timeout)) is not None:
                try:
                    message = self._admit(data, shape)
                except RefusalError as refusal:
                    self.send_error(refusal)
                else:
                    timeout = None
                    yield message
                # A client with many messages waiting must not keep the others from their turn.
                if self._ws.input_buffer:
                    gevent.sleep(0.001)

    def send(self, message: Any) -> None:
        """Queue a message without ever waiting. A client that is too far behind is dropped."""
        self._queue(encode(message))

    def send_error(self, error: Exception, **fields: Any) -> None:
        if not isinstance(error, RefusalError):
            log.error("A websocket message failed.", exc_info=error)
        status, text = (
            (error.status, str(error)) if isinstance(error, RefusalError) else (500, OUR_FAULT)
        )
        self.send({"type": "error", "error": text, "status": status, **fields})

    def stream(self, message: Any) -> None:
        """Queue one of a long run of messages, at the client's pace. Raises once it has left."""
        while self._ws.connected and self._unsent.qsize() >= MAX_UNSENT // 4:
            gevent.sleep(0.005)
        if not self._ws.connected:
            raise ConnectionClosed
        self.send(message)

    def close(self) -> None:
        """Close the socket after the messages already queued."""
        self._queue(None)

    def drop(self) -> None:
        """Cut the connection now, which wakes its reader and its writer."""
        self._ws.connected = False
        self._ws.event.set()
        with suppress(OSError):
            self._ws.sock.shutdown(socket.SHUT_RDWR)

    def _admit(self, data: str | bytes, shape: Any) -> Any:
        now = time.monotonic()
        if now >= self._window_ends:
            self._window_ends, self._window_count = now + RATE_SECONDS, 0
        self._window_count += 1
        if self._window_count > RATE_MESSAGES:
            raise TooManyError(f"Slow down: at most {RATE_MESSAGES} messages in {RATE_SECONDS} s.")
        if len(data) > MAX_REQUEST_BYTES:
            raise InputError(TOO_LARGE)
        return parse(data, shape)

    def _queue(self, text: str | None) -> None:
        try:
            self._unsent.put_nowait(text)
        except Full:
            self.drop()

    def _write(self) -> None:
        try:
            while (text := self._unsent.get()) is not None:
                self._ws.send(text)
            self._ws.close()
            self._ws.event.set()
        except _GONE:
            self.drop()


class _WholeFrames:
    """simple-websocket sends pings from its reader with no lock, which could split a frame."""

    def __init__(self, sock: socket.socket) -> None:
        sock.settimeout(SEND_SECONDS)
        self._sock = sock
        self._lock = Semaphore()

    def sendall(self, data: bytes) -> None:
        with self._lock:
            self._sock.sendall(data)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._sock, name)


class _Unread(list[str | bytes]):
    """simple-websocket keeps every unread message. This list drops a client that piles them up."""

    def __init__(self, messages: list[str | bytes], connection: Connection) -> None:
        super().__init__(messages)
        self._connection = connection

    def append(self, message: str | bytes) -> None:
        if len(self) < MAX_UNREAD and sum(map(len, self)) < MAX_UNREAD_BYTES:
            super().append(message)
        else:
            self.clear()
            self._connection.drop()
