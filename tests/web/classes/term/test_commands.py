"""Each of a term's routes, on both databases. test_access.py has the roles that are refused."""

import time

from support.rooms.classes import BOARD, SHORTEST, Host
from support.rooms.terms import DAY, PERSONAL, enrol, new_assistant, set_homework


def test_each_command_succeeds_and_its_repeat_changes_nothing(host):
    ada, _ = enrol(host, "Ada", "Bob")
    host.join("Ada")
    soon = time.time() + DAY
    commands = [
        (host, "POST", "/assignments", {"title": "A", "deadline": soon, "boards": [PERSONAL]}),
        (host, "POST", "/assignments", {"title": "B", "draft": True, "boards": [PERSONAL]}),
        (host, "PATCH", "/assignments/2", {"boards": [BOARD], "weight": 2}),
        (host, "POST", "/assignments/2/open", {"deadline": soon}),
        (host, "POST", "/assignments", {"title": "C", "live": True}),
        (host, "DELETE", "/assignments/3", {}),
        (host, "PUT", "/assignments/1/players/1", {"deadline": soon + DAY}),
        (host, "PUT", "/assignments/1/students", {"identifier": "s3", "excused": True}),
        (host, "PATCH", "/assignments/2", {"deadline": 0}),
        (host, "POST", "/assistants", {"name": "Al"}),
        (host, "DELETE", "/assistants/1", {}),
        (host, "POST", "/players/3/merge", {"into": 1}),
        (ada, "POST", "/seat-code", {}),
    ]

    def carry_out(number, person, method, path, fields):
        before = host.state()["version"]
        answer = person.do(method, path, {**fields, "request_id": f"command {number}"})
        return answer, host.state()["version"] != before

    firsts = [carry_out(number, *command) for number, command in enumerate(commands)]
    assert all(has_changed for _, has_changed in firsts)
    repeats = [carry_out(number, *command) for number, command in enumerate(commands)]
    assert repeats == [(answer, False) for answer, _ in firsts]


def test_each_question_is_answered_for_each_of_its_roles(host):
    (ada,) = enrol(host, "Ada")
    path, shared, personal = set_homework(host, BOARD, PERSONAL)
    ada.submit(SHORTEST, shared)
    assert ada.do("GET", f"/rounds/{personal}/labels")
    assert len(ada.do("GET", "/home")["assignments"]) == 1
    assert host.do("POST", f"{path}/effect", {"deadline": 0})["students"] == 3
    for staff in (host, new_assistant(host)):
        assert staff.do("GET", path)["answered"] == {"1": 1, "2": 0}
        assert staff.do("GET", f"/rounds/{shared}/players/1")["sent"]["score"] == 100
        assert staff.do("GET", f"/rounds/{personal}/players/1")["board"]["id"]
        assert len(staff.do("GET", "/grades")["students"]) == 3
        assert "Homework" in staff.do("GET", "/gradebooks/plain")["csv"]
        draft = host.do("POST", "/assignments", {"title": "C", "live": True, "draft": True})
        assert staff.do("POST", f"/assignments/{draft['id']}/open") == draft


def test_an_id_from_another_room_finds_nothing(teacher):
    other = Host.of_new_room(teacher.server)
    other.join("Eve")
    path, number = set_homework(other)
    new_assistant(other)
    for method, wanted, fields in [
        *((method, path, {}) for method in ("GET", "PATCH", "DELETE")),
        *(("POST", f"{path}/{command}", {}) for command in ("open", "effect")),
        ("PUT", f"{path}/players/1", {"excused": True}),
        ("GET", f"/rounds/{number}/players/1", {}),
        ("GET", "/gradebooks/plain?assignment=1", {}),
        ("POST", "/players/1/merge", {"into": 2}),
        ("DELETE", "/assistants/1", {}),
    ]:
        assert teacher.ask(method, wanted, fields).status_code == 404, wanted


def test_a_bad_assignment_is_refused_and_leaves_nothing(teacher):
    good = {"title": "A", "deadline": time.time() + DAY, "boards": [BOARD]}
    for changes, cause in [
        ({"title": " "}, "`title`"),
        ({"deadline": 5}, "passed"),
        ({"deadline": None}, "needs a `deadline`"),
        ({"deadline": time.time() * 1000}, "at most"),
        ({"weight": -1}, "`weight`"),
        ({"boards": []}, "at least one board"),
        ({"boards": [BOARD, {**BOARD, "personal": True}]}, "Board 2"),
        ({"live": True}, "no `deadline`"),
        ({"draft": True}, "when you open it"),
    ]:
        refused = teacher.ask("POST", "/assignments", good | changes)
        assert (refused.status_code, cause in refused.json()["error"]) == (400, True), refused.text
    assert teacher.state()["assignments"] == []
