import json
import time

import pytest

from support.rooms.classes import BOARD, LONGER, SHORTEST, Host

LESSON = f"""
title = "Rows"
notes = "Say little."

[[boards]]
puzzle = "line"
text = {json.dumps(BOARD["text"])}
question = "Why not start in the middle?"
replay = "two-opt"
timer = 60
hints = true
notes = "It doubles back."

[[boards]]
puzzle = "line"
text = {json.dumps(BOARD["text"])}
"""


def test_a_lesson_runs_live_with_its_settings_and_its_notes_stay_with_the_host(host):
    ada = host.join("Ada")
    host.do("PUT", "/lesson", data=LESSON)
    assert host.do("POST", "/lesson/boards/1")["round"] == 1
    play = ada.state()["play"]
    assert (play["question"][:7], play["replay"], play["hints"]) == ("Why not", "two-opt", True)
    assert play["deadline"]
    boards = host.state()["lesson"]["boards"]
    assert [(b["round"], b["notes"]) for b in boards] == [(1, "It doubles back."), (None, "")]
    host.reveal()
    others = json.dumps([ada.state(), host.projector().state()])
    assert "doubles back" not in others and "Say little" not in others
    assert host.ask("POST", "/lesson/boards/3").status_code == 404


def test_the_host_can_preview_each_board_that_is_not_generated_afresh(host):
    more = '[[boards]]\npuzzle = "maze"\nlevel = "easy"\n'
    host.do("PUT", "/lesson", data=f"{LESSON}{more}seed = 1\n{more}")
    boards = host.state()["lesson"]["boards"]
    opened = [host.do("POST", f"/lesson/boards/{number}")["board"]["id"] for number in (1, 2, 3)]
    assert [board["link"] for board in boards] == [*opened, None]
    assert [board["level"] for board in boards] == [None, None, "easy", "easy"]


@pytest.mark.served
def test_a_replay_reaches_the_projector_only_after_the_optimum(host):
    host.open()
    host.reveal("histogram")
    assert host.ask("POST", "/rounds/1/replay", {"algorithm": "two-opt"}).status_code == 409
    host.reveal("optimum")
    assert host.ask("POST", "/rounds/1/replay", {"algorithm": "bfs"}).status_code == 400
    with host.projector().screen() as screen:
        host.do("POST", "/rounds/1/replay", {"algorithm": "two-opt"})
        screen.until(lambda state: state["play"]["watching"] == "two-opt")
        host.reveal()
        screen.until(lambda state: state["play"]["watching"] is None)


def test_every_shipped_lesson_opens_as_homework(class_server):
    lessons = class_server.get("/api/lessons").json()["lessons"]
    assert len(lessons) >= 3
    for lesson in lessons:
        host = Host.of_new_room(class_server)
        host.do("POST", "/lesson", {"name": lesson["name"]})
        host.do("POST", "/homework", {"deadline": time.time() + 600})
        assert [r["status"] for r in host.state()["rounds"]] == ["open"] * lesson["boards"]


@pytest.mark.served
def test_homework_goes_at_each_students_pace_and_reveals_itself_at_the_deadline(host):
    host.do("PUT", "/lesson", data=LESSON)
    for _ in range(2):
        host.do("POST", "/homework", {"deadline": time.time() + 600})
    ada = host.join("Ada")
    ada.submit(SHORTEST, round=2)
    ada.submit(LONGER, round=1)
    assert ada.state()["you"]["answered"] == [1, 2]
    assert ada.do("GET", "/rounds/1")["reveal"] is None
    assert host.ask("POST", "/rounds/1/reveal").status_code == 409

    with ada.screen() as screen:
        host.do("POST", "/homework", {"deadline": time.time() + 0.5})
        screen.next("reveal")
    assert ada.state()["room"]["homework"]["open"] is False
    assert ada.do("GET", "/rounds/1")["result"]["score"] == 42
    assert ada.send(SHORTEST).status_code == 409
    assert host.ask("POST", "/rounds/2/extend", {"seconds": 60}).status_code == 409
    assert host.results()[0]["Total"] == "142"


def test_a_room_saved_as_a_lesson_plays_the_same_boards(host):
    boards = [host.open({"puzzle": "line", "level": "easy"}, hints=True), host.open()]
    again = Host.of_new_room(host.server)
    again.do("PUT", "/lesson", data=host.ask("GET", "/lesson.toml").content)
    assert [again.do("POST", f"/lesson/boards/{number}") for number in (1, 2)] == boards
    assert again.do("GET", "/rounds/1")["play"]["hints"] is True


def test_a_bad_lesson_leaves_the_attached_one(host):
    host.do("PUT", "/lesson", data=LESSON)
    assert "line 1" in host.ask("PUT", "/lesson", data="title = ?").json()["error"]
    assert host.ask("POST", "/lesson", {"name": "nothing"}).status_code == 404
    assert host.ask("POST", "/homework", {"deadline": 5}).status_code == 400
    assert host.state()["lesson"]["title"] == "Rows"
    host.do("DELETE", "/lesson")
    assert host.ask("POST", "/lesson/boards/1").status_code == 409
