"""Two servers on one PostgreSQL. The tests share them, and each leaves all three running."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from itertools import count

import pytest
from websockets.exceptions import ConnectionClosed

from support.postgresql import run_sql
from support.programs import frozen
from support.rooms.classes import LONGER, SHORTEST, Host, eventually
from support.rooms.terms import PERSONAL, set_homework
from support.server import Server, together

PASSWORD = "hunter2"


@pytest.fixture(scope="module")
def servers(postgresql, tmp_path_factory):
    folder = tmp_path_factory.mktemp("several")
    url = postgresql.new_database().replace("@", f":{PASSWORD}@")
    with together(Server(folder, database=url), Server(folder, database=url)) as both:
        yield both
    assert not [server.log for server in both if "Traceback" in server.log]


def test_the_migrations_run_once(servers):
    assert sum(server.log.count("Migrated") for server in servers) == 1


def test_either_server_serves_any_request(servers):
    first, second = servers
    host = Host.of_new_room(first)
    ada, bob = host.join("Ada"), host.via(second).join("Bob")
    with ada.via(second).screen() as screen:
        host.open()
        screen.next("round")
        answer = bob.via(first).submit(LONGER, request_id="a")
        assert bob.submit(SHORTEST, request_id="a") == answer
        assert host.routes() == host.via(second).routes() == {"Bob": LONGER}
        host.do("DELETE")
        assert screen.next("error")["status"] == 404


def test_a_timer_fires_once_on_every_screen_and_writes_nothing(servers):
    host = Host.of_new_room(servers[0])
    ada = host.join("Ada")
    host.open()
    version = f"SELECT version FROM rooms WHERE code = '{host.code}'"
    with ExitStack() as stack:
        screens = [stack.enter_context(ada.via(server).screen()) for server in servers]
        host.do("POST", "/rounds/1/close", {"after": 1})
        before = run_sql(servers[0], version)
        for screen in screens:
            screen.until(lambda state: state["play"]["status"] == "closed")
        assert run_sql(servers[0], version) == before
        host.do("PATCH", json={"title": "Afterwards"})
        for screen in screens:
            screen.until(lambda state: state["room"]["title"])
            statuses = [it["play"]["status"] for it in screen.messages if "play" in it]
            assert statuses.count("closed") == 1
    assert [ada.via(server).send(SHORTEST).status_code for server in servers] == [409, 409]


def test_students_carry_on_through_the_other_server_when_theirs_is_killed(servers):
    first, second = servers
    host = Host.of_new_room(second)
    students = [host.join(f"Student {number}") for number in range(12)]
    host.open(timer=600)
    started = set()

    def play(student):
        with suppress(ConnectionClosed), student.via(first).screen() as screen:
            for number in count():
                screen.send("submit", round=1, route=[number], request_id=number)
                screen.next("stored")
                started.add(student)
                time.sleep(0.06)
        with student.screen() as screen:
            assert screen.state["mine"]["route"] in ([number - 1], [number])
            screen.send("submit", round=1, route=[number], request_id=number)
            screen.next("stored")
        return number

    with ThreadPoolExecutor(len(students)) as pool:
        playing = pool.map(play, students)
        try:
            eventually(lambda: len(started) == len(students))
        finally:
            first.kill()
            first.start()
        lasts = list(playing)
    assert list(host.routes().values()) == [[last] for last in lasts]
    sent = run_sql(
        second, f"SELECT sent FROM submissions WHERE room = '{host.code}' ORDER BY player"
    )
    assert sent == [last + 1 for last in lasts]


def test_servers_carry_on_after_postgresql_crashes_and_log_no_secret(postgresql, servers):
    first, second = servers
    host = Host.of_new_room(first)
    ada = host.join("Lovelace").via(second)
    host.open()
    ada.submit(LONGER)
    with ada.screen() as screen:
        postgresql.stop()
        try:
            assert second.get("/healthz").status_code == 503
            refused = ada.send(SHORTEST, request_id="a")
            assert (refused.status_code, refused.json()["request_id"]) == (503, "a")
        finally:
            postgresql.start()
        assert host.routes() == {"Lovelace": LONGER}
        ada.submit(SHORTEST, request_id="a")
        host.reveal()
        assert screen.next("reveal")["reveal"]["optimum"]["found_by"] == 1
    assert second.get("/healthz").status_code == 200
    assert "The database is unavailable: " in second.log
    eventually(lambda: "In touch with the database again" in second.log)
    secrets = [PASSWORD, first.key, host.code, host.token, ada.token, "Lovelace"]
    assert not [secret for secret in secrets if secret in first.log + second.log]


def test_a_server_catches_up_on_what_happened_while_it_was_not_listening(postgresql, servers):
    first, second = servers
    host = Host.of_new_room(first)
    with host.join("Ada").via(second).screen() as screen:
        with frozen(second.process.pid):
            postgresql.restart()
            host.open()
        assert screen.next("round")["round"] == 1


def test_a_database_that_answers_nothing_is_unhealthy(postgresql, servers):
    with frozen(*postgresql.process_ids()):
        assert servers[0].get("/healthz").status_code == 503
    assert servers[0].get("/healthz").status_code == 200


def test_a_server_that_knew_a_personal_board_serves_the_one_that_a_merge_brought(servers):
    first, second = servers
    host = Host.of_new_room(first)
    ada, stray = host.join("Ada").via(second), host.join("Laptop")
    set_homework(host, PERSONAL)
    _, board = (it.do("GET", "/rounds/1")["board"] for it in (ada, stray))
    stray.submit([0])
    best = host.do("GET", "/rounds/1/players/2")["optimum"]["route"]
    host.do("POST", "/players/2/merge", {"into": 1})
    assert ada.do("GET", "/rounds/1")["board"] == board
    ada.submit(best)
    assert host.do("GET", "/rounds/1/players/1")["sent"]["score"] == 100
