"""docs/hosting/nginx.conf, in front of two servers that have the systemd unit's options."""

import asyncio
import json
import re

import pytest
import requests

from support import nginx
from support.nginx import HOSTING, SUB_PATH, Nginx
from support.puzzles.boards import make_board
from support.rooms.classes import LONGER, SHORTEST, Host
from support.rooms.crowd import Crowd, run_apart
from support.server import Server, together

FORGED = {
    "X-Forwarded-Host": "forged.example",
    "X-Forwarded-Proto": "ftp",
    "X-Forwarded-Prefix": "/forged",
}


@pytest.fixture(scope="module")
def servers(postgresql, tmp_path_factory):
    nginx.program()
    unit = (HOSTING / "crowflies@.service").read_text()
    options = re.search(r"^ExecStart=\S+ serve --port %i (.*)", unit, re.M)[1].split()
    folder, url = tmp_path_factory.mktemp("upstream"), postgresql.new_database()
    with together(*(Server(folder, *options, database=url) for _ in range(2))) as both:
        yield both


@pytest.fixture(scope="module")
def proxy(servers, tmp_path_factory):
    with Nginx(tmp_path_factory.mktemp("nginx"), *servers) as running:
        yield running


def join_url(server, headers):
    host = Host.of_new_room(server)
    state = host.do("GET", headers={"Host": "games.example.edu", **headers})
    return state["join"]["url"].removesuffix(host.code)


def is_slowed_however_it_names_itself(server, guesses=2000):
    with requests.Session() as session:
        for number in range(guesses):
            claimed = {"X-Forwarded-For": f"10.0.{number // 256}.{number % 256}"}
            door = f"{server.url}/api/rooms/CCCCCC/door"
            reply = session.get(door, headers=claimed, verify=server.certificate, timeout=30)
            if reply.status_code == 429:
                return True
    return False


def test_every_link_on_a_page_is_under_the_sub_path_and_opens(proxy):
    links = re.findall(r'(?:href|src)="(/[^"]*)"', proxy.get("/").text)
    assert len(links) > 3
    for link in links:
        assert link.startswith(f"{SUB_PATH}/")
        assert proxy.get(link.removeprefix(SUB_PATH)).ok


def test_plain_http_and_a_missing_slash_are_redirected(proxy):
    plain = requests.get(
        f"http://127.0.0.1:{proxy.plain_port}/a", allow_redirects=False, timeout=30
    )
    assert plain.headers["Location"] == "https://127.0.0.1/a"
    assert proxy.get("", allow_redirects=False).headers["Location"] == f"{proxy.url}/"


def test_a_class_plays_on_websockets_from_its_own_origin_only(proxy):
    host = Host.of_new_room(proxy)
    ada = host.join("Ada")
    with ada.screen(origin=proxy.url.removesuffix(SUB_PATH)) as screen:
        host.open()
        screen.next("round")
        screen.send("submit", round=1, route=SHORTEST, request_id="a")
        screen.next("stored")
    assert host.routes() == {"Ada": SHORTEST}
    foreign = {"Origin": "https://forged.example", **FORGED}
    assert ada.ask("GET", headers=foreign).status_code == 403


def test_it_holds_more_sockets_than_nginx_does_by_default(proxy):
    host = Host.of_new_room(proxy)
    crowd = Crowd([host.join("Ada").token] * 600)

    async def lecture():
        await crowd.connect(host.code, proxy)
        heard, _ = await asyncio.gather(crowd.next("round"), asyncio.to_thread(host.open))
        await crowd.close()
        return heard

    assert [message["round"] for message in run_apart(lecture())] == [1] * 600


def test_the_largest_board_opens_and_its_replay_streams(proxy):
    link = make_board(proxy, "maze", seed=1, size={"width": 200, "height": 200})["id"]
    assert proxy.get(f"/play/{link}").ok
    replay = proxy.post(f"/api/boards/{link}/replay", {"algorithm": "bfs"})
    assert json.loads(replay.content.splitlines()[-1])["type"] == "result"


def test_nginx_refuses_a_large_body_in_the_servers_own_words(proxy):
    ours, its = (proxy.post("/api/boards", data=b" " * size) for size in (1_000_001, 2_000_000))
    assert (its.status_code, its.json()) == (413, ours.json())


def test_forwarded_headers_are_believed_only_from_a_proxy_and_only_when_asked(
    proxy, servers, tmp_path
):
    assert join_url(proxy, FORGED) == f"https://games.example.edu{SUB_PATH}/join/"
    assert join_url(servers[0], FORGED) == "ftp://forged.example/forged/join/"
    assert not is_slowed_however_it_names_itself(servers[0], guesses=150)
    assert is_slowed_however_it_names_itself(proxy)
    with Server(tmp_path) as untrusting:
        assert join_url(untrusting, FORGED) == "http://games.example.edu/join/"
        assert is_slowed_however_it_names_itself(untrusting)


def test_the_class_goes_on_when_one_server_is_killed(proxy, servers):
    host = Host.of_new_room(proxy)
    ada = host.join("Ada")
    host.open()
    ada.submit(LONGER)
    servers[0].kill()
    for _ in range(4):
        with ada.screen() as screen:
            assert screen.state["mine"]["route"] == LONGER
    ada.submit(SHORTEST)
    assert host.routes() == {"Ada": SHORTEST}
    servers[0].start()
