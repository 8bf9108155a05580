"""Any body on any route, and any message on a socket, gets an answer or a plain refusal."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.puzzles.boards import RECTANGLE
from support.rooms.classes import BOARD, LONGER, SHORTEST, Host
from support.server import Server, together

# Each has slipped past some parser, database or spreadsheet.
AWKWARD = [-1, 0, 2**31, 2**63, 10**400, 1e308, -0.0, 5e-324, "", " ", "\0", "\ud800", "=1", "²"]
ANY = st.sampled_from(AWKWARD) | st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text() | st.sampled_from(AWKWARD),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=6,
)

# A sound body for each route, to be spoiled one field at a time.
SOUND = {
    "POST /api/boards": {"puzzle": "line", "level": "easy", "seed": 1, "size": {"points": 5}},
    "POST /api/boards?text": {"puzzle": "line", "text": RECTANGLE},
    "POST /api/boards?fields": {
        "puzzle": "maze",
        "board": {"width": 2, "height": 1, "rows": ["SE"]},
    },
    "POST /api/daily": {"date": "2026-01-01"},
    "POST /api/rooms": {"title": "Week 1"},
    "PATCH …": {"title": "Week 2", "locked": False, "generated_names": False, "anonymous": True},
    "POST …/players": {"name": "Bob", "secret": "what the phone keeps"},
    "POST …/seats": {"move_code": "CCCCCCCC", "secret": "what the phone keeps"},
    "PATCH …/players/1": {"name": "Ada L", "removed": False},
    "POST …/claim": {"identifier": "s1"},
    "PUT …/players/1/claim": {"identifier": "s1"},
    "POST …/rounds": {**BOARD, "timer": 60, "title": "A", "question": "B", "replay": "two-opt"},
    "POST …/rounds/1/routes": {"route": SHORTEST, "request_id": "a"},
    "POST …/rounds/1/hint": {"route": LONGER, "depth": 2},
    "POST …/rounds/1/extend": {"seconds": 60},
    "POST …/rounds/1/close": {"after": 5},
    "POST …/rounds/1/reveal": {"stage": "optimum"},
    "POST …/rounds/1/replay": {"algorithm": "two-opt"},
    "POST …/rounds/1/second-attempt": {"timer": 60},
    "POST …/lesson": {"name": "greedy"},
    "POST …/homework": {"deadline": 10**10},
}
FOR_PLAYERS = ("routes", "hint", "claim")
LESSON = 'title = "One"\n[[boards]]\npuzzle = "line"\nlevel = "easy"\n'


@st.composite
def spoiled(draw, value):
    """With one part, at any depth, replaced."""
    if isinstance(value, dict | list) and draw(st.integers(0, 9)) < 9:
        key = draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value))))
        changed = value.copy()
        changed[key] = draw(spoiled(value[key]))
        return changed
    return draw(ANY)


def texts(sound):
    return spoiled(sound).map(json.dumps).map(str.encode)


@pytest.fixture(scope="module")
def servers(new_database, tmp_path_factory):
    """The second has nothing in memory, so it shows that what was stored can be read back."""
    folder, url = tmp_path_factory.mktemp("fuzz"), new_database()
    with together(Server(folder, database=url), Server(folder, database=url)) as both:
        yield both
    assert not [server.log for server in both if "Traceback" in server.log]


@pytest.fixture
def room(servers):
    host = Host.of_new_room(servers[0])
    ada = host.join("Ada")
    host.do("PUT", "/roster", data="Name,Student ID\nAda,s1\n")
    host.do("PUT", "/lesson", data=LESSON)
    host.open(hints=True, verdicts=True)
    yield host, ada
    host = host.via(servers[1])
    assert host.ask("POST", "/rounds/1/reveal").status_code == 200
    assert ada.via(servers[1]).state()["role"] == "player"
    assert host.results()


@pytest.mark.parametrize("route", SOUND)
def test_any_body(room, route):
    host, ada = room
    method, path = route.replace("…", f"/api/rooms/{host.code}").split()
    tokens = (
        {"rooms": host.server.key} if "…" not in route else dict.fromkeys(FOR_PLAYERS, ada.token)
    )
    token = tokens.get(path.rpartition("/")[2], host.token) if method == "POST" else host.token

    @settings(max_examples=25)
    @given(texts(SOUND[route]))
    def send(body):
        reply = host.server.request(method, path, token, data=body)
        assert reply.status_code < 500
        assert reply.ok or reply.json()["error"]

    send()
    sound = host.server.request(method, path, token, json=SOUND[route])
    assert sound.status_code not in (400, 401, 403), sound.text


def test_any_number_in_a_path(room):
    host, ada = room
    for number in ("0", "2", "9" * 20, "9" * 5000, "-1", "²", "٣"):
        assert ada.send(SHORTEST, round=number).status_code == 404
        for path in ("/rounds/{}/reveal", "/players/{}/move", "/lesson/boards/{}"):
            assert host.ask("POST", path.format(number)).status_code == 404


def test_any_message_on_a_rooms_socket(room):
    _, ada = room
    submit = {"type": "submit", "round": 1, "route": LONGER}
    sound = st.sampled_from(
        [submit, {**submit, "request_id": "a"}, {"type": "hello", "token": "a"}]
    )
    with ada.screen() as screen:

        @settings(max_examples=150)
        @given(sound.flatmap(texts) | st.binary() | st.text())
        def send(message):
            screen.socket.send(message)
            while (answer := screen.receive())["type"] == "update":
                pass
            assert answer["type"] == "stored" or answer["status"] in (400, 404)

        send()
        screen.flush()


def test_any_first_message_on_a_rooms_socket(room):
    host, _ = room

    @settings(max_examples=25)
    @given(texts({"type": "hello", "token": host.token}))
    def send(message):
        with host.server.socket(f"/ws/rooms/{host.code}") as socket:
            socket.send(message)
            assert json.loads(socket.recv(30))["status"] in (400, 401)

    send()
