"""gevent's WSGI server, adjusted for holding many websockets."""

import logging
import socket
import sys
from contextlib import suppress
from typing import Any

from flask import Flask
from gevent import pywsgi

from crowflies.web.sockets import UPGRADED

log = logging.getLogger(__name__)

BACKLOG = 2048
IDLE_SECONDS = 75
# A websocket takes two descriptors. macOS refuses a limit above this one.
WANTED_DESCRIPTORS = 10_240


def listen(host: str, port: int) -> socket.socket:
    raise_descriptor_limit()
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    return socket.create_server((host, port), family=family, backlog=BACKLOG)


def make_server(listener: Any, app: Flask) -> pywsgi.WSGIServer:
    return pywsgi.WSGIServer(listener, app, handler_class=_Handler, error_log=log)


def raise_descriptor_limit() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = WANTED_DESCRIPTORS
        if hard != resource.RLIM_INFINITY:
            wanted = min(wanted, hard)
        if 0 <= soft < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


class _Handler(pywsgi.WSGIHandler):
    def handle(self) -> None:
        with suppress(OSError):
            self.socket.settimeout(IDLE_SECONDS)
            self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            super().handle()

    def get_environ(self) -> dict[str, Any]:
        environ = super().get_environ()
        # Compression would cost 120 KB of memory a client.
        environ.pop("HTTP_SEC_WEBSOCKET_EXTENSIONS", None)
        return environ

    def process_result(self) -> None:
        if self.environ and self.environ.get(UPGRADED):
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
