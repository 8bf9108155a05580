"""A question that collects a number, a choice or a text from each student."""

import csv
import io
import time

import pytest

from support.rooms.classes import BOARD
from support.rooms.terms import DAY, new_assistant, set_homework

NUMBER = {"question": "How long?", "collect": "number"}
CHOICE = {"question": "Which?", "collect": "choice", "choices": ["Left", "Right", "=Neither"]}
TEXT = {"question": "Why?", "collect": "text"}
ANSWERS = "/rounds/1/answers"


def answering(host, *answers, round=1):
    students = [host.join(f"Student {number}") for number in range(len(answers))]
    for student, answer in zip(students, answers, strict=True):
        student.hand_in(round, answer=answer)
    return students


def test_a_tally_is_shown_only_when_the_host_chooses_and_as_it_stood(host):
    host.open(**CHOICE)
    ada, *_ = answering(host, 0, 1, 1, 2)
    host.do("PATCH", "/players/4", {"removed": True})
    projector, rows = host.projector(), [(0, 1), (1, 2), (2, 0)]
    tally = host.do("GET", ANSWERS)["tally"]
    assert [(it["value"], it["count"]) for it in tally["rows"]] == rows
    assert projector.state()["counts"]["answers"] == 3
    assert projector.state()["play"]["shown"] == {"tally": None, "texts": []}

    host.do("PATCH", ANSWERS, {"tally": True})
    ada.hand_in(answer=1)
    assert projector.state()["play"]["shown"]["tally"] == tally
    assert host.do("GET", ANSWERS)["tally"]["rows"][1]["count"] == 3
    host.do("PATCH", ANSWERS, {"tally": False})
    assert ada.state()["play"]["shown"]["tally"] is None
    assert host.state()["counts"]["answered"] == 0


def test_numbers_are_tallied_by_value_with_the_rarest_left_out(teacher):
    teacher.open(**NUMBER)
    answering(teacher, *range(13), 30, 30.0, -2.5, -2.5)
    tally = teacher.do("GET", ANSWERS)["tally"]
    assert (tally["rows"][0], tally["rows"][-1]) == (
        {"value": -2.5, "count": 2},
        {"value": 30, "count": 2},
    )
    assert (len(tally["rows"]), tally["answered"], tally["others"], tally["median"]) == (
        12,
        17,
        3,
        6,
    )


def test_only_picked_texts_reach_others_and_their_author_cannot_change_them(teacher):
    teacher.open(**TEXT)
    ada, bob = answering(teacher, " It is\n<b>nearer</b> ", "Secret")
    listed = teacher.do("GET", ANSWERS)["answers"]
    assert listed[0] == {"id": 1, "name": "Student 0", "value": "It is <b>nearer</b>"}
    teacher.do("PATCH", ANSWERS, {"texts": [listed[0]["value"]]})
    ada.hand_in(answer="Something rude")
    teacher.reveal()
    assert bob.state()["answer"]["value"] == "Secret"
    for viewer in (teacher.projector(), teacher.join("Cy")):
        assert viewer.state()["play"]["shown"]["texts"] == ["It is <b>nearer</b>"]
        for path in ("", "/rounds/1", "/home"):
            seen = viewer.ask("GET", path).text
            assert "Secret" not in seen and "rude" not in seen


def test_a_live_question_collects_through_the_reveal_until_it_is_stopped(teacher):
    teacher.open(**NUMBER)
    teacher.reveal()
    ada, now = teacher.join("Ada"), time.time()
    first = ada.hand_in(answer=1, request_id="first", pressed_at=now - 5)
    late = ada.hand_in(answer=2, pressed_at=now - 9)
    assert (late["stored"], late["answer"]["value"]) == (False, 1)
    teacher.do("PATCH", ANSWERS, {"collecting": False})
    assert ada.offer(answer=3).status_code == 409
    assert ada.hand_in(answer=1, request_id="first") == first
    new_assistant(teacher).do("PATCH", ANSWERS, {"collecting": True})
    assert ada.hand_in(answer=0)["answer"] == {"value": 0, "sent": 2}
    teacher.open()
    assert ada.offer(answer=5).status_code == 409
    seen = ada.do("GET", "/rounds/1")
    assert (seen["answer"]["value"], seen["play"]["collecting"]) == (0, False)


def test_homework_collects_until_each_students_deadline(teacher, wait):
    path, _ = set_homework(teacher, BOARD | TEXT)
    ada, bob = answering(teacher, "One", "Two")
    teacher.open()
    teacher.do("PUT", f"{path}/players/2", {"deadline": time.time() + 2 * DAY})
    assert new_assistant(teacher).ask("PATCH", ANSWERS, {"texts": ["One"]}).status_code == 403
    wait(DAY + 1)
    assert [it.do("GET", "/rounds/1")["play"]["collecting"] for it in (ada, bob)] == [False, True]
    assert [it.offer(answer="Three").status_code for it in (ada, bob)] == [409, 200]


def test_a_merge_brings_an_answer_where_there_is_none(teacher):
    teacher.open(**TEXT)
    answering(teacher, "Mine")
    ada = teacher.join("Ada")
    teacher.do("POST", "/players/1/merge", {"into": 2})
    assert ada.state()["answer"]["value"] == "Mine"
    assert [it["name"] for it in teacher.do("GET", ANSWERS)["answers"]] == ["Ada"]


def test_the_export_keeps_text_as_text(teacher):
    ada = teacher.join("Ada")
    given = ((TEXT, "=1+1;@x"), (TEXT, "3/4"), (CHOICE, 2), (NUMBER, -0.125))
    for question, answer in given:
        ada.hand_in(teacher.open(**question)["round"], answer=answer)
    text = teacher.ask("GET", "/answers.csv").content.decode("utf-8-sig")
    header, *rows = csv.reader(io.StringIO(text))
    assert (header, rows[0][:3]) == (["Name", "Round", "Question", "Answer"], ["Ada", "1", "Why?"])
    assert [row[3] for row in rows] == ["'=1+1;'@x", "'3/4", "'=Neither", "-0.125"]


@pytest.mark.parametrize(
    ("question", "good", "bad"),
    [
        (NUMBER, 7, ["7", 1e16, -(10**40), True, [7], None]),
        (CHOICE, 2, [3, -1, 1.5, "Left"]),
        (TEXT, "x" * 280, ["x" * 281, " \n", 7, {"text": "x"}]),
    ],
)
def test_an_answer_that_does_not_suit_is_refused_and_loses_nothing(teacher, question, good, bad):
    teacher.open(**question)
    (ada,) = answering(teacher, good)
    assert {ada.offer(answer=it).status_code for it in bad} == {400}
    assert ada.state()["answer"]["value"] == good
    misfit = {"tally": True} if question is TEXT else {"texts": ["x"]}
    for changes in (misfit, {"texts": ["x"] * 13}):
        assert teacher.ask("PATCH", ANSWERS, changes).status_code == 400


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"collect": "text"}, "give the `question`"),
        (CHOICE | {"choices": ["Same", "Same"]}, "2 to 8 different"),
        (CHOICE | {"choices": []}, "2 to 8 different"),
        (CHOICE | {"collect": "number"}, "`choices` go with"),
        (TEXT | {"collect": "essay"}, "`collect` cannot be"),
    ],
)
def test_a_question_that_cannot_collect_is_refused(teacher, settings, cause):
    assert cause in teacher.ask("POST", "/rounds", BOARD | settings).json()["error"]
