from itertools import pairwise
from statistics import median
from xml.etree import ElementTree

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from crowflies import InputError
from crowflies.puzzles.protocol import LEVELS, MAX_PACKED_BYTES
from support.puzzles.boards import generated
from support.puzzles.grids import MAZE, MINEFIELD, Oracle, boards, puzzle_of

each_puzzle = pytest.mark.parametrize("puzzle", [MINEFIELD, MAZE], ids=lambda puzzle: puzzle.name)


def detour(oracle):
    direct = min(abs(a - c) + abs(b - d) for a, b in oracle.starts for c, d in oracle.goals)
    return oracle.length - direct


@each_puzzle
def test_levels_fit_a_phone_force_detours_and_grow_harder(puzzle):
    lengths = []
    for level in LEVELS:
        made = [generated(puzzle.name, level, seed) for seed in range(15)]
        assert len(set(made)) == len(made)
        assert all(board.width <= 20 and board.height <= 1.1 * board.width for board in made)
        crossable = [oracle for oracle in map(Oracle, made) if oracle.length >= 0]
        assert len(crossable) == len(made) or (puzzle, level) == (MINEFIELD, "expert")
        assert all(detour(oracle) > 0 for oracle in crossable)
        lengths.append(median(oracle.length for oracle in crossable))
    assert all(harder > 1.15 * easier for easier, harder in pairwise(lengths))


@pytest.mark.parametrize("level", LEVELS)
def test_mazes_have_loops_and_wrong_turns_that_head_for_the_helicopter(level):
    for seed in range(8):
        oracle = Oracle(generated("maze", level, seed))
        (start,), (goal,) = oracle.starts, oracle.goals
        route = nx.shortest_path(oracle.graph, start, goal)
        turns = list(nx.edge_boundary(oracle.graph, route))
        assert nx.is_connected(oracle.graph)
        assert len(nx.cycle_basis(oracle.graph)) >= 2
        assert any(
            abs(c - goal[0]) + abs(d - goal[1]) < abs(a - goal[0]) + abs(b - goal[1])
            for (a, b), (c, d) in turns
        )


def test_even_the_smallest_minefield_forces_a_detour():
    for seed in range(40):
        assert detour(Oracle(MINEFIELD.generate("medium", seed, {"width": 7, "height": 7}))) > 0


def test_some_expert_minefields_have_no_route_though_both_sides_reach_far():
    # Of the first 130 seeds, these are the ones that draw a closed field.
    for seed in (3, 76, 95, 102, 105, 125):
        oracle = Oracle(generated("minefield", "expert", seed))
        assert oracle.length == -1
        assert max(x for x, _ in oracle.from_start) >= min(x for x, _ in oracle.to_goal) - 2


def test_unsafe_cells_are_hidden_from_hard_up_and_the_link_remembers():
    made = [MINEFIELD.generate(level, 0, {}) for level in LEVELS]
    assert [board.shows_unsafe for board in made] == [True, True, False, False]
    assert [MINEFIELD.unpack(MINEFIELD.pack(board)) for board in made] == made
    assert MINEFIELD.from_text(MINEFIELD.to_text(made[-1])).shows_unsafe
    assert len(MINEFIELD.sketch(made[-1])) < len(
        MINEFIELD.sketch(replace(made[-1], shows_unsafe=True))
    )


@each_puzzle
def test_a_seed_always_gives_the_same_board(puzzle):
    assert puzzle.generate("hard", 7, {}) == puzzle.generate("hard", 7, {})


@each_puzzle
@pytest.mark.parametrize(("width", "height"), [(7, 7), (8, 7), (7, 200), (200, 8), (200, 200)])
def test_custom_sizes_are_exact_force_a_detour_and_fit_a_link(puzzle, width, height):
    board = puzzle.generate("medium", 1, {"width": width, "height": height})
    puzzle.validate(board)
    assert (board.width, board.height) == (width, height)
    assert detour(Oracle(board)) > 0
    assert len(puzzle.pack(board)) <= MAX_PACKED_BYTES


@given(boards(12))
def test_a_board_survives_its_link_and_its_text_and_can_be_printed(board):
    puzzle = puzzle_of(board)
    assert puzzle.unpack(puzzle.pack(board)) == board == puzzle.from_text(puzzle.to_text(board))
    assert ElementTree.fromstring(f"<svg>{puzzle.sketch(board)}</svg>").find("path") is not None


def test_links_that_were_made_before_still_open():
    field = MINEFIELD.unpack(bytes.fromhex("01030200bc"))
    assert (field.rows, field.shows_unsafe) == (("101", "111"), False)
    assert MAZE.unpack(bytes.fromhex("0103020000020140")).rows == ("S10", "00E")


@given(boards(), st.integers(0, 8), st.integers(0, 2), st.binary(max_size=2))
def test_a_damaged_link_is_refused_or_holds_a_playable_board(board, at, lost, noise):
    puzzle = puzzle_of(board)
    data = puzzle.pack(board)
    damaged = data[:at] + noise + data[at + lost :]
    try:
        other = puzzle.unpack(damaged)
    except InputError:
        assert damaged != data
    else:
        puzzle.validate(other)
        assert puzzle.pack(other) == damaged


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"rows": ("S0", "0")}, "row 2 has 1"),
        ({"rows": ("SE",)}, "has 1 rows"),
        ({"rows": ("S0", "éE")}, "Row 2 holds 'é'"),
        ({"rows": ("S0", "00")}, r"one helicopter \(E\), but this has none"),
        ({"rows": ("SS", "0E")}, r"one start \(S\), but this has 2"),
        ({"width": 201}, "from 1 to 200"),
        ({"height": 0, "rows": ()}, "from 1 to 200"),
    ],
)
def test_a_board_from_the_editor_is_checked(changes, cause):
    with pytest.raises(InputError, match=cause):
        MAZE.validate(replace(MAZE.from_text("S0\n0E"), **changes))
