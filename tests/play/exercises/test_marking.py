"""Every marker against an independent version that breaks its ties at random."""

import json
from itertools import combinations
from random import Random

import msgspec
import pytest

from crowflies.play import boards, exercises, ids
from crowflies.puzzles import registry
from crowflies.puzzles.maze.board import Maze
from crowflies.puzzles.minefield.board import Minefield
from crowflies.puzzles.points.places.board import board_of
from crowflies.puzzles.roads.board import RoadsBoard
from support.by_hand import BY_HAND
from support.puzzles import lines

EVERY_EXERCISE = [(name, it) for name in registry.NAMES for it in registry.puzzle(name).exercises]
EVERYTHING = ("marks", "next", "table")


def mark(board, algorithm, steps, show=(), mode="practise"):
    reply = exercises.mark(board, algorithm, json.dumps(steps).encode(), show, mode)
    return json.loads(msgspec.json.encode(reply))


def random_board(puzzle, chance):
    """Full of ties. Some have no route, free roads, decimals, charges or real places."""
    count = chance.randint(3, 8)
    if puzzle == "roads":
        pairs = [pair for pair in combinations(range(count), 2) if chance.random() < 0.5]
        costs = chance.choice([(0, 1, 2, 3), (0.1, 0.2, 0.3, 0.7, 0.8)])
        roads = [(*pair, chance.choice(costs)) for pair in pairs]
        start, goal = chance.sample(range(count), 2)
        points = lines.scattered(count, 0)
        return RoadsBoard(width=360, height=360, points=points, roads=roads, start=start, goal=goal)
    if puzzle in ("maze", "minefield"):
        kind, symbols = (Maze, "SE11111") if puzzle == "maze" else (Minefield, "00")
        cells = "".join(chance.sample(symbols.ljust(20, kind.clear_symbol), 20))
        rows = tuple(cells[at : at + 5] for at in range(0, 20, 5))
        return kind(width=5, height=4, rows=rows, charges=chance.choice([0, 0, 1, 2]))
    points = lines.scattered(count, chance.random(), side=4)
    if chance.random() < 0.3:
        places = [(20 * x - 30, 25 * y) for x, y in points]
        return board_of(puzzle, [f"City {index}" for index in range(count)], places)
    return lines.board_of(points, puzzle=puzzle)


@pytest.mark.parametrize(("puzzle", "algorithm"), EVERY_EXERCISE)
def test_any_right_run_is_accepted_and_a_slip_is_found_at_its_step(puzzle, algorithm):
    for seed in range(20):
        chance = Random(f"{puzzle} {algorithm} {seed}")
        board = random_board(puzzle, chance)
        turns = list(BY_HAND[algorithm](board, chance))
        steps = [step for step, _ in turns]
        assert mark(board, algorithm, steps) == {"right": len(steps), "mistake": None, "done": True}
        if not steps:
            continue
        assert not mark(board, algorithm, steps[:-1])["done"]
        overrun = mark(board, algorithm, [*steps, steps[0]])
        assert (overrun["mistake"]["step"], overrun["done"]) == (len(steps), False)
        for at in chance.choices(range(len(steps)), k=4):
            slip = chance.choice(turns[at][1])
            reply = mark(board, algorithm, [*steps[:at], slip, *steps[at + 1 :]])
            assert (reply["right"], reply["mistake"]["step"], reply["done"]) == (at, at, False)
            assert reply["mistake"]["message"].endswith(".")
            # Following the student's own steps finds the same first mistake.
            tested = mark(
                board, algorithm, [*steps[:at], slip, *steps], ["marks", "credit"], "test"
            )
            assert [bool(it["message"]) for it in tested["marks"][: at + 1]] == [False] * at + [
                True
            ]
            assert at <= tested["earned"] < tested["out_of"]


@pytest.mark.parametrize(("puzzle", "algorithm"), EVERY_EXERCISE)
def test_on_a_board_made_for_it_one_slip_costs_one_step(puzzle, algorithm):
    board = boards.make(boards.BoardRequest(puzzle, seed=1, exercise=algorithm))
    assert ids.decode(ids.encode(board)) == board and board.level is None
    turns = list(BY_HAND[algorithm](board, Random(1)))
    steps = [turns[0][0], turns[1][0], turns[2][1][0]]
    while (reply := mark(board, algorithm, steps, EVERYTHING))["next"]:
        steps.append(reply["next"])
    assert [at for at, each in enumerate(reply["marks"]) if each["message"]] == [2]
    assert (reply["right"], reply["done"]) == (2, False)
    assert 6 <= len(steps) <= 20 or algorithm == "two-opt"

    corrected = mark(board, algorithm, [each["taken"] for each in reply["marks"]], ["table"])
    assert corrected["done"] and corrected["table"] == reply["table"]


@pytest.mark.parametrize("puzzle", ["line", "tour"])
def test_the_bounds_trap_the_shortest_route(puzzle):
    for seed in range(5):
        board = random_board(puzzle, chance := Random(seed))
        lower, upper = (
            mark(board, name, [step for step, _ in BY_HAND[name](board, chance)], ["table"])
            for name in ("lower-bound", "upper-bound")
        )
        best = registry.puzzle(puzzle).solve(board, 10, lambda *_: None).length
        assert lower["table"]["bound"] - 1e-9 <= best <= upper["table"]["bound"] + 1e-9
