import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from crowflies.rooms.gradebook import exports
from crowflies.rooms.gradebook.exports import Grading, Record, Round
from crowflies.rooms.roster import roster_files
from crowflies.rooms.roster.class_list import Student
from support.answers import answer

ROUNDS = [Round(1), Round(2, speed=True), Round(3)]
ROSTER = [
    Student("Brontë, Zoë", "00123", "zoe", "zoe@example.edu", "41", "Monday"),
    Student("李小龙", "555", "li", "li@example.edu", "42", "Monday"),
    Student("Absent, Al", "777", "al", "al@example.edu", "43", "Friday"),
]
RECORDS = [
    Record("Zoë", {1: answer(0), 2: answer(0, seconds=60), 3: answer(10.126)}, student=0),
    Record("小龙", {1: answer(None), 3: answer(5)}, student=1),
    Record("Guest", {}),
]


def table(content, delimiter=","):
    assert content.startswith(b"\xef\xbb\xbf")
    text = io.StringIO(content.decode("utf-8-sig"), newline="")
    return list(csv.reader(text, delimiter=delimiter))


def gradebook(make, students=ROSTER, records=RECORDS, assignment="Routes", grading="score"):
    book = make(ROUNDS, records, students, assignment=assignment, grading=Grading(grading))
    return table(book.content), [each.name for each in book.left_out]


def test_results_have_a_header_and_then_one_row_a_player():
    header, *rows = table(exports.results_csv(ROUNDS, RECORDS))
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
    assert [row[:3] for row in table(exports.results_csv([], RECORDS, ROSTER))] == [
        ["Name", "Student", "Identifier"],
        ["Zoë", "Brontë, Zoë", "'00123"],
        ["小龙", "李小龙", "555"],
        ["Guest", "", ""],
    ]


@pytest.mark.parametrize("name", ["=1+1", "+1", "-A1", "@SUM(1)", "\uff1d1", "007", "3/4", "1e5"])
def test_a_name_that_a_spreadsheet_would_change_stays_text(name):
    assert table(exports.results_csv([], [Record(name, {})]))[1][0] == f"'{name}"


@given(st.text('=+-@;," a\t\n', max_size=8), st.sampled_from(",;\t"))
def test_no_cell_is_a_formula_whatever_the_spreadsheet_splits_at(name, delimiter):
    rows = table(exports.results_csv([], [Record(name, {})]), delimiter)
    assert not [cell for row in rows for cell in row if cell.lstrip().startswith(tuple("=+-@"))]


def test_canvas_gets_its_columns_in_order_and_the_mean_score():
    assert gradebook(exports.canvas) == (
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
    book = exports.canvas(ROUNDS, RECORDS, ROSTER, assignment="Routes", grading=Grading())
    assert [(s.name, s.number, s.canvas_id) for s in roster_files.read(book.content).students] == [
        (s.name, s.number, s.canvas_id) for s in ROSTER
    ]


@pytest.mark.parametrize(
    ("assignment", "heading"),
    [("Week (3)", "Week [3]"), ("Final Score", "Final score"), ("=A1", "'=A1")],
)
def test_canvas_cannot_mistake_the_heading_for_another_column(assignment, heading):
    assert gradebook(exports.canvas, assignment=assignment)[0][0][-1] == heading


def test_canvas_leaves_out_a_student_it_could_match_only_by_name():
    students = [Student("Ann", "=1"), Student("Bo", email="bo@example.edu")]
    rows, left_out = gradebook(exports.canvas, students, RECORDS[:2])
    assert rows[2:] == [["Bo", "", "", "bo@example.edu", "", "28.67"]]
    assert left_out == ["Ann"]


def test_taking_part_counts_every_answered_round_even_an_invalid_one():
    assert gradebook(exports.moodle, grading="participation") == (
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
    assert gradebook(exports.moodle, students) == (
        [["ID number", "Routes"], ["007", "90"], ["8", "28.67"]],
        ["Guest", "Cy"],
    )


@pytest.mark.parametrize("make", [exports.canvas, exports.moodle])
def test_a_row_claimed_twice_gets_no_grade(make):
    records = [RECORDS[0], Record("Twin", {1: answer(50)}, student=0)]
    rows, left_out = gradebook(make, records=records)
    assert "zoe" not in str(rows)
    assert left_out == ["Zoë", "Twin"]


def test_a_room_with_no_rounds_grades_everyone_zero():
    book = exports.moodle([], RECORDS, ROSTER, assignment="Routes", grading=Grading())
    assert [row[1] for row in table(book.content)[1:]] == ["0", "0", "0"]
