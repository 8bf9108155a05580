"""A server whose networks are further loopback addresses, so that no test opens a real one."""

import os
import socket

import pytest

from support.server import Client, Server

WIFI, HOTSPOT = "127.0.0.2", "127.0.0.3"

_MAIN = """
from gevent import monkey
monkey.patch_all()
import os, pathlib
from crowflies import cli
from crowflies.web import addresses
addresses.network_hosts = lambda: pathlib.Path(os.environ["HOSTS_FILE"]).read_text().split()
cli.main()
"""


class Laptop(Server):
    program = ("-c", _MAIN)

    def __init__(self, folder, *options):
        try:
            socket.create_server((WIFI, 0)).close()
        except OSError:
            pytest.skip("this system has only one loopback address")
        self._hosts = folder / "hosts"
        self.move_to(WIFI)
        super().__init__(folder, *options, env={**os.environ, "HOSTS_FILE": str(self._hosts)})

    def move_to(self, *hosts):
        written = self._hosts.with_suffix(".new")
        written.write_text(" ".join(hosts))
        written.replace(self._hosts)

    def seen_from(self, host):
        """The same server, for a phone that calls it at this address."""
        phone = Client()
        phone.url = f"http://{host}:{self.port}"
        return phone
