import pytest
from hypothesis import given
from hypothesis import strategies as st

from crowflies.errors import InputError
from crowflies.rooms.roster.files import read_roster
from crowflies.rooms.roster.students import Student, index, key

CANVAS = """\
Student,ID,SIS User ID,SIS Login ID,Section,Quiz 1 (501),Current Score
,,,,,Manual Posting,
    Points Possible,,,,,10.00,(read only)
"Brontë, Zoë",41,00123,zbronte,Monday,9.00,90
"Okafor, Chidi",42,,cokafor@example.edu,Monday,,
"Student, Test",43,,0123456789abcdef0123456789abcdef01234567,Monday,,
"""
MOODLE = """\
"First name","Last name","ID number",Institution,Department,"Email address","Course total (Real)"
Zoë,Brontë,00123,,,zoe@example.edu,-
Chidi,Okafor,,,,chidi@example.edu,-
"""
SHEET = "Name,Student ID\nZoë Brontë,00123\nChidi Okafor,A 77\n"
SHEET_STUDENTS = [Student("Zoë Brontë", "00123"), Student("Chidi Okafor", "A 77")]


def read(file):
    return read_roster(file).students


def claim(text, typed):
    return index(read(text)).get(key(typed))


def test_a_canvas_gradebook_gives_its_real_students():
    assert read(CANVAS.encode()) == [
        Student("Brontë, Zoë", "00123", "zbronte", canvas_id="41", section="Monday"),
        Student("Okafor, Chidi", "", "cokafor@example.edu", canvas_id="42", section="Monday"),
    ]


def test_canvas_without_its_sis_columns_and_with_split_names():
    text = "LastName,FirstName,ID,Section\n    Points Possible,,,\nLee,Ann,7,A\nStudent,Test,8,A\n"
    assert read(text) == [Student("Ann Lee", canvas_id="7", section="A")]


def test_a_spreadsheets_own_id_is_not_taken_for_a_canvas_id():
    assert read("Student,ID,Section\nAnn,7,A\n") == [Student("Ann", "7", section="A")]


@pytest.mark.parametrize(
    "header",
    [
        MOODLE.splitlines()[0],
        "First name,Surname,ID number,a,b,Email address,c",
        "Vorname,Nachname,ID-Nummer,a,b,E-Mail-Adresse,c",
        "Vorname,Name,Matrikelnummer,a,b,E-Mail,c",
        "Prénom,Nom de famille,Numéro d’identification,a,b,Adresse de courriel,c",
        "Nombre,Apellido(s),Número de ID,a,b,Dirección de correo,c",
    ],
)
def test_a_moodle_export(header):
    assert read("\n".join([header, *MOODLE.splitlines()[1:]])) == [
        Student("Zoë Brontë", "00123", email="zoe@example.edu"),
        Student("Chidi Okafor", email="chidi@example.edu"),
    ]


@pytest.mark.parametrize(
    "file",
    [
        SHEET.encode("utf-8-sig"),
        SHEET.encode("cp1252"),
        SHEET.replace(",", "\t").replace("\n", "\r\n").encode("utf-16"),
        SHEET.replace(",", ";"),
        "Algorithms, spring\n\n" + SHEET.replace("\n", "\n,\n"),
        "STUDENT_NUMBER,Notes,full name\n00123,,Zoë Brontë\nA 77,late,Chidi Okafor",
    ],
)
def test_a_spreadsheet_however_it_was_saved(file):
    assert read(file) == SHEET_STUDENTS


def test_a_number_that_was_given_a_decimal_point_loses_it():
    assert read("Name,ID\nAnn,410.0\nBo,2.10\n") == [
        Student("Ann", "410"),
        Student("Bo", "2.10"),
    ]


def test_a_list_of_addresses_alone_is_a_roster():
    assert read("Email\na@example.edu\n") == [Student("a@example.edu", email="a@example.edu")]


@pytest.mark.parametrize("typed", ["00123", " 00 123 ", "ZBronte", "41", "\uff14\uff11\u200e"])
def test_any_of_a_rows_identifiers_claims_it(typed):
    assert claim(CANVAS, typed) == 0


@pytest.mark.parametrize("typed", ["123", "", " ", "43", "Brontë, Zoë", "Monday"])
def test_nothing_else_does(typed):
    assert claim(CANVAS, typed) is None


def test_an_identifier_that_two_students_share_claims_neither():
    text = "Name,Username,Email\nAnn,ann,home@example.org\nBo,bo,HOME@example.org\n"
    assert [claim(text, typed) for typed in ("home@example.org", "ann", "bo")] == [None, 0, 1]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no students"),
        ("Name,Email\n", "no students"),
        ("Ann,7\nBo,8\n", "begin with a header"),
        ("Name,Mark\nAnn,7\n", "No column is known to hold an identifier"),
        ("Name,ID\nAnn,7\nBo,\n", "Line 3: Bo has no identifier"),
        ("Name,ID\nAnn,\u200b\n", "Line 2: Ann has no identifier"),
        ("Name,ID\nAnn,a7\n\nBo,A 7\n", "Line 4: A 7 is also on line 2"),
        ("Name,Email\nAnn,a@b.c\nBo,a@b.c\n", "Line 3: a@b.c is also on line 2"),
        ("Name,ID\nAnn,1.23457E+11\n", r"Line 2: .*shortened an identifier to 1.23457E\+11"),
        ("Name,ID\nLee, Ann,7\n", "Line 2: .*quotes"),
        (f"Name,ID\n{'x' * 255},7\n", "Line 2: .*254 characters"),
    ],
)
def test_a_faulty_roster_is_refused_with_the_line_and_cause(text, message):
    with pytest.raises(InputError, match=message):
        read(text)


def test_the_limit_counts_students_and_not_the_extra_rows():
    header, posting, points, *_, test_student = CANVAS.splitlines()
    rows = [f"Student {n},{100 + n},,login{n},A,," for n in range(2001)]
    full = [header, posting, points, *rows[:2000], test_student]
    assert len(read("\n".join(full))) == 2000
    with pytest.raises(InputError, match=r"Line 2002: .*2,000 students"):
        read("\n".join([header, *rows]))


def test_a_far_longer_roster_is_told_the_same_limit():
    with pytest.raises(InputError, match=r"Line \d+: .*2,000 students"):
        read("ID\n" + "\n".join(map(str, range(5000))))


PIECES = st.sampled_from([*',;\t\n\n"  01aA@=\u200b', "ID", "Name", "Email", "SIS User ID"])


@given(
    st.sampled_from([CANVAS, MOODLE, SHEET]),
    st.integers(0, 300),
    st.integers(0, 10),
    st.lists(PIECES, max_size=8).map("".join).map(str.encode) | st.binary(max_size=8),
)
def test_a_damaged_file_is_refused_or_leaves_every_student_a_way_in(text, start, cut, junk):
    file = text.encode()
    start %= len(file)
    try:
        students = read(file[:start] + junk + file[start + cut :])
    except InputError:
        return
    claims = index(students)
    assert set(claims.values()) == set(range(len(students)))
    assert "" not in claims
