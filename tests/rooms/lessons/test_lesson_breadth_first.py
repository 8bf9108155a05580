"""The notes of the lesson on breadth-first search, against NetworkX and the replays."""

from math import comb

import networkx as nx

from crowflies.algorithms.grids.breadth_first import breadth_first
from support.puzzles.charges import BruteForce
from support.puzzles.replays import Picture, apply
from support.rooms.lesson_facts import facts_of

LESSON = "breadth-first"


def open_cells(board):
    grid = board.grid()
    graph = nx.grid_2d_graph(board.width, board.height)
    return graph.subgraph(cell for cell in graph if grid.passable[grid.cell(cell)])


def crossings_by_row(board):
    graph = open_cells(board)
    far_side = [(x, y) for x, y in graph if x == board.width - 1]
    steps = nx.multi_source_dijkstra_path_length(graph, far_side)
    return {y + 1: steps[x, y] for x, y in graph if x == 0}


def only_best_row(crossings):
    (row,) = (row for row, steps in crossings.items() if steps == min(crossings.values()))
    return row


def test_backtracking_arrives_twice_before_it_finds_the_shortest():
    with facts_of(LESSON, 1) as facts:
        outcome, steps = facts.replay("backtracking")
        first, second, last = (step for step in steps if step.best)
        start, onward, *_, goal = facts.best.route
        assert onward[1] < start[1] < goal[1]
        assert first.best[1] == first.best[0] + 1
        assert last.best_length == facts.best.length
        facts.says(
            f"takes {facts.best.length} steps",
            f"arrives after {first.best_length} steps",
            f"a route of {second.best_length},",
            f"cheap: {outcome.work} visits",
        )


def test_backtracking_drowns_in_the_open_room():
    with facts_of(LESSON, 2) as facts:
        drowned, _ = facts.replay("backtracking")
        outcome, steps = facts.replay("bfs")
        assert not drowned.finished
        assert min(y for _, y in facts.best.route) == 0
        picture = Picture()
        for step in steps:
            apply(picture, step)
            frontier = [site for site, mark in picture.marks.items() if mark == "frontier"]
            assert len({picture.labels[site] for site in frontier}) <= 2
        facts.says(
            f"takes {facts.best.length} steps",
            f"only {len(open_cells(facts.board))} open cells",
            f"stopped at {drowned.work:,} visits",
            f"done after {outcome.work}.",
        )


def test_one_search_does_the_work_of_twelve():
    with facts_of(LESSON, 3) as facts:
        crossings, grid = crossings_by_row(facts.board), facts.board.grid()
        searches = (breadth_first(grid.between([start], grid.goals)) for start in grid.starts)
        visits = sum(event.kind == "visit" for search in searches for event in search)
        facts.says(
            f"takes {min(crossings.values())} steps, and only row {only_best_row(crossings)} ",
            f"worst start needs {max(crossings.values())}.",
            f"each of the {len(crossings)} starts makes {visits:,} visits",
            f"one search makes {facts.replay('bfs')[0].work}.",
        )


def test_a_backward_search_labels_every_start():
    with facts_of(LESSON, 4) as facts:
        crossings = crossings_by_row(facts.board)
        least, most = min(crossings.values()), max(crossings.values())
        assert not facts.board.shows_unsafe
        facts.says(
            f"takes {least} steps, from row {only_best_row(crossings)}.",
            f"The {len(crossings)} starts get labels from {least} to {most},",
            f"{facts.replay('a-star')[0].work} cells instead of {facts.replay('bfs')[0].work}.",
            f"first column, {facts.board.width - 1} steps",
        )


def test_a_wall_of_unsafe_cells_leaves_no_route():
    with facts_of(LESSON, 5) as facts:
        board, safe = facts.board, open_cells(facts.board)
        reached = nx.multi_source_dijkstra_path_length(safe, [(x, y) for x, y in safe if x == 0])
        assert max(x for x, _ in reached) == board.width - 2
        assert (facts.best.length, facts.replay("bfs")[0].work) == (-1, len(reached))
        touching = nx.strong_product(nx.path_graph(board.width), nx.path_graph(board.height))
        walls = nx.connected_components(touching.subgraph(set(touching) - set(safe)))
        assert any({0, board.height - 1} <= {y for _, y in wall} for wall in walls)
        facts.says(f"visits {len(reached)} of the {len(safe)} safe cells")


def marking_each_cell_once(board):
    grid = board.charged_grid()
    queue, seen = [(grid.ground.starts[0], 0, 0)], set(grid.ground.starts)
    for cell, used, steps in queue:
        if cell in grid.ground.goals:
            return steps
        for other in grid.ground.beside(cell):
            if other not in seen and used + grid.blocked[other] <= grid.charges:
                seen.add(other)
                queue.append((other, used + grid.blocked[other], steps + 1))
    return -1


def test_a_charge_needs_a_layer_of_its_own():
    with facts_of(LESSON, 6) as facts:
        oracle = BruteForce(facts.board)
        lengths = {wall: oracle.length_opening([wall]) for wall in oracle.blocked}
        ((x, y),) = (wall for wall, steps in lengths.items() if steps == min(lengths.values()))
        ((start_x, start_y),) = oracle.starts
        assert lengths[start_x + 1, start_y] == oracle.length(0)
        assert comb(len(lengths), 3) > 2000
        facts.says(
            f"takes {lengths[x, y]} steps, and opens the wall at column {x + 1}, row {y + 1}.",
            f"With no charge it takes {oracle.length(0)}.",
            f"answers {marking_each_cell_once(facts.board)} here",
            f"done after {facts.replay('bfs')[0].work} visits",
        )


def test_one_cell_ties_with_the_helicopter():
    with facts_of(LESSON, 7) as facts:
        grid = facts.board.grid()
        start, goal = (grid.position(ends[0]) for ends in (grid.starts, grid.goals))
        *nearer, last = list(nx.bfs_layers(open_cells(facts.board), [start]))[
            : facts.best.length + 1
        ]
        ((x, y),) = set(last) - {goal}
        count = sum(map(len, nearer))
        facts.says(
            f"is {len(nearer)} steps away",
            f"hold {', '.join(str(len(layer)) for layer in nearer)} and {len(last)} cells",
            f"Answer: {count + 1} or {count + 2},",
            f"The {count} nearer cells",
            f"column {x + 1}, row {y + 1} is as far",
        )
