import itertools
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress

import pytest
import sqlalchemy as sa
from websockets.exceptions import ConnectionClosed

from crowflies.rooms.storage.database import connect
from support.classes import LONGER, SHORTEST, Host, eventually
from support.postgresql import PostgreSQL
from support.server import Server


@pytest.fixture
def server(new_database, tmp_path):
    with Server(tmp_path, database=new_database()) as running:
        yield running


@pytest.fixture
def two_servers(tmp_path):
    """Started together on an empty database, so that both try to migrate it."""
    with PostgreSQL() as postgresql, ExitStack() as stack:
        database = postgresql.new_database()
        servers = [Server(tmp_path, database=database) for _ in range(2)]
        for server in servers:
            server.launch()
            stack.callback(server.stop)
        yield postgresql, *(server.wait_until_ready() for server in servers)


def test_every_acknowledged_route_and_the_timer_survive_kill_9(server):
    host = Host.of_new_room(server)
    students = [host.join(f"Student {number}") for number in range(12)]
    host.open(timer=600)
    deadline = host.state()["play"]["deadline"]
    acknowledged = {}

    def keep_sending(student):
        with suppress(ConnectionClosed), student.screen() as screen:
            for number in itertools.count():
                screen.send("submit", round=1, route=[number], request_id=str(number))
                acknowledged[student] = number, screen.next("stored")
                time.sleep(0.06)

    with ThreadPoolExecutor(len(students)) as pool:
        sending = [pool.submit(keep_sending, student) for student in students]
        try:
            eventually(lambda: len(acknowledged) == len(students))
        finally:
            server.kill()
    assert [future.exception() for future in sending] == [None] * len(students)
    server.start()

    for student, (number, answer) in acknowledged.items():
        assert {"type": "stored", **student.submit(SHORTEST, request_id=str(number))} == answer
        assert student.state()["mine"]["route"] in ([number], [number + 1])
    assert host.state()["play"]["deadline"] == deadline
    students[0].submit(SHORTEST)
    assert host.reveal()["optimum"]["found_by"] == 1


def test_a_locked_database_says_not_stored_and_the_retry_is_stored(server):
    host = Host.of_new_room(server)
    ada = host.join("Ada")
    host.open()
    other_program = connect(server.database)
    with ada.screen() as screen:
        with other_program.transaction() as connection:
            connection.execute(sa.text("UPDATE rooms SET version = version"))
            screen.send("submit", round=1, route=SHORTEST, request_id="a")
            error = screen.next("error")
            assert (error["status"], error["retry"], error["request_id"]) == (503, True, "a")
            assert host.routes() == {}
        screen.send("submit", round=1, route=SHORTEST, request_id="a")
        screen.next("stored")
    other_program.engine.dispose()
    assert host.routes() == {"Ada": SHORTEST}


def test_stopping_closes_the_sockets_cleanly(server):
    with Host.of_new_room(server).join("Ada").screen() as screen:
        assert server.stop() == 0
        with pytest.raises(ConnectionClosed) as closed:
            screen.receive()
    assert closed.value.rcvd.code == 1000
    assert "Traceback" not in server.log


def test_two_servers_serve_one_room_and_either_may_die(two_servers):
    _, first, second = two_servers
    host = Host.of_new_room(first)
    ada, bob = host.join("Ada"), host.via(second).join("Bob")
    with ada.via(second).screen() as screen:
        host.open()
        screen.next("round")
        answer = bob.via(first).submit(LONGER, request_id="a")
        assert bob.submit(SHORTEST, request_id="a") == answer
        first.kill()
        screen.send("submit", round=1, route=SHORTEST, request_id="b")
        screen.next("stored")
    assert host.via(second).routes() == {"Ada": SHORTEST, "Bob": LONGER}


def test_servers_carry_on_after_postgresql_crashes(two_servers):
    postgresql, first, second = two_servers
    host = Host.of_new_room(first)
    ada = host.join("Ada").via(second)
    host.open()
    ada.submit(LONGER)
    with ada.screen() as screen:
        postgresql.stop()
        assert second.get("/healthz").status_code == 503
        refused = ada.send(SHORTEST, request_id="a")
        assert (refused.status_code, refused.json()["request_id"]) == (503, "a")
        postgresql.start()
        assert host.routes() == {"Ada": LONGER}
        ada.submit(SHORTEST, request_id="a")
        host.reveal()
        assert screen.next("reveal")["reveal"]["optimum"]["found_by"] == 1
    assert second.get("/healthz").status_code == 200
    assert "Traceback" not in first.log + second.log
