import time
from contextlib import ExitStack

import pytest
from websockets.exceptions import ConnectionClosed

from support.rooms.classes import BOARD, SHORTEST, Host
from support.rooms.terms import DAY, grades, new_assistant


def administer(server, method, path="", **fields):
    response = server.request(method, f"/api/instructors{path}", server.key, json=fields)
    assert response.ok, response.text
    return response.json()


def room_of(server, key):
    return Host(server, **server.post("/api/rooms", {}, key).json())


def codes(server, key):
    response = server.get("/api/rooms", key)
    return [room["code"] for room in response.json()["rooms"]] if response.ok else None


def assert_dismissed(screen):
    assert screen.next("error")["status"] == 401
    with pytest.raises(ConnectionClosed):
        screen.receive()


def test_an_assistant_runs_a_class_but_sets_no_homework(teacher):
    al, ada, soon = new_assistant(teacher), teacher.join("Ada"), time.time() + DAY
    al.open()
    ada.submit(SHORTEST)
    al.reveal()
    assert grades(al) == {"Ada": [100]}
    assert "assistants" not in al.state()
    teacher.do("POST", "/assignments", {"title": "A", "draft": True, "boards": [BOARD]})
    assert al.ask("POST", "/assignments/2/open", {"deadline": soon}).status_code == 403
    assert al.ask("POST", "/lesson", {"name": "greedy", "deadline": soon}).status_code == 403


@pytest.mark.served
def test_revoking_an_assistant_closes_their_screens_and_nobody_elses(host):
    gone, kept = new_assistant(host), new_assistant(host)
    theirs, others = [gone, gone.projector()], [kept, kept.projector(), host.projector()]
    with ExitStack() as stack:
        screens = [stack.enter_context(person.screen()) for person in theirs]
        host.do("DELETE", "/assistants/1")
        for screen in screens:
            assert_dismissed(screen)
    assert [person.ask("GET").status_code for person in theirs + others] == [401] * 2 + [200] * 3
    assert host.state()["assistants"] == [{"id": 2, "name": "Al"}]


def test_an_instructor_sees_and_hosts_only_their_own_rooms(class_server):
    server = class_server
    keys = [administer(server, "POST", name=name)["key"] for name in ("Grace", "Edsger")]
    rooms = [room_of(server, key).code for key in (*keys, server.key)]
    assert [codes(server, key) for key in keys] == [rooms[:1], rooms[1:2]]
    assert set(rooms) <= set(codes(server, server.key))
    for key, statuses in ((keys[0], [200, 404, 404]), (server.key, [200] * 3)):
        replies = [server.post(f"/api/rooms/{code}/hosts", {}, key) for code in rooms]
        assert [reply.status_code for reply in replies] == statuses


@pytest.mark.served
def test_revoking_an_instructor_ends_their_staff_and_keeps_their_students(class_server):
    server = class_server
    grace = administer(server, "POST", name="Grace")
    host = room_of(server, grace["key"])
    ada, staff = host.join("Ada"), [host, new_assistant(host), host.projector()]
    with ExitStack() as stack:
        screens = [stack.enter_context(person.screen()) for person in staff]
        administer(server, "DELETE", f"/{grace['id']}")
        for screen in screens:
            assert_dismissed(screen)
    assert (codes(server, grace["key"]), ada.state()["you"]["name"]) == (None, "Ada")
    listed = administer(server, "GET")["instructors"]
    assert listed[-1] == {"id": grace["id"], "name": "Grace", "revoked": True, "rooms": 1}
    assert codes(server, administer(server, "POST", f"/{grace['id']}/key")["key"]) == [host.code]


def test_a_late_repeat_undoes_nothing_that_was_done_to_a_key_since(class_server):
    server = class_server
    made = administer(server, "POST", name="Grace", request_id="made")
    path = f"/{made['id']}"
    second = administer(server, "POST", f"{path}/key", request_id="second")
    administer(server, "DELETE", path, request_id="revoked")
    assert administer(server, "POST", name="Grace", request_id="made") == made
    assert administer(server, "POST", f"{path}/key", request_id="second") == second
    assert [codes(server, it["key"]) for it in (made, second)] == [None, None]

    key = administer(server, "POST", f"{path}/key")["key"]
    host = room_of(server, key)
    administer(server, "DELETE", path, request_id="revoked")
    assert (codes(server, key), host.state()["role"]) == ([host.code], "host")
