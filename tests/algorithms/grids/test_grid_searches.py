import copy
import pickle

import numpy as np
import pytest
from hypothesis import given

from crowflies import InputError, Solution, shortest_safe_route
from crowflies.algorithms.grids import _plain, quick
from crowflies.algorithms.grids.a_star import a_star
from crowflies.algorithms.grids.backtracking import backtracking
from crowflies.algorithms.grids.breadth_first import breadth_first
from crowflies.algorithms.grids.grid import Grid, positions
from crowflies.algorithms.grids.minefield import crossing
from support.puzzles.grids import Oracle, boards, minefields


def compiled():
    return pytest.importorskip("crowflies.algorithms.grids._compiled", reason="no C compiler")


@pytest.fixture(scope="module", params=["python", "c"])
def engine(request):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(quick, "engine", _plain if request.param == "python" else compiled())
        yield


def last_arrival(events):
    return ([[]] + [event.nodes for event in events if event.kind == "arrive"])[-1]


def visits(events):
    return sum(event.kind == "visit" for event in events)


@pytest.mark.parametrize(("search", "side"), [(breadth_first, 12), (a_star, 12), (backtracking, 5)])
def test_each_search_finds_a_shortest_route(search, side):
    @given(boards(side))
    def check(board):
        route = positions(last_arrival(search(board.grid())), board.width)
        assert Oracle(board).is_shortest(route)

    check()


@given(boards(12))
def test_a_star_visits_no_more_than_breadth_first_search_and_each_at_its_true_distance(board):
    grid, oracle = board.grid(), Oracle(board)
    assert visits(a_star(grid)) <= visits(breadth_first(grid))
    for event in [*a_star(grid), *breadth_first(grid)]:
        assert event.distance == oracle.from_start[grid.position(event.node)]


def test_backtracking_stops_early_at_a_route_that_nothing_could_beat():
    grid = Grid(6, b"\1" * 24, starts=[0, 6, 12, 18], goals=[5, 11, 17, 23])
    assert visits(backtracking(grid)) == 6


def test_backtracking_never_goes_beyond_the_best_length():
    grid = Grid(4, b"\1\0\1\1" + b"\1" * 12, starts=[0], goals=[2])
    best, pruned = 99, 0
    for event in backtracking(grid):
        assert event.distance <= best
        best = event.distance if event.kind == "arrive" else best
        pruned += event.kind == "prune"
    assert best == 4
    assert pruned > 0


@pytest.mark.parametrize("search", [breadth_first, a_star, backtracking])
def test_a_long_corridor_needs_no_recursion(search):
    assert len(last_arrival(search(Grid(1, b"\1" * 5000, [0], [4999])))) == 5000


@given(boards(14))
def test_the_quick_search_agrees_with_networkx(engine, board):
    grid, oracle = board.grid(), Oracle(board)
    assert {grid.position(c) for c, is_open in enumerate(grid.passable) if is_open} == set(
        oracle.graph
    )
    assert oracle.is_shortest(quick.solve(grid).route)
    assert quick.shortest_length(grid) == oracle.length
    distances = enumerate(quick.distances(grid, *grid.starts))
    assert {grid.position(c): d for c, d in distances if d != -1} == oracle.from_start


@given(boards(14))
def test_the_twins_break_ties_alike(board):
    assert compiled().shortest_route(*board.grid()) == _plain.shortest_route(*board.grid())


@pytest.mark.parametrize(
    "grid",
    [(0, b"\1", [], []), (2, b"\1\1\1", [], []), (1, b"\1", [1], []), (1, b"\1", [0], [-1])],
)
def test_the_compiled_search_never_reads_outside_a_grid(grid):
    with pytest.raises(ValueError, match="cell"):
        compiled().shortest_route(*grid)


@pytest.mark.parametrize(
    ("data", "cells"),
    [
        (b"#1 0\n0 1\n", b"\1\0\0\1"),
        (b"#1 0\n0 1\nmore", b"\1\0\0\1"),
        (b"#1 0\n0 1", None),
        (b"#1 0 0 1\n", None),
        (b"#1,0\n0 1\n", None),
        (b"#1 0\n0 2\n", None),
        (b"#1 \xb0\n0 1\n", None),
        (b"#1 \0\n0 1\n", None),
        (b"", None),
    ],
)
def test_printed_cells_are_taken_only_when_each_is_in_its_place(engine, data, cells):
    assert quick.printed_cells(data, begin=1, width=2, height=2) == cells


def test_a_field_of_millions_of_cells_is_crossed_by_its_one_long_lane():
    field = np.ones((2050, 2050), np.uint8)
    field[:-2, 2:-2:8] = field[2:, 6:-2:8] = 0
    cells = field.tobytes()
    assert compiled().safe_cells(2050, cells) == _plain.safe_cells(2050, cells)
    grid = crossing(cells, 2050)
    assert compiled().shortest_route(*grid) == _plain.shortest_route(*grid) != b""


@given(minefields())
def test_the_library_takes_lists_and_arrays_and_changes_neither(engine, board):
    field = [[int(digit) for digit in row] for row in board.rows]
    before, array = copy.deepcopy(field), np.array(field)
    answer = shortest_safe_route(field)
    assert Oracle(board).is_shortest(answer.route)
    assert answer.length == len(answer.route) - 1
    for form in (
        array,
        np.asfortranarray(array),
        array.astype(np.uint8),
        np.asfortranarray(array, np.uint8),
        array.astype(np.uint8).repeat(2, axis=1)[:, ::2],
        np.frombuffer(array.astype(np.uint8).tobytes(), np.uint8).reshape(array.shape),
        array.astype(bool),
        array.astype(float),
        array.astype(float).tolist(),
        list(array),
        (tuple(row) for row in field),
    ):
        assert shortest_safe_route(form) == answer
    assert field == before == array.tolist()


def test_the_answer_behaves_as_any_solution():
    answer, plain = shortest_safe_route([[1, 1, 1]]), Solution(2, [(0, 0), (1, 0), (2, 0)])
    assert answer == plain == pickle.loads(pickle.dumps(answer))
    assert answer != shortest_safe_route([[1, 1]])
    assert repr(answer) == repr(plain)
    assert answer.proven


@pytest.mark.parametrize("field", [[], [[]], np.ones((0, 3)), np.ones((3, 0)), np.array([]), [[0]]])
def test_a_field_with_no_safe_cell_has_no_route(field):
    assert shortest_safe_route(field) == Solution(-1, [])


def test_one_column_is_crossed_in_no_steps():
    assert shortest_safe_route([[0], [1], [1]]) == Solution(0, [(0, 2)])


@pytest.mark.parametrize(
    ("field", "cause"),
    [
        ([[1, 1], [1]], r"field\[1\] has 1 cells"),
        ([[1, 2]], r"field\[0\]\[1\] is 2"),
        ([[1, -1]], r"field\[0\]\[1\] is -1"),
        ([[1], [None]], r"field\[1\]\[0\] is None"),
        (["11"], r"field\[0\]\[0\] is '1'"),
        (np.array([[1, np.nan]]), r"field\[0\]\[1\] is .*nan"),
        (np.array([[1, 257]]), r"field\[0\]\[1\] is .*257"),
        (np.array([[1, -1]]), r"field\[0\]\[1\] is .*-1"),
        (np.ones((2, 2, 2)), "two dimensions"),
        ([1, 1], "list of rows"),
        (None, "list of rows"),
        ([[1] * 5001] * 5000, "limit is 25,000,000"),
        (np.broadcast_to(1, (10**6, 10**6)), "limit is 25,000,000"),
    ],
)
def test_a_bad_field_is_refused_with_its_cause(field, cause):
    with pytest.raises(InputError, match=cause):
        shortest_safe_route(field)
