import msgspec
import numpy as np
import pytest

from crowflies.algorithms.tours.distances import distance_matrix, route_length
from crowflies.algorithms.tours.held_karp import held_karp
from crowflies.puzzles.points.board import PointsBoard
from crowflies.puzzles.points.replays import branch_and_cut
from support.puzzles.replays import Picture, apply, rebuild


def scatter(count, seed):
    return np.random.default_rng([count, seed]).uniform(0, 360, (count, 2)).tolist()


def watch(points):
    board = PointsBoard(width=360, height=360, points=tuple(map(tuple, points)))
    *steps, outcome = branch_and_cut.replay("line").run(board)
    return steps, outcome


@pytest.mark.parametrize(
    "points",
    [*(scatter(count, 0) for count in range(1, 12)), [(5, 5)] * 4, [(1, 1), (9, 9)] * 3],
)
def test_the_steps_rebuild_the_oracles_answer(points):
    steps, outcome = watch(points)
    picture, distances = rebuild(steps), distance_matrix(points)
    assert outcome.finished
    assert outcome.length == pytest.approx(held_karp(distances).length, rel=1e-12)
    assert picture.best == picture.route == outcome.route
    assert picture.bound == picture.best_length == outcome.length
    assert outcome.length == route_length(distances, outcome.route)


def test_every_line_of_the_story_is_shown_while_the_bound_rises_to_meet_the_best():
    lines = set()
    for seed in range(6):
        points = scatter(80, seed)
        steps, outcome = watch(points)
        picture, distances = Picture(bound=0), distance_matrix(points)
        for step in msgspec.json.decode(msgspec.json.encode(steps), type=list[type(steps[0])]):
            before = picture.bound
            apply(picture, step)
            assert before <= picture.bound <= outcome.length <= picture.best_length
            assert picture.best_length == route_length(distances, picture.best)
            assert set(step.focus).union(*step.trying, *picture.links) <= set(range(80))
            if step.line == 2 and picture.links:
                assert sum(picture.links.values()) == pytest.approx(79, abs=0.5)
            lines.add(step.line)
    assert lines == set(range(len(branch_and_cut.replay("line").pseudocode))) - {1}


def test_it_stops_at_its_budget_and_says_so(monkeypatch):
    _, complete = watch(scatter(60, 0))
    monkeypatch.setattr(branch_and_cut, "MOST_SOLVES", 2)
    steps, outcome = watch(scatter(60, 0))
    picture = rebuild(steps)
    assert not outcome.finished
    assert outcome.work == 2
    assert "budget of 2 linear programs" in outcome.message
    assert 0 < picture.bound < complete.length <= outcome.length
    assert picture.best == outcome.route
