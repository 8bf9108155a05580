import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from flask import Flask
from websockets.exceptions import ConnectionClosed, InvalidStatus

from crowflies.web import classes
from crowflies.web.settings import Settings
from support.rooms.classes import SHORTEST, Host, Screen
from support.server import Server

SERVER, HOST, PLAYER = {"server"}, {"host"}, {"player"}
INSTRUCTOR, STAFF = {"server", "instructor"}, {"host", "assistant"}
MEMBERS = {*STAFF, "projector", "player"}
NAMED = {"name": "Grace"}
PUBLIC = ["GET …/door", "POST …/players", "POST …/seats", "GET /api/lessons"]
ALLOWED = {
    "POST /api/rooms": INSTRUCTOR,
    "GET /api/rooms": INSTRUCTOR,
    "POST …/hosts": INSTRUCTOR,
    "GET …": MEMBERS,
    "GET …/rounds/1": MEMBERS,
    "GET …/qr.svg": {*STAFF, "projector"},
    "POST …/rounds/1/routes": PLAYER,
    "POST …/rounds/1/hint": PLAYER,
    "POST …/claim": PLAYER,
    "PATCH …": STAFF,
    "DELETE …": HOST,
    "POST …/projector": STAFF,
    "PATCH …/players/1": STAFF,
    "POST …/players/1/move": HOST,
    "DELETE …/players/1/claim": HOST,
    "PUT …/players/1/claim": HOST,
    "POST …/roster/preview": HOST,
    "PUT …/roster": HOST,
    "GET …/roster": STAFF,
    "DELETE …/roster": HOST,
    "GET …/results.csv": STAFF,
    "GET …/results/warnings": STAFF,
    "GET …/gradebooks/canvas": STAFF,
    "POST …/rounds": STAFF,
    "POST …/rounds/1/pause": STAFF,
    "POST …/rounds/1/close": STAFF,
    "POST …/rounds/1/replay": STAFF,
    "POST …/rounds/1/extend": STAFF,
    "POST …/rounds/1/reveal": STAFF,
    "POST …/rounds/1/second-attempt": STAFF,
    "GET …/rounds/1/routes": STAFF,
    "GET …/rounds/1/marks": PLAYER,
    "GET …/rounds/1/mistakes": STAFF,
    "GET …/rounds/1/answers": STAFF,
    "PATCH …/rounds/1/answers": STAFF,
    "GET …/answers.csv": STAFF,
    "GET …/rounds/1/effect": STAFF,
    "PATCH …/rounds/1": HOST,
    "POST …/lesson": STAFF,
    "PUT …/lesson": STAFF,
    "DELETE …/lesson": STAFF,
    "POST …/lesson/boards/1": STAFF,
    "POST …/homework": HOST,
    "GET …/lesson.toml": STAFF,
    "GET /api/lessons/shipped/<name>": INSTRUCTOR,
    "POST /api/lessons/read": INSTRUCTOR,
    "POST /api/lessons/write": INSTRUCTOR,
    "GET …/lessons/shipped/<name>": STAFF,
    "POST …/lessons/read": STAFF,
    "POST …/lessons/write": STAFF,
    "POST /api/lessons/board": INSTRUCTOR,
    "POST …/lessons/board": STAFF,
    "POST …/copies": INSTRUCTOR,
    "GET /api/instructors": SERVER,
    "POST /api/instructors": SERVER,
    "POST /api/instructors/1/key": SERVER,
    "DELETE /api/instructors/1": SERVER,
    "POST …/seat-code": PLAYER,
    "GET …/home": PLAYER,
    "GET …/rounds/1/labels": PLAYER,
    "GET …/rounds/1/players/1": STAFF,
    "GET …/grades": STAFF,
    "POST …/assistants": HOST,
    "DELETE …/assistants/1": HOST,
    "POST …/players/1/merge": HOST,
    "POST …/assignments": HOST,
    "GET …/assignments/1": STAFF,
    "POST …/assignments/1/open": STAFF,
    "PATCH …/assignments/1": HOST,
    "DELETE …/assignments/1": HOST,
    "POST …/assignments/1/effect": HOST,
    "PUT …/assignments/1/players/1": HOST,
    "PUT …/assignments/1/students": HOST,
}


def test_the_table_of_roles_has_every_route():
    app = Flask("routes", static_folder=None)
    classes.install(app, Settings(database="sqlite://", instructor_key="key")).close()
    routes = set()
    for rule in app.url_map.iter_rules():
        path = re.sub("<int.*?>", "1", rule.rule.replace("/api/rooms/<code>", "…"))
        path = re.sub(r"<any\((\w+).*?>", r"\1", path)
        routes |= {f"{method} {path}" for method in rule.methods - {"HEAD", "OPTIONS"}}
    assert routes == {*ALLOWED, *PUBLIC, "GET /ws/rooms/<code>"}


@pytest.fixture(scope="module")
def strangers_by_database():
    return {}


@pytest.fixture
def strangers(class_server, strangers_by_database):
    """The people of another room. No request here is for that room, so one serves them all."""
    if class_server.database not in strangers_by_database:
        other = Host.of_new_room(class_server)
        strangers_by_database[class_server.database] = {
            "another room's host": other.token,
            "another room's player": other.join("Eve").token,
            "another room's assistant": other.do("POST", "/assistants", {"name": "Al"})["token"],
        }
    return strangers_by_database[class_server.database]


@pytest.mark.parametrize("route", ALLOWED)
def test_each_route_serves_only_its_own_roles_in_its_own_room(host, strangers, route):
    host.open(hints=True)
    tokens = {
        "nobody": None,
        **strangers,
        "instructor": host.server.request(
            "POST", "/api/instructors", host.server.key, json=NAMED
        ).json()["key"],
        "server": host.server.key,
        "assistant": host.do("POST", "/assistants", NAMED)["token"],
        "player": host.join("Ada").token,
        "projector": host.projector().token,
        "host": host.token,
    }
    method, path = route.replace("…", f"/api/rooms/{host.code}").split()
    served = set()
    for role, token in tokens.items():
        status = host.server.request(method, path, token, json={"route": SHORTEST}).status_code
        assert status < 429
        if status not in (401, 403):
            served.add(role)
    assert served == ALLOWED[route]


def test_a_token_counts_only_as_a_bearer_token(host):
    assert (
        host.visitor.ask("GET", headers={"Authorization": f"Basic {host.token}"}).status_code == 401
    )
    assert host.visitor.ask("GET", params={"token": host.token}).status_code == 401


@pytest.mark.served
def test_a_socket_needs_a_token_of_its_own_room_first(host):
    other = Host.of_new_room(host.server)
    openings = [
        {"type": "hello", "token": other.token},
        {"type": "hello", "token": host.server.key},
        {"type": "hello"},
        {"type": "submit", "round": 1, "route": SHORTEST, "request_id": "a"},
    ]
    for opening in openings:
        with host.server.socket(f"/ws/rooms/{host.code}") as socket:
            Screen(socket).send(**opening)
            assert Screen(socket).receive()["status"] == 401
            with pytest.raises(ConnectionClosed):
                Screen(socket).receive()


@pytest.mark.served
def test_only_a_player_can_submit_on_the_socket(host):
    host.open()
    for person in (host, host.projector()):
        with person.screen() as screen:
            screen.send("submit", round=1, route=SHORTEST, request_id="a")
            assert screen.next("error")["status"] == 403


@pytest.mark.served
def test_a_foreign_origin_is_refused(host):
    origin = "https://elsewhere.example"
    assert host.ask("GET", headers={"Origin": origin}).status_code == 403
    with pytest.raises(InvalidStatus):
        host.server.socket(f"/ws/rooms/{host.code}", origin=origin)


def test_a_flooding_player_is_slowed_and_their_neighbour_is_not(host):
    host.open(hints=True)
    eve, ada = host.join("Eve"), host.join("Ada")
    hint = {"route": [], "depth": 1}
    assert any(eve.ask("POST", "/rounds/1/hint", hint).status_code == 429 for _ in range(200))
    ada.submit(SHORTEST)


def test_a_flood_of_long_routes_is_slowed(host):
    host.open()
    eve = host.join("Eve")
    assert any(eve.send([0] * 40_000).status_code == 429 for _ in range(20))


def test_one_player_has_ten_tries_at_the_roster(host):
    eve = host.join("Eve")
    tries = [eve.ask("POST", "/claim", {"identifier": "s1"}).status_code for _ in range(11)]
    assert tries == [404] * 10 + [429]


def test_guessing_is_slowed_without_locking_out_the_class_at_that_address(tmp_path):
    with Server(tmp_path) as server, ThreadPoolExecutor(8) as pool:
        host, unvisited = Host.of_new_room(server), Host.of_new_room(server)
        host.do("PUT", "/roster", data="Name,Student ID\nAda,s1\n")
        eves = [host.join("Eve") for _ in range(10)]
        guesses = [
            lambda n: server.post(f"/api/rooms/{n:06}/players", {"name": "Eve"}),
            lambda n: server.get(f"/api/rooms/X{n:05}", "a token"),
            lambda n: server.post("/api/rooms", {}, f"key {n}"),
            lambda n: host.visitor.ask("POST", "/seats", {"move_code": str(n)}),
            lambda n: eves[n % 10].ask("POST", "/claim", {"identifier": str(n)}),
        ]
        for guess in guesses:
            assert any(
                429 in {reply.status_code for reply in pool.map(guess, range(n, n + 8))}
                for n in range(0, 400, 8)
            )
            host.join("Ada").state()
            unvisited.join("Bob")
            Host.of_new_room(server)
        host.join("Ada").do("POST", "/claim", {"identifier": "s1"})


def test_no_token_is_stored_or_logged(tmp_path):
    with Server(tmp_path) as server:
        host = Host.of_new_room(server)
        ada = host.join("Ada", secret="what the phone keeps")
        move_code = host.do("POST", "/players/1/move")["move_code"]
        secrets = [host.token, host.projector().token, ada.token, move_code, server.key, "keeps"]
        with ada.screen():
            written = b"".join(file.read_bytes() for file in tmp_path.iterdir())
    assert b"Ada" in written
    assert not [secret for secret in secrets if secret.encode() in written]


def test_a_room_works_under_a_sub_path(tmp_path):
    base = "/games/crowflies"
    with Server(tmp_path, "--public-url", f"https://school.example{base}/") as server:
        room = server.post(f"{base}/api/rooms", {}, server.key).json()
        with server.socket(f"{base}/ws/rooms/{room['code']}") as socket:
            Screen(socket).send("hello", token=room["token"])
            join = Screen(socket).next("state")["join"]
    assert join == {"url": f"https://school.example{base}/join/{room['code']}", "warning": None}
