"""On every puzzle, along whole chains of repairs: hints blame truly, and say what they change."""

import math
import re
from collections import Counter
from functools import cache
from itertools import combinations, pairwise
from random import Random

import networkx as nx
import pytest

from crowflies.play import boards, ids
from crowflies.play.hints import hint
from crowflies.puzzles import registry
from crowflies.puzzles.points.hints import ties
from support.puzzles import lines, roads
from support.puzzles.boards import generated
from support.puzzles.charges import BruteForce, text_of
from support.puzzles.grids import Oracle

LATTICE = [(x, y) for x in range(4) for y in range(3)]


def solved(board):
    return registry.puzzle(board.puzzle).solve(board, 30, lambda *_: None)


def legs(route):
    return Counter(map(frozenset, pairwise(route)))


def walked(board, route):
    is_whole_tour = board.puzzle == "tour" and len(route) == len(board.points)
    return lines.round_trip(route) if is_whole_tour else route


def chain(board, route):
    """Each route on the way to a shortest one, with its first hint and its repair."""
    best = solved(board)
    for _ in range(400):
        first, repair = hint(board, route, best, 1), hint(board, route, best, 2)
        if not repair["help"]:
            assert (repair["route"], first["help"], first["region"]) == (route, 0, None)
            assert registry.puzzle(board.puzzle).length(board, route) == pytest.approx(best.length)
            return
        assert (first["help"], repair["help"]) == (1, 2)
        assert_is_simple_and_shown(board, route, repair)
        yield route, first, repair
        route = repair["route"]
    pytest.fail("the repairs go on for ever")


def assert_is_simple_and_shown(board, route, repair):
    mended, region = repair["route"], repair["region"]
    assert len(set(mended)) == len(mended)
    new_legs = legs(walked(board, mended)) - legs(walked(board, route))
    assert Counter(map(frozenset, repair["legs"])) == new_legs
    for stop in {stop for leg in repair["legs"] for stop in leg}:
        x, y = registry.puzzle(board.puzzle).position(board, stop)
        assert 0 < x - region.x < region.width and 0 < y - region.y < region.height


def deeds(message):
    """The words for what is taken out, and for what is drawn."""
    cut = re.search(r"Take out (.*?)(?:, and draw |\.(?: |$))", message)
    drawn = re.search(r"[Dd]raw (.*?)\.(?: |$)", message)
    return [found[1] if found else "" for found in (cut, drawn)]


def assert_spells_its_change(route, repair, stop_named):
    old, new = legs(route), legs(repair["route"])
    for words, changed in zip(deeds(repair["message"]), (old - new, new - old), strict=True):
        spelled = filter(None, re.split(", | and ", words))
        stretches = [[stop_named(name.strip()) for name in it.split("–")] for it in spelled]
        assert sum(map(legs, stretches), Counter()) == changed, repair["message"]


@cache
def legs_of_shortest_lines(points):
    """By Held and Karp's table: a leg counts where the best lines to its two ends add up."""
    count = len(points)
    ending = {(frozenset([p]), p): 0 for p in range(count)}
    for size in range(2, count + 1):
        for group in map(frozenset, combinations(range(count), size)):
            for p in group:
                rest = group - {p}
                ending[group, p] = min(
                    ending[rest, q] + math.dist(points[q], points[p]) for q in rest
                )
    everyone = frozenset(range(count))
    limit = min(ending[everyone, p] for p in everyone) + 1e-9
    return {
        frozenset((a, b))
        for (group, a), before in ending.items()
        for b in everyone - group
        if before + math.dist(points[a], points[b]) + ending[everyone - group, b] < limit
    }


@cache
def legs_of_shortest_tours(points):
    tours = map(lines.round_trip, lines.every_tour(len(points)))
    measured = [(lines.length_of(points, tour), tour) for tour in tours]
    limit = min(measured)[0] + 1e-9
    return {leg for length, tour in measured if length < limit for leg in legs(tour)}


def follow_line(board, drawn):
    oracle = legs_of_shortest_tours if board.puzzle == "tour" else legs_of_shortest_lines
    right = oracle(board.points)
    for stops, first, repair in chain(board, drawn):
        route, repair = walked(board, stops), {**repair, "route": walked(board, repair["route"])}
        if blamed := re.search(r"leg from point (\d+) to point (\d+)", first["message"]):
            assert frozenset(int(number) - 1 for number in blamed.groups()) not in right
        assert bool(blamed) == bool(set(legs(route)) - right)
        assert_spells_its_change(route, repair, lambda name: int(name) - 1)
        cut = set(legs(route) - legs(repair["route"]))
        assert ("does use" in repair["message"]) == bool(cut & right)
        saved = lines.length_of(board.points, route) - lines.length_of(
            board.points, repair["route"]
        )
        if len(route) == len(repair["route"]):
            said = float(re.search(r"saves ([\d,.e-]+)\.", repair["message"])[1].replace(",", ""))
            assert 0 < said == pytest.approx(saved, abs=0.051)


@pytest.mark.parametrize("seed", range(40))
def test_a_lines_hints_are_true_with_ties_and_without(seed, monkeypatch):
    monkeypatch.setattr(ties, "_SECONDS", 60)
    chance = Random(seed)
    count = chance.randint(3, 9)
    board = lines.board_of(
        chance.sample(LATTICE, count) if seed % 2 else lines.scattered(count, seed)
    )
    for drawn in (count, count, count - 1, count // 2):
        follow_line(board, chance.sample(range(count), drawn))


@pytest.mark.parametrize("seed", range(24))
def test_a_tours_hints_are_true_with_ties_and_without(seed, monkeypatch):
    monkeypatch.setattr(ties, "_SECONDS", 60)
    chance = Random(seed)
    count = 2 + seed % 7
    points = chance.sample(LATTICE, count) if seed % 2 else lines.scattered(count, seed)
    for drawn in (count, count, count - 1, count // 2, 0):
        follow_line(lines.board_of(points, puzzle="tour"), chance.sample(range(count), drawn))


@pytest.mark.parametrize(
    ("link", "points"),
    [
        (
            "line-AQIJDALRaFeZms1UdNKjMA8LW7RBKoxhQYsjSc4ww2aUgQ-3868ca13",
            [6, 3, 8, 10, 11, 7, 5, 1, 9, 12, 2, 4],
        ),
        (
            "line-AQIJDALRaDenU2Gzi_hKNG2iIPJaPKCXOBY93ITqWXFOoQ-a3e1ffd4",
            [10, 5, 12, 1, 3, 8, 9, 4, 2, 11, 7],
        ),
    ],
)
def test_lines_whose_simplest_repair_would_cut_a_right_leg(link, points):
    board, route = ids.decode(link), [point - 1 for point in points]
    follow_line(board, route)
    mended = hint(board, route, solved(board), 2)["route"]
    assert not set(legs(route) - legs(mended)) & legs_of_shortest_lines(board.points)


def test_no_leg_is_blamed_where_the_ties_could_not_be_found_in_time(monkeypatch):
    monkeypatch.setattr(ties, "_SECONDS", 0)
    board = lines.board_of(LATTICE)
    for route in ([0, 11, 1], [0, 11, *range(1, 11)]):
        first = hint(board, route, solved(board), 1)
        assert first["region"]
        assert "leg" not in first["message"]


@pytest.mark.parametrize("seed", range(60))
def test_a_road_maps_hints_are_true(seed):
    chance, towns = Random(seed), 8
    pairs = {*pairwise(range(towns)), *chance.sample(list(combinations(range(towns), 2)), 6)}
    board = roads.board_of(
        [(a, b, chance.choice([0, 1, 1, 2, 5])) for a, b in sorted(pairs)], towns
    )
    graph, ends = roads.graph_of(board), {board.start, board.goal}
    quickest = nx.all_shortest_paths(graph, board.start, board.goal, "weight")
    right = {leg for route in quickest for leg in legs(route)}
    walk = [chance.choice(sorted(ends))]
    for _ in range(chance.randint(1, 9)):
        walk.append(chance.choice(sorted(graph[walk[-1]])))
    for drawn in (walk, walk[::-1], walk[1:], chance.choices(range(towns), k=4)):
        for route, first, repair in chain(board, drawn):
            if blamed := re.search(r"at (\w): the road to (\w)", first["message"]):
                assert frozenset(map(board.names.index, blamed.groups())) not in right
            assert nx.is_simple_path(graph, repair["route"])
            assert not ends & set(repair["route"][1:-1])
            assert_spells_its_change(route, repair, board.names.index)


@pytest.mark.parametrize("seed", range(15))
@pytest.mark.parametrize("name", ["maze", "minefield"])
def test_a_grids_hints_are_true(name, seed):
    board = generated(name, "medium", seed)
    oracle, chance = Oracle(board), Random(seed)
    whole = oracle.wander(chance)
    for drawn in (whole, whole[: len(whole) // 2], whole[:3] + whole[6:], whole[2:-2]):
        for route, first, repair in chain(board, drawn):
            if "wasted step goes" in first["message"] and route[0] == whole[0]:
                before, after = cells_in(first["message"])
                assert route.index(before) + 1 + oracle.to_goal[after] > oracle.length
            assert oracle.is_walk(repair["route"])
            sides = (route, repair["route"]), (repair["route"], route)
            for words, (one, other) in zip(deeds(repair["message"]), sides, strict=True):
                assert_names_the_steps_that_differ(words, one, other)


@pytest.mark.parametrize("seed", range(24))
@pytest.mark.parametrize("name", ["maze", "minefield"])
def test_hints_about_charges_are_true(name, seed):
    chance = Random(seed)
    text, how_many = text_of(name, chance, 7, 4), 1 + seed % 3 % 2 + (seed % 8 == 0)
    board = boards.make(boards.BoardRequest(name, text=text, charges=how_many))
    oracle, length = BruteForce(board), solved(board).length
    if length < 0:
        assert oracle.length() < 0
        return
    whole = oracle.wander(chance, 25)
    for drawn in (whole, whole[::-1], whole[:3] + whole[5:], whole[2:-1]):
        for route, first, repair in chain(board, drawn):
            if route and route[0] in oracle.starts and oracle.is_walk(route):
                if "wasted step goes" in first["message"]:
                    index = route.index(cells_in(first["message"])[1])
                    assert oracle.finishing(route[:index]) == length
                    assert oracle.finishing(route[: index + 1]) != length
                elif "No step is wasted" in first["message"]:
                    assert oracle.finishing(route) == length
                else:
                    assert "No shortest route sets out" in first["message"]
                    assert oracle.finishing(route[:1]) != length
            if saved := re.search(r"saves (\d+) step", repair["message"]):
                assert int(saved[1]) == len(route) - len(repair["route"]) > 0
            assert oracle.is_walk(repair["route"])


def cells_in(words):
    return [(int(x) - 1, int(y) - 1) for x, y in re.findall(r"column (\d+), row (\d+)", words)]


def assert_names_the_steps_that_differ(words, route, other):
    cells, differing = cells_in(words), legs(route) - legs(other)
    named = [
        route[route.index(a) : route.index(b) + 1]
        for a, b in zip(cells[::2], cells[1::2], strict=True)
    ]
    assert [len(it) - 1 for it in named] == list(map(int, re.findall(r"(\d+) steps?", words)))
    told = sum(map(legs, named), Counter())
    assert told < differing if "more stretches" in words else told == differing


@pytest.mark.parametrize("depth", [1, 2, 3])
def test_any_hint_on_a_board_with_no_route_counts_as_the_answer(depth):
    board = registry.puzzle("minefield").from_text("111\n101\n111")
    assert hint(board, [], solved(board), depth)["help"] == 3
    assert hint(board, [(1, 1)], solved(board), 1)["help"] == 1, "it only names a broken rule"
