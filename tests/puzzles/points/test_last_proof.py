import pytest
from msgspec.structs import replace

from crowflies.algorithms.tours.shortest import shortest_line
from crowflies.puzzles import registry


def solve(board, seconds):
    return registry.puzzle(board.puzzle).solve(board, seconds, lambda bound, best: None)


def test_a_new_boards_proof_is_remembered_for_that_board_alone():
    board = registry.puzzle("line").generate("hard", 1, {})
    solve(board, 0).route.clear()
    best = solve(board, 0)
    assert best.proven
    assert best.route == shortest_line(board.points).route
    for other in (replace(board, puzzle="tour"), replace(board, points=board.points[1:])):
        expected = shortest_line(other.points, closed=other.closed)
        assert solve(other, 30).length == pytest.approx(expected.length)
        assert expected.length != pytest.approx(best.length)
