"""The text form, the link, the sketch and the command."""

import contextlib
import csv
import io
from itertools import combinations
from math import dist
from xml.etree import ElementTree

import msgspec
import networkx as nx
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from crowflies.cli.reading import choices_in
from crowflies.errors import InputError
from crowflies.formats.understood import Understood
from crowflies.puzzles.command import SolveRequest
from crowflies.puzzles.roads.command import COMMAND
from crowflies.puzzles.roads.puzzle import PUZZLE
from support.puzzles.roads import board_of, boards, least_time

TRIANGLE = "Ayr,Bath,2\nBath,Köln,3.5\nAyr,Köln,9\n"
LISTED = "from,to,cost,town,x,y,role\nA,B,1,A,0,0,goal\nB,C,1,B,10,0,\nA,C,5,C,10,5,START\n"


def answer(text, as_json=False, encoding="utf-8", **options):
    file = io.BytesIO(text.encode(encoding))
    request = SolveRequest(file, options, as_json, lambda *_: None, choices_in(options))
    (only,) = COMMAND.solve(request)
    return only.record if as_json else only.text


names = st.text("aB1 ,;\"'=-+@#<&é北", min_size=1, max_size=4) | st.sampled_from(["from", "to"])
coordinates = st.floats(0, 360) | st.sampled_from([1.234, 123.456])


@st.composite
def edited_boards(draw):
    board = draw(boards())

    def one_each(values):
        return draw(
            st.lists(values, min_size=len(board.points), max_size=len(board.points), unique=True)
        )

    return msgspec.structs.replace(
        board,
        names=one_each(names.map(str.strip).filter(bool)),
        points=one_each(st.tuples(coordinates, coordinates)),
        start=board.goal,
        goal=draw(st.integers(0, board.goal - 1)),
        height=400.5,
        unit=draw(st.sampled_from(["minutes", "km", "£", "", "litres"])),
    )


@given(edited_boards())
@example(
    msgspec.structs.replace(
        board_of([], 2), points=[(0, 0), (0, 0.25)], names=["1", ";"], start=1, goal=0, height=400.5
    )
)
@example(
    msgspec.structs.replace(
        board_of([], 2), points=[(0, 0), (0, 0.125)], names=["1", ";"], start=1, goal=0
    )
)
def test_any_board_survives_its_link_its_text_and_its_sketch(board):
    text = PUZZLE.to_text(board)
    assert PUZZLE.unpack(PUZZLE.pack(board)) == board
    assert PUZZLE.from_text(text) == board
    assert answer(text, as_json=True)["length"] == pytest.approx(least_time(board))
    assert not any(
        cell.startswith(tuple("=+-@")) for row in csv.reader(io.StringIO(text)) for cell in row
    )
    words = " ".join(ElementTree.fromstring(PUZZLE.sketch(board)).itertext())
    assert all(name in words for name in board.names)


def test_a_link_of_layout_1_opens_for_good():
    data = bytes.fromhex("99 01 cd0168 cd0168 00 01 9414142814 c4020001 91cb4004000000000000 90")
    assert PUZZLE.unpack(data) == board_of([(0, 1, 2.5)], 2)


@settings(max_examples=300)
@given(boards(), st.integers(0, 200), st.integers(0, 3), st.binary(max_size=3))
def test_a_damaged_link_is_refused_or_still_a_playable_board(board, place, cut, patch):
    data = PUZZLE.pack(board)
    place %= len(data)
    with contextlib.suppress(InputError):
        opened = PUZZLE.unpack(data[:place] + patch + data[place + cut :])
        assert PUZZLE.solve(opened, 1, print).length == pytest.approx(least_time(opened))


@given(st.integers(0, len(LISTED)), st.integers(0, 4), st.text(',;\n"-.e019AD \0', max_size=4))
def test_a_damaged_file_is_refused_or_still_a_playable_board(place, cut, patch):
    text = LISTED[:place] + patch + LISTED[place + cut :]
    with contextlib.suppress(InputError):
        assert answer(text, as_json=True)["length"] == least_time(PUZZLE.from_text(text))


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"roads": [(0, 1, -1)]}, "between A and B must take from 0"),
        ({"roads": [(0, 1, float("nan"))]}, "between A and B must take from 0"),
        ({"roads": [(0, 1, 1), (1, 0, 2)]}, "two roads between B and A"),
        ({"roads": [(0, 0, 1)]}, "two different towns"),
        ({"roads": [(0, -1, 1)]}, "two different towns"),
        ({"goal": 0}, "must be different"),
        ({"start": 2}, "must be towns on the board"),
        ({"points": [(1, 1), (1, 361)]}, "B lies off the board"),
        ({"points": [(1, 1), (1, 1)]}, "same place"),
        ({"points": [(1, 1)] * 201}, "from 2 to 200 towns"),
        ({"names": ["A"]}, "exactly one name"),
        ({"names": ["A", "A"]}, "both called A"),
        ({"names": ["A", "\x1b[2J"]}, "cannot name a town"),
        ({"width": float("inf")}, "sides must be"),
    ],
)
def test_an_unplayable_board_is_refused_with_the_reason(changes, message):
    with pytest.raises(InputError, match=message):
        PUZZLE.validate(msgspec.structs.replace(board_of([], 2), **changes))


def test_a_board_too_big_for_a_link_is_refused():
    with pytest.raises(InputError, match="a link holds 5,600"):
        PUZZLE.validate(board_of([], 200, names=[f"{town:x>40}" for town in range(200)]))


def test_a_board_from_the_editor_needs_no_names():
    fields = {"width": 360, "height": 360, "points": [[20, 20], [40, 20]], "start": 0, "goal": 1}
    assert msgspec.convert(fields | {"roads": []}, PUZZLE.board_type).names == ["A", "B"]


def test_positions_of_any_scale_keep_their_shape():
    board = PUZZLE.from_text(LISTED)
    assert board.points == [(26, 103), (334, 103), (334, 257)]
    assert (board.start, board.goal) == (2, 0)


def test_a_board_keeps_the_cheapest_of_two_roads():
    assert PUZZLE.from_text("A,B,5\nB,A,3\nA,A,1").roads == [(1, 0, 3)]


@pytest.mark.parametrize(
    "graph",
    [
        nx.path_graph(2),
        nx.complete_graph(5),
        nx.petersen_graph(),
        nx.Graph([(0, 0), (1, 1), (2, 3)]),
        nx.florentine_families_graph(),
        nx.star_graph(199),
        nx.path_graph(200),
    ],
)
def test_a_file_without_positions_gets_the_same_spacious_layout_every_time(graph):
    text = "".join(f"{a},{b},1\n" for a, b in graph.edges)
    board = PUZZLE.from_text(text)
    assert board == PUZZLE.from_text(text)
    assert min(dist(p, q) for p, q in combinations(board.points, 2)) >= 40
    labels = [
        [(u + v) / 2 for u, v in zip(board.points[a], board.points[b], strict=True)]
        for a, b, _ in board.roads
    ]
    if len(graph) < 20:
        assert all(dist(p, q) >= 20 for p, q in combinations(labels + board.points, 2))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "Line 1: there are no roads"),
        pytest.param("A,B,1\n" * 5001, "Line 5001: .* limit of 5,000 rows", id="too-long"),
        ("A,B,1\n,C,2", "Line 2: the town under 'from' is missing"),
        ("A,B,1\nB,C,NaN", "Line 2: the cost 'NaN' is not a number"),
        ("A,B,1\nB,C,1e200", "Line 2: the cost must lie within"),
        ("A,B,1\nB,C,-2", "Line 2: on a board, a road takes from 0"),
        ("A,B,1\nB,\x1bC,2", "Line 2: the name .* control character"),
        (LISTED + "C,D,1,,,,", "Line 5: D has no position"),
        (LISTED + "A,B,1,D,1,1,start", "Line 5: C is already the start"),
        (LISTED + "A,B,1,D,1,1,home", "Line 5: a role is start, goal or empty"),
        (LISTED + "A,B,1,B,1,1,", "Line 5: the town B was listed differently on line 3"),
    ],
)
def test_a_bad_file_is_refused_with_the_line_and_the_cause(text, message):
    with pytest.raises(InputError, match=message):
        PUZZLE.from_text(text)


def test_the_command_prints_the_cost_and_the_files_own_names():
    assert answer(TRIANGLE, start="Köln", goal="Ayr") == "5.5\nKöln -> Bath -> Ayr"


def test_the_command_reads_a_spreadsheets_export():
    text = "Trips\r\n\r\nTime (min);Note;TO;From\r\n2;;Bath;Ayr\r\n3,5;wet;Köln;Bath\r\n;;;\r\n"
    assert answer(text, encoding="utf-16") == answer(TRIANGLE)


@pytest.mark.parametrize("spelling", ["bath", "BATH", "Bath.", "\uff22ath"])
def test_a_second_spelling_of_a_town_is_refused(spelling):
    with pytest.raises(InputError, match=r"Line 2: .* looks like 'Bath' on line 1"):
        answer(f"Ayr,Bath,1\n{spelling},Köln,1")


def test_short_labels_may_differ_by_case_alone():
    assert answer("a,A,1\nA,b,2", start="a", goal="b") == "3\na -> A -> b"


def test_a_table_may_be_pasted_with_its_code_fence():
    assert answer(f"```csv\r\n{TRIANGLE}\r\n```\r\n") == answer(TRIANGLE)


def test_an_accent_names_the_same_town_however_it_was_saved():
    text = "Ayr,Köln,1\nKo\u0308ln,Bath,1"
    assert answer(text, start="Ayr", goal="Bath") == "2\nAyr -> Köln -> Bath"
    assert answer(text, start="Ko\u0308ln", goal="Bath") == "1\nKöln -> Bath"


def test_the_command_says_which_ends_it_chose():
    assert "Took Ayr as the start and Köln as the goal" in answer(TRIANGLE)
    assert "Took Köln as the start and Ayr as the goal" in answer(TRIANGLE, start="Köln")
    assert answer(LISTED) == "2\nC -> B -> A"


def test_one_way_roads_may_leave_no_route():
    options = {"start": "Köln", "goal": "Ayr", "directed": True}
    assert answer(TRIANGLE, **options) == "-1\nNo route leads from Köln to Ayr."
    assert answer(TRIANGLE, as_json=True, **options)["route"] == []


def test_negative_costs_go_to_floyd_warshall():
    record = answer("A,B,1\nA,C,2\nC,B,-5\nB,D,1", as_json=True, directed=True)
    assert (record["length"], record["route"], record["proven"]) == (-2, ["A", "C", "B", "D"], True)


def test_json_tells_a_length_of_minus_one_from_no_route():
    there, back = (
        answer("A,B,-1", as_json=True, directed=True, start=a, goal=b) for a, b in ("AB", "BA")
    )
    assert (there["length"], there["has_route"]) == (-1, True)
    assert (back["length"], back["has_route"]) == (-1, False)


def test_a_negative_cycle_is_named_with_its_line():
    with pytest.raises(InputError, match=r"Line 2: The roads C -> A -> B -> C form a negative"):
        answer("A,B,1\nB,C,-3\nC,A,1", directed=True)
    with pytest.raises(InputError, match=r"Line 1: The roads B -> A -> B .* add --directed"):
        answer("A,B,-1")


def test_all_pairs_tells_a_cost_of_minus_one_from_no_route():
    options = {"all_pairs": True, "directed": True}
    assert answer("=A,B,-1", **options) == "from,'=A,B\n'=A,0,-1\nB,,0"
    record = answer("=A,B,-1", as_json=True, **options)
    assert (record["towns"], record["distances"]) == (["=A", "B"], [[0, -1], [None, 0]])


@pytest.mark.parametrize(
    "row",
    [
        "{}\t{},{}\t{},{}",
        "{};{},{};{},{};;",
        '"{}";"{},{}";"{},{}"',
        '"{}" "{},{}" "{},{}"',
        '{},"{},{}","{},{}"',
        "{}: {},{}; {},{}",
        "{}: {}:{}, {}:{}",
    ],
)
@pytest.mark.parametrize("towns", ["ABC", "123"])
def test_adjacency_lists_read_the_same_however_they_are_divided(row, towns):
    a, b, c = towns
    lists = [(a, b, 2, c, 9), (b, a, 2, c, 3), (c, a, 9, b, 3)]
    text = "My own map\n" + "".join(row.format(*each) + "\n" for each in lists)
    found = answer(text, as_json=True)
    assert (found["length"], found["route"]) == (5, [a, b, c])


def test_a_list_names_its_town_as_a_spreadsheet_may_but_cannot_do_without_one():
    assert answer("1.0\t2,4\n2.0\t1,4\n", as_json=True)["route"] == ["1", "2"]
    with pytest.raises(InputError, match="Line 1: expected a town"):
        answer("\t2,1\t3,5\n2\t1,1\n3\t1,5\n")


def test_a_matrix_with_decimal_commas_is_no_adjacency_list():
    text = ";A;B;C\nA;0,0;2,5;9,5\nB;2,5;0,0;3,5\nC;9,5;3,5;0,0\n"
    assert answer(text, as_json=True)["length"] == 6


def test_the_documented_header_keeps_its_cost_and_names_the_other_candidates():
    understood = Understood()
    board = PUZZLE.from_text("from,to,cost,minutes,km\nA,B,1,2,3\n", understood=understood)
    assert board.roads == [(0, 1, 1)]
    assert "not from 'minutes' or 'km'" in understood.warnings[0]
