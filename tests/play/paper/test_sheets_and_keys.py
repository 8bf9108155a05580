"""Each key against what a student could work out from the sheet alone, and against the marker."""

import re
from itertools import combinations, pairwise

import msgspec
import networkx as nx
import pytest

from crowflies.play import boards, exercises
from crowflies.play.paper import versions
from crowflies.puzzles import registry

EXERCISES = [(name, it) for name in registry.NAMES for it in registry.puzzle(name).exercises]
SEEDS = range(3)


def papers(puzzle, algorithm, seeds=SEEDS):
    for seed in seeds:
        board = exercises.make_board(puzzle, algorithm, seed)
        yield board, versions.sheet(board, algorithm), versions.key(board, algorithm)


def rows(page, kind):
    tables = (table for part in page.parts if part.kind == kind for table in part.tables)
    return [row for table in tables for row in table.rows]


def marked(board, algorithm, steps):
    return exercises.mark(board, algorithm, msgspec.json.encode(steps))


def points(way):
    return [int(name) - 1 for name in way.split("–")]


def cell(name):
    return [int(number) - 1 for number in re.findall(r"\d+", name)]


def printed_lengths(sheet):
    table = rows(sheet, "given")
    graph = nx.Graph()
    graph.add_weighted_edges_from(
        (a, b, float(table[a][b + 1])) for a, b in combinations(range(len(table)), 2)
    )
    return graph


def told_ties(key):
    found = re.findall(r"step (\d+) could also be ([^;.]+)", " ".join(key.remarks))
    return {int(step): re.split(r"(?<![(]\d), | or ", others) for step, others in found}


def assert_ties_are_the_markers(board, algorithm, steps, told, rivals, numbers=None):
    """`told` has each step's other right steps, by its row, and `rivals` every conceivable one."""
    for n, number in enumerate(numbers or range(1, len(steps) + 1)):
        right = [it for it in rivals if marked(board, algorithm, [*steps[:n], it])["right"] > n]
        assert sorted(map(str, right)) == sorted(map(str, [steps[n], *told.get(number, [])]))


@pytest.mark.parametrize(("puzzle", "algorithm"), EXERCISES)
def test_a_sheet_is_blank_and_its_rows_say_nothing_of_the_answer(puzzle, algorithm):
    for board, sheet, key in papers(puzzle, algorithm):
        steps = rows(sheet, "steps")
        assert not any(text for row in steps for text in row[1:])
        assert not any(answer for _, answer in sheet.answers)
        assert not sheet.remarks
        assert not any(table.ringed for part in sheet.parts for table in part.tables)
        assert len(steps) >= len(rows(key, "steps"))
        assert sheet.task == key.task
        assert key.remarks
        if puzzle in ("maze", "minefield"):
            assert len(steps) == sum(board.grid().passable)
            assert sheet.picture.svg.count("<text") == board.width + board.height
        elif algorithm != "two-opt":
            assert '<path d="" ' in sheet.picture.svg


def test_dijkstras_boxes():
    for board, sheet, key in papers("roads", "dijkstra"):
        graph = nx.Graph()
        graph.add_weighted_edges_from(board.roads)
        times = nx.shortest_path_length(graph, board.start, weight="weight")
        blank, boxes = (page.parts[0].tables[1:] for page in (sheet, key))
        assert [box.rows for box in blank] == [[[name, "", ""], [""]] for name in board.names]
        order = {int(box.rows[0][1]): town for town, box in enumerate(boxes) if box.rows[0][1]}
        settled = [order[number] for number in sorted(order)]
        for town, box in enumerate(boxes):
            earlier = settled[: settled.index(town) if town in settled else -1]
            offers = [times[it] + graph[it][town]["weight"] for it in earlier if town in graph[it]]
            falling = sorted({min(offers[: n + 1]) for n in range(len(offers))}, reverse=True)
            assert box.rows[1] == [", ".join(f"{it:g}" for it in falling) or "0" * (not earlier)]
            assert box.rows[0][2] == (f"{times[town]:g}" if town in settled else "")
        for way in nx.all_shortest_paths(graph, board.start, board.goal, weight="weight"):
            assert "–".join(board.names[town] for town in way) in key.answers[0][1] + key.remarks[0]
        assert key.answers[1][1] == f"{times[board.goal]:g} minutes"

        steps = {name: {"stop": n, "value": times[n]} for n, name in enumerate(board.names)}
        told = {n: [steps[name] for name in names] for n, names in told_ties(key).items()}
        taken = [steps[board.names[town]] for town in settled]
        assert told
        assert_ties_are_the_markers(board, "dijkstra", taken, told, steps.values())


def test_floyd_warshalls_second_table_follows_from_its_first():
    for _, sheet, key in papers("roads", "floyd-warshall", range(2)):
        (before,), (blank,), (after,) = (part.tables for part in (*sheet.parts, key.parts[1]))
        old, new = (
            [[float(text.replace("∞", "inf")) for text in row[1:]] for row in table.rows]
            for table in (before, after)
        )
        k, towns = before.headings.index(re.search(r"allows (\w)", sheet.task)[1]) - 1, range(8)
        assert new == [[min(old[i][j], old[i][k] + old[k][j]) for j in towns] for i in towns]
        changed = [(i, j + 1) for i in towns for j in towns if new[i][j] != old[i][j]]
        assert sorted(after.ringed) == changed
        assert {text for row in blank.rows for text in row[1:]} == {"", "0"}


@pytest.mark.parametrize("puzzle", ["maze", "minefield"])
@pytest.mark.parametrize("algorithm", ["bfs", "a-star"])
def test_a_searchs_rows_get_full_marks(puzzle, algorithm):
    for board, _, key in papers(puzzle, algorithm):
        table = rows(key, "steps")
        steps = [{"stop": cell(row[1]), "value": int(row[-1])} for row in table]
        assert marked(board, algorithm, steps)["done"]
        best = registry.puzzle(puzzle).solve(board, 1, lambda *_: None)
        assert key.answers[0][1] == f"{best.length} steps"
        if algorithm == "a-star":
            assert all(int(g) + int(h) == int(total) for *_, g, h, total in table)
            told = {n: [{"stop": cell(it)} for it in cells] for n, cells in told_ties(key).items()}
            every = [{"stop": [x, y]} for x in range(board.width) for y in range(board.height)]
            stops = [{"stop": step["stop"]} for step in steps]
            assert_ties_are_the_markers(board, algorithm, stops, told, every)


@pytest.mark.parametrize("algorithm", ["prim", "kruskal"])
def test_a_trees_legs_and_ties(algorithm):
    for board, sheet, key in papers("line", algorithm):
        graph, table = printed_lengths(sheet), rows(key, "steps")
        taken = [row for row in table if row[-1] != "No: cycle"]
        assert all(
            float(row[2]) == nx.path_weight(graph, points(row[1]), "weight") for row in table
        )
        least = nx.minimum_spanning_tree(graph).size("weight")
        assert float(key.answers[0][1]) == pytest.approx(least)
        if algorithm == "kruskal":
            tried = [float(row[2]) for row in table]
            assert (
                tried == sorted(length for *_, length in graph.edges(data="weight"))[: len(tried)]
            )
            assert len(tried) > len(taken)
        steps = [{"leg": sorted(points(row[1]))} for row in taken]
        told = {
            n: [{"leg": sorted(points(it))} for it in legs] for n, legs in told_ties(key).items()
        }
        every = [{"leg": sorted(leg)} for leg in graph.edges]
        numbers = [int(row[0]) for row in taken]
        assert_ties_are_the_markers(board, algorithm, steps, told, every, numbers)


@pytest.mark.parametrize("puzzle", ["line", "tour"])
def test_the_lower_bound(puzzle):
    for _, sheet, key in papers(puzzle, "lower-bound"):
        graph, spokes = printed_lengths(sheet), []
        if puzzle == "tour":
            assert "Leave out point 1" in sheet.task
            spokes = sorted(length for *_, length in graph.edges(0, data="weight"))[:2]
            graph.remove_node(0)
        bound = nx.minimum_spanning_tree(graph).size("weight") + sum(spokes)
        assert float(key.answers[-1][1]) == pytest.approx(bound)


@pytest.mark.parametrize("puzzle", ["line", "tour"])
def test_every_route_that_the_upper_bounds_key_allows_gets_full_marks(puzzle):
    for board, _, key in papers(puzzle, "upper-bound"):
        others = re.findall(r"([\d–]+) \(([\d.]+)\)", key.remarks[0])
        assert others
        for way, total in [[answer for _, answer in key.answers], *others]:
            steps = [{"stop": stop} for stop in points(way)[: len(board.points)]]
            assert marked(board, "upper-bound", [*steps, {"value": float(total)}])["done"]


@pytest.mark.parametrize("puzzle", ["line", "tour"])
def test_two_opts_savings_add_up(puzzle):
    for board, sheet, key in papers(puzzle, "two-opt"):
        graph, table = printed_lengths(sheet), rows(key, "steps")
        ways = [re.search(r"1–[\d–]+", sheet.task)[0], *(row[-1] for row in table)]
        lengths = [nx.path_weight(graph, points(way), "weight") for way in ways]
        assert [float(row[4]) for row in table] == pytest.approx(
            [a - b for a, b in pairwise(lengths)]
        )
        assert float(key.answers[1][1]) == pytest.approx(lengths[-1])
        assert marked(board, "two-opt", [{"stretch": cell(row[1])} for row in table])["done"]


def test_lengths_that_print_alike_are_a_tie():
    board = boards.from_text("line", "100,100\n200.01,100\n100,200.02")
    assert "step 1 could also be 1–3" in versions.key(board, "nearest-neighbour").remarks[0]


@pytest.mark.parametrize(
    ("puzzle", "text", "charges", "answer"),
    [
        ("maze", "S10\n110\n00E", 0, "There is no route."),
        ("maze", "S10\n110\n00E", 1, "4 steps"),
        ("minefield", "1 1 1\n0 1 1\n1 1 1", 0, "There is no route."),
        ("roads", "A B 1\nC D 2", 0, "There is no route."),
        ("roads", "A B 0.1\nB C 0.2\nC D 0", 0, "0.3 minutes"),
        ("line", "0,0\n0.03,0.04", 0, "0.05"),
        ("tour", "0,0\n30,0\n0,40", 0, "120.0"),
    ],
)
def test_odd_boards_have_sheets_and_keys(puzzle, text, charges, answer):
    board = boards.with_charges(boards.from_text(puzzle, text), charges)
    for algorithm in registry.puzzle(puzzle).exercises:
        assert versions.sheet(board, algorithm).task
        key = versions.key(board, algorithm)
        if algorithm not in ("floyd-warshall", "prim", "kruskal"):
            assert key.answers[-1][1] == answer
