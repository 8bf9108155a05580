"""A grade follows the person, whatever becomes of their row in the roster."""

import csv
import io

import pytest

from support.rooms.classes import SHORTEST

RIGHT = "ID,Name,Email\n1,Ada,ada@example.org\n2,Cy,cy@example.org\n"
RENUMBERED = "ID,Name,Email\n1,Ada,ada@example.org\n2,Bo,bo@example.org\n3,Cy,cy@example.org\n"
OTHER_COURSE = "ID,Name,Email\n1,Xi,xi@example.org\n2,Yan,yan@example.org\n"


def seat(host, name, identifier):
    student = host.join(name)
    student.do("POST", "/claim", {"identifier": identifier})
    return student


def matches(host):
    return [player["student"] for player in host.state()["players"]]


def test_a_claim_follows_what_the_student_typed(host):
    host.do("PUT", "/roster", data=RIGHT)
    cy = seat(host, "Cy", "cy@example.org")
    host.open()
    cy.submit(SHORTEST)
    host.do("PUT", "/roster", data=RENUMBERED)
    rows = csv.reader(io.StringIO(host.do("GET", "/gradebooks/canvas")["csv"]))
    assert {row[0]: row[-1] for row in list(rows)[2:]} == {"Ada": "0", "Bo": "0", "Cy": "100"}


@pytest.mark.parametrize("is_deleted", [False, True])
def test_matches_come_back_with_the_right_roster(host, is_deleted):
    host.do("PUT", "/roster", data=RIGHT)
    seat(host, "Ada", "1")
    seat(host, "Cy", "cy@example.org")
    host.do("PUT", "/roster", data=OTHER_COURSE)
    if is_deleted:
        host.do("DELETE", "/roster")
    assert matches(host)[1] is None
    host.do("PUT", "/roster", data=RIGHT)
    assert matches(host) == ["Ada", "Cy"]


def test_a_preview_says_what_would_become_of_the_matches_and_stores_nothing(host):
    host.do("PUT", "/roster", data=RIGHT)
    seat(host, "Ada", "1")
    seat(host, "Cy", "cy@example.org")
    assert host.do("POST", "/roster/preview", data=OTHER_COURSE)["matches"] == {
        "kept": 0,
        "regained": 0,
        "lost": ["Cy"],
        "moved": [{"before": "Ada", "after": "Xi"}],
    }
    assert matches(host) == ["Ada", "Cy"]
    host.do("PUT", "/roster", data="Name,Username\nZed,zed\n")
    again = host.do("POST", "/roster/preview", data=RIGHT)["matches"]
    assert again == {"kept": 0, "regained": 2, "lost": [], "moved": []}


def test_an_undone_claim_does_not_come_back(host):
    host.do("PUT", "/roster", data=RIGHT)
    seat(host, "Eve", "1")
    host.do("DELETE", "/players/1/claim")
    host.do("PUT", "/roster", data=RIGHT)
    assert matches(host) == [None]


def test_the_host_matches_a_seat_by_hand_and_undoes_it(host):
    host.do("PUT", "/roster", data=RIGHT)
    ada, cy = seat(host, "Ada", "1"), host.join("Crow")
    tries = [host.ask("PUT", "/players/2/claim", {"identifier": it}) for it in "9122"]
    assert [reply.status_code for reply in tries] == [404, 409, 200, 200]
    assert "Ada" in tries[1].json()["error"]
    assert [each.state()["you"]["claimed_as"] for each in (ada, cy)] == ["1", None]
    host.do("PUT", "/roster", data=OTHER_COURSE)
    assert matches(host)[1] is None
    host.do("PUT", "/roster", data=RENUMBERED)
    assert matches(host) == ["Ada", "Cy"]
    host.do("DELETE", "/players/2/claim")
    assert cy.state()["you"]["claimed"] is False


def test_the_identifier_that_the_host_sees_works(host):
    rows = ["Student,ID,SIS User ID,SIS Login ID", "Ann,41,42,", "Ben,42,77,", "Cy,43,,77"]
    host.do("PUT", "/roster", data="\n".join(rows))
    listed = host.do("GET", "/roster")["students"]
    assert [row["identifier"] for row in listed] == ["42", "77", "43"]
    for row in listed:
        seat(host, row["name"], row["identifier"])
    assert matches(host) == ["Ann", "Ben", "Cy"]


def test_a_program_chooses_the_column_that_a_refusal_leaves_open(host):
    file = "ID,Name,Your student number\n1,Ann,2\n2,Bob,17\n"
    refusal = host.ask("PUT", "/roster", data=file)
    assert refusal.status_code == 400
    assert refusal.json()["understood"]["columns"][0]["candidates"] == ["ID", "Your student number"]
    choice = {"column": "student number=Your student number"}
    sample = host.do("POST", "/roster/preview", data=file, params=choice)["sample"]
    assert sample[0] == {"name": "Ann", "identifiers": ["2"]}
    assert host.do("PUT", "/roster", data=file, params=choice) == {"students": 2}
    seat(host, "Crow", "2")
    assert matches(host) == ["Ann"]
