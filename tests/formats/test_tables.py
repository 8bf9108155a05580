import contextlib
import pickle
import tracemalloc

import pytest
from hypothesis import given
from hypothesis import strategies as st

from crowflies.errors import InputError
from crowflies.formats.columns import Column
from crowflies.formats.tables import read_table, write_table
from crowflies.formats.understood import UnclearError

POINTS = [Column("x", ("east", "across"), numeric=True), Column("y", ("north",), numeric=True)]
ROADS = [Column("from"), Column("to"), Column("cost", numeric=True)]
ROSTER = [Column("name", ("student",), required=False), Column("id", required=False)]


def points(text):
    return [(row.number("x"), row.number("y")) for row in read_table(text, POINTS).rows]


def roads(text):
    return [(r.text("from"), r.text("to"), r.number("cost")) for r in read_table(text, ROADS).rows]


@pytest.mark.parametrize(
    "text",
    [
        "1.5,2\n-3,40",
        "x,y\n1.5,2\n-3,40\n",
        "\ufeffx,y\r\n1.5,2\r\n\ufeff-3,40\r\n\x1a",
        "x,y\r1.5,2\r-3,40\r",
        "x,y\r\r\n1.5,2\r\r\n-3,40\r\r\n",
        "1,5;2\n-3;40",
        "1,5\t2\n-3\t40",
        "1,5 2\n-3 40",
        "  1.5   2  \n-3\t\t40",
        "1.5, 2\n-3 , 40",
        '"x","y"\n"1,5","2"\n"-3","40" ',
        "sep=|\nx|y\n1.5|2\n-3|40",
        "sep=;\n1,5;2\n-3;40",
        "My x and y points, 2024\n\nx,y\n1.5,2\n,\n\n-3,40\n,,\n",
        "My points\n1.5,2\n-3,40",
        "# made by a script on 1 May\n1.5 2\n-3 40",
        "# x y\n1.5 2\n-3 40",
        "Label;NORTH (m); East [m]\nfirst, of two;2;1,5\nlast;40;-3",
        ",x,y\n0,1.5,2\n1,-3,40",
        "x,y,\n1.5,2,\n-3,40",
        'note,x,y\n"two\nlines",1.5,2\n,−3,4e1',
        "x,y\n1.5,2\nx,y\n-3,40",
        "x,y,east\n+1.50,2.,0\n-3,40,0",
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(text):
    assert points(text) == [(1.5, 2), (-3, 40)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1.234,2", (1.234, 2)),
        ("1,234;2,5", (1.234, 2.5)),
        ("1.234;2.5", (1.234, 2.5)),
        ("0,234;1234,567", (0.234, 1234.567)),
        ('"1,234.5","1,234,567"', (1234.5, 1234567)),
        ("1.234,5;1 234", (1234.5, 1234)),
        ("1'234.5;1\u202f234.5", (1234.5, 1234.5)),
    ],
)
def test_a_number_with_one_reading_is_read(text, expected):
    assert points(text) == [expected]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1,2\nNaN,3", "Line 2: the x 'NaN' is not a number"),
        ("nan,nan\n1,2", "Line 1: the x 'nan' is not a number"),
        ("1,2\n3,inf", "Line 2: the y 'inf' is not a number"),
        ("1,2\n3,1e999", "Line 2: the y '1e999' is too large"),
        ("1,2\n3,1_0", "Line 2: the y '1_0' is not a number"),
        ("1,2x\n3,4", "Line 1: the y '2x' is not a number"),
        ("x,y\n\n3,", "Line 3: the y is missing"),
        ("1;2\n1,234;3", "Line 2: the x '1,234' is ambiguous: write 1234 or 1.2340"),
        ("1;2\n1.234;3", "Line 2: the x '1.234' is ambiguous"),
        ("1,5\t2\n1.234\t3", "Line 2: the x '1.234' is ambiguous"),
        ("x,y\n1,2\n3", r"Line 3: expected 2 cells \(x, y\), but found 1"),
        ("x,y\n1,5,2,5", "Line 2: expected 2 cells.*found 4. Put quotes"),
        ("7\n1,2\n3,4", "Line 1: expected 2 cells"),
        ("1,2,3\n4,5,6", "Line 1: it is not clear which column is which"),
        ("hoch,quer\n1,2", "Line 1: it is not clear.*such as x,y"),
        ("x,y,X\n1,2,3", "Line 1: two columns are both called 'x'"),
        ("east,across,y\n1,2,3", "Line 1: the x could be the column 'east' or 'across'"),
        ("1,2\nx,y\n3,4", "Line 1: this row lies above the header"),
        ('x,y,note\n1,2,"open\n3,4,b', "Line 2: a quotation mark"),
        ('note,x,y\n"a\nb",1,2\nc,3,?', "Line 4: the y"),
    ],
)
def test_a_doubtful_table_is_refused_with_the_line_and_the_cause(text, message):
    with pytest.raises(InputError, match=message):
        points(text)


def test_names_may_hold_spaces_and_other_delimiters():
    assert roads("New York,Port Said,3") == [("New York", "Port Said", 3)]
    assert roads("Paris, Texas;Rome;3,5") == [("Paris, Texas", "Rome", 3.5)]
    assert roads('"New York" Rome 3') == [("New York", "Rome", 3)]


@pytest.mark.parametrize("first", ["A,B", "A,B,ten", "A B 3", "A;B;3"])
def test_a_damaged_first_row_is_not_taken_for_a_title(first):
    with pytest.raises(InputError, match="Line 1"):
        roads(f"{first}\nB,C,1\nC,D,2")


def test_a_roster_keeps_its_identifiers_and_line_numbers():
    text = 'Student list\nStudent,ID,Section\n    Points Possible,,\n"Ng, Ann",007,B\n'
    rows = read_table(text, ROSTER).rows
    assert [(row.line, row.text("name"), row.text("id")) for row in rows] == [
        (3, "Points Possible", ""),
        (4, "Ng, Ann", "007"),
    ]


def test_a_single_column_is_not_split():
    assert [row.cells for row in read_table("Name\nNg, Ann", ROSTER).rows] == [{"name": "Ng, Ann"}]


def test_layouts_say_how_a_table_without_a_header_is_read():
    layouts = [["name"], ["name", "id"]]
    assert read_table("Ann Ng\nBo", ROSTER, layouts=layouts).rows[0].cells == {"name": "Ann Ng"}
    assert read_table("Ann,7", ROSTER, layouts=layouts).rows[0].cells == {"name": "Ann", "id": "7"}
    with pytest.raises(InputError, match="header"):
        read_table("Ann,7", ROSTER, layouts=[])


@pytest.mark.parametrize("text", ["", " \n,,\n", "x,y\n"])
def test_an_empty_table_has_no_rows(text):
    assert points(text) == []


def test_every_kind_of_line_end_counts_as_one_line():
    rows = read_table("1,2\r\n1,2\r\r\n1,2" + "\r" * 100_000 + "1,2", POINTS).rows
    assert [row.line for row in rows] == [1, 2, 3, 100_003]


def test_a_table_past_its_limit_is_refused():
    with pytest.raises(InputError, match=r"Line 4: .* limit of 3 rows"):
        read_table("1,2\n" * 9, POINTS, max_rows=3)


def test_written_text_cannot_run_as_a_formula_and_reads_back():
    rows = [("=1+1", "@a", -1), ("'=b", "'s-Gravenhage", 2), ("-", '+"x", y', 3)]
    text = write_table([("from", "to", "cost"), *rows])
    assert text.splitlines()[1] == "'=1+1,'@a,-1"
    assert roads(text) == rows


finite = st.floats(allow_nan=False, allow_infinity=False)


@given(st.lists(st.tuples(finite, finite), max_size=5))
def test_written_numbers_read_back_exactly(rows):
    assert points(write_table([("x", "y"), *rows])) == rows


pieces = [*"\n\n\r,,;\t \"'.-1230xy#\0\xa0\x0c\ufeff", "sep=", "x,y\n", "from,to,cost\n", "name"]


@given(st.lists(st.sampled_from(pieces), max_size=30).map("".join) | st.text())
def test_any_text_is_read_or_refused(text):
    for read in (points, roads, lambda text: read_table(text, ROSTER, layouts=[["name"]]).rows):
        with contextlib.suppress(InputError):
            assert isinstance(read(text), list)


def test_a_table_says_what_it_used_and_what_it_left_out():
    understood = read_table("Survey\nid,East,y,note\n1,2,3,a\n2,4,5,b", POINTS).understood
    assert (understood.rows, understood.headings) == (2, ["id", "East", "y", "note"])
    assert [(use.name, use.heading) for use in understood.columns] == [("x", "East"), ("y", "y")]
    assert understood.left_out == ["line 1 ('Survey')", "the columns 'id' and 'note'"]


@pytest.mark.parametrize(
    ("text", "headings", "chosen"),
    [
        ("east,across,y\n9,1,2", ["east", "across", "y"], {"x": "ACROSS"}),
        ("Titel\nhoch;quer\n2;1", ["hoch", "quer"], {"x": "quer", "y": "hoch"}),
        ("hoch,quer\n2,1", ["hoch", "quer"], {"x": "2", "y": "1"}),
        ("7 2 9 1\n", ["1", "2", "3", "4"], {"x": "4", "y": "2"}),
        ("x,x,y\n9,1,2", ["1 x", "2 x", "y"], {"x": "2 x"}),
    ],
)
def test_a_refusal_offers_the_headings_and_a_choice_settles_it(text, headings, chosen):
    with pytest.raises(UnclearError) as refusal:
        read_table(text, POINTS)
    assert pickle.loads(pickle.dumps(refusal.value)).understood.headings == headings
    (row,) = read_table(text, POINTS, chosen=chosen).rows
    assert (row.number("x"), row.number("y")) == (1, 2)


@pytest.mark.parametrize(
    ("chosen", "message"),
    [
        ({"x": "west"}, "no column 'west'. The columns are 'x' and 'y'"),
        ({"x": "y", "y": "y"}, "chosen twice"),
        ({"x": ""}, "not clear which column"),
        ({"w": "x"}, "no column to choose called 'w'"),
    ],
)
def test_a_wrong_choice_is_refused(chosen, message):
    with pytest.raises(InputError, match=message):
        read_table("x,y\n1,2", POINTS, chosen=chosen)


def test_a_column_can_be_done_without_and_a_plain_heading_beats_one_with_brackets():
    text = "Name (71),Name,ID\n9,Ann,7"
    assert read_table(text, ROSTER, chosen={"id": ""}).rows[0].cells == {"name": "Ann"}


@pytest.mark.parametrize("piece", ["123,456\n", "123,456,"])
def test_a_huge_table_is_refused_without_being_split(piece):
    text = piece * 6_000_000
    tracemalloc.start()
    with pytest.raises(InputError, match=r"limit of 1,000 rows|at most 1,000,000 characters"):
        read_table(text, POINTS, max_rows=1000)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 2_000_000
