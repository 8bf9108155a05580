"""Rosters whose headings mean something else than they seem to, and the host's own choices."""

import pytest

from crowflies.formats.understood import UnclearError
from crowflies.rooms.roster.files import read_roster
from crowflies.rooms.roster.students import Student

ANN = "ann@example.edu"
CANVAS = "Student,ID,SIS User ID,SIS Login ID,Section"
FORM = "ID,Start time,Completion time,Email,Name"


@pytest.mark.parametrize(
    ("text", "student"),
    [
        (
            "Student Name,Student ID,Student SIS ID,Email,Section Name\n"
            f"Ann Able,88200,013000001,{ANN},Sec 1",
            Student("Ann Able", "013000001", "", ANN, "88200", "Sec 1"),
        ),
        (
            "OrgDefinedId,Username,Last Name,First Name,Email,End-of-Line Indicator\n"
            f"#01400001,#ann.able,Able,Ann,{ANN},#",
            Student("Ann Able", "01400001", "ann.able", ANN),
        ),
        ("Username,End-of-Line Indicator\n#ann,#", Student("ann", login="ann")),
        (
            f"{FORM},Your student number\n1,1/9/26 9:00,1/9/26 9:01,{ANN},Ann Able,2",
            Student("Ann Able", "2", email=ANN),
        ),
        (f"{FORM}\n1,9:00,9:01,{ANN},Ann Able", Student("Ann Able", email=ANN)),
        (
            f"Timestamp,Email Address,What is your student ID?\n9:00,{ANN},17",
            Student("17", "17", email=ANN),
        ),
        (
            "Last Name,First Name,Email Address,Essay\nDate,,,Sep 1\nPoints,,,100\n"
            f"Able,Ann,{ANN},88",
            Student("Ann Able", email=ANN),
        ),
        (
            f"Nachname,Vorname,E-Mail-Adresse,Aufsatz\nPunkte,,,100\nAble,Ann,{ANN},88",
            Student("Ann Able", email=ANN),
        ),
        ("Name,ID,Mark\nAnn,7,88\nAverage,,88", Student("Ann", "7")),
        (
            f"{CANVAS},Email (5),Name (6),Section (7),Student number (8)\nAnn,41,7,ann,A,1,2,3,4",
            Student("Ann", "7", "ann", canvas_id="41", section="A"),
        ),
        (
            f"{CANVAS}\nAnn,41,7,ann,{'Lab and ' * 50}A",
            Student("Ann", "7", "ann", canvas_id="41", section=f"{'Lab and ' * 50}A"),
        ),
    ],
)
def test_each_systems_export_gives_the_right_identifiers(text, student):
    assert read_roster(text).students == [student]


def test_a_reading_says_which_columns_it_used_and_what_it_left_out():
    text = f"Week 1\n{CANVAS},Email (5)\nPoints Possible,,,,,10\nAnn,41,7,ann,A,9\nBo,42,8,bo,A,9"
    understood = read_roster(text).understood
    assert {use.name: use.heading for use in understood.columns if use.heading} == {
        "student number": "SIS User ID",
        "username": "SIS Login ID",
        "canvas id": "ID",
        "name": "Student",
        "section": "Section",
    }
    assert (understood.rows, understood.facts) == (2, ["2 students, in an export from Canvas."])
    assert understood.left_out == [
        "line 1 ('Week 1')",
        "the column 'Email (5)'",
        "line 3 ('Points Possible')",
    ]


@pytest.mark.parametrize("headings", [("ID", "Your student number"), ("Student ID", "SIS ID")])
def test_two_columns_that_could_be_the_number_are_left_to_the_host(headings):
    text = f"Name,{','.join(headings)}\nAnn,1,17"
    with pytest.raises(UnclearError, match="'{}' or '{}'".format(*headings)) as refusal:
        read_roster(text)
    assert refusal.value.understood.columns[0].candidates == list(headings)
    assert read_roster(text, {"student number": headings[1]}).students == [Student("Ann", "17")]


@pytest.mark.parametrize("header", ["", "Naam,Studentnummer\n"])
def test_the_host_names_columns_that_have_an_unknown_heading_or_none(header):
    text = f"{header}Ann,17\nBo,18"
    with pytest.raises(UnclearError) as refusal:
        read_roster(text)
    name, number = refusal.value.understood.headings
    students = read_roster(text, {"name": name, "student number": number}).students
    assert students == [Student("Ann", "17"), Student("Bo", "18")]


def test_the_host_can_do_without_a_faulty_column():
    text = "Name,ID,Username\nAnn,7,ann\nBo,7,bo"
    with pytest.raises(UnclearError, match="7 is also on line 2"):
        read_roster(text)
    assert [it.identifiers() for it in read_roster(text, {"student number": ""}).students] == [
        ["ann"],
        ["bo"],
    ]


def test_a_row_of_totals_that_passes_for_a_student_gets_a_warning():
    (warning,) = read_roster("Name,ID\nAnn,2\nBo,17\n,19").understood.warnings
    assert "No name goes with '19'" in warning


def test_a_column_that_seems_to_hold_something_else_gets_a_warning():
    counting, marks = read_roster("ID,Name,Email\n1,Ann,88\n2,Bo,90").understood.warnings
    assert "only count rows" in counting
    assert "not addresses" in marks
    assert read_roster(f"ID,Name,Email\n2,Ann,{ANN}").understood.warnings == []
