"""What follows a student from a second seat: personal boards, extensions and excuses."""

import time

import pytest

from support.rooms.classes import BOARD, SHORTEST
from support.rooms.terms import DAY, PERSONAL, enrol, grades, set_homework


def solve(host, student, player):
    """Opens their board of round 1, sends its shortest route, and returns the board."""
    board = student.do("GET", "/rounds/1")["board"]
    student.submit(host.do("GET", f"/rounds/1/players/{player}")["optimum"]["route"])
    return board


def join_seats(host, way, kept, stray):
    if way == "host":
        return host.do("POST", "/players/2/merge", {"into": 1})
    fields = {"seat_code": kept.do("POST", "/seat-code")["seat_code"], "stray_token": stray.token}
    return host.visitor.do("POST", "/seats", fields)


@pytest.mark.parametrize("way", ["host", "seat code"])
@pytest.mark.parametrize("kept_has", ["nothing", "a board", "a broken route"])
def test_a_personal_route_comes_with_its_board(teacher, way, kept_has):
    (ada,) = enrol(teacher, "Ada")
    path, _ = set_homework(teacher, PERSONAL)
    if kept_has != "nothing":
        ada.do("GET", "/rounds/1")
    if kept_has == "a broken route":
        ada.submit([0])
    stray = teacher.join("Laptop")
    board, before = solve(teacher, stray, 2), time.time()
    join_seats(teacher, way, ada, stray)
    seen = ada.do("GET", "/rounds/1")
    assert seen["board"] == board

    drawn_on_the_old_board = {"route": [0], "pressed_at": before}
    assert not ada.do("POST", "/rounds/1/routes", drawn_on_the_old_board)["stored"]
    assert ada.submit(seen["mine"]["route"][::-1])["stored"]
    assert ada.do("GET", "/rounds/1")["board"] == board
    teacher.do("PATCH", path, {"deadline": 0})
    assert "Laptop" not in grades(teacher)
    assert grades(teacher)["Ada"] == [100]


def test_only_the_host_chooses_between_sound_routes_on_two_boards(teacher):
    (ada,) = enrol(teacher, "Ada")
    set_homework(teacher, PERSONAL)
    own = ada.do("GET", "/rounds/1")["board"]
    best = teacher.do("GET", "/rounds/1/players/1")["optimum"]["route"]
    ada.submit(best[::2] + best[1::2])
    stray = teacher.join("Laptop")
    other = solve(teacher, stray, 2)
    join_seats(teacher, "seat code", ada, stray)
    assert (ada.do("GET", "/rounds/1")["board"], "Laptop" in grades(teacher)) == (own, True)
    join_seats(teacher, "host", ada, stray)
    assert ada.do("GET", "/rounds/1")["board"] == other

    third = teacher.join("Tablet")
    teacher.do("POST", "/players/1/merge", {"into": 3})
    assert third.do("GET", "/rounds/1")["board"] == other


def test_a_seat_code_brings_an_extension_an_excuse_and_the_work_that_is_still_open(teacher, wait):
    (ada,) = enrol(teacher, "Ada")
    (extended, _), (excused, _) = set_homework(teacher, BOARD), set_homework(teacher, BOARD)
    stray, until = teacher.join("Laptop"), time.time() + 2 * DAY
    teacher.do("PUT", f"{extended}/players/2", {"deadline": until})
    teacher.do("PUT", f"{excused}/players/2", {"excused": True})
    wait(DAY + 1)
    stray.submit(SHORTEST)
    join_seats(teacher, "seat code", ada, stray)
    you = ada.state()["you"]
    assert (you["extensions"], you["excused"]) == ({"1": until}, [2])
    assert teacher.routes() == {"Ada": SHORTEST}


def test_a_seat_code_brings_no_personal_board_whose_answer_has_been_shown(teacher, wait):
    (ada,) = enrol(teacher, "Ada")
    path, _ = set_homework(teacher, PERSONAL)
    teacher.do("PUT", f"{path}/players/1", {"deadline": time.time() + 2 * DAY})
    own, stray = ada.do("GET", "/rounds/1")["board"], teacher.join("Laptop")
    stray.do("GET", "/rounds/1")
    stray.submit([0])
    wait(DAY + 1)
    assert stray.do("GET", "/rounds/1")["reveal"]["optimum"]["route"]
    join_seats(teacher, "seat code", ada, stray)
    assert (ada.do("GET", "/rounds/1")["board"], "Laptop" in grades(teacher)) == (own, True)
