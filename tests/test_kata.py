from types import SimpleNamespace

import pytest
from hypothesis import given

from crowflies import InputError
from crowflies.kata import find_shortest_path, make_grid, print_grid
from support.puzzles.grids import Oracle, mazes

PICTURE = "S010\n0010\n100E\n"


def places(path):
    return [(node.position.x, node.position.y) for node in path]


def test_the_grid_is_indexed_by_column_then_row():
    grid, start, end = make_grid(PICTURE, 4, 3)
    assert (len(grid), len(grid[0])) == (4, 3)
    assert start is grid[0][0]
    assert end is grid[3][2]
    assert end.position == (3, 2)
    assert [node.passable for node in grid[2]] == [False, False, True]


@given(mazes(12))
def test_the_path_is_shortest_and_made_of_the_callers_own_nodes(board):
    ours, start, end = make_grid("\n".join(board.rows), board.width, board.height)
    # A SimpleNamespace cannot be hashed.
    grid = [
        [
            SimpleNamespace(position=SimpleNamespace(x=x, y=y), passable=node.passable)
            for y, node in enumerate(column)
        ]
        for x, column in enumerate(ours)
    ]
    before = repr(grid)
    ends = [grid[x][y] for x, y in places([start, end])]
    path = find_shortest_path(grid, *ends)
    assert Oracle(board).is_shortest(places(path))
    assert all(node is grid[node.position.x][node.position.y] for node in path)
    assert find_shortest_path(grid, *ends) == path
    assert repr(grid) == before


@pytest.mark.parametrize(("width", "height"), [(0, 0), (3, 0), (0, 3)])
def test_an_empty_grid_has_an_empty_path(width, height, capsys):
    grid, start, end = make_grid("", width, height)
    assert find_shortest_path(grid, start, end) == []
    print_grid(grid)
    assert capsys.readouterr().out == ""


def test_a_path_from_a_node_to_itself_is_that_node_unless_it_is_a_wall():
    grid, start, _ = make_grid(PICTURE, 4, 3)
    wall = grid[2][0]
    assert find_shortest_path(grid, start, start) == [start]
    for ends in ((wall, wall), (start, wall), (wall, start)):
        assert find_shortest_path(grid, *ends) == []


def test_the_longest_corridor_is_followed():
    lanes = ["0" * 200, "1" * 199 + "0", "0" * 200, "0" + "1" * 199] * 50
    grid, _, _ = make_grid("\n".join(lanes), 200, 200)
    assert len(find_shortest_path(grid, grid[0][0], grid[0][199])) == 20_100


def test_a_grid_is_printed_with_and_without_its_path(capsys):
    grid, start, end = make_grid("S110\n0010\n100E", 4, 3)
    print_grid(grid)
    print_grid(grid, start, end, find_shortest_path(grid, start, end))
    assert capsys.readouterr().out == "0110\n0010\n1000\nS110\n##10\n1##E\n"


def test_misshapen_input_is_refused_with_its_cause():
    with pytest.raises(InputError, match="4 wide and 3 high, not 3 wide and 4 high"):
        make_grid(PICTURE, 3, 4)
    grid, start, end = make_grid(PICTURE, 4, 3)
    with pytest.raises(InputError, match=r"\(3, 2\) is outside"):
        find_shortest_path(grid[:2], start, end)
    with pytest.raises(InputError, match=r"grid\[1\] has 2 nodes"):
        find_shortest_path([grid[0], grid[1][:2]], start, start)


def test_the_published_kata_files_give_their_answers(shared_data):
    answers = (shared_data / "kata" / "answers.tsv").read_text().splitlines()[1:]
    assert answers
    for name, steps in map(str.split, answers):
        rows = (shared_data / "kata" / name).read_text().split()
        path = find_shortest_path(*make_grid("\n".join(rows), len(rows[0]), len(rows)))
        assert len(path) - 1 == int(steps)
