"""Times one solver on the boards in a JSON file, and prints one JSON result a board.

Each solver has a process to itself, since OR-Tools and highspy bring their own builds of HiGHS.
"""

import json
import math
import sys
import time
from itertools import pairwise, permutations
from pathlib import Path

# CP-SAT takes whole numbers only, so its legs are rounded to this.
CP_SAT_UNIT = 0.001


def crowflies(points, closed, cap):
    from crowflies import shortest_line

    best = shortest_line(points, closed=closed, time_limit=cap)
    return best.route if best.proven else None


def cp_sat(points, closed, cap):
    """The usual circuit model, with a free point to open a line."""
    from ortools.sat.python import cp_model

    costs = [[math.dist(p, q) for q in points] for p in points]
    if not closed:
        costs = [[0.0] * (len(points) + 1), *([0.0, *row] for row in costs)]
    model = cp_model.CpModel()
    arcs = [(a, b, model.new_bool_var("")) for a, b in permutations(range(len(costs)), 2)]
    model.add_circuit(arcs)
    weights = [round(costs[a][b] / CP_SAT_UNIT) for a, b, _ in arcs]
    model.minimize(cp_model.LinearExpr.weighted_sum([used for _, _, used in arcs], weights))
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.max_time_in_seconds = cap
    # This puts the circuit into CP-SAT's linear relaxation, and speeds it up many times.
    solver.parameters.linearization_level = 2
    if solver.solve(model) != cp_model.OPTIMAL:
        return None
    following = {a: b for a, b, used in arcs if solver.value(used)}
    tour = [0]
    while following[tour[-1]]:
        tour.append(following[tour[-1]])
    return tour if closed else [stop - 1 for stop in tour[1:]]


def main(name, file, cap, source=None):
    """`source` is a folder with another version of Crowflies."""
    if source:
        sys.path.insert(0, source)
    solve = {"Crowflies": crowflies, "CP-SAT": cp_sat}[name]
    boards = json.loads(Path(file).read_text())
    # Imports and first calls are not timed, for any solver.
    solve(boards[0][0][:8], False, 60)
    assert not source or sys.modules["crowflies"].__file__.startswith(source)
    for points, closed in boards:
        began = time.perf_counter()
        route = solve(points, closed, float(cap))
        seconds, length = time.perf_counter() - began, None
        if route is not None:
            assert sorted(route) == list(range(len(points))), f"{name} gave an invalid route"
            legs = pairwise(route + route[:1] if closed else route)
            length = math.fsum(math.dist(points[a], points[b]) for a, b in legs)
        print(json.dumps({"seconds": seconds, "length": length}))


if __name__ == "__main__":
    main(*sys.argv[1:])
