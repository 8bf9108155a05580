"""Tours, real places and charges, each taken through every door of the game."""

import json
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner

from crowflies.cli import main
from crowflies.play import ids
from crowflies.rooms import lessons
from support.puzzles.boards import best_route, make_board
from support.puzzles.charges import BruteForce
from support.puzzles.places import brute_force
from support.rooms.classes import Host
from support.rooms.terms import DAY

KINDS = {
    "tour on a map": {"puzzle": "tour", "level": "easy", "map": "pacific"},
    "line on a map": {"puzzle": "line", "level": "easy", "map": "south-america"},
    "maze": {"puzzle": "maze", "level": "easy", "charges": 1},
    "minefield": {"puzzle": "minefield", "level": "easy", "charges": 2},
}
pytestmark = pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)


def is_of(kind, board):
    return kind.items() <= board.items()


def shortest_length(board):
    if "places" in board:
        return pytest.approx(brute_force(board["places"], closed=board["puzzle"] == "tour"))
    return BruteForce(ids.decode(board["id"])).length()


def test_hints_replays_and_the_worksheet_agree_with_brute_force(site, kind):
    board = make_board(site, seed=1, **kind)
    path, length = f"/api/boards/{board['id']}", shortest_length(board)
    route = best_route(site, board)[:1]
    for _ in range(20):
        verdict = site.post(f"{path}/check", {"route": route}).json()
        if verdict["verdict"] == "shortest":
            break
        route = site.post(f"{path}/hint", {"route": route, "depth": 2}).json()["route"]
    assert (verdict["verdict"], verdict["length"]) == ("shortest", length)

    (puzzle,) = (it for it in site.get("/api/puzzles").json() if it["name"] == kind["puzzle"])
    for name in (algorithm["name"] for algorithm in puzzle["algorithms"]):
        end = json.loads(site.post(f"{path}/replay", {"algorithm": name}).text.splitlines()[-1])
        verdict = site.post(f"{path}/check", {"route": end["route"]}).json()
        assert verdict["length"] == pytest.approx(end["length"]), name

    notes = "as the crow flies" if "map" in kind else f"You have {kind['charges']} charge"
    assert notes in site.get(f"/print/{board['id']}").text
    key = ElementTree.fromstring(site.get(f"/boards/{board['id']}/answer_key.svg").text)
    corners = key.find("{*}polyline").get("points").split()
    assert len(corners) == len(route) + (kind["puzzle"] == "tour")


def test_generate_feeds_solve_and_link(site, kind):
    def run(command, *options, text=None):
        words = [command, kind["puzzle"], *options]
        return CliRunner().invoke(main, words, text, catch_exceptions=False).stdout

    board = make_board(site, seed=1, **kind)
    text = run("generate", "--seed=1", *(f"--{k}={v}" for k, v in kind.items() if k != "puzzle"))
    charges = [f"--charges={kind['charges']}"] if "charges" in kind else []
    linked = site.get(run("link", *charges, text=text).strip().replace("/play/", "/api/boards/"))
    solved = json.loads(run("solve", "--json", *charges, text=text))
    assert solved["length"] == shortest_length(board)
    for same in (board, linked.json()):
        verdict = site.post(f"/api/boards/{same['id']}/check", {"route": solved["route"]})
        assert verdict.json()["verdict"] == "shortest"


def test_a_lesson_is_played_live_saved_and_set_as_personal_homework(site, kind):
    host = Host.of_new_room(site)
    ada = host.join("Ada")
    setup = lessons.LessonBoard(**kind, verdicts=True, hints=True, personal=True)
    host.do("PUT", "/lesson", data=lessons.write(lessons.Lesson(title="T", boards=[setup])))
    host.do("POST", "/lesson/boards/1")
    host.do("POST", "/rounds/1/close")
    host.do("POST", "/homework", {"deadline": host.state()["now"] + DAY})
    host.open(kind, verdicts=True)

    for number in (2, 3):
        board = ada.do("GET", f"/rounds/{number}")["board"]
        assert is_of(kind, board)
        twin = make_board(site, kind["puzzle"], board=board)
        receipt = ada.submit(best_route(site, twin), round=number)
        assert receipt["verdict"]["verdict"] == "shortest"
    host.do("POST", "/rounds/3/close")
    host.reveal("optimum", round=3)
    assert host.results()[0]["Total"] == "200"

    saved = lessons.read(host.ask("GET", "/lesson.toml").content).boards
    assert [it.personal for it in saved] == [False, True, False]
    assert is_of(kind, {name: getattr(saved[1], name) for name in kind})
    assert is_of(kind, site.get(f"/api/boards/{saved[0].link}").json())
