"""No automatic send, retry, slow commit or round opened by mistake costs a student their grade."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest
import sqlalchemy as sa

from crowflies.rooms.storage.database import connect
from support.postgresql import run_sql
from support.rooms.classes import BOARD, BROKEN, LONGER, SHORTEST, Host, Person
from support.server import Server

LESSON = 'title = "Rows"\n[[boards]]\npuzzle = "line"\nlevel = "easy"\n'
ROSTER = "Name,Student ID\nAda Lovelace,007\n"
OPEN_MAZE = {"puzzle": "maze", "text": "S,0,0\n0,1,0\n0,0,E\n"}
WALLED_MAZE = {"puzzle": "maze", "text": "S,0,0\n0,1,1\n0,1,E\n"}


@contextmanager
def locked(server):
    """Another program holds the lock that every commit needs."""
    other_program = connect(server.database)
    with other_program.transaction() as connection:
        connection.execute(sa.text("UPDATE rooms SET version = version"))
        yield
    other_program.engine.dispose()


def offer(student, route, request_id=None):
    body = {"route": route, "only_if_better": True, "request_id": request_id}
    return student.do("POST", "/rounds/1/routes", body)


@pytest.mark.served
def test_only_a_better_route_is_stored_by_http_and_by_socket(host):
    ada = host.join("Ada")
    host.open()
    assert [offer(ada, route)["stored"] for route in (BROKEN, LONGER)] == [False, True]
    with ada.screen() as screen:
        for route, is_stored in ((BROKEN, False), (SHORTEST, True), (LONGER, False)):
            screen.send("submit", round=1, route=route, only_if_better=True)
            answer = screen.next("stored")
            assert (answer["stored"], answer["verdict"]) == (is_stored, None)
    declined = offer(ada, LONGER, "a")
    assert host.routes() == {"Ada": SHORTEST}
    ada.submit(BROKEN)
    assert offer(ada, LONGER, "a") == declined
    assert host.routes() == {"Ada": BROKEN}


def test_nothing_that_a_player_is_told_shows_whether_no_route_is_right(class_server):
    told, scores = [], []
    for board in (OPEN_MAZE, WALLED_MAZE):
        host = Host.of_new_room(class_server)
        ada = host.join("Ada")
        host.open(board)
        answers = [offer(ada, [], "a"), ada.state()["mine"], ada.submit([], request_id="b")]
        answers += [offer(ada, [], "c"), offer(ada, [[0, 0], [2, 2]], "d")["stored"]]
        state = ada.state()
        told.append([*answers, *(state[key] for key in ("mine", "you", "result", "version"))])
        scores.append(host.results()[0]["Total"])
    assert told[0] == told[1]
    assert scores == ["0", "100"]


@pytest.mark.served
def test_a_route_that_arrives_in_time_counts_however_slow_the_commit(host):
    ada, bob, cy = (host.join(name) for name in ("Ada", "Bob", "Cy"))
    host.open()
    with ada.screen() as screen, ThreadPoolExecutor() as pool:
        host.do("POST", "/rounds/1/close", {"after": 1.5})
        with locked(host.server):
            screen.send("submit", round=1, route=LONGER, request_id="first")
            screen.send("submit", round=1, route=SHORTEST, request_id="second")
            tries = [pool.submit(one.send, SHORTEST, request_id="a") for one in (bob, cy)]
            assert [each.result().status_code for each in tries] == [503, 503]
            assert screen.next("error")["request_id"] == "first"
        assert host.state()["play"]["status"] == "closed"
        screen.send("submit", round=1, route=SHORTEST, request_id="second")
        screen.send("submit", round=1, route=LONGER, request_id="first")
        while (answer := screen.receive()).get("request_id") != "first":
            pass
        assert (answer["type"], answer["stored"]) == ("stored", False)
    host.reveal()
    assert cy.send(LONGER, request_id="a").status_code == 409
    bob.submit(SHORTEST, request_id="a")
    assert host.routes() == {"Ada": SHORTEST, "Bob": SHORTEST}
    assert bob.state()["result"]["score"] == 100


@pytest.mark.served
def test_a_command_that_is_retried_after_a_503_has_one_effect(host):
    host.open(timer=600)
    deadline = host.state()["play"]["deadline"]
    extend = "POST", "/rounds/1/extend", {"seconds": 60, "request_id": "a"}
    with locked(host.server):
        assert host.ask(*extend).status_code == 503
    with ThreadPoolExecutor() as pool:
        assert list(pool.map(lambda _: host.do(*extend), range(4))) == [{}] * 4
    assert host.state()["play"]["deadline"] == deadline + 60


@pytest.mark.served
def test_every_command_sent_again_to_another_server_gets_its_answer_and_changes_nothing(
    host, tmp_path
):
    host.join("Ada").state()
    commands = [
        ("POST", "/rounds", {"puzzle": "maze", "level": "easy", "timer": 600}),
        ("POST", "/rounds/1/pause", {}),
        ("POST", "/rounds/1/resume", {}),
        ("POST", "/rounds/1/extend", {"seconds": 60}),
        ("POST", "/rounds/1/close", {"after": 5}),
        ("POST", "/rounds/1/reveal", {"stage": "heat-map"}),
        ("POST", "/rounds/1/second-attempt", {}),
        ("POST", "/rounds/1/reveal", {}),
        ("POST", "/rounds/1/replay", {"algorithm": None}),
        ("PATCH", "/rounds/1", {"counts": False}),
        ("PATCH", "", {"locked": True}),
        ("POST", "/projector", {}),
        ("POST", "/players/1/move", {}),
        ("PATCH", "/players/1", {"name": "Countess"}),
        ("PUT", "/roster", ROSTER),
        ("DELETE", "/players/1/claim", {}),
        ("DELETE", "/roster", {}),
        ("POST", "/lesson", {"name": "weights"}),
        ("PUT", "/lesson", LESSON),
        ("POST", "/lesson/boards/1", {}),
        ("POST", "/homework", {"deadline": time.time() + 600}),
        ("DELETE", "/lesson", {}),
    ]

    def send_all(sender):
        for number, (method, path, body) in enumerate(commands):
            if isinstance(body, str):
                yield sender.do(method, path, data=body, params={"request_id": f"id {number}"})
            else:
                yield sender.do(method, path, {**body, "request_id": f"id {number}"})

    answers, version = list(send_all(host)), host.state()["version"]
    with Server(tmp_path, database=host.server.database) as other:
        assert list(send_all(host.via(other))) == answers
    assert host.state()["version"] == version
    kept = " ".join(run_sql(host.server, "SELECT answer FROM receipts"))
    secrets = [answer[key] for answer in answers for key in ("token", "move_code") if key in answer]
    assert len(secrets) == 2
    assert not any(secret in kept for secret in secrets)


@pytest.mark.served
def test_a_room_is_made_once_and_deleted_once(class_server):
    def make(request_id):
        return class_server.post("/api/rooms", {"request_id": request_id}, class_server.key).json()

    with ThreadPoolExecutor() as pool:
        room, *repeats = pool.map(make, ["a"] * 3)
    assert repeats == [room, room]
    assert make("b")["code"] != room["code"]
    host, instructor = (
        Host(class_server, **room),
        Person(class_server, room["code"], class_server.key),
    )
    second, again = (instructor.do("POST", "/hosts", {"request_id": "a"}) for _ in range(2))
    assert second == again != room
    assert [host.do("DELETE", json={"request_id": "a"}) for _ in range(2)] == [{}, {}]
    assert host.ask("DELETE", json={"request_id": "b"}).status_code == 404
    assert make("a") == room
    assert host.ask("GET").status_code == 404


def test_a_refusal_uses_up_no_request_id_and_a_bad_id_is_refused(host):
    assert host.ask("POST", "/rounds/1/close", {"request_id": "a"}).status_code == 404
    for bad in ("", "x" * 101, ["a"]):
        refusal = host.ask("POST", "/rounds", {**BOARD, "request_id": bad})
        assert "1 to 100 characters" in refusal.json()["error"]
    assert host.open(request_id="a")["round"] == 1


def test_a_dropped_round_leaves_totals_standings_and_grades_until_it_is_put_back(host):
    host.do("PUT", "/roster", data=ROSTER)
    ada, bob = host.join("Ada"), host.join("Bob")
    ada.do("POST", "/claim", {"identifier": "007"})
    host.open()
    ada.submit(SHORTEST)
    host.open()
    ada.submit(LONGER, 2)
    bob.submit(SHORTEST, 2)
    host.reveal(round=2)

    def seen():
        totals = host.state()["reveal"]["standings"]["totals"]
        grade = host.do("GET", "/gradebooks/moodle")["csv"].split(",")[-1].strip()
        ranked = [(row["name"], row["score"]) for row in totals]
        return ranked, ada.state()["result"]["total"], host.results()[0]["Total"], grade

    everything = [("Ada", 142), ("Bob", 100)], 142, "142", "71"
    effect = {"players": 2, "answered": 1, "mean_with": 60.5, "mean_without": 71}
    effect |= {"higher_without": 1, "lower_without": 1}
    assert (seen(), host.do("GET", "/rounds/1/effect")) == (everything, effect)
    host.do("PATCH", "/rounds/1", {"counts": False})
    assert seen() == ([("Bob", 100), ("Ada", 42)], 42, "42", "42")
    assert [each["counts"] for each in ada.state()["rounds"]] == [False, True]
    assert host.do("GET", "/rounds/1/effect") == effect
    assert host.do("GET", "/rounds/2/effect")["mean_without"] is None
    host.do("PATCH", "/rounds/2", {"counts": False})
    assert (ada.state()["result"]["total"], host.results()[0]["Total"]) == (0, "0")
    for number in (1, 2):
        host.do("PATCH", f"/rounds/{number}", {"counts": True})
    assert seen() == everything


@pytest.mark.parametrize(("title", "becomes"), [("", "Rows"), ("Week 3", "Week 3")])
def test_a_lesson_names_a_room_that_has_no_title(class_server, title, becomes):
    host = Host.of_new_room(class_server, title=title)
    host.do("PUT", "/lesson", data=LESSON)
    assert host.state()["room"]["title"] == becomes


def test_a_lesson_whose_deadline_is_refused_replaces_nothing(host):
    host.do("POST", "/lesson", {"name": "weights"})
    before = host.state()["lesson"]
    assert host.ask("PUT", "/lesson?deadline=1", data=LESSON).status_code == 400
    assert host.state()["lesson"] == before
    host.do("PUT", "/lesson?deadline=9000000000", data=LESSON)
    assert host.ask("POST", "/lesson", {"name": "weights", "deadline": 9e9}).status_code == 409
    state = host.state()
    assert (state["lesson"]["title"], state["room"]["homework"]["deadline"]) == ("Rows", 9e9)
