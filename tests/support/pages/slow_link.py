"""A relay on loopback that makes every byte to and from a server late, websockets included."""

import math
import queue
import socket
import socketserver
import threading
import time
from contextlib import contextmanager, suppress


class SlowLink(socketserver.ThreadingTCPServer):
    """`delay` is in seconds each way. `rate` is in bytes a second, for all connections together.

    Both may be changed at any time. `received` counts the bytes that the server has sent.
    """

    daemon_threads = True
    request_queue_size = 64

    def __init__(self, server):
        super().__init__(("127.0.0.1", 0), _Connection)
        self.far_port, self.delay = server.port, 0
        self.url = f"http://127.0.0.1:{self.server_address[1]}"
        self.rate, self.received = math.inf, 0
        self._free_at, self._lock = 0, threading.Lock()

    def arrival(self, size, is_from_server):
        sent = time.monotonic()
        if is_from_server:
            with self._lock:
                self.received += size
                sent = self._free_at = max(sent, self._free_at) + size / self.rate
        return sent + self.delay


@contextmanager
def slow_link(server):
    with SlowLink(server) as link:
        threading.Thread(target=link.serve_forever, daemon=True).start()
        try:
            yield link
        finally:
            link.shutdown()


class _Connection(socketserver.BaseRequestHandler):
    def handle(self):
        with socket.create_connection(("127.0.0.1", self.server.far_port)) as far:
            back = _start(self._carry, far, self.request)
            self._carry(self.request, far)
            back.join()

    def _carry(self, source, target):
        """Reading goes on while earlier bytes wait, so that delays do not add up."""
        on_the_way = queue.SimpleQueue()
        writer = _start(_deliver, on_the_way, target)
        with suppress(OSError):
            while data := source.recv(65536):
                on_the_way.put((self.server.arrival(len(data), target is self.request), data))
        on_the_way.put(None)
        writer.join()


def _deliver(on_the_way, target):
    with suppress(OSError):
        target.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        for due, data in iter(on_the_way.get, None):
            time.sleep(max(0, due - time.monotonic()))
            target.sendall(data)
        target.shutdown(socket.SHUT_WR)


def _start(work, *arguments):
    thread = threading.Thread(target=work, args=arguments, daemon=True)
    thread.start()
    return thread
