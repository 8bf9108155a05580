"""What a student's page asks for, so that a term's lists are not sent again with every round."""

import pytest

from support.rooms.classes import BOARD, SHORTEST, Screen
from support.rooms.terms import set_homework


def brief_state(person):
    return person.do("GET", params={"brief": "true"})


def test_a_brief_state_is_the_whole_one_with_an_outline_for_its_lists(teacher):
    ada = teacher.join("Ada")
    nothing = {"rounds": 0, "last_homework": None, "open_homework": [], "started_at": None}
    assert brief_state(ada)["outline"] == nothing
    past, _ = set_homework(teacher, BOARD)
    _, number = set_homework(teacher, BOARD)
    teacher.do("PATCH", past, {"deadline": 0})
    teacher.open()
    ada.submit(SHORTEST, number)

    whole, brief = ada.state(), brief_state(ada)
    assert brief.pop("outline") == {
        "rounds": len(whole.pop("rounds")),
        "last_homework": number,
        "open_homework": [2],
        "started_at": whole.pop("assignments")[2]["started_at"],
    }
    assert whole["you"].pop("answered") == [number]
    assert brief["you"].pop("has_answered") == bool(ada.state()["you"]["answered"])
    assert brief | {"now": 0} == whole | {"now": 0}
    assert brief_state(teacher).keys() == teacher.state().keys()

    teacher.do("PATCH", "/players/1", {"removed": True})
    assert brief_state(ada)["outline"] == nothing


@pytest.mark.served
def test_a_brief_hello_gets_a_round_without_the_lists(host):
    ada = host.join("Ada")
    with host.server.socket(f"/ws/rooms/{host.code}") as socket:
        screen = Screen(socket)
        screen.send("hello", token=ada.token, brief=True)
        screen.next("state")
        host.open()
        assert screen.next("round")["outline"]["rounds"] == 1
    assert not screen.state.keys() & {"rounds", "assignments"}
