"""Right steps out of how many: a slip costs little, and padding gains nothing."""

import json
from functools import cache
from random import Random

import msgspec
import pytest

from crowflies.play import boards, exercises
from crowflies.puzzles import registry
from support.by_hand import BY_HAND

EVERY_EXERCISE = [(name, it) for name in registry.NAMES for it in registry.puzzle(name).exercises]
OF_FIXED_LENGTH = [pair for pair in EVERY_EXERCISE if pair[1] != "two-opt"]


@cache
def made(puzzle, algorithm):
    board = boards.make(boards.BoardRequest(puzzle, seed=2, exercise=algorithm))
    return board, [step for step, _ in BY_HAND[algorithm](board, Random(2))]


def credit(board, algorithm, steps, mode="test"):
    return exercises.credit(board, algorithm, json.dumps(steps).encode(), mode)


def lost(*arguments):
    given = credit(*arguments)
    return given.out_of - given.earned


@pytest.mark.parametrize("mode", ["practise", "test"])
@pytest.mark.parametrize(("puzzle", "algorithm"), EVERY_EXERCISE)
def test_a_right_run_earns_every_step_and_a_part_earns_its_own(puzzle, algorithm, mode):
    board, steps = made(puzzle, algorithm)
    whole, part = (credit(board, algorithm, it, mode) for it in (steps, steps[:3]))
    assert (whole.earned, whole.out_of, whole.finished) == (len(steps), len(steps), True)
    assert part.earned == 3 < part.out_of and not part.finished
    run = exercises.whole_run(board, algorithm, json.dumps(steps[:3]).encode())
    assert credit(board, algorithm, msgspec.to_builtins(run), mode).done


@pytest.mark.parametrize(("puzzle", "algorithm"), OF_FIXED_LENGTH)
def test_in_a_test_a_skip_a_swap_or_an_extra_step_costs_one_step(puzzle, algorithm):
    board, steps = made(puzzle, algorithm)
    # Where the first step is a free choice, another one begins another run.
    for at in range(1, len(steps) - 1):
        skipped = steps[:at] + steps[at + 1 :]
        swapped = [*steps[:at], steps[at + 1], steps[at], *steps[at + 2 :]]
        extra = [*steps[:at], steps[at - 1], *steps[at:]]
        for slipped in (skipped, swapped, extra):
            given = credit(board, algorithm, slipped)
            assert given.out_of - given.earned == (not given.done), (at, slipped)


def test_in_a_test_a_leg_that_was_taken_too_soon_can_be_earned_in_its_turn():
    line = boards.from_text("line", "0,10\n10,10\n30,10\n70,10\n150,10")
    assert lost(line, "kruskal", [{"leg": leg} for leg in ([3, 4], [1, 2], [2, 3], [3, 4])]) == 1


def test_in_a_test_a_wrong_value_that_is_carried_on_costs_one_step():
    corridor = boards.from_text("maze", "S00000E")
    labels = [{"stop": [x, 0], "value": x + (x >= 2)} for x in range(7)]
    assert (lost(corridor, "bfs", labels), lost(corridor, "bfs", labels, "practise")) == (1, 5)

    chain = boards.from_text("roads", "A B 2\nB C 2\nC D 2\nD E 2")
    times = [0, 3, 5, 7, 9]
    towns = [{"stop": town, "value": time} for town, time in enumerate(times)]
    steps = [{**town, "working": towns[at + 1 : at + 2]} for at, town in enumerate(towns)]
    steps[-1]["route"] = [0, 1, 2, 3, 4]
    assert lost(chain, "dijkstra", steps) == 1


def test_in_a_test_a_wrong_turn_costs_one_step_and_its_own_sum_is_right():
    line = boards.from_text("line", "0,10\n10,10\n30,10\n70,10\n150,10")
    stops = [{"stop": stop} for stop in (0, 3, 2, 1, 4)]
    assert lost(line, "upper-bound", [*stops, {"value": 70 + 40 + 20 + 140}]) == 1


def test_in_a_test_a_leg_that_was_overlooked_costs_one_step():
    line = boards.from_text("line", "0,10\n10,10\n30,10\n70,10\n150,10")
    assert lost(line, "kruskal", [{"leg": leg} for leg in ([1, 2], [0, 2], [2, 3], [3, 4])]) == 1


def test_in_a_test_undoing_a_bad_reversal_earns_nothing():
    line = boards.from_text("line", "0,10\n10,10\n70,10\n30,10\n150,10")
    there_and_back = [{"stretch": [0, 1]}] * 2
    given = credit(line, "two-opt", [*there_and_back * 3, {"stretch": [2, 3]}])
    assert (given.earned, given.out_of) == (1, 4)


@pytest.mark.parametrize(("puzzle", "algorithm"), EVERY_EXERCISE)
def test_padding_gains_nothing(puzzle, algorithm):
    board, steps = made(puzzle, algorithm)
    for given in (steps[:3], steps):
        plain = credit(board, algorithm, given)
        for padding in ([given[-1]] * 2, [given[-1]] * 12, given * 2):
            padded = credit(board, algorithm, given + padding)
            assert padded.earned / padded.out_of <= plain.earned / plain.out_of


@pytest.mark.parametrize(("puzzle", "algorithm"), EVERY_EXERCISE)
def test_any_list_of_the_right_shape_can_be_marked(puzzle, algorithm):
    """A class's lists are stored before they are marked, so none may prove unmarkable."""
    (board, steps), chance = made(puzzle, algorithm), Random(3)

    def garbled(value):
        if isinstance(value, dict):
            return {key: garbled(it) for key, it in value.items()}
        if isinstance(value, list | tuple):
            return [garbled(it) for it in value]
        return chance.choice([value, value, value, -1, 0, 1, 2, 7, 2**62])

    for _ in range(15):
        start = chance.randrange(len(steps))
        given = steps[:start] + garbled(chance.choices(steps, k=chance.randrange(12)))
        marked = credit(board, algorithm, given)
        assert 0 <= marked.earned <= marked.out_of
        assert marked.done == (marked.earned == marked.out_of)


def test_in_a_test_a_point_is_overlooked_only_by_going_to_the_next_nearest():
    line = boards.from_text("line", "0,10\n10,10\n30,10\n70,10\n150,10\n310,10")

    def lost_by(*stops):
        return lost(line, "nearest-neighbour", [{"stop": stop} for stop in stops])

    assert lost_by(0, 2, 3, 4, 5, 1) == 1
    # From 0, point 2 was nearer than 3 as well, so point 1 is still due when 2 is left.
    assert lost_by(0, 3, 2, 4, 1, 5) == 2
