import csv
import io
import math
from contextlib import suppress
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from crowflies.errors import InputError
from crowflies.puzzles.command import SolveRequest
from crowflies.puzzles.line.command import COMMAND
from crowflies.puzzles.line.puzzle import PUZZLE
from crowflies.puzzles.points.formats.reading import read_instance
from crowflies.puzzles.protocol import LEVELS
from support.puzzles import lines

NODES = "NAME: t\nTYPE: TSP\nDIMENSION: 3\nEDGE_WEIGHT_TYPE: EUC_2D\nNODE_COORD_SECTION\n"
NODES += "1 0 0\n2 2.5 0\n3 1 9\nEOF\n"
MATRIX = [[0, 1, 2, 3], [1, 0, 4, 5], [2, 4, 0, 6], [3, 5, 6, 0]]


def explicit(layout, weights):
    return (
        f"DIMENSION: 4\nEDGE_WEIGHT_TYPE: EXPLICIT\nEDGE_WEIGHT_FORMAT: {layout}\n"
        f"EDGE_WEIGHT_SECTION\n{weights}\n"
    )


def solve(text, closed=False, time_limit=None, encoding="utf-8"):
    options = {"closed": closed, "time_limit": time_limit}
    request = SolveRequest(io.BytesIO(text.encode(encoding)), options, True, lambda *_: None)
    (answer,) = COMMAND.solve(request)
    return answer


@pytest.mark.parametrize(
    "text",
    [
        "0,0\n6,0\n3,4.5",
        "0 0\r\n\r\n6   0\r\n3\t4.5\r\n",
        "0;0\n6;0\n3;4,5\n",
        "\ufeffOur towns\n\nName,Y,X\nAsh,0,0\nElm,0,6\nOak,4.5,3\n",
    ],
)
def test_tables_give_their_points(text):
    assert read_instance(text).points == [(0, 0), (6, 0), (3, 4.5)]


def test_the_command_solves_a_line_or_a_tour():
    answer = solve("0,0\n6,0\n3,4\n")
    assert answer.record in [
        {"length": 10, "route": route, "proven": True} for route in ([0, 2, 1], [1, 2, 0])
    ]
    assert answer.text.startswith("Shortest line: 10\n")
    assert solve("0,0\n6,0\n3,4\n", closed=True).text.startswith("Shortest tour: 16\n")
    assert solve("1,1\n1,1\n").record["length"] == solve("1,1").record["length"] == 0


def test_at_the_time_limit_the_command_claims_no_proof():
    answer = solve(PUZZLE.to_text(lines.board_of(lines.scattered(300, 0))), time_limit=0)
    assert answer.record["proven"] is False
    assert 0 <= answer.record["lower_bound"] < answer.record["length"]
    assert sorted(answer.record["route"]) == list(range(300))
    assert "shortest" not in answer.text.lower()


@pytest.mark.parametrize(("metric", "legs"), [("EUC_2D", 21), ("CEIL_2D", 23), ("ATT", 7)])
def test_tsplib_is_solved_in_its_own_metric(metric, legs):
    assert solve(NODES.replace("EUC_2D", metric), closed=True).record["length"] == legs


def test_tsplib_is_read_however_it_was_saved():
    shuffled = NODES.replace("1 0 0\n2 2.5 0", "2\t2.5e0\t0\n\n  1 0 0")
    for text in (NODES.lower(), NODES.replace("\n", "\r"), NODES.replace(":", " : "), shuffled):
        assert solve(text, encoding="utf-16").record == solve(NODES).record


@pytest.mark.parametrize(
    ("layout", "weights"),
    [
        ("FULL_MATRIX", "0 1 2 3 1 0 4 5\n2 4 0 6 3 5 6 9999"),
        ("UPPER_ROW", "1 2 3\n4 5\n6"),
        ("LOWER_ROW", "1 2 4 3 5 6"),
        ("UPPER_DIAG_ROW", "0 1 2 3 0 4 5 0 6 0"),
        ("LOWER_DIAG_ROW", "0 1 0 2 4 0 3 5 6 0"),
        ("UPPER_COL", "1 2 4 3 5 6"),
        ("LOWER_COL", "1 2 3 4 5 6"),
        ("UPPER_DIAG_COL", "0 1 0 2 4 0 3 5 6 0"),
        ("LOWER_DIAG_COL", "0 1 2 3 0 4 5 0 6 0"),
    ],
)
def test_every_matrix_layout_is_read(layout, weights):
    assert read_instance(explicit(layout, weights)).distances.tolist() == MATRIX


def test_published_problems_give_their_published_tours(shared_data):
    folder = shared_data / "tsplib"
    answers = list(
        csv.DictReader((folder / "answers.tsv").read_text().splitlines(), delimiter="\t")
    )
    assert answers
    for row in answers:
        text = (folder / f"{row['name']}.tsp").read_text()
        assert len(read_instance(text).distances) == int(row["n"])
        # These two take seconds, so the benchmark proves them.
        if row["name"] not in ("pr76", "a280"):
            record = solve(text, closed=True).record
            assert (record["length"], record["proven"]) == (int(row["optimum"]), True), row


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("\n\n", "no points"),
        ("1,2\n3,nan\n", "Line 2: the y"),
        ("1,2\n3,4\n5\n", "Line 3"),
        ("Town,x,y\nAsh,1,2\nElm,3,4\nTotal,4,6\n", "Line 4: 'Total' looks like a summary"),
        pytest.param("1,2\n" * 1001, "Line 1001: .* 1,000", id="too many"),
        (NODES.replace("TSP", "ATSP"), "Line 2: the TYPE 'ATSP' is not supported"),
        (NODES.replace("EUC_2D", "EUC_3D"), "Line 4: .* Use EUC_2D, CEIL_2D, ATT, GEO, EXPLICIT"),
        (NODES.replace(": 3", ": 1001"), "Line 3: .* 1,000"),
        (NODES.replace(": 3", ": 4"), "Line 5: the DIMENSION is 4, but this section lists 3"),
        (NODES.replace("DIMENSION: 3\n", ""), "no DIMENSION"),
        (NODES.replace("2.5", "inf"), "Line 7: 'inf' is not a number"),
        (NODES.replace("2.5 0", "2.5"), "Line 7: expected a node's number"),
        (NODES.replace("3 1 9", "2 1 9"), "Line 8: node 2 is listed twice"),
        (NODES.replace("EOF", "FIXED_EDGES_SECTION\n1 2"), "Line 9: .* not supported"),
        (NODES + NODES, "Line 10: NAME appears twice"),
        (NODES + "4 5 5", "Line 10: .* after EOF"),
        (explicit("UPPER_ROW", "1 2 3"), "Line 4: .* 6 numbers, but this section has only 3"),
        (explicit("UPPER_ROW", "1 2 3\n4 -5 6"), "Line 6: .* nodes 2 and 4 is negative"),
        (explicit("FULL_MATRIX", "0 7 2 3 1 0 4 5\n2 4 0 6 3 5 6 0"), "Line 5: .* both ways"),
    ],
)
def test_bad_input_names_the_line_and_the_cause(text, words):
    with pytest.raises(InputError, match=words):
        solve(text)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (explicit("UPPER_ROW", "1 2 3 4 5 6"), "can be solved but not drawn"),
        ("x,y\n1,1\n\n2,2\n1,1\n", "Line 5: .* same place as that on line 2"),
        ("1,1", "2 to 200 points"),
        ("-1e308,0\n1e308,0", "Scale them"),
    ],
)
def test_what_cannot_be_drawn_is_refused(text, words):
    with pytest.raises(InputError, match=words):
        PUZZLE.from_text(text)


def test_a_matrix_is_drawn_by_its_display_data():
    text = explicit("UPPER_ROW", "1 2 3 4 5 6") + "DISPLAY_DATA_SECTION\n1 1 1\n2 1 5\n3 5 1\n4 5 5"
    assert PUZZLE.from_text(text).points == ((1, 1), (1, 5), (5, 1), (5, 5))


@pytest.mark.parametrize("level", LEVELS)
def test_a_generated_board_comes_back_from_its_text(level):
    board = PUZZLE.generate(level, 3, {})
    assert PUZZLE.pack(PUZZLE.from_text(PUZZLE.to_text(board))) == PUZZLE.pack(board)


@pytest.mark.parametrize(
    ("text", "points"),
    [
        ("10,10\n500,300", ((10, 10), (500, 300))),
        ("0,0\n3,4\n6,0", ((1, 1), (4, 5), (7, 1))),
        ("-100,20\n100,180", ((10, 20), (210, 180))),
        ("51.5,-0.1\n51.7,0.1", ((0.01, 0.01), (0.21, 0.21))),
    ],
)
def test_points_are_shifted_only_where_they_must_be(text, points):
    assert PUZZLE.from_text(text).points == points


@given(
    st.lists(st.tuples(st.integers(-99, 99), st.integers(-99, 99)), min_size=2, unique=True),
    st.sampled_from([1e-5, 0.01, 1, 7.3, 1e8]),
    st.sampled_from([0, 150, 1e5]),
)
def test_an_imported_board_keeps_its_lengths_and_fits_its_frame(cells, scale, offset):
    points = [((x + offset) * scale, y * scale) for x, y in cells]
    board = PUZZLE.from_text(PUZZLE.to_text(lines.board_of(points)))
    assert all(0 < x < board.width and 0 < y < board.height for x, y in board.points)
    assert 0.5 <= board.width / board.height <= 2
    for a, b in combinations(range(len(points)), 2):
        assert PUZZLE.length(board, [a, b]) == pytest.approx(math.dist(points[a], points[b]))
    assert PUZZLE.from_text(PUZZLE.to_text(board)).points == board.points


@given(
    st.sampled_from([NODES, explicit("UPPER_ROW", "1 2 3\n4 5 6"), "x,y\n1,2\n3.5,4\n9,1\n"]),
    st.data(),
)
def test_a_damaged_file_gives_a_sound_case_or_a_refusal(text, data):
    at, cut = data.draw(st.integers(0, len(text))), data.draw(st.integers(0, 4))
    noise = data.draw(st.text(max_size=3) | st.sampled_from(["\n", "-", "e999", "nan", "EOF", ":"]))
    text = text[:at] + noise + text[at + cut :]
    with suppress(InputError):
        assert 0 <= solve(text).record["length"] < math.inf
    with suppress(InputError):
        board = PUZZLE.from_text(text)
        assert PUZZLE.unpack(PUZZLE.pack(board)) == board
