"""A page sends only steps, so on a board with none to take the whole class would score 0."""

import time

import pytest

from support.rooms.classes import BOARD

UNTANGLED = {**BOARD, "exercise": "two-opt"}
# The pass is that of C, a dead end.
UNCHANGED = {"puzzle": "roads", "text": "A B 1\nB C 1\nB D 1", "exercise": "floyd-warshall"}


@pytest.mark.parametrize("board", [UNTANGLED, UNCHANGED])
def test_a_board_with_no_step_to_take_is_refused(teacher, board):
    homework = {"title": "Week 1", "deadline": time.time() + 60, "boards": [board]}
    for refused in (
        teacher.ask("POST", "/rounds", board),
        teacher.ask("POST", "/assignments", homework),
    ):
        assert refused.status_code == 400
        assert "no step to take" in refused.json()["error"]
