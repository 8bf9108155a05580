"""A test's steps are acknowledged before they are marked, and nothing takes that for a zero."""

import pytest

from crowflies.errors import UnavailableError
from crowflies.rooms import backlog
from support.in_process import InProcess
from support.rooms.classes import Host, eventually
from support.rooms.exercises import DIJKSTRA, RIGHT, SLIPPED, scores
from support.rooms.terms import enrol, exported, grades, set_homework


@pytest.fixture(autouse=True)
def no_marking_in_the_background(monkeypatch):
    monkeypatch.setattr(backlog, "GATHER_SECONDS", 3600)


def backend_of(person):
    return person.server.app.extensions["crowflies.classes"]


def handed_in(teacher):
    """Homework that has closed on one list, which is worth 75 and is not marked yet."""
    (ada,) = enrol(teacher, "Ada")
    path, _ = set_homework(teacher, DIJKSTRA)
    ada.hand_in(steps=SLIPPED)
    teacher.do("PATCH", path, {"deadline": 0})
    assert backend_of(teacher).store.read(teacher.code).unmarked
    return ada


READERS = {
    "grades": lambda teacher, ada: grades(teacher)["Ada"][0],
    "export": lambda teacher, ada: float(exported(teacher, "canvas", 1)[2][-1]),
    "results": lambda teacher, ada: int(teacher.results()[0]["Round 1 score"]),
    "routes": lambda teacher, ada: scores(teacher)["Ada"],
    "work": lambda teacher, ada: teacher.do("GET", "/rounds/1/players/1")["sent"]["score"],
    "reveal": lambda teacher, ada: ada.do("GET", "/rounds/1")["result"]["score"],
    "home": lambda teacher, ada: ada.do("GET", "/home")["total"],
}


@pytest.mark.parametrize("reader", READERS)
def test_whatever_reads_a_score_has_it_marked_first(teacher, reader):
    assert READERS[reader](teacher, handed_in(teacher)) == 75
    assert not backend_of(teacher).store.read(teacher.code).unmarked


def test_while_workers_fail_steps_are_stored_and_scores_are_refused(teacher, monkeypatch):
    def die(*arguments):
        raise UnavailableError("The solver stopped.")

    with monkeypatch.context() as patch:
        patch.setattr(backend_of(teacher).marking, "credit_all", die)
        ada = handed_in(teacher)
        for path in ("/grades", "/results.csv", "/gradebooks/canvas", "/rounds/1/mistakes"):
            assert teacher.ask("GET", path).status_code == 503, path
        assert ada.ask("GET", "/home").status_code == 503
    assert grades(teacher)["Ada"] == [75]


def test_steps_that_are_sent_during_the_marking_keep_their_place(teacher, monkeypatch):
    teacher.open(DIJKSTRA)
    ada, marking = teacher.join("Ada"), backend_of(teacher).marking
    ada.hand_in(steps=SLIPPED)
    credit_all = marking.credit_all
    with monkeypatch.context() as patch:
        patch.setattr(marking, "credit_all", lambda it: ada.hand_in(steps=RIGHT) and credit_all(it))
        assert scores(teacher) == {"Ada": 75}
    assert (ada.state()["mine"]["steps"], scores(teacher)) == (RIGHT, {"Ada": 100})


def test_what_a_restart_left_is_marked_unasked(new_database, tmp_path, monkeypatch):
    url = new_database()
    with InProcess(tmp_path, database=url) as server:
        host = Host.of_new_room(server)
        host.open(DIJKSTRA)
        host.join("Ada").hand_in(steps=SLIPPED)
        assert not host.state()["players"][0]["finished"]
    monkeypatch.setattr(backlog, "GATHER_SECONDS", 0)
    with InProcess(tmp_path, database=url) as server:
        eventually(lambda: host.via(server).state()["players"][0]["finished"])
        assert scores(host.via(server)) == {"Ada": 75}


def test_a_large_boards_steps_are_marked_before_they_are_stored(teacher):
    teacher.open({"puzzle": "maze", "text": "S" + "0" * 99 + "E", "exercise": "bfs"})
    teacher.join("Ada").hand_in(steps=[{"stop": [x, 0], "value": x} for x in range(50)])
    assert backend_of(teacher).store.read(teacher.code).scores[1] == {1: 50}


def test_a_student_is_finished_only_while_the_steps_that_count_reach_the_end(teacher):
    teacher.open(DIJKSTRA)
    ada, rooms = teacher.join("Ada"), []
    for steps in (RIGHT, RIGHT[:2]):
        ada.hand_in(steps=steps)
        scores(teacher)
        rooms.append(backend_of(teacher).store.read(teacher.code))
    assert [room.finished[1] for room in rooms] == [{1}, set()]
