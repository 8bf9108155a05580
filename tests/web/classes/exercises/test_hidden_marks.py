"""A test tells nothing before its answer, and practice gives no credit for what it has told."""

import time

import pytest

from support.rooms.classes import Student
from support.rooms.exercises import DIJKSTRA, HASTY, RIGHT, SLIPPED, scores
from support.rooms.terms import DAY, enrol, set_homework

OWN = ("name", "now", "version", "request_id", "steps")


def without_own(seen):
    if isinstance(seen, dict):
        return {key: without_own(it) for key, it in seen.items() if key not in OWN}
    return [without_own(it) for it in seen] if isinstance(seen, list) else seen


def all_seen(student):
    """All that they can fetch, but for what they wrote themselves."""
    paths = ("", "?brief=true", "/rounds/1", "/rounds/1/marks", "/home")
    return without_own([student.ask("GET", path).json() for path in paths])


def right_and_wrong(teacher):
    ada, bob = teacher.join("Ada"), teacher.join("Bob")
    replies = ada.hand_in(steps=RIGHT), bob.hand_in(steps=SLIPPED)
    assert without_own(replies[0]) == without_own(replies[1])
    return ada, bob


def test_a_live_test_looks_the_same_right_or_wrong_until_its_answer(teacher):
    teacher.open(DIJKSTRA)
    ada, bob = right_and_wrong(teacher)
    assert ada.ask("GET", "/rounds/1/marks").status_code == 403
    assert ada.ask("POST", "/rounds/1/hint", {"route": []}).status_code == 403
    assert all_seen(ada) == all_seen(bob)
    for stage in ("heat-map", "histogram"):
        teacher.reveal(stage)
        assert all_seen(ada) == all_seen(bob)
        assert "optimum" not in teacher.projector().state()["reveal"]

    teacher.do("POST", "/rounds/1/second-attempt")
    bob.hand_in(steps=RIGHT)
    histogram = teacher.reveal("optimum")["histogram"]
    assert (histogram["counts"][0], histogram["before"][0]) == (2, 1)
    assert bob.do("GET", "/rounds/1/marks")["verdict"]["done"]
    assert teacher.ask("POST", "/rounds/1/extend", {"seconds": 60}).status_code == 409


@pytest.mark.parametrize("reason", ["held", "extension"])
def test_homework_keeps_its_marks_while_answers_are_held_or_an_extension_runs(
    teacher, wait, reason
):
    path, _ = set_homework(teacher, DIJKSTRA, hold_answers=reason == "held")
    ada, bob = right_and_wrong(teacher)
    cy = teacher.join("Cy")
    if reason == "extension":
        teacher.do("PUT", f"{path}/players/3", {"deadline": time.time() + 2 * DAY})
    wait(DAY + 1)
    assert all_seen(ada) == all_seen(bob)
    assert ada.do("GET", "/rounds/1")["reveal"] is None
    assert cy.offer(steps=RIGHT).status_code == (409 if reason == "held" else 200)

    wait(DAY)
    teacher.do("PATCH", path, {"hold_answers": False})
    assert bob.do("GET", "/rounds/1")["result"]["score"] == 75
    assert bob.do("GET", "/rounds/1/marks")["verdict"]["mistake"]["step"] == 3


def test_practice_answers_each_step_and_then_keeps_it(host):
    host.open(DIJKSTRA, verdicts=True)
    ada = host.join("Ada")
    assert ada.do("GET", "/rounds/1/marks")["marks"] == []
    for count in (1, 2, 3):
        verdict = ada.hand_in(steps=HASTY[:count])["verdict"]
    assert verdict["mistake"]["step"] == 2
    marked = ada.do("GET", "/rounds/1/marks")
    assert (marked["steps"], marked["marks"][2]["taken"]["stop"]) == (HASTY, 2)

    host.reveal("histogram")
    host.do("POST", "/rounds/1/second-attempt")
    for rewritten in (RIGHT, HASTY[:2], [], [*RIGHT[:2], {"stop": 3, "value": 90}]):
        reply = ada.hand_in(steps=rewritten)
        assert (reply["stored"], reply["verdict"]) == (False, verdict)
    assert ada.do("GET", "/rounds/1/marks") == marked

    # The same steps, as another device might write them.
    going_on = [{"value": float(it["value"]), "stop": it["stop"]} for it in (*HASTY, RIGHT[3])]
    assert ada.hand_in(steps=going_on, pressed_at=1)["verdict"]["finished"]
    assert scores(host) == {"Ada": 75}


def test_a_second_seat_gives_a_student_no_second_try(teacher):
    set_homework(teacher, DIJKSTRA, DIJKSTRA)
    (ada,), stray = enrol(teacher, "Ada"), teacher.join("Ada")
    ada.hand_in(steps=SLIPPED)
    for number in (1, 2):
        stray.hand_in(number, steps=RIGHT)
    code = ada.do("POST", "/seat-code")["seat_code"]
    seat = teacher.visitor.do("POST", "/seats", {"seat_code": code, "stray_token": stray.token})
    laptop = Student(teacher.server, teacher.code, seat["token"])
    assert laptop.do("GET", "/rounds/1")["mine"]["steps"] == SLIPPED
    assert laptop.do("GET", "/rounds/2")["mine"]["steps"] == RIGHT
    teacher.do("POST", "/players/2/merge", {"into": 1})
    assert scores(teacher) == {"Ada": 100}
