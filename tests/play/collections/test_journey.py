from itertools import pairwise
from math import isclose

import pytest

from crowflies.play import ids
from crowflies.play.collections.journey import chapters
from crowflies.play.collections.views import standing_view
from crowflies.puzzles import registry
from support.puzzles.difficulty import difficulty, solution_of
from support.puzzles.ideas import IDEAS, wins_clearly

each_chapter = pytest.mark.parametrize("chapter", chapters(), ids=lambda chapter: chapter.name)


def boards_of(chapter):
    return [ids.decode(board.id) for board in chapter.boards]


@each_chapter
def test_each_board_has_a_route_and_shows_its_chapters_idea(chapter):
    for board in [*boards_of(chapter), ids.decode(chapter.offer.example)]:
        assert solution_of(board).route
        assert IDEAS[chapter.name](board)


@each_chapter
def test_difficulty_rises_within_a_chapter(chapter):
    measures = [difficulty(board) for board in boards_of(chapter)]
    assert all(earlier < later for earlier, later in pairwise(measures)), measures


def test_one_chapters_boards_do_not_pass_for_anothers():
    by_name = {chapter.name: boards_of(chapter) for chapter in chapters()}
    for idea, other in [
        ("crossings", "looking-ahead"),
        ("starts", "looking-ahead"),
        ("looking-ahead", "starts"),
        ("decoys", "mazes"),
    ]:
        assert not all(map(IDEAS[idea], by_name[other]))


def test_the_first_boards_are_tiny_and_leave_no_doubt():
    first = boards_of(chapters()[0])[:3]
    assert [len(board.points) for board in first] == [4, 5, 6]
    assert all(wins_clearly(board, 0.04) for board in first)


@each_chapter
def test_the_algorithm_on_offer_solves_its_chapter(chapter):
    for board in [*boards_of(chapter), ids.decode(chapter.offer.example)]:
        puzzle = registry.puzzle(board.puzzle)
        assert chapter.offer.replay in puzzle.replays
        assert chapter.offer.exercise in (None, *puzzle.exercises)
        # The other algorithms are exact, and have their own tests.
        if rival := puzzle.rivals.get(chapter.offer.replay):
            assert isclose(puzzle.length(board, rival(board)), solution_of(board).length)


def test_each_board_knows_its_place_and_the_next():
    numbers = []
    for chapter in chapters():
        standings = [standing_view(board) for board in boards_of(chapter)]
        assert [it["next"] for it in standings] == [*(it.id for it in chapter.boards[1:]), None]
        assert standings[1]["title"] == f"{chapter.title} · 2 of 6"
        assert standing_view(ids.decode(chapter.offer.example)) is None
        numbers += [standing["number"] for standing in standings]
    assert numbers == list(range(1, 61))
