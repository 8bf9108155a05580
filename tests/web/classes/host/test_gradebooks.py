"""An export says who gets 0 and why, and the host chooses how it grades."""

import csv
import io

import pytest

from support.rooms.classes import BROKEN, LONGER, SHORTEST

NAMES = ["Ada", "Bo", "Cy", "Di", "Ed"]
LESSON = 'title = "One"\n[[boards]]\npuzzle = "line"\ntext = "0,0\\n10,0\\n20,0\\n30,0"\n'


@pytest.fixture
def seats(host):
    """Ed is on the roster, and never comes."""
    host.do("PUT", "/roster", data="\n".join(["Name,ID", *(f"{name},{name}1" for name in NAMES)]))
    seats = [host.join(name) for name in NAMES[:-1]]
    for seat, name in zip(seats, NAMES, strict=False):
        seat.do("POST", "/claim", {"identifier": f"{name}1"})
    return seats


@pytest.fixture
def played(host, seats):
    """Ada scores 42, Bo wrongly says "No route", Cy is removed, and Di sends nothing."""
    host.open()
    for seat, route in zip(seats, [LONGER, [], SHORTEST], strict=False):
        seat.submit(route)
    host.do("POST", "/rounds/1/close")
    host.do("PATCH", "/players/3", {"removed": True})


def book(host, platform="canvas", **options):
    return host.do("GET", f"/gradebooks/{platform}", params=options)


def grades(host, platform="canvas", **options):
    _, *rows = csv.reader(io.StringIO(book(host, platform, **options)["csv"]))
    return {row[0]: row[-1] for row in rows}


def test_an_export_says_who_gets_nothing_and_why(host, played):
    reply = book(host)
    assert {row["name"]: row["reason"] for row in reply["zeros"]} == {
        "Bo": "no valid route",
        "Cy": "removed",
        "Di": "no answer",
        "Ed": "absent",
    }
    assert reply["warnings"] == [
        "1 student gets 0 for absence: no player is matched to them.",
        "1 student gets 0 because you removed them from the room.",
        "1 student gets 0 for sending no answer.",
        "1 student gets 0 for sending no valid route.",
        "The results leave out 1 removed player: Cy. Readmit them to count their scores.",
    ]


@pytest.mark.parametrize(("platform", "ed"), [("canvas", "Ed"), ("moodle", "Ed1")])
def test_the_absent_can_be_left_out_for_another_sections_sake(host, played, platform, ed):
    everyone = grades(host, platform)
    assert everyone.pop(ed) == "0"
    assert grades(host, platform, absent="omit") == everyone
    reply = book(host, platform, absent="omit")
    assert "absent" not in [row["reason"] for row in reply["zeros"]]
    assert "1 absent student is left out, and gets no grade." in reply["warnings"]


def test_the_host_sets_what_a_grade_is_out_of(host, played):
    canvas = grades(host, out_of=10)
    assert (canvas["Points Possible"], canvas["Ada"]) == ("10", "4.2")
    assert grades(host, "moodle", out_of=2.5, by="valid")["Ada1"] == "2.5"


@pytest.mark.parametrize("query", ["out_of=0", "out_of=nan", "out_of=ten", "absent=no", "by=luck"])
def test_a_wrong_option_is_named(host, query):
    reply = host.ask("GET", f"/gradebooks/canvas?{query}")
    assert reply.status_code == 400
    assert f"`{query.split('=')[0]}`" in reply.json()["error"]


def test_taking_part_can_need_a_valid_answer(host, played):
    valid, any_answer = (grades(host, by=by) for by in ("valid", "participation"))
    assert (valid["Ada"], valid["Bo"]) == ("100", "0")
    assert (any_answer["Ada"], any_answer["Bo"]) == ("100", "100")


def test_an_export_warns_of_no_rounds_and_of_open_homework(host, seats):
    def warnings():
        found = host.do("GET", "/results/warnings")["warnings"]
        assert set(found) <= set(book(host)["warnings"])
        return found

    assert warnings() == ["No round counts yet, so every grade is 0."]
    host.do("PUT", "/lesson", data=LESSON)
    host.do("POST", "/homework", {"deadline": 10**10})
    assert warnings() == ["The homework is still open. A board with no answer yet counts as 0."]
    host.do("POST", "/homework", {"deadline": 0})
    assert warnings() == []
    host.open()
    assert warnings() == ["Round 2 is still open. Whoever has not answered yet gets 0 for it."]


def test_a_round_that_does_not_count_is_in_no_file(host, seats):
    host.open()
    seats[0].submit(SHORTEST)
    host.open()
    seats[0].submit(BROKEN, round=2)
    host.do("PATCH", "/rounds/2", {"counts": False})
    assert (grades(host)["Ada"], grades(host, "moodle")["Ada1"]) == ("100", "100")
    ada = host.results()[0]
    assert (ada["Rounds answered"], "Round 2 score" in ada) == ("1", False)
    assert host.do("GET", "/results/warnings")["warnings"] == []
    host.do("PATCH", "/rounds/2", {"counts": True})
    assert grades(host)["Ada"] == "50"
