"""gevent's WSGI server, adjusted for holding many websockets."""

import logging
import socket
import sys
import time
from contextlib import suppress
from typing import Any

import gevent
from flask import Flask
from gevent import pywsgi

from crowflies.web.connection import CONNECTION

if sys.platform != "win32":
    import resource

log = logging.getLogger(__name__)

BACKLOG = 2048
IDLE_SECONDS = 75
DRAIN_SECONDS = 5
MOST_DEVICES_COUNTED = 10_000
# A websocket takes two descriptors. macOS refuses a limit above this one.
WANTED_DESCRIPTORS = 10_240


def listen(host: str, port: int) -> socket.socket:
    raise_descriptor_limit()
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    return socket.create_server((host, port), family=family, backlog=BACKLOG)


class Listeners:
    """The socket that the server started on, and those that were added since to let phones in.

    Each added one has an address of its own, so the first never has to close, even for a moment.
    """

    def __init__(self, app: Flask) -> None:
        self._app = app
        self._servers: list[HttpServer] = []
        # The addresses of the other devices that have connected.
        self.devices: set[str] = set()

    @property
    def added_hosts(self) -> list[str]:
        return [server.socket.getsockname()[0] for server in self._servers[1:]]

    def serve(self, listener: socket.socket) -> None:
        server = HttpServer(listener, self._app, self.devices)
        server.start()
        self._servers.append(server)

    def close_added(self) -> None:
        while len(self._servers) > 1:
            self._servers.pop().dismiss()
        self.devices.clear()

    def drain(self, seconds: float) -> None:
        gevent.joinall([gevent.spawn(server.drain, seconds) for server in self._servers])


class HttpServer(pywsgi.WSGIServer):
    def __init__(self, listener: Any, app: Flask, devices: set[str]) -> None:
        # Given no name, gevent asks reverse DNS for one, which can take half a minute.
        environ = {"SERVER_NAME": listener.getsockname()[0]}
        super().__init__(listener, app, handler_class=_Handler, error_log=log, environ=environ)
        self.devices = devices
        self.connected: set[_Handler] = set()
        # Those that are answering a request or holding a websocket. gevent keeps no such list.
        self.busy: set[_Handler] = set()

    def dismiss(self) -> None:
        """Stop listening, and end each connection once its work in hand is done."""
        self.close()
        _hang_up(self.connected - self.busy)
        gevent.spawn(self.drain, DRAIN_SECONDS).link(lambda _: _hang_up(self.connected))

    def drain(self, seconds: float) -> None:
        """Stop listening, and wait this long for every request and message in hand."""
        self.close()
        deadline = time.monotonic() + seconds
        while self.busy and time.monotonic() < deadline:
            for handler in self.busy:
                if handler.environ and (connection := handler.environ.get(CONNECTION)):
                    connection.finish()
            time.sleep(0.05)


def _hang_up(handlers: "set[_Handler]") -> None:
    for handler in handlers:
        with suppress(OSError):
            handler.socket.shutdown(socket.SHUT_RDWR)


def raise_descriptor_limit() -> None:
    if sys.platform != "win32":
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = WANTED_DESCRIPTORS
        if hard != resource.RLIM_INFINITY:
            wanted = min(wanted, hard)
        if 0 <= soft < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


class _Handler(pywsgi.WSGIHandler):
    server: HttpServer

    def handle(self) -> None:
        self.server.connected.add(self)
        try:
            with suppress(OSError):
                self.socket.settimeout(IDLE_SECONDS)
                self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                self._count_device()
                super().handle()
        finally:
            self.server.connected.remove(self)

    def _count_device(self) -> None:
        # A computer that calls itself does so from the address that it calls.
        caller, called = self.client_address[0], self.socket.getsockname()[0]
        if caller != called and len(self.server.devices) < MOST_DEVICES_COUNTED:
            self.server.devices.add(caller)

    def read_request(self, raw_requestline: str) -> Any:
        try:
            return super().read_request(raw_requestline)
        except Exception:
            # gevent would log the client's own bytes, or a traceback. False has it answer 400.
            return False

    def handle_one_response(self) -> None:
        self.server.busy.add(self)
        try:
            super().handle_one_response()
        finally:
            self.server.busy.remove(self)
            self.close_connection |= self.server.closed
            # The Connection and the environment hold each other, and would outlive the socket.
            if self.environ:
                self.environ.pop(CONNECTION, None)

    def get_environ(self) -> dict[str, Any]:
        environ = super().get_environ()
        # Compression would cost 120 KB of memory a client.
        environ.pop("HTTP_SEC_WEBSOCKET_EXTENSIONS", None)
        if self.command != "GET":
            # Some proxies mark every request as an upgrade. gevent would then read its body twice.
            environ |= {"wsgi.input": self.wsgi_input, "wsgi.input_terminated": True}
        return environ

    def process_result(self) -> None:
        if self.environ and CONNECTION in self.environ:
            # An HTTP reply, or an open connection, after the close frame confuses browsers.
            self.close_connection = True
            return
        try:
            super().process_result()
        except TimeoutError:
            self.close_connection = True

    def log_request(self) -> None:
        # Paths hold room codes and whole boards, so requests are not logged one by one.
        pass
