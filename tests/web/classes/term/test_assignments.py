import time

from crowflies.rooms.lessons import LessonBoard
from support.rooms.classes import BOARD, LONGER, SHORTEST, Host
from support.rooms.terms import DAY, PERSONAL, enrol, grades, set_homework

LESSON = 'title = "Rows"\n[[boards]]\npuzzle = "line"\ntext = "0,0\\n10,0\\n20,0\\n30,0"\n'


def test_homeworks_and_a_live_round_disturb_none_of_each_other(teacher, wait):
    ada = teacher.join("Ada")
    live = teacher.open()["round"]
    _, first = set_homework(teacher, due_in=60)
    _, second = set_homework(teacher)
    assert (ada.state()["round"], ada.state()["play"]["status"]) == (live, "open")
    for route, number in ((LONGER, first), (SHORTEST, second), (SHORTEST, live)):
        ada.submit(route, number)
    wait(61)
    result = ada.do("GET", f"/rounds/{first}")["result"]
    assert (result["score"], result["total"]) == (42, 42)

    teacher.do("POST", f"/rounds/{live}/second-attempt")
    assert teacher.reveal(round=live)["standings"]["totals"][0]["score"] == 100
    teacher.open()
    assert [it["status"] for it in ada.state()["rounds"]] == ["closed", "closed", "open", "open"]
    assert ada.do("GET", f"/rounds/{first}")["result"] == result
    assert grades(teacher) == {"Ada": [50, 42, None]}


def test_a_lessons_homework_blocks_no_round_and_keeps_its_results(teacher, wait):
    ada = teacher.join("Ada")
    teacher.do("PUT", f"/lesson?deadline={time.time() + 60}", data=LESSON)
    live = teacher.open()["round"]
    ada.submit(LONGER)
    assert teacher.reveal(round=live)["standings"]["totals"][0]["score"] == 0
    wait(61)
    teacher.open()
    assert ada.do("GET", "/rounds/1")["result"]["score"] == 42
    assert ada.do("GET", "/home")["assignments"][0]["grade"] == 42


def test_setting_a_lesson_again_just_after_its_deadline_only_moves_that(teacher, wait):
    ada = teacher.join("Ada")
    teacher.do("PUT", "/lesson", data=LESSON)
    for _ in range(2):
        teacher.do("POST", "/homework", {"deadline": time.time() + 60})
        ada.submit(SHORTEST)
        wait(61)
    assert (len(teacher.state()["rounds"]), grades(teacher)) == (1, {"Ada": [100]})


def test_the_host_closes_reopens_renames_weights_and_drops(teacher):
    ada = teacher.join("Ada")
    (first, one), (second, two) = set_homework(teacher), set_homework(teacher)
    ada.submit(SHORTEST, one)
    for path in (first, second):
        teacher.do("PATCH", path, {"deadline": 0})
    assert ada.send(LONGER, two).status_code == 409
    teacher.do("PATCH", second, {"deadline": time.time() + DAY})
    assert ada.do("GET", f"/rounds/{two}")["reveal"] is None
    ada.submit(LONGER, two)
    teacher.do("PATCH", second, {"deadline": 0, "title": "Week 2"})
    assert ada.state()["assignments"][1]["title"] == "Week 2"

    for changes, total in (({"weight": 3}, 56.5), ({"counts": False}, 100)):
        before = ada.do("GET", "/home")["total"]
        effect = teacher.do("POST", f"{second}/effect", changes)
        assert ada.do("GET", "/home")["total"] == before == effect["mean_before"]
        teacher.do("PATCH", second, changes)
        assert ada.do("GET", "/home")["total"] == total == effect["mean_after"]
    assert teacher.ask("DELETE", second).status_code == 409


def test_an_extension_is_one_students_and_may_come_before_they_join(teacher, wait):
    (ada,) = enrol(teacher, "Ada")
    path, number = set_homework(teacher)
    until = time.time() + 2 * DAY
    teacher.do("PUT", f"{path}/students", {"identifier": "S2", "deadline": until})
    teacher.do("PUT", f"{path}/students", {"identifier": "s3", "excused": True})
    wait(DAY + 1)
    bob = teacher.join("Bob")
    assert bob.send(SHORTEST).status_code == 409
    bob.do("POST", "/claim", {"identifier": "s2@school.example"})
    assert bob.do("GET", f"/rounds/{number}")["play"]["deadline"] == until
    bob.submit(SHORTEST)
    assert ada.send(SHORTEST).status_code == 409
    assert grades(teacher) == {"Ada": [0], "Bob": [None], "Cy Levinthal": [None]}

    teacher.do("PUT", f"{path}/players/2", {"deadline": None})
    assert bob.send(LONGER).status_code == 409
    assert grades(teacher) == {"Ada": [0], "Bob": [100], "Cy Levinthal": [None]}


def test_what_was_granted_outlasts_a_roster_with_other_identifiers(teacher):
    enrol(teacher)
    path, _ = set_homework(teacher)
    for identifier in ("s1", "s2"):
        teacher.do("PUT", f"{path}/students", {"identifier": identifier, "excused": True})
    teacher.join("Ada").do("POST", "/claim", {"identifier": "s1"})
    rows = ["Name,Email", "Cy,s3@school.example", "Bob Floyd,s2@school.example"]
    teacher.do("PUT", "/roster", data="\n".join([*rows, "Ada Lovelace,s1@school.example"]))
    listed = teacher.do("GET", "/grades")["students"]
    assert {it["name"]: it["excused"] for it in listed} == {"Ada": [1], "Cy": [], "Bob Floyd": [1]}


def test_a_round_after_six_hours_begins_a_new_class_and_settles_the_last(teacher, wait):
    ada = teacher.join("Ada")
    teacher.open()
    ada.submit(LONGER)
    teacher.do("POST", "/rounds/1/close")
    assert ada.do("GET", "/home")["assignments"][0]["rounds"][0]["score"] is None
    wait(7 * 3600)
    assert ada.do("GET", "/home")["total"] == 42
    teacher.open()
    classes = [(it["title"], it["rounds"]) for it in teacher.state()["assignments"]]
    assert classes == [("Class 1", [1]), ("Class 2", [2])]


def test_notes_and_drafts_reach_only_the_staff_and_the_question_reaches_all(teacher):
    ada, board = teacher.join("Ada"), {**BOARD, "question": "Why?", "notes": "Secret"}
    path, number = set_homework(teacher, board, notes="Secret")
    teacher.do("POST", "/assignments", {"title": "Secret", "draft": True, "boards": [board]})
    ada.submit(LONGER)
    teacher.do("PATCH", path, {"deadline": 0})
    assert teacher.do("GET", path)["boards"][0]["notes"] == "Secret"
    assert teacher.do("GET", f"/rounds/{number}/players/1")["notes"] == "Secret"
    (seen,) = ada.do("GET", "/home")["assignments"][0]["rounds"]
    assert (seen["question"], seen["score"]) == ("Why?", 42)
    for person in (ada, teacher.projector()):
        for wanted in ("", "/home", f"/rounds/{number}"):
            assert "Secret" not in person.ask("GET", wanted).text


def test_an_assignment_is_copied_to_another_room(teacher):
    boards = [{"puzzle": "maze", "level": "easy", "hints": True}, BOARD, PERSONAL]
    path, *_ = set_homework(teacher, *boards, weight=2, notes="Note")
    other, kept = Host.of_new_room(teacher.server), ("title", "notes", "weight", "boards")
    fields = {key: teacher.do("GET", path)[key] for key in kept}
    other.do("POST", "/assignments", {**fields, "deadline": time.time() + DAY})
    assert {key: other.do("GET", path)[key] for key in kept} == fields
    assert other.do("GET", "/rounds/1")["board"] == teacher.do("GET", "/rounds/1")["board"]


def test_the_room_list_tells_homework_from_a_class(teacher):
    set_homework(teacher)
    rooms = teacher.server.get("/api/rooms", teacher.server.key).json()["rooms"]
    (listed,) = (it for it in rooms if it["code"] == teacher.code)
    assert (listed["classes"], listed["homeworks"]) == (0, 1)


def test_the_states_lesson_has_every_option_of_a_board(teacher):
    teacher.do("PUT", "/lesson", data=LESSON)
    assert set(teacher.state()["lesson"]["boards"][0]) == {*LessonBoard.__struct_fields__, "round"}
