"""What must not reach a student: a shared board's answer too soon, or their own board's id."""

import json
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from support.rooms.classes import BOARD, LONGER, SHORTEST
from support.rooms.terms import DAY, PERSONAL, grades, new_assistant, set_homework

LESSON = f'title = "Rows"\n[[boards]]\npuzzle = "line"\ntext = {json.dumps(BOARD["text"])}\n'
ANSWER_WORDS = ('"optimum"', "gap_percent", "heat_map", "repair", "[0,1,2,3]", "[3,2,1,0]")


def set_either_way(host, way, due_in=DAY):
    """A lesson's homework is also the state's round, so it takes other paths."""
    if way == "assignment":
        return set_homework(host, {**BOARD, "hints": True}, due_in=due_in)[0]
    host.do("PUT", f"/lesson?deadline={time.time() + due_in}", data=LESSON)
    return "/assignments/1"


def shows_the_answer(text):
    return any(word in text for word in ANSWER_WORDS)


@pytest.mark.parametrize("way", ["assignment", "lesson"])
@pytest.mark.parametrize("reason", ["extension", "held"])
def test_no_route_shows_an_answer_until_nothing_holds_it_back(teacher, wait, way, reason):
    ada, bob, projector = teacher.join("Ada"), teacher.join("Bob"), teacher.projector()
    path = set_either_way(teacher, way)
    if reason == "held":
        teacher.do("PATCH", path, {"hold_answers": True})
    else:
        teacher.do("PUT", f"{path}/players/2", {"deadline": time.time() + 2 * DAY})
    for student in (ada, bob):
        student.submit(LONGER)
    wait(DAY + 1)
    assert teacher.ask("POST", "/rounds/1/reveal").status_code == 409
    assert teacher.ask("POST", "/rounds/1/replay", {"algorithm": "two-opt"}).status_code == 409
    assert not ada.ask("POST", "/rounds/1/hint", {"route": []}).ok
    for person in (ada, bob, projector):
        for wanted in ("", "/rounds/1", "/home", "/rounds/1/labels", "/rounds/1/players/1"):
            assert not shows_the_answer(person.ask("GET", wanted).text), wanted
    assert teacher.do("GET", path)["answers_shown"] is False

    teacher.do("PATCH", path, {"hold_answers": False})
    wait(DAY)
    for person in (ada, bob, projector):
        assert shows_the_answer(person.ask("GET", "/rounds/1").text)

    teacher.reveal()
    teacher.do("PUT", f"{path}/players/1", {"deadline": time.time() + DAY})
    for person in (ada, bob, projector):
        assert not shows_the_answer(person.ask("GET", "/rounds/1").text)


@pytest.mark.parametrize("changes", [{"hold_answers": True}, {"deadline": 9e9}])
def test_the_host_is_told_that_answers_hidden_again_were_shown(teacher, wait, changes):
    path, number = set_homework(teacher)
    wait(DAY + 1)
    teacher.do("PATCH", path, changes)
    assert teacher.do("GET", f"/rounds/{number}")["reveal"] is None
    assert teacher.do("GET", path)["answers_shown"] is True


@pytest.mark.served
@pytest.mark.parametrize("way", ["assignment", "lesson"])
def test_sockets_wake_at_each_deadline_and_hear_no_answer_before_the_last(host, way):
    people = [host.join("Ada"), host.join("Bob"), host.projector()]
    path = set_either_way(host, way)
    people[0].submit(LONGER)
    with ExitStack() as stack:
        screens = [stack.enter_context(person.screen()) for person in people]
        bob = screens[1]
        host.do("PUT", f"{path}/players/2", {"deadline": time.time() + 2 * DAY})
        bob.until(lambda state: "1" in state["you"]["extensions"])
        host.do("PATCH", path, {"deadline": time.time() + 0.3})
        for screen in screens:
            screen.until(lambda state: not state["assignments"][0]["open"])
        bob.send("submit", round=1, route=LONGER, request_id="late")
        bob.next("stored")
        for screen in screens:
            screen.flush()
            assert not shows_the_answer(json.dumps(screen.messages, separators=(",", ":")))

        host.do("PUT", f"{path}/players/2", {"deadline": time.time() + 0.3})
        for screen in screens:
            screen.until(lambda state: state["rounds"][0]["stage"] == "standings")
        assert bob.state["you"]["extensions"] == {}
        if way == "lesson":
            assert bob.until(lambda state: state["result"])["result"]["score"] == 42


def test_each_student_has_a_board_of_their_own_and_is_judged_on_it(teacher, wait):
    ada, bob, cy = map(teacher.join, ("Ada", "Bob", "Cy"))
    path, number = set_homework(teacher, {"puzzle": "maze", "level": "medium", "personal": True})
    teacher.do("PUT", f"{path}/players/2", {"deadline": time.time() + 2 * DAY})
    assert cy.send([]).status_code == 409
    boards = [student.do("GET", f"/rounds/{number}")["board"] for student in (ada, bob, ada)]
    assert boards[0] == boards[2] != boards[1]
    work = [teacher.do("GET", f"/rounds/{number}/players/{player}") for player in (1, 2, 3)]
    assert work[0]["board"] == {**boards[0], "id": work[0]["board"]["id"]}
    assert work[2]["board"] is None
    best = work[0]["optimum"]["route"]
    assert [bool(student.submit(best)["fault"]) for student in (ada, bob)] == [False, True]

    wait(DAY + 1)
    seen = ada.do("GET", f"/rounds/{number}")
    assert (seen["reveal"]["optimum"]["route"], seen["reveal"]["players"]) == (best, 1)
    assert bob.do("GET", f"/rounds/{number}")["reveal"] is None
    assert teacher.projector().do("GET", f"/rounds/{number}")["reveal"] is None
    assert grades(teacher) == {"Ada": [100], "Bob": [None], "Cy": [0]}


@pytest.mark.served
def test_a_personal_board_is_made_once_and_its_id_is_in_no_message(host):
    ada = host.join("Ada")
    with ada.screen() as screen, ThreadPoolExecutor(3) as devices:
        path, number = set_homework(host, {**PERSONAL, "hints": True, "verdicts": True})
        opened = list(devices.map(ada.do, ["GET"] * 3, [f"/rounds/{number}"] * 3))
        assert opened[0]["board"] == opened[1]["board"] == opened[2]["board"]
        screen.send("submit", round=number, route=SHORTEST, request_id="a")
        screen.next("stored")
        heard = [opened, ada.do("POST", f"/rounds/{number}/hint", {"route": [], "depth": 2})]
        host.do("PATCH", path, {"deadline": 0})
        screen.until(lambda state: state["rounds"][0]["stage"])
    wanted = ("", "/home", f"/rounds/{number}", f"/rounds/{number}/labels")
    heard += [screen.messages, *(ada.do("GET", each) for each in wanted)]
    _, encoded = host.do("GET", f"/rounds/{number}/players/1")["board"]["id"].split("-", 1)
    assert encoded[:-9] not in json.dumps(heard)
    assert "line-" not in json.dumps(heard)


@pytest.mark.parametrize("reason", ["extension", "held"])
def test_a_score_on_a_shared_board_waits_for_its_answer(teacher, wait, reason):
    ada, _ = teacher.join("Ada"), teacher.join("Bob")
    path, shared, personal = set_homework(teacher, BOARD, PERSONAL, hold_answers=reason == "held")
    if reason == "extension":
        teacher.do("PUT", f"{path}/players/2", {"deadline": time.time() + 2 * DAY})
    ada.submit(SHORTEST, shared)

    def figures():
        home = ada.do("GET", "/home")
        (it,) = home["assignments"]
        return [each["score"] for each in it["rounds"]], it["grade"], home["total"]

    wait(DAY + 1)
    assert figures() == ([None, 0], None, None)
    if reason == "extension":
        assert ada.do("GET", f"/rounds/{personal}")["result"]["total"] == 0
    teacher.do("PATCH", path, {"hold_answers": False})
    wait(DAY)
    assert figures() == ([100, 0], 50, 50)


def test_an_assistant_has_no_command_over_a_homeworks_round(teacher, wait):
    ada, assistant = teacher.join("Ada"), new_assistant(teacher)
    set_homework(teacher)
    wait(DAY + 1)
    bodies = {
        "reveal": {"stage": "heat-map"},
        "replay": {"algorithm": "two-opt"},
        "extend": {"seconds": 30},
    } | dict.fromkeys(("pause", "resume", "close", "second-attempt"))
    for command, body in bodies.items():
        assert assistant.ask("POST", f"/rounds/1/{command}", body).status_code == 403, command
    assert ada.do("GET", "/rounds/1")["reveal"]["stage"] == "standings"
