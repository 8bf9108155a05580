import json

import pytest

from crowflies.puzzles.registry import NAMES
from crowflies.rooms.room import Room
from crowflies.rooms.storage.database import connect
from crowflies.rooms.storage.transactions import Transactions
from support.rooms.classes import BOARD, BROKEN, LONGER, SHORTEST


@pytest.mark.served
@pytest.mark.parametrize("puzzle", NAMES)
def test_a_class_plays_a_round_of_each_puzzle(host, puzzle):
    ada, bob = host.join("Ada"), host.join("Bob")
    with ada.screen() as screen:
        opened = host.open({"puzzle": puzzle, "level": "easy"})
        event = screen.next("round")
        assert (event["round"], event["board"]) == (1, opened["board"])

        hint = {"route": [], "depth": 3}
        best = host.server.post(f"/api/boards/{opened['board']['id']}/hint", hint).json()["route"]
        screen.send("submit", round=1, route=best, request_id="a")
        assert screen.next("stored")["request_id"] == "a"
        bob.submit(best[:1] or [[0, 0]])
        assert host.routes()["Ada"] == best

        results = host.reveal()
        assert results["optimum"]["found_by"] == 1
        assert screen.next("reveal")["reveal"]["optimum"] == results["optimum"]
    assert [(row["Name"], row["Total"]) for row in host.results()] == [("Ada", "100"), ("Bob", "0")]


def test_a_previewed_board_opens_by_its_link(host):
    board = host.server.post("/api/boards", {"puzzle": "maze", "level": "easy"}).json()
    assert host.open({"link": f"https://school.example/play/{board['id']}"})["board"] == board


@pytest.mark.parametrize(
    "board",
    [{}, {"puzzle": "chess"}, {"link": "x"}, {**BOARD, "timer": 0}, {**BOARD, "replay": "bfs"}],
)
def test_a_bad_board_opens_no_round(host, board):
    assert host.ask("POST", "/rounds", board).status_code == 400
    assert host.state()["round"] is None


@pytest.mark.served
def test_the_latest_route_counts_and_a_repeat_stores_nothing(host):
    ada = host.join("Ada")
    host.open(verdicts=True)
    first = ada.submit(LONGER, request_id="one")
    ada.submit(SHORTEST, request_id="two")
    assert ada.submit(BROKEN, request_id="one") == first
    host.do("POST", "/rounds/1/close")
    with ada.screen() as screen:
        screen.send("submit", round=1, route=LONGER, request_id="one")
        assert screen.next("stored") == {"type": "stored", **first}
    assert host.routes() == {"Ada": SHORTEST}


@pytest.mark.parametrize("request_id", ["1", 7, "\0", "é\n'"])
def test_two_players_may_use_one_request_id(host, request_id):
    host.open()
    assert host.join("Ada").submit(LONGER, request_id=request_id)["request_id"] == request_id
    host.join("Bob").submit(SHORTEST, request_id=request_id)
    assert host.routes() == {"Ada": LONGER, "Bob": SHORTEST}


def test_a_route_that_breaks_the_rules_is_stored_and_a_malformed_one_is_not(host):
    ada = host.join("Ada")
    host.open()
    assert ada.submit(BROKEN)["fault"]["message"]
    refused = ada.send([[0, 0]], request_id="bad")
    assert (refused.status_code, refused.json()["request_id"]) == (400, "bad")
    [row] = host.do("GET", "/rounds/1/routes")["routes"]
    assert (row["route"], row["score"]) == (BROKEN, 0)


@pytest.mark.parametrize("puzzle", NAMES)
def test_absurd_stops_spoil_neither_the_reveal_nor_the_stored_room(host, puzzle):
    host.open({"puzzle": puzzle, "level": "easy"})
    stored = []
    for number in (-1, 2**63 - 1, 10**30, 10**400):
        student = host.join("Eve")
        statuses = {student.send(route).status_code for route in ([number], [[number, 0]] * 2)}
        assert statuses <= {200, 400}
        stored += [student] if 200 in statuses else []
    host.reveal()
    assert {student.state()["result"]["score"] for student in stored} == {0}
    database = connect(host.server.database)
    assert len(Transactions(database).catch_up(Room(host.code)).attempt(1, 1)) == len(stored)
    database.engine.dispose()


@pytest.mark.served
def test_a_closed_round_refuses_a_route_and_names_it(host):
    with host.join("Ada").screen() as screen:
        host.open()
        host.open()
        screen.send("submit", round=1, route=SHORTEST, request_id="late")
        error = screen.next("error")
    assert (error["status"], error["retry"], error["request_id"]) == (409, False, "late")


@pytest.mark.served
def test_the_deadline_closes_the_round_on_every_screen(host):
    ada = host.join("Ada")
    host.open()
    with ada.screen() as screen:
        host.do("POST", "/rounds/1/extend", {"seconds": 0.5})
        state = screen.until(lambda state: state["play"]["status"] == "closed")
        assert state["reveal"] is None
        assert ada.send(SHORTEST).status_code == 409
        host.do("POST", "/rounds/1/extend", {"seconds": 60})
        screen.until(lambda state: state["play"]["status"] == "open")
    ada.submit(SHORTEST)


def test_a_pause_keeps_the_time_that_is_left(host):
    host.open(timer=100)
    host.do("POST", "/rounds/1/pause")
    remaining = host.state()["play"]["remaining"]
    assert 50 < remaining < 100
    assert host.state()["play"]["remaining"] == remaining
    host.do("POST", "/rounds/1/resume")
    state = host.state()
    assert 50 < state["play"]["deadline"] - state["now"] <= remaining


def test_verdicts_and_hints_are_given_only_where_the_host_chose(host):
    ada, asked = host.join("Ada"), {"route": LONGER, "depth": 2}
    host.open()
    assert ada.submit(LONGER)["verdict"] is None
    assert ada.ask("POST", "/rounds/1/hint", asked).status_code == 403
    host.open(verdicts=True, hints=True)
    assert ada.submit(LONGER, round=2)["verdict"]["verdict"] == "longer"
    assert ada.do("POST", "/rounds/2/hint", asked)["route"] != LONGER
    assert ada.ask("POST", "/rounds/2/hint", {**asked, "depth": 3}).status_code == 400
    host.do("POST", "/rounds/2/close")
    assert ada.ask("POST", "/rounds/2/hint", asked).status_code == 409


def test_a_wrong_claim_of_no_route_is_not_given_away(host):
    host.open({"puzzle": "minefield", "text": "1 1 1\n1 1 1\n"})
    stored = host.join("Ada").submit([])
    assert (stored["verdict"], stored["fault"]) == (None, None)


@pytest.mark.served
def test_no_answer_reaches_a_student_or_the_projector_before_its_stage(host):
    ada, bob, projector = host.join("Ada"), host.join("Bob"), host.projector()
    with ada.screen() as phone, projector.screen() as wall:
        host.open(notes="The answer runs left to right.")
        ada.submit([2, 0, 1, 3])
        bob.submit(LONGER)
        seen = [ada.state(), projector.state(), ada.do("GET", "/rounds/1")]
        for stage in ("heat-map", "histogram"):
            host.reveal(stage)
            assert phone.next("reveal")["reveal"]["heat_map"]["legs"] == []
            assert wall.next("reveal")["reveal"]["heat_map"]["legs"]
        host.do("POST", "/rounds/1/second-attempt")
        assert phone.next("round")["reveal"] is None
        assert wall.next("round")["reveal"] is None
    text = json.dumps([seen, phone.messages, wall.messages])
    for secret in (SHORTEST, SHORTEST[::-1], LONGER, "left to right", "gap_percent", '"length"'):
        assert str(secret) not in text
    assert "Bob" not in json.dumps(phone.messages)


def test_a_second_attempt_shows_before_and_after(host):
    ada, bob = host.join("Ada"), host.join("Bob")
    host.open()
    ada.submit(LONGER)
    bob.submit(LONGER)
    host.reveal("histogram")
    host.do("POST", "/rounds/1/second-attempt")
    assert host.state()["counts"] == {"players": 2, "answered": 2, "revised": 0}
    assert [player["answered"] for player in host.state()["players"]] == [True, True]
    ada.submit(SHORTEST)
    histogram = host.reveal()["histogram"]
    assert (histogram["before"][0], sum(histogram["before"])) == (0, 2)
    assert (histogram["counts"][0], sum(histogram["counts"])) == (1, 2)
    assert host.routes() == {"Ada": SHORTEST, "Bob": LONGER}


@pytest.mark.served
def test_a_student_gets_their_own_comparison_and_the_standings(host):
    ada, bob = host.join("Ada"), host.join("Bob")
    for number in (1, 2):
        host.open()
        ada.submit(LONGER, round=number)
        bob.submit(SHORTEST, round=number)
    with ada.screen() as screen:
        host.reveal(round=2)
        result = screen.until(lambda state: state["result"])["result"]
        assert (result["score"], result["total"], result["total_rank"]) == (42, 84, 2)
        assert result["repair"]["route"] in (SHORTEST, SHORTEST[::-1])
        assert screen.state["reveal"]["standings"]["totals"][0]["name"] == "Bob"
        host.do("PATCH", "", {"anonymous": True})
        screen.until(lambda state: state["room"]["anonymous"])
    assert "Bob" not in json.dumps(screen.state)


def test_a_poll_is_empty_until_something_changes_for_that_caller(host):
    ada = host.join("Ada")
    host.open()
    versions = {person: person.state()["version"] for person in (ada, host)}

    def changed():
        polls = {p: p.ask("GET", params={"since": version}) for p, version in versions.items()}
        return {person for person, poll in polls.items() if poll.status_code != 204}

    assert changed() == set()
    host.join("Bob").submit(LONGER)
    assert changed() == {host}
    host.do("POST", "/rounds/1/pause")
    assert changed() == {host, ada}


@pytest.mark.served
def test_a_sockets_events_add_up_to_the_polled_state(host):
    ada, projector = host.join("Ada"), host.projector()
    with ada.screen() as phone, projector.screen() as wall, host.screen() as desk:
        host.open(timer=60)
        ada.submit(LONGER)
        host.join("Bob").submit(SHORTEST)
        host.do("PATCH", "/players/1", {"name": "Ada L."})
        host.reveal("optimum")
        for person, screen in ((ada, phone), (projector, wall), (host, desk)):
            polled = person.state()
            del polled["now"]
            screen.until(lambda state, polled=polled: polled.items() <= state.items())


@pytest.mark.served
def test_others_joining_and_answering_cost_a_student_no_message(host):
    host.open()
    with host.join("Ada").screen() as phone, host.projector().screen() as wall:
        for number in range(30):
            host.join(f"Student {number}").submit(SHORTEST)
        wall.until(lambda state: state["counts"] == {"players": 31, "answered": 30})
        phone.flush()
    assert [message["type"] for message in phone.messages] == ["state", "pong"]
    assert len(wall.messages) < 60
