import csv
import io
import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from support.rooms.classes import LONGER, SHORTEST, Host, Student

SECRET = "what the phone keeps"
ROSTER = (
    "Student,ID,SIS User ID,SIS Login ID,Section\n"
    '"Lovelace, Ada",11,s100,al,A\n'
    '"Babbage, Charles",12,s200,cb,A\n'
)


def names(host):
    return [player["name"] for player in host.state()["players"]]


@pytest.mark.served
def test_a_double_tap_keeps_one_seat_and_one_route(host):
    host.open()
    with ThreadPoolExecutor(8) as pool:
        seats = list(pool.map(lambda _: host.join("Ada", secret=SECRET), range(8)))
        answers = list(pool.map(lambda seat: seat.submit(SHORTEST, request_id="tap"), seats))
    assert len({seat.token for seat in seats}) == 1
    assert answers == answers[:1] * 8
    assert [(row["Name"], row["Total"]) for row in host.results()] == [("Ada", "100")]


@pytest.mark.served
def test_a_thousand_students_can_share_one_address(host):
    with ThreadPoolExecutor(20) as pool:
        seats = list(pool.map(host.join, ["Ada"] * 1000))
    assert len({seat.token for seat in seats}) == len(set(names(host))) == 1000
    assert len(host.projector().state()["names"]) == 200


def test_one_secret_gives_another_token_in_another_room(host):
    other = Host.of_new_room(host.server)
    assert host.join("Ada", secret=SECRET).token != other.join("Ada", secret=SECRET).token


@pytest.mark.served
def test_a_second_tab_and_a_reload_show_the_stored_route(host):
    ada = host.join("Ada")
    host.open()
    with ada.screen() as other_tab:
        ada.submit(LONGER)
        assert other_tab.until(lambda state: state["mine"])["mine"]["route"] == LONGER
    with ada.screen() as reloaded:
        assert reloaded.state["mine"]["route"] == LONGER


def test_a_latecomer_joins_the_running_round(host):
    board = host.open()["board"]
    late = host.join("Late")
    assert late.state()["board"] == board
    late.submit(SHORTEST)
    host.reveal()
    assert host.join("Later").state()["result"] == {"route": None}


@pytest.mark.served
def test_equal_names_are_told_apart_even_when_they_arrive_together(host):
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(host.join, ["Ada"] * 4))
    assert names(host) == ["Ada", "Ada 2", "Ada 3", "Ada 4"]


@pytest.mark.parametrize("name", ["", "  ", "x" * 33, None, 5])
def test_a_bad_name_takes_no_seat(host, name):
    assert host.visitor.ask("POST", "/players", {"name": name}).status_code == 400
    assert names(host) == []


def test_names_in_any_script_come_back_as_typed(host):
    typed = ["李小龙", "عائشة", "<b>Zoë</b>", "Bob'); DROP TABLE players"]
    for name in typed:
        host.join(name)
    assert names(host) == [row["Name"] for row in host.results()] == typed


def test_a_code_may_be_typed_in_lower_case(host):
    assert host.server.get(f"/api/rooms/{host.code.lower()}/door").json()["code"] == host.code


def test_generated_names_replace_typed_ones(host):
    host.do("PATCH", "", {"generated_names": True})
    host.join("Rude")
    host.visitor.do("POST", "/players", {})
    assert len(set(names(host)) - {"Rude"}) == 2


def test_a_locked_room_lets_in_only_those_who_have_a_seat(host):
    ada = host.join("Ada", secret=SECRET)
    host.do("PATCH", "", {"locked": True})
    assert host.visitor.ask("POST", "/players", {"name": "Bob"}).status_code == 403
    assert host.join("Ada", secret=SECRET).token == ada.token


@pytest.mark.served
def test_a_removed_student_is_readmitted_with_their_score(host):
    ada = host.join("Ada")
    host.open()
    ada.submit(SHORTEST)
    with ada.screen() as screen:
        host.do("PATCH", "/players/1", {"removed": True})
        assert screen.until(lambda state: state["you"]["removed"])["board"] is None
        assert ada.send(LONGER).status_code == 403
        assert host.results() == []
        host.do("PATCH", "/players/1", {"removed": False})
        assert screen.until(lambda state: state["board"])["mine"]["route"] == SHORTEST
    assert host.results()[0]["Total"] == "100"


def test_a_removed_student_gets_no_hint_and_claims_no_row(host):
    host.do("PUT", "/roster", data=ROSTER)
    eve = host.join("Eve")
    host.open(hints=True)
    host.do("PATCH", "/players/1", {"removed": True})
    assert eve.ask("POST", "/rounds/1/hint", {"route": []}).status_code == 403
    assert eve.ask("POST", "/claim", {"identifier": "s100"}).status_code == 403


def test_a_student_cannot_trade_their_claim_for_another(host):
    host.do("PUT", "/roster", data=ROSTER)
    eve = host.join("Eve")
    tries = [eve.ask("POST", "/claim", {"identifier": it}) for it in ("s100", "s200", "s100")]
    assert [reply.status_code for reply in tries] == [200, 409, 200]


def test_a_rename_reaches_the_standings_and_frees_the_old_name(host):
    rude = host.join("Rude")
    host.open()
    rude.submit(SHORTEST)
    host.reveal()
    host.do("PATCH", "/players/1", {"name": "Ada"})
    assert "Rude" not in json.dumps(host.projector().state())
    host.join("Rude")
    assert names(host) == ["Ada", "Rude"]
    assert host.ask("PATCH", "/players/2", {"name": "ada"}).status_code == 409


@pytest.mark.served
def test_a_seat_moves_once_to_a_new_device(host):
    old = host.join("Ada")
    host.open()
    old.submit(LONGER)
    offer = host.do("POST", "/players/1/move")
    asked = {"move_code": offer["move_code"].lower(), "secret": SECRET}
    assert host.visitor.ask("POST", "/seats", {"move_code": "CCCCCCCC"}).status_code == 404
    with old.screen() as screen:
        seat = host.visitor.do("POST", "/seats", asked)
        assert screen.next("error")["status"] == 401
    assert host.visitor.do("POST", "/seats", asked) == seat
    assert host.visitor.ask("POST", "/seats", {"move_code": offer["move_code"]}).status_code == 404
    assert Student(host.server, host.code, seat["token"]).state()["mine"]["route"] == LONGER
    assert old.send(SHORTEST).status_code == 401


def test_the_host_resumes_on_another_device(class_server):
    host = Host.of_new_room(class_server, title="Week 3")
    host.join("Ada")
    host.open()
    newest = class_server.get("/api/rooms", class_server.key).json()["rooms"][0]
    assert newest.items() >= {"code": host.code, "title": "Week 3", "players": 1}.items()
    resumed = class_server.post(f"/api/rooms/{host.code}/hosts", token=class_server.key).json()
    Host(class_server, **resumed).do("POST", "/rounds/1/pause")
    assert host.state()["play"]["status"] == "paused"


@pytest.mark.served
def test_deleting_a_room_sends_everyone_away(host):
    ada = host.join("Ada")
    with ada.screen() as screen:
        host.do("DELETE")
        assert screen.next("error")["status"] == 404
    assert ada.ask("GET").status_code == 404
    assert host.code not in host.server.get("/api/rooms", host.server.key).text


def test_the_projector_is_warned_of_an_address_that_phones_cannot_open(host):
    projector = host.projector()
    assert projector.token == host.projector().token
    join = projector.state()["join"]
    assert join["url"] == f"{host.server.url}/join/{host.code}"
    assert "--host 0.0.0.0" in join["warning"]
    assert projector.ask("GET", "/qr.svg").text.startswith("<svg")


def test_students_claim_a_roster_that_they_never_see(host):
    assert host.do("PUT", "/roster", data=ROSTER.encode("utf-16")) == {"students": 2}
    ada, eve = host.join("Ada"), host.join("Eve")
    replies = [
        eve.ask("POST", "/claim", {"identifier": "nobody"}),
        eve.ask("POST", "/claim", {"identifier": " S100 "}),
        ada.ask("POST", "/claim", {"identifier": "al"}),
        host.ask("DELETE", "/players/2/claim"),
        ada.ask("POST", "/claim", {"identifier": "al"}),
        ada.ask("GET"),
        host.projector().ask("GET"),
    ]
    assert [reply.status_code for reply in replies] == [404, 200, 409, 200, 200, 200, 200]
    assert not any("Lovelace" in reply.text or "s200" in reply.text for reply in replies)
    assert [row["player"] for row in host.do("GET", "/roster")["students"]] == [1, None]


def test_a_claim_follows_its_student_into_a_new_roster_and_the_gradebook(host):
    assert host.ask("GET", "/gradebooks/canvas").status_code == 409
    host.do("PUT", "/roster", data=ROSTER)
    ada = host.join("Ada")
    host.join("Guest")
    ada.do("POST", "/claim", {"identifier": "s100"})
    header, *rows = ROSTER.splitlines()
    host.do("PUT", "/roster", data="\n".join([header, *reversed(rows)]))
    host.open()
    ada.submit(LONGER)

    def grades(platform, by):
        book = host.do("GET", f"/gradebooks/{platform}", params={"by": by})
        assert "Guest" in book["warnings"][0]
        return [row[-1] for row in csv.reader(io.StringIO(book["csv"]))][-2:]

    assert grades("canvas", "score") == ["0", "42"]
    assert grades("moodle", "participation") == ["0", "100"]
    assert host.ask("GET", "/gradebooks/canvas", params={"by": "luck"}).status_code == 400
    host.do("DELETE", "/roster")
    assert ada.state()["you"]["claimed"] is False
