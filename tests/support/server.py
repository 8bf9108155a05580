"""A real `crowflies serve` process on loopback, which a test can kill and start again."""

import re
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager

import requests
from websockets.sync.client import connect

from support.programs import not_quick

KEY = "a-key-for-tests"


class Client:
    """Requests and websockets to whatever has a `url`."""

    key = KEY
    certificate = tls = None

    def request(self, method, path, token=None, headers=(), **details):
        headers = dict(headers, **({"Authorization": f"Bearer {token}"} if token else {}))
        details |= {"headers": headers, "timeout": 90, "verify": self.certificate}
        return self.send(method, self.url + path, **details)

    def send(self, method, url, **details):
        return requests.request(method, url, **details)

    def get(self, path, token=None, **details):
        return self.request("GET", path, token, **details)

    def post(self, path, json=None, token=None, **details):
        return self.request("POST", path, token, json=json, **details)

    def socket_url(self, path):
        return self.url.replace("http", "ws", 1) + path

    def socket(self, path, **details):
        return connect(self.socket_url(path), ssl=self.tls, proxy=None, max_size=None, **details)


class Server(Client):
    program = ("-m", "crowflies")

    def __init__(self, folder, *options, database=None, env=None):
        self.database = database or f"sqlite:///{folder / 'rooms.sqlite3'}"
        self.options = options
        self.env = env
        self.port = 0
        self.log_file = folder / f"server-{id(self)}.log"
        self.process = None

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.stop()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def log(self):
        return self.log_file.read_text(encoding="utf-8")

    def launch(self):
        """Start the process without waiting. After the first time, it keeps its port."""
        not_quick("a server process")
        command = [sys.executable, *self.program, "serve", "--port", str(self.port)]
        command += ["--database", self.database, "--instructor-key", self.key, *self.options]
        with self.log_file.open("ab") as log:
            self._log_start = log.tell()
            self.process = subprocess.Popen(command, stdout=log, stderr=log, env=self.env)

    def wait_until_ready(self):
        deadline = time.monotonic() + 90
        while time.monotonic() < deadline and self.process.poll() is None:
            printed = self.log_file.read_bytes()[self._log_start :]
            if address := re.search(rb"is at http://127.0.0.1:(\d+)/", printed):
                self.port = int(address[1])
                return self
            time.sleep(0.02)
        self.kill()
        raise RuntimeError(f"The server did not start:\n{self.log}")

    def start(self):
        self.launch()
        return self.wait_until_ready()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def stop(self):
        self.process.terminate()
        try:
            return self.process.wait(30)
        finally:
            self.kill()


@contextmanager
def together(*servers):
    """Start them all at the same moment."""
    with ExitStack() as stack:
        for server in servers:
            server.launch()
            stack.callback(server.stop)
        yield [server.wait_until_ready() for server in servers]
