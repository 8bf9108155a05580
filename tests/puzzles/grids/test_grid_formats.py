import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from crowflies import InputError
from crowflies.puzzles.minefield.formats import printed_fields, read_fields
from support.chance import jumbles
from support.puzzles.grids import MAZE, MINEFIELD, solved

MAP = "type octile\nheight 3\nwidth 5\nmap\n.@..G\n@@T@S\n.W...\n"


@pytest.mark.parametrize(
    "text",
    [
        "1\n2 3\n1 0 1\n1 1 1\n",
        "2 3\n1 0 1\n1 1 1",
        "1\n2 3\n101\n111",
        "101\n111",
        "1, 0, 1\n1, 1, 1",
        "1;;\r\n2;3;\r\n;;\r\n1;0;1\r\n1;1;1\r\n",
        "\ufeff1\t0\t1\r1\t1\t1\r\x1a",
        '"1","0","1"\n"1","1","1"',
        "Field 1 of week 10\n\n  1  0  1 \n\n  1  1  1\n\n",
        "2024 survey of the field\n101\n111",
        "sep=;\n1,0;0,0;1,0\n1E+00;1;1",
        "```text\n101\n111\n```",
        "a,b,c\n1,0,1\n1,1,1",
        "1.0 0.0 1.0\n1.000e+00 1.0 1.0",
    ],
)
def test_a_minefield_is_read_however_it_was_saved(text):
    assert MINEFIELD.from_text(text).rows == ("101", "111")


@pytest.mark.parametrize(
    ("text", "shapes"),
    [
        ("1", [(1, 1)]),
        ("1\n1\n1", [(1, 3)]),
        ("1 1\n1 0", [(2, 2)]),
        ("10\n11", [(2, 2)]),
        ("1\n1 1\n0", [(1, 1)]),
        ("10\n" + "1 2\n1 0\n" * 10, [(2, 1)] * 10),
    ],
)
def test_the_judge_format_is_told_from_a_bare_matrix(text, shapes):
    assert [(width, len(cells) // width) for cells, width in read_fields(text)] == shapes


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "Line 1: there are no rows"),
        ("1 1 1\n\n1 1", "Line 3: this row has 2 cells, but line 1 has 3"),
        ("1 1 1\n1 2 1", "Line 2: column 2 holds '2'"),
        ("1 1 1\n1 11", "Line 2: column 2 holds '11'"),
        ("1,1,1\n1,,1", "Line 2: column 2 is empty"),
        ("1,1,1\n1,,,1", "Line 2: column 2 is empty"),
        ("x 1 1\n1 1 1", "Line 1: column 1 holds 'x'"),
        ("NaN,1,1\n1,1,1", "Line 1: column 1 holds 'NaN'"),
        ("1,mine,1\n1,1,1", "Line 1: column 2 holds 'mine'"),
        ("mine,1,1\n1,1,1", "Line 1: column 1 holds 'mine'"),
        ("mine,1\n1,1", "Line 1: column 1 holds 'mine'"),
        ("x x 1\n1 1 1", "Line 1: column 1 holds 'x'"),
        ("1\n1 2\n1 1 1", "Line 3: this row has 3 cells, but the size above asks for 2"),
        ("O11\n111", "Line 1: column 1 holds 'O'"),
        ("2\n1 2\n1 1", "Line 1: this promises 2 cases, but the file has 1"),
        ("1\n3 2\n1 1", "Line 2: this promises 3 rows, but the file has 1"),
        ("1\n1 2\n1 1\n1 1", "Line 4: the file should have ended"),
        ("1\n0 2\n", "Line 2: case 1 should begin here"),
        ("2\n-1 2\n", "Line 2: case 1 should begin here"),
        ("1\n5001 5000\n", "Line 2: .* limit is 25,000,000"),
        ("2\n1 1\n1\n1 1\n1", "several cases"),
        ("1" * 201, "from 1 to 200"),
    ],
)
def test_a_bad_minefield_names_the_line_and_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        MINEFIELD.from_text(text)


def outcome(text):
    try:
        return list(read_fields(text))
    except InputError as error:
        return str(error)


@settings(max_examples=400)
@given(st.randoms(use_true_random=True))
def test_a_printed_file_reads_as_it_does_row_by_row(dice):
    width, height = dice.randint(1, 4), dice.randint(1, 3)
    rows = [" ".join(dice.choices("01", k=width)) for _ in range(2 * height)]
    size = f"{height} {width}"
    text = "\n".join(["2", size, *rows[:height], size, *rows[height:], ""])
    assert printed_fields(text.encode()) == outcome(text)
    slip = dice.randint(0, len(text))
    text = text[:slip] + dice.choice(["", *"012é,\n "]) + text[slip + 1 :]
    assert printed_fields(text.encode()) in (None, outcome(text))
    # A space at the end of each line means nothing, but is not as a program prints it.
    assert outcome(text) == outcome(text.replace("\n", " \n"))


def test_a_printed_case_past_the_limit_is_left_to_be_refused():
    assert printed_fields(b"1\n5001 5000\n" + (b"1 " * 4999 + b"1\n") * 5001) is None


def test_a_bare_matrix_is_refused_as_soon_as_it_passes_the_limit():
    with pytest.raises(InputError, match=r"Line 26: .* limit is 25,000,000"):
        next(read_fields(("1" * 10**6 + "\n") * 27))


@pytest.mark.parametrize(
    "text",
    [
        "S01\n00E",
        "sep=;\nS;0;1\n0;0;E",
        '"""\n  S01\n  00E\n"""',
        "SEE ME\ns,0,1\r\n0,0,e\r\n",
        "Maze 1\n\nS\t0\t1\n0\t0\tE",
    ],
)
def test_a_maze_is_read_however_it_was_saved(text):
    assert MAZE.from_text(text).rows == ("S01", "00E")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("S0\n0", "Line 2: this row has 1 cell,"),
        ("S#\n0E", "Line 1: column 2 holds '#'"),
        ("S0\nSE", "Line 2: here is a second S"),
        ("\nS0\n00", "Line 2: .* has no goal: mark it with E"),
        (MAP.replace("height 3", "height 4"), "Line 1: this header promises 4 rows"),
        (MAP.replace("width 5", "width x"), "Line 1: this header should give"),
        (MAP.replace("map\n", ""), "Line 4: a map's header"),
        (MAP.replace("W", "?"), r"Line 7: column 2 holds '\?'"),
        (MAP.replace("width 5", "width 99999999"), "limit is 25,000,000"),
        ("type octile\nheight 1\nwidth 3\nmap\n.@.", "no two open cells"),
    ],
)
def test_a_bad_maze_names_the_line_and_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        MAZE.from_text(text)


def test_a_map_gets_ends_far_apart_in_its_largest_open_area():
    board = MAZE.from_text(f"My map\n{MAP}")
    assert board.rows == ("01S00", "11110", "01E00")
    assert solved(board).length == 6


pieces = [
    *'0011 SE2.@,;\t\r\n\n"é²\0',
    "1\n",
    "2 2\n",
    "type x\n",
    "height 1\n",
    "width 2\n",
    "map\n",
]


@pytest.mark.parametrize("puzzle", [MINEFIELD, MAZE], ids=lambda puzzle: puzzle.name)
@settings(max_examples=400)
@given(jumbles(pieces, 25) | st.text())
def test_any_text_is_a_playable_board_or_a_clear_refusal(puzzle, text):
    try:
        board = puzzle.from_text(text)
    except InputError as error:
        assert str(error).endswith(".")
    else:
        puzzle.validate(board)
        assert puzzle.from_text(puzzle.to_text(board)) == board
