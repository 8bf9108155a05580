"""Bounds on what one websocket may leave unsent and unread. simple-websocket has neither."""

import logging
import socket
import time
from contextlib import suppress
from typing import Any, SupportsIndex

import gevent

from crowflies.web.settings import MAX_REQUEST_BYTES

log = logging.getLogger(__name__)

MAX_UNSENT_BYTES = 2 * MAX_REQUEST_BYTES
MAX_UNREAD = 1000
MAX_UNREAD_BYTES = 4 * MAX_REQUEST_BYTES
SEND_SECONDS = 30


class BufferedSocket:
    """Stands in for a websocket's socket, and never makes a sender wait.

    What the network does not take at once is sent later, in order. So one stalled client holds up
    no broadcast, and a ping from simple-websocket's reader cannot land inside another frame.
    """

    def __init__(self, sock: Any) -> None:
        self._sock = sock
        self._unsent = bytearray()
        self._sender: gevent.Greenlet[[], None] | None = None
        self._is_cut = False

    def recv(self, size: int) -> bytes:
        return b"" if self._is_cut else self._sock.recv(size)

    def sendall(self, data: bytes) -> None:
        if len(self._unsent) > MAX_UNSENT_BYTES:
            self.cut("stopped reading")
        if not self._unsent:
            with suppress(BlockingIOError):
                data = data[self._sock.send(data, timeout=0) :]
            if data:
                self._sender = gevent.spawn(self._send_the_rest)
        self._unsent += data

    def flush(self) -> None:
        """Wait until the network has taken everything, or the wire has been cut."""
        if self._sender:
            self._sender.join()

    def cut(self, offence: str | None = None) -> None:
        """simple-websocket's reader then sees the end, and wakes whoever waits for a message."""
        if offence and not self._is_cut:
            log.info("Dropped a websocket that %s.", offence)
        self._is_cut = True
        self._unsent.clear()
        with suppress(OSError):
            self._sock.shutdown(socket.SHUT_RDWR)

    def close(self) -> None:
        self._sock.close()

    def _send_the_rest(self) -> None:
        try:
            while self._unsent:
                sent = self._sock.send(self._unsent[:65536], timeout=SEND_SECONDS)
                del self._unsent[:sent]
        except TimeoutError:
            self.cut("stopped reading")
        except OSError:
            self.cut()


class Inbox(list[str | bytes | None]):
    """Stands in for simple-websocket's list of unread messages. None marks the end."""

    def __init__(self, messages: list[str | bytes], wire: BufferedSocket) -> None:
        super().__init__(messages)
        self._socket = wire
        self._has_ended = False
        self._arrivals = [time.time()] * len(messages)
        # When the message that was last taken came in, however long it then waited.
        self.arrived_at = 0.0

    def append(self, message: str | bytes | None) -> None:
        if self._has_ended:
            return
        if len(self) >= MAX_UNREAD or sum(map(len, filter(None, self))) >= MAX_UNREAD_BYTES:
            self._socket.cut("flooded the server")
            self.clear()
            self._arrivals.clear()
            message = None
        self._has_ended = message is None
        self._arrivals.append(time.time())
        super().append(message)

    def pop(self, index: SupportsIndex = -1) -> str | bytes | None:
        message = super().pop(index)
        self.arrived_at = self._arrivals.pop(index)
        return message
