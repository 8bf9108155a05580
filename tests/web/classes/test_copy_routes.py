import time

from support.rooms.classes import SHORTEST, Host

BOARDS = [
    {"puzzle": "maze", "level": "easy", "personal": True},
    {"puzzle": "line", "level": "easy", "seed": 3, "question": "Why?", "notes": "Because."},
]
PREPARED = ("title", "notes", "homework", "weight", "hold_answers", "boards")


def copy(host, key=None, **body):
    return host.server.post(f"/api/rooms/{host.code}/copies", body, key or host.server.key)


def prepared(host):
    listed = [host.do("GET", f"/assignments/{it['id']}") for it in host.state()["assignments"]]
    return [{name: it[name] for name in PREPARED} for it in listed]


def test_a_copy_has_the_assignments_as_drafts_and_nothing_of_the_students(host):
    host.do("PUT", "/roster", data="Name,Student ID\nAda,s1\n")
    host.open()
    host.join("Ada").submit(SHORTEST)
    gone = host.do("POST", "/assignments", {"title": "Gone", "live": True, "draft": True})
    host.do("DELETE", f"/assignments/{gone['id']}")
    homework = {"title": "Week 2", "boards": BOARDS, "weight": 2, "hold_answers": True}
    set_ = host.do("POST", "/assignments", {**homework, "deadline": time.time() + 600})
    host.do("PUT", f"/assignments/{set_['id']}/students", {"identifier": "s1", "excused": True})
    host.do("PATCH", "", {"title": "Autumn", "locked": True, "anonymous": True})
    assistant = host.do("POST", "/assistants", {"name": "Al"})["token"]
    before = prepared(host)

    new = Host(host.server, **copy(host, title="Spring").json())
    assert prepared(new) == prepared(host) == before
    state = new.state()
    assert [it["draft"] for it in state["assignments"]] == [True, True]
    assert [state["room"][it] for it in ("title", "locked", "anonymous")] == ["Spring", False, True]
    assert new.do("GET", "/grades")["students"] == []
    for token in (host.token, assistant):
        assert host.server.get(f"/api/rooms/{new.code}", token).status_code == 401

    new.do("PUT", "/roster", data="Name,Student ID\nAnother,s1\n")
    new.do("POST", "/assignments/2/open", {"deadline": time.time() + 600})
    assert new.do("GET", "/grades")["students"][0]["excused"] == []
    new.do("POST", "/assignments/1/open")
    new.do("POST", "/lesson/boards/1")
    assert new.state()["board"] == host.do("GET", "/rounds/1")["board"]


def test_a_copy_that_is_sent_again_is_made_once(host):
    host.do("POST", "/assignments", {"title": "Week 1", "live": True, "draft": True})
    first = copy(host, request_id="a").json()
    assert copy(host, request_id="a").json() == first
    assert len(prepared(Host(host.server, **first))) == 1
    assert copy(host, request_id="b").json()["code"] != first["code"]


def test_a_copy_stays_with_its_instructor_and_no_other_can_make_one(host):
    server = host.server
    grace, alan = (
        server.post("/api/instructors", {"name": name}, server.key).json()["key"]
        for name in ("Grace", "Alan")
    )
    hers = Host(server, **server.post("/api/rooms", {}, grace).json())
    assert copy(hers, alan).status_code == copy(host, alan).status_code == 404
    codes = {hers.code, copy(hers, grace).json()["code"], copy(hers).json()["code"]}
    assert {it["code"] for it in server.get("/api/rooms", grace).json()["rooms"]} == codes
