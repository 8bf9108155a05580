from urllib.parse import urlencode
from xml.etree import ElementTree

import pytest

from crowflies.errors import InputError
from crowflies.play import boards, ids
from crowflies.rooms import lessons
from support.puzzles.places import PACIFIC


def test_every_level_of_a_map_has_more_cities(site):
    name = site.get("/api/maps").json()[0]["name"]
    wanted = [{"puzzle": "line", "map": name, "level": it} for it in ("easy", "medium", "expert")]
    assert [len(site.post("/api/boards", it).json()["places"]) for it in wanted] == [7, 11, 22]


@pytest.mark.parametrize(
    ("wanted", "cause"),
    [
        ({"puzzle": "tour", "map": "mars"}, "south-america"),
        ({"puzzle": "maze", "map": "europe"}, "not played on maps"),
        ({"puzzle": "tour", "map": "europe", "text": "0,0\n1,1"}, "goes with a `level`"),
    ],
)
def test_a_map_that_cannot_be_had_is_refused(site, wanted, cause):
    assert cause in site.post("/api/boards", wanted).json()["error"]


def test_a_board_has_its_land_its_worksheet_and_downloads_that_cost_stars(site):
    board = site.post("/api/boards", {"puzzle": "tour", "text": PACIFIC.replace("Suva", "<b>&")})
    board = board.json()
    assert site.get(f"/land.json?{urlencode(board['projection'])}").json()["coasts"]
    assert site.get("/land.json?width=0").status_code == 400
    picture = ElementTree.fromstring(site.get(f"/boards/{board['id']}/worksheet.svg").text)
    assert {*board["names"], "Natural Earth"} <= set(picture.itertext())
    for form in ("csv", "geojson"):
        download = site.get(f"/boards/{board['id']}/route.{form}")
        assert "Nouméa" in download.text
        assert f"answer-seen-{board['id'][-8:]}" in download.headers["Set-Cookie"]


def test_a_lesson_takes_a_map():
    text = 'title = "T"\n[[boards]]\npuzzle = "tour"\nlevel = "easy"\nseed = 1\nmap = "europe"\n'
    lesson = lessons.pinned(lessons.read(text), boards.make)
    assert ids.decode(lesson.boards[0].link).map == "europe"
    assert lessons.read(lessons.write(lessons.read(text))).boards[0].map == "europe"
    with pytest.raises(InputError, match="Board 1: There is no map called 'mars'"):
        lessons.read(text.replace("europe", "mars"))
