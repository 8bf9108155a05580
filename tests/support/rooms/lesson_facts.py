"""Holding a shipped lesson's words to what is true of its boards."""

import re
from contextlib import contextmanager

from crowflies.play import boards
from crowflies.puzzles import registry
from crowflies.rooms import lessons
from support.puzzles.replays import run_through


class Facts:
    def __init__(self, setup):
        self.board = setup.board(boards.make)
        self.puzzle = registry.puzzle(self.board.puzzle)
        self.best = self.puzzle.solve(self.board, 60, lambda bound, length: None)
        self.words = self.unchecked = f"{setup.question} {setup.notes}"

    def replay(self, algorithm):
        return run_through(self.puzzle.replays[algorithm], self.board)

    def says(self, *phrases):
        for phrase in phrases:
            assert phrase in self.words
            self.unchecked = self.unchecked.replace(phrase, "")


@contextmanager
def facts_of(lesson, number):
    """On leaving, every figure in the board's question and notes must have been checked."""
    facts = Facts(lessons.shipped()[lesson].boards[number - 1])
    yield facts
    assert not re.findall(r".{0,20}\d.{0,20}", facts.unchecked)
