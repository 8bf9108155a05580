"""What a week between two steps must not change."""

import time

import pytest

from support.puzzles.boards import BLOCKED_FIELD
from support.rooms.classes import BOARD, BROKEN, LONGER, SHORTEST
from support.rooms.terms import DAY, exported, new_assistant, set_homework


def totals(teacher, student):
    """In the table, in a file and on the student's home."""
    in_file = exported(teacher, "plain")[1][-1]
    in_table = teacher.do("GET", "/grades")["students"][0]["total"]
    return in_table, float(in_file) if in_file else None, student.do("GET", "/home")["total"]


@pytest.mark.parametrize(("query", "total"), [("", 200), ("?term=true", 100)])
def test_only_those_who_ask_get_fresh_standings_next_week(teacher, wait, query, total):
    ada, assistant = teacher.join("Ada"), new_assistant(teacher)
    for number in (1, 2):
        assistant.do("POST", f"/rounds{query}", BOARD)
        ada.submit(SHORTEST, number)
        shown = teacher.reveal(round=number)
        wait(7 * DAY)
    assert shown["standings"]["totals"][0]["score"] == ada.state()["result"]["total"] == total


@pytest.mark.parametrize("ending", ["time", "time, while paused", "a new class"])
def test_a_round_left_open_closes_with_its_class(teacher, wait, ending):
    ada, absent = teacher.join("Ada"), teacher.join("Bob")
    teacher.do("POST", "/rounds?term=true", BOARD)
    ada.submit(LONGER)
    version = ada.state()["version"]
    if ending == "time, while paused":
        teacher.do("POST", "/rounds/1/pause")
    if ending == "a new class":
        assert teacher.do("POST", "/assignments", {"title": "Next", "live": True})["rounds"] == []
    else:
        wait(7 * 3600)
    assert ada.state()["version"] != version
    assert absent.send(SHORTEST).status_code == 409
    assert totals(teacher, ada) == (42, 42, 42)
    teacher.do("POST", "/rounds/1/extend", {"seconds": 30})
    absent.submit(SHORTEST)


def test_a_round_that_a_program_leaves_open_counts_alike_everywhere(teacher, wait):
    ada = teacher.join("Ada")
    teacher.open()
    wait(DAY)
    ada.submit(LONGER)
    assert totals(teacher, ada) == (42, 42, 42)


@pytest.mark.parametrize(
    ("stored", "waiting", "counts"),
    [
        (SHORTEST, LONGER, SHORTEST),
        (LONGER, SHORTEST, SHORTEST),
        (LONGER, BROKEN, LONGER),
        (LONGER, [], LONGER),
    ],
)
def test_a_route_that_waited_replaces_a_newer_one_only_if_better(
    teacher, wait, stored, waiting, counts
):
    ada = teacher.join("Ada")
    set_homework(teacher, due_in=7 * DAY)
    on_the_phone = {"route": waiting, "pressed_at": time.time()}
    wait(DAY)
    ada.submit(stored)
    wait(DAY)
    assert ada.do("POST", "/rounds/1/routes", on_the_phone)["stored"] == (counts == waiting)
    assert teacher.routes() == {"Ada": counts}


def test_no_route_that_waited_replaces_a_newer_route_that_breaks_a_rule(teacher, wait):
    ada = teacher.join("Ada")
    set_homework(teacher, {"puzzle": "minefield", "text": BLOCKED_FIELD})
    on_the_phone = {"route": [], "pressed_at": time.time()}
    wait(60)
    ada.submit([[0, 0]])
    assert ada.do("POST", "/rounds/1/routes", on_the_phone)["stored"]


@pytest.mark.parametrize("is_overtaken", [False, True])
def test_routes_that_waited_together_count_in_the_order_of_their_presses(
    teacher, wait, is_overtaken
):
    ada = teacher.join("Ada")
    set_homework(teacher, due_in=7 * DAY)
    ada.submit(LONGER)
    start = time.time()
    wait(DAY)
    if is_overtaken:
        ada.submit(LONGER)
    for delay, route in enumerate((SHORTEST, []), 1):
        ada.do("POST", "/rounds/1/routes", {"route": route, "pressed_at": start + delay})
    assert teacher.routes() == {"Ada": SHORTEST if is_overtaken else []}


def test_a_press_dated_in_the_future_blocks_no_later_one(teacher):
    ada = teacher.join("Ada")
    teacher.open()
    ada.do("POST", "/rounds/1/routes", {"route": SHORTEST, "pressed_at": 9e9})
    assert ada.submit(LONGER)["stored"]
