"""A student's program against a real server."""

import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from crowflies import InputError, check, generate, shortest_line
from crowflies.client import RefusalError, Seat
from support import notebooks
from support.rooms.classes import BOARD, BROKEN, LONGER, SHORTEST
from support.rooms.exercises import DIJKSTRA, RIGHT, SLIPPED, scores
from support.rooms.terms import DAY, PERSONAL, ROSTER, enrol, grades, set_homework


def players(host):
    return [player["name"] for player in host.state()["players"] if not player["removed"]]


def seat_code(student):
    return student.do("POST", "/seat-code")["seat_code"]


def test_a_program_fetches_a_board_and_sends_its_route(host, link):
    seat = Seat(link, "Ada")
    assert seat.open_rounds() == []
    host.open({"puzzle": "line", "level": "easy", "seed": 1}, title="Warm-up")
    (round,) = seat.open_rounds()
    assert (round.number, round.puzzle, round.title) == (1, "line", "Warm-up")
    assert round.board == generate("line", "easy", seed=1)
    route = shortest_line(round.board.points).route
    receipt = round.send(np.array(route))
    assert receipt.stored and receipt.verdict is None
    assert host.routes() == {"Ada": route}
    assert not round.answered and seat.open_rounds()[0].answered


def test_cells_and_no_route_are_sent_and_judged(host, link):
    seat = Seat(link, "Ada")
    host.open({"puzzle": "maze", "text": "S0E"}, verdicts=True)
    verdict = seat.open_rounds()[0].send(np.array([(0, 0), (1, 0), (2, 0)])).verdict
    assert (verdict.verdict, verdict.length) == ("shortest", 2)
    assert "<polyline" in verdict._repr_svg_()
    host.open({"puzzle": "maze", "text": "S1E"}, verdicts=True)
    assert seat.open_rounds()[0].send(()).verdict.verdict == "shortest"


def test_the_latest_route_counts_but_a_broken_one_is_never_sent(host, link):
    host.open()
    (round,) = Seat(link, "Ada").open_rounds()
    round.send(SHORTEST)
    with pytest.raises(InputError, match=r"misses 2 points.*Nothing was sent"):
        round.send(BROKEN)
    assert not round.send(LONGER, only_if_better=True).stored
    assert host.routes() == {"Ada": SHORTEST}
    for route in (LONGER, SHORTEST, LONGER):
        assert round.send(tuple(route)).stored
        assert host.routes() == {"Ada": route}


def test_open_rounds_are_the_live_one_all_homework_and_extensions(host, link):
    ada, bob = Seat(link, "Ada"), Seat(link, "Bob")
    extended, late = set_homework(host, title="Week 1")
    host.do("PUT", f"{extended}/players/1", {"deadline": time.time() + DAY})
    host.do("PATCH", extended, {"deadline": time.time() - 1})
    host.open()
    _, *second = set_homework(host, BOARD, BOARD, title="Week 2")
    live = host.open()["round"]
    host.do("POST", f"/rounds/{live}/pause")
    _, third = set_homework(host, title="Week 3")
    assert [round.number for round in bob.open_rounds()] == [*second, live, third]
    assert [round.number for round in ada.open_rounds()] == [late, *second, live, third]
    assert ada.open_rounds()[0].assignment == "Week 1"
    for round in ada.open_rounds():
        round.send(SHORTEST)
        assert host.routes(round.number)["Ada"] == SHORTEST


def test_a_personal_board_has_no_id_and_is_checked_and_graded(host, link):
    homework, _ = set_homework(host, PERSONAL)
    (own,), (other,) = Seat(link, "Ada").open_rounds(), Seat(link, "Bob").open_rounds()
    assert own.board.id is None and own.board != other.board
    route = shortest_line(own.board.points).route
    assert "<polyline" in check(own.board, route)._repr_svg_()
    own.send(route)
    host.do("PATCH", homework, {"deadline": time.time()})
    assert grades(host) == {"Ada": [100], "Bob": [0]}


def test_a_program_returns_to_its_seat_even_in_a_locked_room(host, link):
    host.join("Ada")
    assert Seat(link, "Ada").name == "Ada 2"
    host.do("PATCH", "", {"locked": True})
    assert Seat(f" {link.lower()}/", "ada ").name == "Ada 2"
    with pytest.raises(RefusalError, match="Ask your teacher") as refusal:
        Seat(link, "Bob")
    assert refusal.value.status == 403
    assert players(host) == ["Ada", "Ada 2"]


def test_programs_that_start_together_share_one_seat(host, link):
    with ThreadPoolExecutor(6) as pool:
        assert {seat.name for seat in pool.map(Seat, [link] * 6, ["Ada"] * 6)} == {"Ada"}
    assert players(host) == ["Ada"]


def test_a_room_that_makes_up_names_needs_none(host, link):
    host.do("PATCH", "", {"generated_names": True})
    assert [Seat(link).name] == [Seat(link).name] == players(host)


def test_a_seat_code_shares_the_browsers_seat_and_is_needed_once(host, link):
    browser = host.join("Ada")
    host.open()
    code = seat_code(browser)
    Seat(link, seat_code=code.lower()).open_rounds()[0].send(SHORTEST)
    assert browser.state()["mine"]["route"] == SHORTEST
    newer = seat_code(browser)
    for seat in (Seat(link, "Ada"), Seat(link, seat_code=code), Seat(f"{link}#seat={newer}")):
        assert seat.name == "Ada"
    with pytest.raises(RefusalError, match=r"seat code is wrong.*Add a device"):
        Seat(link, "Ada", seat_code="CDFHJKMNPQ")
    assert players(host) == [Seat(link, "Ada").name]


def test_routes_from_a_second_seat_follow_the_student(host, link):
    (browser,) = enrol(host, "Ada")
    host.open()
    stray = Seat(link, "Ada")
    stray.open_rounds()[0].send(SHORTEST)
    with pytest.raises(RefusalError, match="pass its `seat_code`"):
        stray.claim("s1")
    Seat(link, "Ada", seat_code=seat_code(browser))
    assert players(host) == [Seat(link, "Ada").name] == ["Ada"]
    assert browser.state()["mine"]["route"] == SHORTEST


def test_a_program_may_claim_its_row_at_every_run(host, link):
    host.do("PUT", "/roster", data=ROSTER)
    with pytest.raises(RefusalError, match="not on the class list"):
        Seat(link, "Ada").claim(99)
    for _ in range(12):
        Seat(link, "Ada").claim("s1")
    assert host.state()["players"][0]["student"] == "Ada Lovelace"


def test_a_seat_that_was_moved_is_not_replaced_by_a_new_one(host, link):
    Seat(link, "Ada")
    move_code = host.do("POST", "/players/1/move")["move_code"]
    host.visitor.do("POST", "/seats", {"move_code": move_code})
    for _ in range(2):
        with pytest.raises(RefusalError, match="`seat_code`"):
            Seat(link, "Ada")
    assert players(host) == ["Ada"]


def test_a_closed_round_a_removal_and_a_deleted_room_say_what_to_do(host, link):
    host.open()
    seat = Seat(link, "Ada")
    (round,), (unfetched,) = seat.open_rounds(), seat.open_rounds()
    host.do("POST", "/rounds/1/close")
    with pytest.raises(RefusalError, match=r"has closed.*not stored.*open_rounds"):
        round.send(SHORTEST)
    host.do("PATCH", "/players/1", {"removed": True})
    for deed in (seat.open_rounds, lambda: unfetched.board, lambda: round.send(SHORTEST)):
        with pytest.raises(RefusalError, match=r"removed you.*Ask your teacher"):
            deed()
    host.do("DELETE")
    with pytest.raises(RefusalError, match=r"no room.*Check the join link"):
        Seat(link, "Ada")


def test_the_starter_notebook_hands_in_its_routes(host, link):
    maze = {"puzzle": "maze", "text": "S0E"}
    exercise = {"puzzle": "line", "exercise": "two-opt"}
    _, _, line, other = set_homework(host, exercise, BOARD, maze)
    notebooks.run(notebooks.STARTER, lambda cell: cell.replace('LINK = ""', f"LINK = {link!r}"))
    assert list(host.routes(line).values()) == [SHORTEST]
    assert not any(host.routes(other).values())


def test_an_exercise_names_its_algorithm_and_takes_steps_but_no_route(host, link):
    seat = Seat(link, "Ada")
    host.open(DIJKSTRA)
    assert seat.open_rounds() == []
    (round,) = seat.open_exercises()
    assert round.exercise == "dijkstra"
    receipt = round.send({name: np.int64(it) for name, it in step.items()} for step in RIGHT)
    assert receipt.stored and receipt.verdict is None
    for route in ([0, 2, 3], np.array([0, 2, 3]), range(4), [], None):
        with pytest.raises(InputError, match=r"exercise dijkstra.*Nothing was sent.*open_rounds"):
            round.send(route)
    with pytest.raises(InputError, match="needs `value`"):
        round.send([{"stop": 0}])
    assert scores(host) == {"Ada": 100}

    host.open(DIJKSTRA, verdicts=True)
    (round,) = seat.open_exercises()
    assert round.send(SLIPPED).verdict.mistake.step == 3
    assert not round.send(RIGHT).stored
    host.open()
    assert seat.open_rounds()[0].exercise is None
    assert seat.open_exercises() == []
