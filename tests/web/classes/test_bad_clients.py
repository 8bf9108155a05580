"""Whatever one client does, the class plays on and what was acknowledged stays."""

import asyncio
import json
from contextlib import suppress

import psutil
import pytest
from websockets.exceptions import ConnectionClosed

from support.rooms.classes import LONGER, SHORTEST, Host, eventually
from support.rooms.crowd import Crowd, join_many, run_apart
from support.server import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("clients")) as running:
        yield running
    assert "Traceback" not in running.log


@pytest.fixture
def host(server):
    host = Host.of_new_room(server)
    host.open()
    return host


@pytest.fixture
def eve(host):
    """She has a route stored, and Ada, who is connected all along, sends hers afterwards."""
    eve = host.join("Eve")
    eve.submit(LONGER)
    with host.join("Ada").screen() as screen:
        yield eve
        screen.send("submit", round=1, route=SHORTEST, request_id="a")
        screen.next("stored")
    assert host.routes() == {"Eve": LONGER, "Ada": SHORTEST}


def test_a_client_that_stops_reading_is_dropped_and_one_that_reads_gets_everything(host, eve):
    link = host.state()["board"]["id"]
    boards = f"[[boards]]\nlink = \"{link}\"\nnotes = '{'x' * 10_000}'\n" * 90
    with host.screen(max_queue=1, close_timeout=0), host.screen() as reading:
        for title in map(str, range(60)):
            host.do("PUT", "/lesson", data=f'title = "{title}"\n{boards}')
            while (reading.state["lesson"] or {}).get("title") != title:
                reading.receive()
            if "stopped reading" in host.server.log:
                break
        assert host.server.log.count("stopped reading") == 1


def test_a_client_that_floods_is_dropped(eve):
    with eve.screen(max_queue=None) as screen, pytest.raises(ConnectionClosed):
        for _ in range(200_000):
            screen.send("ping")
    assert "flooded" in eve.server.log


def test_an_oversized_message_is_refused_and_a_huge_one_ends_the_socket(eve):
    with eve.screen() as screen:
        screen.socket.send(
            json.dumps({"type": "ping", "padding": "é" * 500_000}, ensure_ascii=False)
        )
        assert "at most 1 MB" in screen.next("error")["error"]
        with suppress(ConnectionClosed):
            screen.send("ping", padding="x" * 2_000_000)
        with pytest.raises(ConnectionClosed):
            screen.receive()


@pytest.mark.parametrize("depth", [500, 100_000])
@pytest.mark.parametrize("field", ["route", "unknown"])
def test_a_deeply_nested_message_is_refused(eve, field, depth):
    nested = "[" * depth + "]" * depth
    with eve.screen() as screen:
        screen.socket.send(f'{{"type": "submit", "round": 1, "{field}": {nested}}}')
        assert screen.next("error")["status"] == 400
        screen.flush()


def test_a_thousand_reconnect_at_once_after_a_kill_and_leave_nothing_behind(server, host):
    crowd = Crowd(student.token for student in join_many(host, 1000))
    routes = [[number] for number in range(1000)]

    async def lecture():
        await crowd.connect(host.code, server)
        await crowd.submit(1, routes)
        server.kill()
        crowd.vanish()
        process = psutil.Process(server.start().process.pid)
        await crowd.connect(host.code, server)
        assert [phone.state["mine"]["route"] for phone in crowd.phones] == routes
        await asyncio.gather(crowd.next("reveal"), asyncio.to_thread(host.reveal))
        crowd.vanish()
        return process

    process = run_apart(lecture())
    eventually(lambda: len(process.net_connections()) == 1)
