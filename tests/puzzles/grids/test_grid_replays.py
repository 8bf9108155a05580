import pytest
from hypothesis import given

from crowflies.puzzles.grids import narration, replays
from crowflies.puzzles.replay import MAX_STEPS
from support.puzzles.grids import MAZE, MINEFIELD, Oracle, boards, puzzle_of
from support.puzzles.replays import rebuild, run_through

ALGORITHMS = ["backtracking", "bfs", "a-star"]


def run(board, algorithm):
    return run_through(puzzle_of(board).replays[algorithm], board)


def as_cells(board, sites):
    return [(site % board.width, site // board.width) for site in sites]


@pytest.mark.parametrize("algorithm", ALGORITHMS)
@given(boards(5))
def test_the_steps_rebuild_a_shortest_route(algorithm, board):
    outcome, steps = run(board, algorithm)
    picture = rebuild(steps)
    assert outcome.finished
    assert Oracle(board).is_shortest(outcome.route)
    assert as_cells(board, picture.best) == outcome.route
    assert outcome.length == len(outcome.route) - 1
    assert picture.best_length == (outcome.length if outcome.route else None)
    assert [step.work for step in steps] == sorted(step.work for step in steps)
    assert steps[-1].work == outcome.work
    lines = puzzle_of(board).replays[algorithm].pseudocode
    assert all(0 <= step.line < len(lines) and step.caption.endswith(".") for step in steps)


@given(boards(10))
def test_the_labels_of_breadth_first_search_prove_the_answer(board):
    oracle, labels = Oracle(board), rebuild(run(board, "bfs")[1]).labels
    labelled = dict(zip(as_cells(board, labels), labels.values(), strict=True))
    assert labelled.items() <= oracle.from_start.items()
    nearer = {c for c, d in oracle.from_start.items() if d <= oracle.length or oracle.length < 0}
    assert nearer <= labelled.keys()


@pytest.mark.parametrize("side", [9, 60])
def test_the_unsafe_cells_are_marked_before_the_search(side):
    board = MINEFIELD.generate("hard", 1, {"width": side, "height": side - 2})
    steps = run(board, "bfs")[1]
    marking = [step for step in steps if step.line == 0]
    clear = {(x, y) for y, row in enumerate(board.rows) for x in range(side) if row[x] == "1"}
    assert steps[: len(marking)] == marking
    assert set(as_cells(board, rebuild(marking).marks)) == clear - set(Oracle(board).graph)


def test_backtracking_undoes_a_dead_end():
    steps = run(MAZE.from_text("S00\n011\n00E"), "backtracking")[1]
    first_dead_end = next(i for i, step in enumerate(steps) if (2, "dead-end") in step.marks)
    assert rebuild(steps[:first_dead_end]).route == [0, 1, 2]
    assert rebuild(steps[: first_dead_end + 2]).route == [0]


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_a_group_of_steps_leaves_the_same_picture_as_its_members(algorithm, monkeypatch):
    board = MINEFIELD.generate("easy", 3, {})
    monkeypatch.setattr(replays, "SINGLE_STEPS", 10**9)
    single = run(board, algorithm)[1]
    monkeypatch.setattr(replays, "SINGLE_STEPS", 0)
    monkeypatch.setattr(replays, "GROUP", 7)
    grouped = run(board, algorithm)[1]
    marking = sum(step.line == 0 for step in single)
    assert len(grouped) < len(single)
    for groups in range(1, min(40, len(grouped) - marking + 1)):
        assert rebuild(grouped[: marking + groups]) == rebuild(single[: marking + 7 * groups])


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_the_largest_board_stays_within_the_limit_of_steps(algorithm):
    board = MAZE.from_text(
        "\n".join(["S" + "0" * 199, *["0" * 200] * 197, "1" * 200, "E" + "0" * 199])
    )
    outcome, steps = run(board, algorithm)
    assert len(steps) <= MAX_STEPS
    assert outcome.length == -1
    assert outcome.finished == (algorithm != "backtracking")
    if not outcome.finished:
        assert outcome.work == narration.BUDGET
        assert "budget of 100,000 visits" in outcome.message


@pytest.mark.parametrize("puzzle", [MINEFIELD, MAZE], ids=lambda puzzle: puzzle.name)
def test_backtracking_finishes_easy_boards(puzzle):
    for seed in range(10):
        board = puzzle.generate("easy", seed, {})
        outcome = run(board, "backtracking")[0]
        assert outcome.finished
        assert outcome.length == Oracle(board).length
