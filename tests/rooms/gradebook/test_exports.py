import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from crowflies.rooms.gradebook import exports
from crowflies.rooms.gradebook.grades import Grading
from crowflies.rooms.records import RoomSettings, Roster
from crowflies.rooms.roster.files import read_roster
from crowflies.rooms.roster.students import Student
from support.rooms.answers import closed_round, player, room_of, submission, verdict

ROUNDS = [closed_round(1), closed_round(2, speed=True), closed_round(3)]
ROSTER = [
    Student("Brontë, Zoë", "00123", "zoe", "zoe@example.edu", "41", "Monday"),
    Student("李小龙", "555", "li", "li@example.edu", "42", "Monday"),
    Student("Absent, Al", "777", "al", "al@example.edu", "43", "Friday"),
]
ZOE = [
    player(1, "Zoë", student=0),
    submission(1, 1, verdict(0)),
    submission(1, 2, verdict(0), seconds=60),
    submission(1, 3, verdict(10.126)),
]
LI = [player(2, "小龙", student=1), submission(2, 1, verdict(None)), submission(2, 3, verdict(5))]
RECORDS = [*ZOE, *LI, player(3, "Guest")]
PLAYERS = [ZOE[0], LI[0], RECORDS[-1]]


def room(rounds, records, students=(), title="Routes"):
    return room_of(RoomSettings(title=title), Roster(tuple(students)), *rounds, *records)


def table(content, delimiter=","):
    assert content.startswith(b"\xef\xbb\xbf")
    text = io.StringIO(content.decode("utf-8-sig"), newline="")
    return list(csv.reader(text, delimiter=delimiter))


def book_of(room, platform, grading):
    return exports.gradebook(room, 2000, platform, exports.columns(room, platform, grading, {}))


def gradebook(platform, students=ROSTER, records=RECORDS, assignment="Routes", grading="score"):
    book = book_of(room(ROUNDS, records, students, assignment), platform, Grading(grading))
    return table(book.content), [each.name for each in book.left_out]


def test_results_have_a_header_and_then_one_row_a_player():
    unmatched = [replace(it, student=None) for it in PLAYERS]
    header, *rows = table(exports.results_csv(room(ROUNDS, [*RECORDS, *unmatched])))
    assert ",".join(header[:7]) == (
        "Name,Total,Rounds answered,Round 1 score,Round 1 verdict,Round 1 length,Round 1 gap %"
    )
    assert list(map(",".join, rows)) == [
        "Zoë,270,3,100,shortest,100,0,95,shortest,100,0,75,longer,110.13,10.13",
        "小龙,86,2,0,invalid,,,,,,,86,longer,105,5",
        "Guest,0,0,,,,,,,,,,,,",
    ]
    assert {len(row) for row in rows} == {len(header)}


def test_with_a_roster_results_say_who_each_player_is():
    assert [row[:3] for row in table(exports.results_csv(room([], PLAYERS, ROSTER)))] == [
        ["Name", "Student", "Identifier"],
        ["Zoë", "Brontë, Zoë", "'00123"],
        ["小龙", "李小龙", "555"],
        ["Guest", "", ""],
    ]


@pytest.mark.parametrize("name", ["=1+1", "+1", "-A1", "@SUM(1)", "\uff1d1", "007", "3/4", "1e5"])
def test_a_name_that_a_spreadsheet_would_change_stays_text(name):
    assert table(exports.results_csv(room([], [player(1, name)])))[1][0] == f"'{name}"


@given(st.text('=+-@;," a\t\n', max_size=8), st.sampled_from(",;\t"))
def test_no_cell_is_a_formula_whatever_the_spreadsheet_splits_at(name, delimiter):
    rows = table(exports.results_csv(room([], [player(1, name)])), delimiter)
    assert not [cell for row in rows for cell in row if cell.lstrip().startswith(tuple("=+-@"))]


def test_canvas_gets_its_columns_in_order_and_the_mean_score():
    assert gradebook("canvas") == (
        [
            ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Routes"],
            ["Points Possible", "", "", "", "", "100"],
            ["Brontë, Zoë", "41", "00123", "zoe", "Monday", "90"],
            ["李小龙", "42", "555", "li", "Monday", "28.67"],
            ["Absent, Al", "43", "777", "al", "Friday", "0"],
        ],
        ["Guest"],
    )


def test_a_canvas_file_reads_back_as_the_same_students():
    book = book_of(room(ROUNDS, RECORDS, ROSTER), "canvas", Grading())
    assert [(s.name, s.number, s.canvas_id) for s in read_roster(book.content).students] == [
        (s.name, s.number, s.canvas_id) for s in ROSTER
    ]


@pytest.mark.parametrize(
    ("assignment", "heading"),
    [("Week (3)", "Week [3]"), ("Final Score", "Final score"), ("=A1", "'=A1")],
)
def test_canvas_cannot_mistake_the_heading_for_another_column(assignment, heading):
    assert gradebook("canvas", assignment=assignment)[0][0][-1] == heading


def test_canvas_leaves_out_a_student_it_could_match_only_by_name():
    students = [Student("Ann", "=1"), Student("Bo", email="bo@example.edu")]
    rows, left_out = gradebook("canvas", students, ZOE + LI)
    assert rows[2:] == [["Bo", "", "", "bo@example.edu", "", "28.67"]]
    assert left_out == ["Ann"]


def test_taking_part_counts_every_answered_round_even_an_invalid_one():
    assert gradebook("moodle", grading="participation") == (
        [
            ["Email address", "Routes"],
            ["zoe@example.edu", "100"],
            ["li@example.edu", "66.67"],
            ["al@example.edu", "0"],
        ],
        ["Guest"],
    )


def test_moodle_gets_the_fullest_column_and_no_blank_or_shared_identifier():
    students = [
        Student("Ann", "007", email="home@example.org"),
        Student("Bo", "8", email="Home@example.org"),
        Student("Cy", email="cy@example.org"),
    ]
    assert gradebook("moodle", students) == (
        [["ID number", "Routes"], ["007", "90"], ["8", "28.67"]],
        ["Guest", "Cy"],
    )


@pytest.mark.parametrize("platform", ["canvas", "moodle"])
def test_a_row_claimed_twice_gets_no_grade(platform):
    records = [*ZOE, player(2, "Twin", student=0), submission(2, 1, verdict(50))]
    rows, left_out = gradebook(platform, records=records)
    assert "zoe" not in str(rows)
    assert left_out == ["Zoë", "Twin"]


def test_a_room_with_no_rounds_grades_everyone_zero():
    book = book_of(room([], PLAYERS, ROSTER), "moodle", Grading())
    assert [row[1] for row in table(book.content)[1:]] == ["0", "0", "0"]
