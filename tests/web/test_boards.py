import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from websockets.exceptions import ConnectionClosed, InvalidStatus

from crowflies.puzzles.registry import NAMES, puzzle
from support.puzzles.boards import (
    ALONG_THE_TOP,
    LOOP,
    RECTANGLE,
    THE_LONG_WAY,
    best_route,
    make_board,
)

PUBLIC_FIELDS = {"id", "puzzle", "width", "height", "level"}
PUBLIC_FIELDS |= {"points", "rows", "shows_unsafe", "roads", "names", "start", "goal", "unit"}
PUBLIC_FIELDS |= {"charges", "places"}

ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=8,
)


@pytest.fixture(scope="module")
def server(shared_server):
    return shared_server


@pytest.fixture(scope="module")
def maze(shared_site):
    return make_board(shared_site, "maze", text=LOOP)["id"]


def answers(socket, **message):
    socket.send(json.dumps(message))
    heard = [json.loads(socket.recv(90))]
    while heard[-1]["type"] in ("steps", "progress"):
        heard.append(json.loads(socket.recv(90)))
    return heard


@pytest.mark.parametrize("name", NAMES)
def test_a_board_is_seeded_holds_no_answer_and_can_be_won(site, name):
    board = make_board(site, name, level="medium", seed=3)
    assert board == make_board(site, name, level="medium", seed=3)
    assert board == site.get(f"/api/boards/{board['id']}").json()
    assert set(board) <= PUBLIC_FIELDS
    check = site.post(f"/api/boards/{board['id']}/check", {"route": best_route(site, board)})
    assert check.json()["verdict"] == "shortest"


@pytest.mark.parametrize("name", NAMES)
def test_every_puzzle_can_be_replayed(site, name):
    board = make_board(site, name, level="easy", seed=3)
    body = {"algorithm": next(iter(puzzle(name).replays)), "steps": False}
    assert site.post(f"/api/boards/{board['id']}/replay", body).json()["type"] == "result"


def test_the_socket_and_http_give_the_same_answers(server, maze):
    with server.socket(f"/ws/boards/{maze}") as socket:
        for command in (
            {"type": "check", "route": THE_LONG_WAY},
            {"type": "hint", "route": THE_LONG_WAY, "depth": 1},
            {"type": "replay", "algorithm": "bfs", "steps": False},
        ):
            reply = server.post(f"/api/boards/{maze}/{command['type']}", command)
            assert answers(socket, **command) == [reply.json()]


def test_hints_climb_from_a_place_to_the_answer(site, maze):
    first, second, third = (
        site.post(f"/api/boards/{maze}/hint", {"route": THE_LONG_WAY, "depth": depth}).json()
        for depth in (1, 2, 3)
    )
    assert "route" not in first
    assert first["region"]["y"] <= 1.5 <= first["region"]["y"] + first["region"]["height"]
    assert second["route"] == third["route"] == ALONG_THE_TOP


def test_a_large_replay_comes_in_bounded_batches_over_either_way(server):
    board = make_board(server, "maze", seed=1, size={"width": 200, "height": 200})
    with server.socket(f"/ws/boards/{board['id']}") as socket:
        *batches, result = answers(socket, type="replay", algorithm="bfs")
    assert len(batches) > 10
    assert max(len(batch["steps"]) for batch in batches) <= 500
    assert result["length"] == len(best_route(server, board)) - 1

    lines = server.post(f"/api/boards/{board['id']}/replay", {"algorithm": "bfs"}).iter_lines(2**16)
    *streamed, last = map(json.loads, lines)
    assert last == result
    assert [s for b in streamed for s in b["steps"]] == [s for b in batches for s in b["steps"]]


def test_a_large_solve_streams_its_progress_and_nothing_of_its_answer(server):
    board = make_board(server, "line", seed=1, size={"points": 120})
    with server.socket(f"/ws/boards/{board['id']}") as socket:
        *progress, end = answers(socket, type="prove")
    assert end == {"type": "solved", "proven": True}
    assert progress
    assert all(set(each) == {"type", "share"} and 0 <= each["share"] <= 1 for each in progress)


@pytest.mark.parametrize(
    ("wanted", "cause"),
    [
        ({}, "puzzle"),
        ({"puzzle": "chess"}, "no puzzle called 'chess'"),
        ({"puzzle": "line", "level": "brutal"}, "level"),
        ({"puzzle": "line", "size": {"points": 201}}, "from 3 to 200"),
        ({"puzzle": "line", "size": {"points": 200, "side": 360}}, "fit"),
        ({"puzzle": "maze", "size": {"depth": 3}}, "width and height"),
        ({"puzzle": "maze", "text": "S0\n0\n0E"}, "ine 2"),
        ({"puzzle": "maze", "board": {"rows": 3}}, "rows"),
    ],
)
def test_a_board_that_cannot_be_made_is_refused_with_the_cause(site, wanted, cause):
    reply = site.post("/api/boards", wanted)
    assert reply.status_code == 400
    assert cause in reply.json()["error"]


@pytest.mark.parametrize(
    ("data", "status", "cause"),
    [
        (b"{", 400, "malformed"),
        (b'{"route": "\xff"}', 400, "malformed"),
        (b'{"route":' + b"[" * 200_000, 400, "nested too deeply"),
        (b" " * 1_000_001, 413, "1 MB"),
    ],
    ids=["cut short", "not UTF-8", "nested", "too large"],
)
def test_a_malformed_body_is_refused_either_way(server, maze, data, status, cause):
    reply = server.post(f"/api/boards/{maze}/check", data=data)
    assert (reply.status_code, cause in reply.json()["error"]) == (status, True)
    with server.socket(f"/ws/boards/{maze}") as socket:
        socket.send(data.replace(b"{", b'{"type": "check", ', 1))
        assert cause in json.loads(socket.recv(30))["error"]
        assert answers(socket, type="check", route=ALONG_THE_TOP)[0]["verdict"] == "shortest"


def test_any_message_gets_an_answer_or_a_refusal(server, maze):
    line = make_board(server, "line", text=RECTANGLE)["id"]
    stops = st.lists(st.integers() | st.tuples(st.integers(), st.integers()), max_size=4)

    @given(
        st.sampled_from([maze, line]),
        st.sampled_from(["check", "hint", "replay"]) | ANY_JSON,
        stops | ANY_JSON,
        st.integers(0, 4) | ANY_JSON,
    )
    def exchange(board, kind, route, other):
        with server.socket(f"/ws/boards/{board}") as socket:
            (heard,) = answers(socket, type=kind, route=route, depth=other, algorithm=other)
        assert heard["type"] in ("verdict", "hint") or heard["status"] == 400

    exchange()


def test_a_damaged_link_is_explained_everywhere(server, maze):
    page = server.get(f"/play/{maze[:-2]}")
    assert (page.status_code, "damaged" in page.text) == (400, True)
    assert "damaged" in server.post(f"/api/boards/{maze[:-2]}/check", {"route": []}).json()["error"]
    with server.socket(f"/ws/boards/{maze[:-2]}") as socket:
        assert "damaged" in json.loads(socket.recv(30))["error"]
        with pytest.raises(ConnectionClosed) as closed:
            socket.recv(30)
    assert closed.value.rcvd.code == 1000


@pytest.mark.parametrize("origin", ["http://example.org", "null", "http://127.0.0.1:1"])
def test_a_foreign_origin_is_refused(server, maze, origin):
    check = server.post(f"/api/boards/{maze}/check", {"route": []}, headers={"Origin": origin})
    assert check.status_code == 403
    with pytest.raises(InvalidStatus, match="403"):
        server.socket(f"/ws/boards/{maze}", origin=origin).__enter__()


def test_a_socket_is_not_compressed_and_is_slowed_past_its_rate(server, maze):
    with server.socket(f"/ws/boards/{maze}", origin=server.url, max_queue=None) as socket:
        assert "Sec-WebSocket-Extensions" not in socket.response.headers
        for _ in range(450):
            socket.send('{"type": "check", "route": [[9, 9]]}')
        heard = [json.loads(socket.recv(30)) for _ in range(450)]
    assert {message["type"] for message in heard[:200]} == {"verdict"}
    assert any(message.get("status") == 429 for message in heard)


def test_a_handshake_without_a_key_is_refused(server, maze):
    upgrade = {"Connection": "Upgrade", "Upgrade": "websocket"}
    assert server.get(f"/ws/boards/{maze}", headers=upgrade).status_code == 400
    assert server.get(f"/ws/boards/{maze}").status_code == 400


def test_a_script_arrives_compressed_and_only_once(site):
    accepting = {"Accept-Encoding": "gzip, deflate"}
    first = site.get("/static/js/net/http.js", headers=accepting)
    assert first.headers["Content-Encoding"] in ("gzip", "deflate")
    assert "export" in first.text
    known = {**accepting, "If-None-Match": first.headers["ETag"]}
    assert site.get("/static/js/net/http.js", headers=known).status_code == 304


def test_pages_carry_a_strict_policy(site):
    policy = site.get("/").headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'none'")
    assert "unsafe" not in policy
