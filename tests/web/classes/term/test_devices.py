import time

import pytest

from crowflies.rooms.rules.devices import MAX_ADDED_DEVICES
from crowflies.web.classes import limits
from support.puzzles.boards import BLOCKED_FIELD
from support.rooms.classes import BOARD, LONGER, SHORTEST, Host, Student
from support.rooms.terms import DAY, PERSONAL, enrol, grades, set_homework


def seat_code(student):
    return student.do("POST", "/seat-code")["seat_code"]


def new_device(host, **fields):
    return Student(host.server, host.code, host.visitor.do("POST", "/seats", fields)["token"])


def names(host):
    return [player["name"] for player in host.state()["players"] if not player["removed"]]


def test_a_seat_code_adds_a_device_even_to_a_locked_room(host):
    (phone,) = enrol(host, "Ada")
    host.open()
    host.do("PATCH", json={"locked": True})
    offer = phone.do("POST", "/seat-code")
    assert offer["url"].endswith(f"#seat={offer['seat_code']}")
    assert phone.state()["you"]["seat_code_tag"] == offer["tag"]
    typed = {"seat_code": " ".join(offer["seat_code"].lower()), "secret": "what the laptop keeps"}
    laptop = new_device(host, **typed)
    assert new_device(host, **typed).token == laptop.token != phone.token
    laptop.submit(LONGER)
    assert phone.state()["mine"]["route"] == LONGER
    assert (laptop.state()["you"]["claimed"], names(host)) == (True, ["Ada"])


def test_a_seat_code_works_in_its_own_room_until_the_next_is_made(teacher):
    ada, other = teacher.join("Ada"), Host.of_new_room(teacher.server)
    old = seat_code(ada)
    devices = [new_device(teacher, seat_code=old) for _ in range(MAX_ADDED_DEVICES + 1)]
    assert [it.ask("GET").ok for it in (ada, *devices[:2])] == [True, False, True]
    new = seat_code(ada)
    for room, fields in [
        (teacher, {"seat_code": old}),
        (teacher, {"seat_code": ""}),
        (teacher, {"move_code": new}),
        (other, {"seat_code": new}),
    ]:
        assert room.visitor.ask("POST", "/seats", fields).status_code == 404
    assert devices[1].state()


def test_guesses_at_seat_codes_are_limited(teacher, monkeypatch):
    monkeypatch.setattr(limits, "LONGEST_WAIT_SECONDS", 0)
    guesses = ({"seat_code": f"{number:010}"} for number in range(4 * limits.FREE_GUESSES))
    assert any(teacher.visitor.ask("POST", "/seats", it).status_code == 429 for it in guesses)


def test_a_move_code_ends_every_other_device_and_the_seat_code(teacher):
    phone = teacher.join("Ada")
    code = seat_code(phone)
    laptop = new_device(teacher, seat_code=code)
    found = new_device(teacher, move_code=teacher.do("POST", "/players/1/move")["move_code"])
    assert [it.ask("GET").status_code for it in (phone, laptop, found)] == [401, 401, 200]
    assert teacher.visitor.ask("POST", "/seats", {"seat_code": code}).status_code == 404


@pytest.mark.parametrize("kind", ["seat_code", "move_code"])
def test_a_second_seat_is_told_what_to_do_and_its_answers_follow(teacher, kind):
    (phone,) = enrol(teacher, "Ada")
    blocked = {"puzzle": "minefield", "text": BLOCKED_FIELD}
    path, *rounds = set_homework(teacher, BOARD, BOARD, BOARD, blocked)
    stray = teacher.join("Ada")
    assert "seat code" in stray.ask("POST", "/claim", {"identifier": "s1"}).json()["error"]
    pairs = [(SHORTEST, LONGER), (LONGER, SHORTEST), (None, LONGER), ([[0, 0]], [])]
    for number, (first, second) in zip(rounds, pairs, strict=True):
        if first:
            phone.submit(first, number)
        stray.submit(second, number)
    codes = phone.do("POST", "/seat-code") | teacher.do("POST", "/players/1/move")
    laptop = new_device(teacher, **{kind: codes[kind]}, stray_token=stray.token)
    assert [it["sent"] for it in laptop.state()["you"]["homework"]] == [1, 2, 1, 2]
    assert [teacher.routes(number)["Ada"] for number in rounds] == [SHORTEST, SHORTEST, LONGER, []]
    teacher.do("PATCH", path, {"deadline": 0})
    assert (names(teacher), grades(teacher)["Ada"]) == (["Ada"], [85.5])


def test_a_borrowed_device_takes_nothing_from_its_owner(teacher):
    ada, bob = enrol(teacher, "Ada", "Bob")
    set_homework(teacher)
    bob.submit(SHORTEST)
    new_device(teacher, seat_code=seat_code(ada), stray_token=bob.token)
    assert (names(teacher), teacher.routes()) == (["Ada", "Bob"], {"Bob": SHORTEST})


def test_a_second_seats_closed_work_waits_for_the_host(teacher):
    (phone,) = enrol(teacher, "Ada")
    path, shared, personal = set_homework(teacher, BOARD, PERSONAL)
    stray = teacher.join("Laptop")
    stray.do("GET", f"/rounds/{personal}")
    for number in (shared, personal):
        stray.submit(SHORTEST, number)
    teacher.do("PATCH", path, {"deadline": 0})
    new_device(teacher, seat_code=seat_code(phone), stray_token=stray.token)
    assert teacher.routes(shared) == {"Laptop": SHORTEST}
    assert teacher.ask("POST", "/players/2/merge", {"into": 2}).status_code == 409
    teacher.do("POST", "/players/2/merge", {"into": 1})
    assert (teacher.routes(shared), teacher.routes(personal)) == ({"Ada": SHORTEST},) * 2
    assert (names(teacher), grades(teacher)["Ada"]) == (["Ada"], [50])


def test_a_lost_seat_merged_into_a_new_one_brings_its_match_and_extension(teacher):
    (lost,) = enrol(teacher, "Ada")
    path, _ = set_homework(teacher)
    lost.submit(LONGER)
    until = time.time() + 2 * DAY
    teacher.do("PUT", f"{path}/players/1", {"deadline": until})
    again = teacher.join("Ada again")
    teacher.do("POST", "/players/1/merge", {"into": 2})
    you = again.state()["you"]
    assert (you["claimed"], you["extensions"], you["answered"]) == (True, {"1": until}, [1])
