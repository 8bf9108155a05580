import math
from contextlib import suppress
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from crowflies.errors import InputError
from crowflies.puzzles.line.puzzle import PUZZLE
from crowflies.puzzles.points.board import PointsBoard
from crowflies.puzzles.protocol import MAX_PACKED_BYTES
from support.puzzles.lines import board_of, scattered

BOARD = PointsBoard(width=400, height=300, points=((20, 20), (50, 60), (350, 60), (350, 280)))


def test_a_line_through_every_point_is_valid_either_way():
    for route in ([0, 1, 2, 3], [3, 2, 1, 0]):
        assert PUZZLE.fault(BOARD, route) is None
        assert PUZZLE.length(BOARD, route) == 570


@pytest.mark.parametrize(
    ("route", "words", "point"),
    [
        ([], "no line yet", None),
        ([0, 1, 2], "misses point 4, near the bottom right", 3),
        ([0, 1], "misses 2 points. One is point 3, near the top right", 2),
        ([0, 1, 2, 3, 0], "point 1, near the top left, twice", 0),
        ([0, 1, 2, -1], "Stop 4 of your line is not a point", None),
        ([0, 1, 2, 3, 4], "Stop 5 of your line is not a point", None),
        ([10**30], "Stop 1 of your line is not a point", None),
    ],
)
def test_a_fault_gives_the_reason_and_the_place(route, words, point):
    remark = PUZZLE.fault(BOARD, route)
    assert words in remark.message
    region = remark.region
    centre = region and (region.x + region.width / 2, region.y + region.height / 2)
    assert centre == (None if point is None else BOARD.points[point])


@pytest.mark.parametrize(
    ("board", "words"),
    [
        (board_of([(1, 1)]), "2 to 200 points"),
        (board_of(scattered(201, 0)), "has 201"),
        (board_of([(1, 1), (361, 1)]), "Point 2, at 361, 1, is off the board"),
        (board_of([(1, -1), (2, 1)]), "Point 1"),
        (board_of([(1, 1), (2, math.nan)]), "Point 2"),
        (board_of([(1, 1), (2, 2), (1.0, 1.0)]), "Points 1 and 3 are at the same place"),
        (board_of([(0, 0), (1, 1)], math.inf), "sides"),
        (board_of([(0, 0), (1, 1)], math.nan), "sides"),
        (board_of([(0, 0), (1, 1)], 0), "sides"),
        (PointsBoard(width=2, height=500, points=((0, 0), (1, 1))), "10 times"),
    ],
)
def test_an_unplayable_board_is_refused(board, words):
    with pytest.raises(InputError, match=words):
        PUZZLE.validate(board)


def test_a_board_at_each_limit_is_playable():
    for board in (
        board_of(scattered(200, 0)),
        board_of([(0, 0), (1e-9, 0)], 1e-9),
        PointsBoard(width=2, height=20, points=((0, 0), (1, 1))),
    ):
        assert PUZZLE.validate(board) is None


@given(st.data(), st.sampled_from([1, 360, 2**32 - 1, 2**32, 10**12]), st.booleans())
def test_packing_loses_nothing(data, side, whole):
    number = st.integers(0, side) if whole else st.floats(0, side)
    points = data.draw(st.lists(st.tuples(number, number), min_size=2, max_size=4, unique=True))
    assert PUZZLE.unpack(PUZZLE.pack(board_of(points, side))) == board_of(points, side)


def test_packed_boards_fit_in_a_link():
    assert len(PUZZLE.pack(board_of(scattered(35, 0)))) == 83
    fractional = board_of((x / 3, y / 3) for x, y in scattered(200, 0))
    assert len(PUZZLE.pack(fractional)) <= MAX_PACKED_BYTES


def test_links_already_given_out_still_open():
    whole = PointsBoard(width=9, height=8, points=((1, 2), (3, 4)))
    assert PUZZLE.unpack(bytes.fromhex("0402 981234")) == whole
    doubles = b"".join(bytes.fromhex(n.ljust(16, "0")) for n in ("40", "3ff", "3fe", "", "", "3ff"))
    fractional = PointsBoard(width=2, height=1, points=((0.5, 0), (0, 1)))
    assert PUZZLE.unpack(b"\x40\x02" + doubles) == fractional


def test_a_link_cut_short_or_run_on_is_refused():
    packed = PUZZLE.pack(BOARD)
    for damaged in [packed + b"\0", *(packed[:size] for size in range(len(packed)))]:
        with pytest.raises(InputError, match="damaged"):
            PUZZLE.unpack(damaged)


@given(st.data(), st.sampled_from([0, 1, 9, 32, 33, 64]), st.integers(0, 4))
def test_any_bytes_give_a_playable_board_or_a_refusal(data, bits, count):
    size = math.ceil(bits * (count + 1) / 4)
    packed = bytes([bits, count]) + data.draw(st.binary(min_size=size, max_size=size))
    board = BOARD
    with suppress(InputError):
        board = PUZZLE.unpack(packed)
    PUZZLE.validate(board)


def test_the_sketch_has_a_numbered_dot_at_each_point():
    group = ElementTree.fromstring(PUZZLE.sketch(BOARD))
    scale = float(group.get("transform").removeprefix("scale(").rstrip(")"))
    dots = [(float(c.get("cx")) * scale, float(c.get("cy")) * scale) for c in group.iter("circle")]
    assert dots == [pytest.approx(point, abs=0.01) for point in BOARD.points]
    assert [label.text for label in group.iter("text")] == ["1", "2", "3", "4"]
