import doctest
import json
import math
import pickle
from collections import deque
from itertools import pairwise, permutations
from xml.etree import ElementTree

import numpy as np
import pytest

from crowflies import InputError, check, generate
from crowflies.library.boards import Board
from crowflies.puzzles.registry import NAMES
from support import notebooks
from support.programs import not_quick

SVG = "{http://www.w3.org/2000/svg}"
MARKUP = '<script>&"]]>'
MAZE = Board({"puzzle": "maze", "width": 3, "height": 1, "rows": ["S0E"]})
LINE = Board({"puzzle": "line", "width": 40, "height": 40, "points": [[5, 5], [15, 5], [25, 5]]})


def drawn(thing, tag):
    return list(ElementTree.fromstring(thing._repr_svg_()).iter(SVG + tag))


@pytest.mark.parametrize(
    "wanted",
    [{"puzzle": name} for name in NAMES] + [{"puzzle": "tour", "map": "south-america"}],
    ids=lambda wanted: "-".join(wanted.values()),
)
def test_boards_and_verdicts_are_those_of_the_api(shared_server, wanted):
    post = shared_server.post
    board = generate(level="easy", seed=1, **wanted)
    assert vars(board) == post("/api/boards", {**wanted, "level": "easy", "seed": 1}).json()
    best = post(f"/api/boards/{board.id}/assess", {}).json()["route"]
    assert check(board, best).verdict == "shortest"
    for route in (best[:-1], best[1:] + best[:1]):
        said = post(f"/api/boards/{board.id}/check", {"route": route}).json()
        verdict = check(board, route)
        for name in ("verdict", "length", "gap_percent", "message", "stars"):
            assert getattr(verdict, name) == said[name]
    assert not drawn(board, "polyline") and drawn(check(board, best), "polyline")


def test_the_gap_is_against_brute_force():
    board = generate("line", seed=np.int64(2), size={"points": 6})

    def length(route):
        return sum(math.dist(board.points[a], board.points[b]) for a, b in pairwise(route))

    gap = 100 * (length(range(6)) / min(map(length, permutations(range(6)))) - 1)
    assert check(board, range(6)).gap_percent == pytest.approx(gap) and gap > 0


@pytest.mark.parametrize("form", [list, tuple, deque, iter, np.array, lambda it: [*np.array(it)]])
def test_a_route_may_come_in_any_ordered_form(form):
    assert check(LINE, form([0, 1, 2])).length == 20
    assert check(MAZE, form([(0, 0), (np.int32(1), 0), [2, 0]])).length == 2
    assert check(MAZE, form([])).message == "There is a route. Keep looking."


@pytest.mark.parametrize(
    ("deed", "cause"),
    [
        (lambda: check(LINE, None), "but this is None"),
        (lambda: check(LINE, {0, 1, 2}), "list, tuple or NumPy array"),
        (lambda: check(LINE, np.array([0.0, 1.0, 2.0])), "whole number"),
        (lambda: check(LINE, LINE.points), "whole number"),
        (lambda: check(MAZE, [0, 1, 2]), "must be a list"),
        (lambda: check([0, 1, 2], LINE), "takes a board"),
        (lambda: generate("lines"), "Choose line, "),
        (lambda: generate("line", "Easy"), "Choose easy, "),
        (lambda: generate("line", seed=1.5), "`seed` must be"),
        (lambda: generate("line", charges=1), "has no charges"),
    ],
)
def test_bad_input_is_refused_with_its_cause(deed, cause):
    with pytest.raises(InputError, match=cause):
        deed()


def test_a_solver_may_use_up_the_boards_lists():
    board = pickle.loads(pickle.dumps(LINE))
    board.points.clear()
    assert check(board, [0, 1, 2]).verdict == "shortest"
    assert {board} == {LINE}


def test_a_field_of_another_puzzle_names_those_that_there_are():
    with pytest.raises(AttributeError, match=r"no `points`.*rows"):
        _ = MAZE.points


@pytest.mark.parametrize(
    ("board", "route"),
    [(LINE, [0, 1, 3, 2]), (LINE, [0, 1, -1]), (MAZE, [(0, 0), (1, 0), (10**400, 0)])],
)
def test_a_route_is_drawn_until_it_leaves_the_board(board, route):
    (line,) = drawn(check(board, route), "polyline")
    assert len(line.get("points").split()) == 2


def test_names_stay_text_on_the_board_and_in_the_caption():
    towns = {"points": [[50, 50], [300, 50], [50, 300]], "names": [MARKUP, "B", "C"]}
    roads = {"roads": [[0, 1, 1], [1, 2, 1]], "start": 0, "goal": 2}
    verdict = check(Board({"puzzle": "roads", "width": 360, "height": 360} | towns | roads), [0, 2])
    assert sum(MARKUP in text.text for text in drawn(verdict, "text")) == 2
    assert not drawn(verdict, "script")


def test_the_manuals_examples_give_what_they_show():
    page = notebooks.STARTER.with_name("programming.md")
    failed, tried = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert tried and not failed


def test_the_starter_notebook_goes_from_greedy_to_its_gap(capsys):
    not_quick("a notebook's whole run")
    variables, shown = notebooks.run(notebooks.STARTER)
    assert [bool(drawn(it, "polyline")) for it in shown] == [False, True, True]
    gaps = variables["gaps"]
    assert 0 <= min(gaps) < max(gaps) == shown[-1].gap_percent
    assert f"{sum(gaps) / len(gaps):.1f}%" in capsys.readouterr().out
    cells = json.loads(notebooks.STARTER.read_text(encoding="utf-8"))["cells"]
    assert not any(cell.get("outputs") for cell in cells)
