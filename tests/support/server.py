"""A real `crowflies serve` process on loopback, which a test can kill and start again."""

import re
import subprocess
import sys
import time

import requests
from websockets.sync.client import connect

KEY = "a-key-for-tests"


class Server:
    def __init__(self, folder, *options, database=None, env=None):
        self.database = database or f"sqlite:///{folder / 'rooms.sqlite3'}"
        self.options = options
        self.env = env
        self.key = KEY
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
        command = [sys.executable, "-m", "crowflies", "serve", "--port", str(self.port)]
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

    def request(self, method, path, token=None, headers=(), **details):
        headers = dict(headers, **({"Authorization": f"Bearer {token}"} if token else {}))
        return requests.request(method, self.url + path, headers=headers, timeout=90, **details)

    def get(self, path, token=None, **details):
        return self.request("GET", path, token, **details)

    def post(self, path, json=None, token=None, **details):
        return self.request("POST", path, token, json=json, **details)

    def socket(self, path, **details):
        return connect(f"ws://127.0.0.1:{self.port}{path}", proxy=None, max_size=None, **details)
