"""A program written against the manual of 1.0.0. Every later version must print program.txt."""

import copy
from types import SimpleNamespace

import numpy as np

from crowflies import (
    InputError,
    NegativeCycleError,
    Solution,
    dijkstra,
    floyd_warshall,
    shortest_line,
    shortest_safe_route,
)
from crowflies.kata import find_shortest_path, make_grid, print_grid


def show(title, solution):
    assert isinstance(solution, Solution)
    print(title, solution.length, solution.route, solution.proven, solution.lower_bound)


def lines():
    points = [(3, 4), (0, 0), (9, 12), (6, 8)]
    line = shortest_line(points=points, closed=False, time_limit=None, progress=None)
    print("line", line.length, min(line.route, line.route[::-1]), line.proven)
    tour = shortest_line(points, closed=True)
    print("tour", tour.length, sorted(tour.route), tour.proven)
    print("unchanged", points)

    many = [(n * n * 37 % 1009, n * n * n * 11 % 1013) for n in range(1, 61)]
    heard = []
    best = shortest_line(many, progress=lambda bound, length: heard.append((bound, length)))
    print("long solve", round(best.length, 3), best.proven)
    print("progress", bool(heard), all(a - 1e-6 <= best.length <= b + 1e-6 for a, b in heard))
    hurried = shortest_line(many, time_limit=1e-9)
    print("hurried", hurried.proven, hurried.lower_bound <= best.length <= hurried.length)


def minefields():
    field = [[1, 1, 1, 1], [1, 1, 1, 1], [1, 0, 1, 1]]
    show("rows", shortest_safe_route(field=field))
    show("array", shortest_safe_route(np.array(field)))
    show("blocked", shortest_safe_route([[1, 0, 1]]))
    print("unchanged", field)


def maps():
    roads = [("A", "B", 2), ("B", "C", 2.5), ("A", "C", 9)]
    show("two-way", dijkstra(roads=roads, start="C", goal="A"))
    show("one-way", dijkstra(roads, "C", "A", directed=True))
    table = floyd_warshall(roads=[("A", "B", 4), ("B", "C", -3)], directed=True)
    print("table", table.towns, table.distances.tolist(), table.distances[0, 2])
    show("between", table.between(start="A", goal="C"))
    show("no way back", table.between("C", "A"))
    show("both ways", floyd_warshall(roads).between("C", "A"))
    print("unchanged", roads)


def refusals():
    try:
        floyd_warshall([("A", "B", 1), ("B", "A", -3)], directed=True)
    except NegativeCycleError as error:
        print("cycle", sorted(error.cycle[1:]), error.cycle[0] == error.cycle[-1], error.cost)
        print("is bad input", isinstance(error, InputError))
    try:
        dijkstra([("A", "B", -1)], "A", "B")
    except InputError as error:
        print("is a ValueError", isinstance(error, ValueError))


def solutions():
    made = Solution(length=3, route=[0, 1], proven=False, lower_bound=2)
    show("made", made)
    print("equal", made == Solution(3, [0, 1], False, 2) == copy.deepcopy(made))


def kata():
    grid, start, end = make_grid(blueprint="S10\n00E", width=3, height=2)
    path = find_shortest_path(grid=grid, start_node=start, end_node=end)
    print("path", [(node.position.x, node.position.y, node.passable) for node in path])
    print_grid(grid=grid, start_node=start, end_node=end, path=path)
    print("walled", find_shortest_path(*make_grid("S1E", 3, 1)))
    own = [[SimpleNamespace(position=SimpleNamespace(x=x, y=0), passable=True)] for x in range(2)]
    first, last = find_shortest_path(own, own[0][0], own[1][0])
    print("own nodes", first is own[0][0], last is own[1][0])


for part in (lines, minefields, maps, refusals, solutions, kata):
    part()
