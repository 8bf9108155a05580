"""An exercise as a round: its steps, its scores and its reveal."""

import time
from fractions import Fraction
from math import floor
from random import Random

import pytest

from support.in_process import InProcess
from support.rooms.classes import BOARD, SHORTEST, Host
from support.rooms.exercises import DIJKSTRA, HASTY, PUZZLES, RIGHT, SLIPPED, by_hand, scores
from support.rooms.terms import enrol, exported, grades, set_homework


@pytest.mark.parametrize("verdicts", [False, True])
def test_every_algorithms_right_run_scores_100(teacher, verdicts):
    ada, bob, chance = teacher.join("Ada"), teacher.join("Bob"), Random(1)
    for algorithm, puzzle in PUZZLES.items():
        opened = teacher.open(
            {"puzzle": puzzle, "exercise": algorithm, "seed": 1}, verdicts=verdicts
        )
        number = opened["round"]
        ada.hand_in(number, steps=by_hand(algorithm, opened["board"], chance))
        run = teacher.reveal(round=number)["optimum"]["steps"]
        assert ada.state()["result"]["score"] == 100, algorithm

        # The run that is revealed is a right one too.
        again = teacher.open({"link": opened["board"]["id"], "exercise": algorithm})["round"]
        bob.hand_in(again, steps=run)
        assert scores(teacher, again) == {"Bob": 100}, algorithm


def test_unfinished_work_scores_its_share_of_the_steps(teacher):
    board = teacher.open({"puzzle": "line", "text": EIGHT_LEGS, "exercise": "kruskal"})["board"]
    run, ada = by_hand("kruskal", board, Random(1)), teacher.join("Ada")
    for count in range(9):
        ada.hand_in(steps=run[:count])
        assert scores(teacher) == {"Ada": floor(Fraction(100 * count, 8) + Fraction(1, 2))}
        assert teacher.state()["players"][0]["finished"] == (count == 8)
    ada.hand_in(steps=run + run[:2])
    assert scores(teacher) == {"Ada": 80}


EIGHT_LEGS = "".join(f"{x * x},{x % 3}\n" for x in range(9))


def test_the_reveal_shows_where_the_class_went_wrong(host):
    host.open(DIJKSTRA)
    work = {"Ada": RIGHT, "Bob": HASTY, "Cy": HASTY, "Di": SLIPPED, "Ed": RIGHT[:1], "Flo": None}
    students = {name: host.join(name) for name in work}
    for name, steps in work.items():
        if steps:
            students[name].hand_in(steps=steps)
    first = {"round": 1, "stage": "heat-map", "players": 6, "answered": 5}
    assert host.reveal("heat-map") == first | {"still_right": [5, 4, 2, 1]}

    shown = host.reveal(None)
    assert shown["optimum"]["found_by"] == 1
    mistake = shown["optimum"]["mistake"]
    assert (mistake["step"], mistake["count"], mistake["given"]) == (2, 2, HASTY[2])
    assert mistake["message"] == "D is at 9, but C is still waiting at 7."
    for run in (mistake["steps"], shown["optimum"]["steps"]):
        assert [{"stop": it["stop"], "value": it["value"]} for it in run] == RIGHT
    assert sum(shown["histogram"]["counts"]) == 5
    ranked = [(row["name"], row["score"]) for row in shown["standings"]["rows"]]
    assert (ranked[:2], ranked[-1]) == ([("Ada", 100), ("Di", 75)], ("Ed", 25))

    result = students["Di"].state()["result"]
    assert (result["steps"], result["score"], result["rank"]) == (SLIPPED, 75, 2)
    assert shown["histogram"]["labels"][result["bin"]] == "75–89"
    assert [it["message"] is None for it in result["marks"]] == [True, True, True, False]
    assert host.do("GET", "/rounds/1/players/4")["sent"]["marks"] == result["marks"]
    assert students["Flo"].state()["result"]["steps"] is None
    assert host.do("GET", "/rounds/1/mistakes")["mistake"].items() >= mistake.items()
    host.do("POST", "/rounds/1/replay", {"algorithm": "dijkstra"})
    assert host.projector().state()["play"]["watching"] == "dijkstra"


def test_a_round_that_nobody_answered_reveals_its_run(teacher):
    teacher.open(DIJKSTRA)
    shown = teacher.reveal()
    assert (shown["still_right"], shown["optimum"]["mistake"]) == ([], None)
    assert len(shown["optimum"]["steps"]) == 4


def test_scores_reach_the_gradebook_the_exports_and_the_home(teacher):
    ada, bob = enrol(teacher, "Ada", "Bob")
    path, exercise, route = set_homework(teacher, DIJKSTRA, BOARD)
    ada.hand_in(exercise, steps=SLIPPED)
    ada.submit(SHORTEST, route)
    bob.hand_in(exercise, steps=RIGHT[:2])
    assert teacher.do("GET", path)["finished"] == {"1": 1, "2": 1}
    teacher.do("PATCH", path, {"deadline": 0})
    assert grades(teacher) == {"Ada": [87.5], "Bob": [25], "Cy Levinthal": [0]}
    assert [row[-1] for row in exported(teacher, "canvas", 1)[2:]] == ["87.5", "25", "0"]
    row = teacher.results()[0]
    assert (row["Round 1 score"], row["Round 1 verdict"]) == ("75", "3 of 4 steps right")
    (homework,) = ada.do("GET", "/home")["assignments"]
    listed = [(it["exercise"], it["score"]) for it in homework["rounds"]]
    assert listed == [("dijkstra", 75), (None, 100)]


def test_personal_boards_are_marked_each_on_its_own(teacher):
    personal = {"puzzle": "line", "exercise": "prim", "personal": True}
    path, number = set_homework(teacher, personal)
    boards = []
    for player, name in enumerate(("Ada", "Bob", "Cy"), 1):
        student = teacher.join(name)
        assert student.offer(steps=[]).status_code == 409
        assert "id" not in student.do("GET", "/rounds/1")["board"]
        boards.append(teacher.do("GET", f"/rounds/1/players/{player}")["board"])
        run = by_hand("prim", boards[-1], Random(1))
        student.hand_in(steps=run if name == "Cy" else [*run[:2], {"leg": [0, 0]}])
    assert len({it["id"] for it in boards}) == 3
    assert scores(teacher)["Cy"] == 100
    summary = teacher.do("GET", "/rounds/1/mistakes")
    assert summary["still_right"][:3] == [3, 3, 1]
    mistake = summary["mistake"]
    assert (mistake["step"], mistake["count"], mistake["board"]) == (2, 2, boards[0])

    teacher.do("PATCH", path, {"deadline": 0})
    seen = student.do("GET", "/rounds/1")
    assert (seen["result"]["score"], seen["reveal"]["answered"]) == (100, 1)
    assert boards[2]["id"] not in student.ask("GET", "/rounds/1").text
    # It can be set again from what the room gives back.
    again = teacher.do("GET", path)["boards"]
    assert set_homework(teacher, *again)[1] == number + 1


def test_a_room_saved_as_a_lesson_keeps_its_exercise(teacher):
    board = teacher.open({"puzzle": "maze", "exercise": "bfs"}, hints=True)["board"]
    assert teacher.state()["play"]["hints"] is False
    teacher.do("PUT", "/lesson", data=teacher.ask("GET", "/lesson.toml").content)
    assert teacher.do("POST", "/lesson/boards/1")["board"] == board
    assert teacher.state()["play"]["exercise"] == "bfs"


def test_the_list_that_was_pressed_last_counts_whatever_its_marks(host):
    host.open(DIJKSTRA)
    ada, now = host.join("Ada"), time.time()
    first = ada.hand_in(steps=SLIPPED, pressed_at=now - 5, request_id="first")
    assert not ada.hand_in(steps=RIGHT, pressed_at=now - 9)["stored"]
    assert ada.hand_in(steps=RIGHT[:1], pressed_at=now - 1)["stored"]
    host.do("POST", "/rounds/1/close")
    assert ada.hand_in(steps=SLIPPED, pressed_at=now - 5, request_id="first") == first
    assert ada.offer(steps=RIGHT).status_code == 409
    assert ada.state()["mine"]["steps"] == RIGHT[:1]


def test_steps_count_from_their_arrival_however_long_marking_takes(teacher, wait, monkeypatch):
    teacher.open(DIJKSTRA, timer=60, verdicts=True)
    marking = teacher.server.app.extensions["crowflies.classes"].marking
    mark = marking.mark
    monkeypatch.setattr(marking, "mark", lambda *asked: wait(61) or mark(*asked))
    ada = teacher.join("Ada")
    assert ada.hand_in(steps=RIGHT)["stored"]
    assert ada.offer(steps=SLIPPED).status_code == 409


def test_speed_goes_by_the_last_change(teacher, wait):
    teacher.open(DIJKSTRA, speed=True)
    ada = teacher.join("Ada")
    wait(60)
    ada.hand_in(steps=RIGHT)
    wait(600)
    ada.hand_in(steps=RIGHT)
    assert scores(teacher) == {"Ada": 95}


def test_steps_and_answers_outlast_a_restart(new_database, tmp_path):
    url = new_database()
    with InProcess(tmp_path, database=url) as server:
        host = Host.of_new_room(server)
        host.open(DIJKSTRA, question="How far?", collect="number")
        ada = host.join("Ada")
        stored = ada.hand_in(steps=SLIPPED, request_id="steps")
        ada.hand_in(answer=8.5)
        host.do("PATCH", "/rounds/1/answers", {"tally": True})
        assert scores(host) == {"Ada": 75}
        before = ada.state()
    with InProcess(tmp_path, database=url) as server:
        after = ada.via(server).state()
        assert after | {"now": 0} == before | {"now": 0}
        assert ada.via(server).hand_in(steps=RIGHT, request_id="steps") == stored
        assert scores(host.via(server)) == {"Ada": 75}


@pytest.mark.served
def test_steps_and_answers_go_by_socket_too(host):
    host.open(DIJKSTRA, question="Why?", collect="text")
    with host.join("Ada").screen() as screen:
        screen.send("submit", round=1, steps=SLIPPED, request_id="a")
        assert screen.next("stored")["request_id"] == "a"
        screen.send("submit", round=1, answer="Because.", request_id="b")
        assert screen.next("stored")["answer"] == {"value": "Because.", "sent": 1}
        screen.until(lambda state: state["answer"] and state["mine"])
        host.reveal()
        assert len(screen.until(lambda state: state["result"])["result"]["marks"]) == 4


@pytest.mark.parametrize(
    ("sent", "cause"),
    [
        ({"route": [0, 2, 3]}, "exercise dijkstra. Send `steps`"),
        ({}, "one of `route`, `steps` and `answer`"),
        ({"route": [], "steps": []}, "one of `route`, `steps` and `answer`"),
        ({"steps": RIGHT, "only_if_better": True}, "`only_if_better` is for a `route`"),
        ({"steps": None}, "malformed"),
        ({"steps": [0, 2, 3]}, "malformed"),
        ({"steps": [{"stop": 0}]}, "needs `value`"),
        ({"steps": RIGHT * 30}, "120 steps"),
        ({"answer": 3}, "collects no answers"),
    ],
)
def test_a_bad_list_is_refused_by_its_cause_and_loses_nothing(teacher, sent, cause):
    teacher.open(DIJKSTRA)
    ada = teacher.join("Ada")
    ada.hand_in(steps=[step | {"scribble": [[["x"]]]} for step in SLIPPED])
    refused = ada.offer(**sent)
    assert (refused.status_code, cause in refused.json()["error"]) == (400, True), refused.text
    assert ada.state()["mine"]["steps"] == SLIPPED


def test_a_round_of_routes_takes_no_steps(teacher):
    teacher.open()
    ada = teacher.join("Ada")
    assert "not an exercise" in ada.offer(steps=RIGHT).json()["error"]
    assert ada.ask("GET", "/rounds/1/marks").status_code == 409
    assert teacher.ask("GET", "/rounds/1/mistakes").status_code == 409


MANY_TOWNS = "".join(f"T{town} T{town + 1} 1\n" for town in range(45))


@pytest.mark.parametrize(
    ("board", "cause"),
    [
        (BOARD | {"exercise": "dijkstra"}, "needs a roads board"),
        ({"puzzle": "maze", "exercise": "bogosort"}, "no exercise called 'bogosort'"),
        ({"puzzle": "roads", "text": MANY_TOWNS, "exercise": "floyd-warshall"}, "at most 40 towns"),
    ],
)
def test_a_misfit_is_refused_wherever_a_board_is_given(teacher, board, cause):
    lesson = 'title = "T"\n[[boards]]\n' + "".join(f"{k} = '''{v}'''\n" for k, v in board.items())
    homework = {"title": "T", "deadline": time.time() + 60, "boards": [board]}
    for refused in (
        teacher.ask("POST", "/rounds", board),
        teacher.ask("POST", "/assignments", homework),
        teacher.ask("PUT", "/lesson", data=lesson),
    ):
        assert (refused.status_code, cause in refused.json()["error"]) == (400, True), refused.text
    assert teacher.state()["rounds"] == []
