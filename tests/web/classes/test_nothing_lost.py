import itertools
import json
import os
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
import pytest
import sqlalchemy as sa
from websockets.exceptions import ConnectionClosed

from crowflies.rooms.storage.database import connect
from support.postgresql import run_sql
from support.rooms.classes import LONGER, PATIENCE, SHORTEST, Host, eventually
from support.server import Server

ROOT = Path(__file__).resolve().parents[3]


@pytest.fixture
def server(new_database, tmp_path):
    with Server(tmp_path, database=new_database()) as running:
        yield running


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


@contextmanager
def full_disk(server):
    """SQLite's files may not grow. PostgreSQL raises the error that a full disk would."""
    if server.database.startswith("sqlite"):
        if not hasattr(psutil.Process, "rlimit"):
            pytest.skip("this system cannot limit a running process's files")
        process, limit = psutil.Process(server.process.pid), psutil.RLIMIT_FSIZE
        journal = Path(f"{sa.make_url(server.database).database}-wal")
        usual = process.rlimit(limit)
        process.rlimit(limit, (journal.stat().st_size, usual[1]))
        yield
        process.rlimit(limit, usual)
    else:
        run_sql(
            server,
            """CREATE FUNCTION no_space() RETURNS trigger LANGUAGE plpgsql
            AS 'BEGIN RAISE disk_full; END';
            CREATE CONSTRAINT TRIGGER no_space AFTER INSERT OR UPDATE ON rooms
            INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION no_space()""",
        )
        yield
        run_sql(server, "DROP FUNCTION no_space CASCADE")


def test_a_full_disk_says_not_stored_and_the_retry_is_stored(server):
    host = Host.of_new_room(server)
    ada = host.join("Ada")
    host.open()
    ada.submit(LONGER)
    with ada.screen() as screen:
        with full_disk(server):
            screen.send("submit", round=1, route=SHORTEST, request_id="a")
            error = screen.next("error")
            assert (error["status"], error["retry"], error["request_id"]) == (503, True, "a")
            assert server.get("/healthz").status_code == 503
            assert host.routes() == {"Ada": LONGER}
        screen.send("submit", round=1, route=SHORTEST, request_id="a")
        screen.next("stored")
    assert server.get("/healthz").status_code == 200
    assert host.routes() == {"Ada": SHORTEST}
    assert [room["code"] for room in server.get("/api/rooms", server.key).json()["rooms"]] == [
        host.code
    ]
    assert server.log.count("database is unavailable") == server.log.count("changes again") == 1


def test_stopping_answers_what_is_in_hand_and_closes_the_sockets_cleanly(server):
    host = Host.of_new_room(server)
    ada, bob = host.join("Ada"), host.join("Bob")
    board = host.open()["board"]
    body = json.dumps({"route": SHORTEST}).encode()
    head = (
        f"POST /api/rooms/{host.code}/rounds/1/routes HTTP/1.1\r\nHost: here\r\n"
        f"Authorization: Bearer {bob.token}\r\n"
        f"Content-Length: {len(body)}\r\nExpect: 100-continue\r\n\r\n"
    )
    with (
        ada.screen(max_queue=None) as screen,
        server.socket(f"/ws/boards/{board['id']}") as solo,
        socket.create_connection(("127.0.0.1", server.port), PATIENCE) as slow,
    ):
        slow.sendall(head.encode())
        assert slow.recv(100).startswith(b"HTTP/1.1 100")
        for number in range(20):
            screen.send("submit", round=1, route=[number], request_id=number)
        assert screen.socket.ping().wait(PATIENCE)
        server.process.terminate()
        eventually(lambda: "Stopping" in server.log)
        slow.sendall(body)
        assert slow.recv(100).startswith(b"HTTP/1.1 200")
        assert [screen.next("stored")["request_id"] for _ in range(20)] == list(range(20))
        for each in (screen.socket, solo):
            list(each)
            assert each.close_code == 1000
    assert server.process.wait(PATIENCE) == 0
    assert "Traceback" not in server.log
    assert run_sql(server, "SELECT route FROM submissions ORDER BY player") == ["[19]", "[0,1,2,3]"]


def documented(start, containing=""):
    lines = (ROOT / "docs" / "hosting.md").read_text(encoding="utf-8").splitlines()
    (command,) = (line for line in lines if line.startswith(start) and containing in line)
    return command


def test_the_documented_backup_of_a_running_class_restores(server, tmp_path, request):
    programs = [str(Path(sys.executable).parent), os.environ["PATH"]]
    if server.database.startswith("sqlite"):
        back_up, restore = documented("python", "file:rooms"), documented("python", "file:backup")
        folder = Path(sa.make_url(server.database).database).parent
    else:
        back_up, restore, folder = documented("pg_dump"), documented("pg_restore"), tmp_path
        programs.insert(0, request.getfixturevalue("postgresql").program(""))
    env = {**os.environ, "PATH": os.pathsep.join(programs), "CROWFLIES_DATABASE": server.database}

    host = Host.of_new_room(server)
    ada = host.join("Ada")
    host.open()
    ada.submit(LONGER)
    subprocess.run(back_up, shell=True, check=True, cwd=folder, env=env)
    host.do("DELETE")
    later = Host.of_new_room(server)
    server.kill()
    subprocess.run(restore, shell=True, check=True, cwd=folder, env=env)
    server.start()

    assert host.routes() == {"Ada": LONGER}
    assert later.ask("GET").status_code == 404
    ada.submit(SHORTEST)
    assert host.reveal()["optimum"]["found_by"] == 1
