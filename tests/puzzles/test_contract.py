"""What the rest of the game relies on, checked for every puzzle in the registry."""

import io
import math
import random
from functools import cache
from itertools import pairwise
from xml.etree import ElementTree

import click
import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from crowflies.errors import InputError
from crowflies.puzzles import registry
from crowflies.puzzles.command import SolveRequest
from crowflies.puzzles.protocol import LEVELS, MAX_PACKED_BYTES
from crowflies.puzzles.replay import MAX_STEPS
from crowflies.puzzles.routes import is_longer
from support.puzzles.replays import rebuild

pytestmark = pytest.mark.parametrize("name", registry.NAMES)
every_level = pytest.mark.parametrize("level", LEVELS)


def ignore(*_):
    pass


@cache
def case(name, level, seed=1):
    puzzle = registry.puzzle(name)
    board = puzzle.generate(level, seed, {})
    return puzzle, board, puzzle.solve(board, 30, ignore)


def all_stops(puzzle, board):
    """In the order of their sites."""
    if puzzle.stop_type is int:
        return list(range(len(board.points)))
    return [(x, y) for y in range(int(board.height)) for x in range(int(board.width))]


def awkward_routes(puzzle, board, best):
    """Empty, unfinished, damaged, wandering and senseless, but all well typed."""
    rng, stops, route = random.Random(1), all_stops(puzzle, board), best.route
    off_board = [-1, 10**12] if puzzle.stop_type is int else [(-1, 0), (0, 10**12)]
    yield from ([], route, route[::-1], route[:1], route[:-1], route[1:], route[1:-1], off_board)
    yield from (route[:2] + route, route + route[::-1], route[:2] + off_board + route[2:])
    for _ in range(5):
        i, j = sorted(rng.randint(0, len(route)) for _ in "ij")
        yield route[:i] + route[i:j][::-1] + route[j:]
        yield route[:i] + route[max(i - 2, 0) :]
        yield route[:i] + route[j:]
        yield rng.choices(stops, k=rng.randint(1, 9))
    yield rng.sample(stops, min(len(stops), 40))


def is_optimal(puzzle, board, route, best):
    if puzzle.fault(board, route) or bool(route) != bool(best.route):
        return False
    return not is_longer(puzzle.length(board, route), best.length)


def assert_is_sound(remark, board):
    assert remark.message.endswith((".", "?", "!"))
    if region := remark.region:
        assert -region.width <= region.x <= board.width
        assert -region.height <= region.y <= board.height


@every_level
def test_a_seed_gives_one_valid_board(name, level):
    puzzle, board, _ = case(name, level)
    puzzle.validate(board)
    assert puzzle.name == board.puzzle == name
    assert puzzle.generate(level, 1, {}) == board
    assert puzzle.generate(level, 2, {}) != board


@pytest.mark.parametrize("level", ["easy", "expert"])
def test_the_least_custom_size_gives_a_valid_board(name, level):
    puzzle = registry.puzzle(name)
    assert puzzle.dimensions
    for dimension in puzzle.dimensions:
        assert dimension.default is None or dimension.least <= dimension.default <= dimension.most
    size = {d.name: d.least for d in puzzle.dimensions if d.default is not None}
    puzzle.validate(puzzle.generate(level, 1, size))


@every_level
def test_a_board_survives_its_link_its_text_and_json(name, level):
    puzzle, board, best = case(name, level)
    unlevelled = msgspec.structs.replace(board, level=None)
    assert len(puzzle.pack(board)) <= MAX_PACKED_BYTES
    assert puzzle.unpack(puzzle.pack(board)) == unlevelled
    # A published text form may have no room for how a board is drawn, only for what it holds.
    text = puzzle.to_text(board)
    imported = puzzle.from_text(text)
    assert puzzle.to_text(imported) == text
    assert puzzle.fault(imported, best.route) is None
    assert puzzle.length(imported, best.route) == pytest.approx(best.length)
    assert msgspec.json.decode(msgspec.json.encode(board), type=puzzle.board_type) == board


@every_level
def test_the_command_gives_a_boards_text_the_boards_answer(name, level):
    puzzle, board, best = case(name, level)
    command = registry.command(name)
    options = click.Command(name, params=list(command.options)).make_context(name, []).params
    file = io.BytesIO(puzzle.to_text(board).encode())
    (answer,) = command.solve(SolveRequest(file, options, True, ignore))
    assert answer.record["length"] == pytest.approx(best.length)
    assert answer.record["proven"] is True
    assert bool(answer.record["route"]) == bool(best.route)


@settings(max_examples=60)
@given(place=st.integers(0, 999), cut=st.integers(0, 999), patch=st.binary(max_size=3))
def test_a_damaged_link_or_file_is_refused_or_still_a_valid_board(name, place, cut, patch):
    puzzle, board, _ = case(name, "easy")
    forms = [
        (puzzle.unpack, puzzle.pack(board), patch),
        (puzzle.from_text, puzzle.to_text(board), patch.decode("latin-1")),
    ]
    for read, form, damage in forms:
        first = place % len(form)
        try:
            opened = read(form[:first] + damage + form[first + cut :])
            puzzle.validate(opened)
        except InputError as error:
            assert str(error)
        else:
            assert puzzle.unpack(puzzle.pack(opened)) == opened


@every_level
def test_the_solution_is_proven_and_has_no_fault(name, level):
    puzzle, board, best = case(name, level)
    assert best.proven
    assert puzzle.fault(board, best.route) is None
    assert puzzle.length(board, best.route) == pytest.approx(best.length)
    assert puzzle.mistakes(board, best.route, best) == []
    for stop in best.route:
        x, y = puzzle.position(board, stop)
        assert 0 <= x <= board.width and 0 <= y <= board.height


@every_level
def test_no_rival_beats_the_solution(name, level):
    puzzle, board, best = case(name, level)
    assert set(puzzle.rivals) <= set(puzzle.replays)
    for rival in puzzle.rivals.values():
        route = rival(board)
        assert puzzle.fault(board, route) is None
        assert not is_longer(best.length, puzzle.length(board, route))


@every_level
def test_hints_take_any_route_and_their_repairs_reach_the_optimum(name, level):
    puzzle, board, best = case(name, level)
    for route in awkward_routes(puzzle, board, best):
        assert_is_sound(puzzle.locate(board, route, best), board)
        if fault := puzzle.fault(board, route):
            assert_is_sound(fault, board)
        for _ in range(3 * len(all_stops(puzzle, board)) + len(route)):
            if is_optimal(puzzle, board, route, best):
                break
            route = checked_repair(puzzle, board, route, best)
        assert is_optimal(puzzle, board, route, best)
        assert is_optimal(puzzle, board, puzzle.repair(board, route, best).route, best)


def checked_repair(puzzle, board, route, best):
    """Repairs a route that is not optimal. A valid one must stay valid and get shorter."""
    untouched = list(route)
    repair = puzzle.repair(board, route, best)
    assert repair.message
    assert route == untouched != repair.route
    if route and not puzzle.fault(board, route):
        assert puzzle.fault(board, repair.route) is None
        assert puzzle.length(board, repair.route) < puzzle.length(board, route)
        blamed = {frozenset(leg) for leg in puzzle.mistakes(board, route, best)}
        assert blamed
        assert blamed <= {
            frozenset(leg) for leg in pairwise([*route, *route[: board.puzzle == "tour"]])
        }
    return repair.route


@pytest.mark.parametrize("level", ["easy", "medium"])
def test_every_replays_steps_rebuild_its_outcome(name, level):
    puzzle, board, best = case(name, level)
    stops = all_stops(puzzle, board)
    lengths = []
    for algorithm, replay in puzzle.replays.items():
        *steps, outcome = replay.run(board)
        assert 0 < len(steps) <= MAX_STEPS, algorithm
        for step in steps:
            assert_is_in_bounds(step, replay, len(stops))
        work = [*(step.work for step in steps), outcome.work]
        assert work == sorted(work), algorithm
        assert msgspec.json.decode(msgspec.json.encode(outcome))["message"], algorithm
        picture = rebuild(steps)
        assert [stops[site] for site in picture.best] == outcome.route, algorithm
        assert puzzle.fault(board, outcome.route) is None, algorithm
        assert puzzle.length(board, outcome.route) == pytest.approx(outcome.length), algorithm
        if outcome.route:
            assert picture.best_length == pytest.approx(outcome.length), algorithm
            assert not is_longer(best.length, outcome.length), algorithm
            assert (picture.bound or 0) <= best.length * (1 + 1e-6), algorithm
        lengths.append(outcome.length)
    assert pytest.approx(best.length) in lengths


def assert_is_in_bounds(step, replay, site_count):
    msgspec.json.encode(step)
    assert 0 <= step.line < len(replay.pseudocode)
    assert step.caption
    sites = [*step.focus, *(step.best or ()), *(step.route[1] if step.route else ())]
    sites += [site for site, _ in (*step.marks, *step.labels)]
    sites += [site for leg in (*step.trying, *step.links, *step.matrix) for site in leg[:2]]
    assert all(0 <= site < site_count for site in sites)
    assert all(0 <= weight <= 1 for _, _, weight in step.links)
    numbers = [entry[-1] for entry in (*step.labels, *step.matrix, *step.bars)]
    assert all(math.isfinite(n) for n in [*numbers, step.bound, step.best_length] if n is not None)
    assert replay.bars_caption or not step.bars


@every_level
def test_a_sketch_is_well_formed_svg(name, level):
    puzzle, board, _ = case(name, level)
    assert len(ElementTree.fromstring(f"<svg>{puzzle.sketch(board)}</svg>")) > 0
