"""What a chat makes of a link. It runs no script, and reads only the page's head."""

import html
import re
import struct

import pytest

from crowflies.play import boards, pictures, previews
from crowflies.play.boards import BoardRequest
from crowflies.puzzles.registry import NAMES
from support.in_process import InProcess
from support.puzzles.boards import LOOP, make_board


def tags(site, path, **details):
    page = site.get(path, **details).text
    found = re.findall(r'<meta property="og:([\w:]+)" content="([^"]*)">', page)
    return {name: html.unescape(content) for name, content in found}


def picture_of(site, path):
    said = tags(site, path)
    assert said["title"]
    assert said["description"]
    reply = site.get(said["image"].removeprefix(site.url))
    assert reply.content.startswith(b"\x89PNG")
    size = struct.unpack(">II", reply.content[16:24])
    assert size == (int(said["image:width"]), int(said["image:height"]))
    assert "public" in reply.headers["Cache-Control"]
    assert "Set-Cookie" not in reply.headers
    return reply.content


def test_each_puzzle_and_the_home_page_have_a_picture_of_their_own(site):
    made = [make_board(site, name, level="easy", seed=seed) for seed, name in enumerate(NAMES)]
    paths = ["/", *(f"/play/{board['id']}" for board in made)]
    assert len({picture_of(site, path) for path in paths}) == len(paths)


@pytest.mark.parametrize("page", ["play", "watch", "edit", "print", "exercise/bfs"])
def test_every_page_of_a_board_shows_that_board(site, page):
    board_id = make_board(site, "maze", text=LOOP)["id"]
    said = tags(site, f"/{page}/{board_id}")
    assert said["image"] == f"{site.url}/boards/{board_id}/preview.png"
    assert said["title"]


def test_the_picture_is_the_blank_worksheets(monkeypatch):
    board = boards.make(BoardRequest("maze", text=LOOP))
    monkeypatch.setattr("resvg_py.svg_to_bytes", lambda svg_string, **_: svg_string)
    drawn = previews.preview_png(board, "")
    assert pictures.worksheet_svg(board).decode() in drawn
    assert "polyline" in pictures.worksheet_svg(board, [(0, 0), (1, 0)]).decode()
    assert "polyline" not in drawn


def test_the_largest_board_and_odd_names_make_a_picture_that_a_chat_takes(site):
    rows = ["".join("01"[(x * x * y + x * y * y) % 7 < 2] for x in range(200)) for y in range(200)]
    maze = make_board(site, "maze", text="S" + "\n".join(rows)[1:-1] + "E")
    roads = make_board(site, "roads", text="from,to,cost\n<b>&,東京,1\n東京,</svg>,2\n")
    for board in (maze, roads):
        assert len(picture_of(site, f"/play/{board['id']}")) < 300_000


def test_a_class_and_a_damaged_link_have_no_picture(site):
    assert not tags(site, "/join/ABCDEF")
    assert not tags(site, "/play/maze-nonsense")
    assert site.get("/boards/maze-nonsense/preview.png").status_code == 400


def test_the_pictures_address_is_the_public_one(tmp_path):
    with InProcess(tmp_path, public_url="https://example.org/games/crowflies/") as site:
        for path in ("/", "/games/crowflies/"):
            assert tags(site, path)["image"] == "https://example.org/games/crowflies/preview.png"
    forwarded = {"Proto": "https", "Host": "example.edu", "Prefix": "/games"}
    headers = {f"X-Forwarded-{name}": value for name, value in forwarded.items()}
    with InProcess(tmp_path, trust_proxy=True) as site:
        assert tags(site, "/", headers=headers)["image"] == "https://example.edu/games/preview.png"
