"""Hundreds of students on real websockets, all driven from one event loop."""

import asyncio
import itertools
import json
import secrets
from concurrent.futures import ThreadPoolExecutor

from websockets.asyncio.client import connect

from crowflies.web.server import raise_descriptor_limit

PATIENCE = 90


def run_apart(coroutine):
    """In a thread of its own, since Playwright may be holding the main thread's event loop."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()


def join_many(host, count):
    with ThreadPoolExecutor(16) as pool:
        return list(pool.map(host.join, (f"Student {number}" for number in range(count))))


class Phone:
    def __init__(self, token):
        self.token, self.socket, self.state = token, None, {}

    async def connect(self, server, code):
        options = {
            "proxy": None,
            "open_timeout": PATIENCE,
            "ping_interval": None,
            "max_queue": None,
        }
        url = server.socket_url(f"/ws/rooms/{code}")
        self.socket = await connect(url, ssl=server.tls, **options)
        self.state = {}
        # As static/js/net/room-socket.js says it.
        await self.send("hello", token=self.token, brief=True)
        await self.next("state")

    async def send(self, type, **fields):
        await self.socket.send(json.dumps({"type": type, **fields}))

    async def receive(self):
        message = json.loads(await self.socket.recv())
        assert message["type"] != "error", message
        self.state.update(message)
        return message

    async def next(self, type):
        while (message := await self.receive())["type"] != type:
            pass
        return message

    async def until(self, holds):
        while not holds(self.state):
            await self.receive()

    async def submit(self, round, work, kind="route"):
        await self.send("submit", round=round, request_id=secrets.token_hex(8), **{kind: work})
        await self.next("stored")


class Crowd:
    """Each method has every phone act at once, and returns when the last has finished."""

    def __init__(self, tokens):
        raise_descriptor_limit()
        self.phones = [Phone(token) for token in tokens]

    async def connect(self, code, *servers):
        """The phones are dealt out among the servers."""
        pairs = zip(self.phones, itertools.cycle(servers))
        await _all(phone.connect(server, code) for phone, server in pairs)

    async def next(self, type):
        return await _all(phone.next(type) for phone in self.phones)

    async def until(self, holds):
        await _all(phone.until(holds) for phone in self.phones)

    async def submit(self, round, routes, kind="route"):
        pairs = zip(self.phones, routes, strict=True)
        await _all(phone.submit(round, route, kind) for phone, route in pairs)

    async def close(self):
        await _all(phone.socket.close() for phone in self.phones)

    def vanish(self):
        """As when the Wi-Fi fails: with no goodbye."""
        for phone in self.phones:
            phone.socket.transport.abort()


async def _all(work):
    return await asyncio.wait_for(asyncio.gather(*work), PATIENCE)
