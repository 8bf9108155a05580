"""The exercises' algorithms from their textbook descriptions, with no code of the game's.

Each yields its turns. A turn is a right step, chosen at random, and steps that would be wrong.
"""

import math
from fractions import Fraction
from itertools import combinations, pairwise

import networkx as nx


def least(options, cost):
    """The options that tie for least, and the rest."""
    costs = {option: cost(option) for option in options}
    limit = min(costs.values()) * (1 + 1e-12)
    return [it for it in costs if costs[it] <= limit], [it for it in costs if costs[it] > limit]


def either_way(pair, chance):
    return chance.sample(pair, 2)


def map_of(board):
    graph = nx.empty_graph(len(board.points))
    graph.add_weighted_edges_from((a, b, Fraction(str(cost))) for a, b, cost in board.roads)
    return graph


def dijkstra(board, chance):
    graph, waiting, settled = map_of(board), {board.start: 0}, set()
    while waiting and board.goal not in settled:
        tied, _ = least(waiting, waiting.get)
        wrong = [{"stop": it, "value": float(waiting.get(it, 1))} for it in graph if it not in tied]
        settled.add(town := chance.choice(tied))
        time = waiting.pop(town)
        roads = {} if town == board.goal else graph[town]
        offers = {it: time + roads[it]["weight"] for it in roads if it not in settled}
        lowered = {it: offer for it, offer in offers.items() if offer < waiting.get(it, math.inf)}
        waiting.update(lowered)
        step = {"stop": town, "value": float(time)}
        working = [{"stop": it, "value": float(value)} for it, value in lowered.items()]
        chance.shuffle(working)
        wrong.append({**step, "value": float(time) + 1})
        for other in set(graph) - set(lowered):
            extra = {"stop": other, "value": float(offers.get(other, 1))}
            wrong.append({**step, "working": [*working, extra]})
        if town == board.goal:
            known = graph.subgraph(settled)
            quickest = list(nx.all_shortest_paths(known, board.start, town, "weight"))
            slower = [
                it for it in nx.all_simple_paths(graph, board.start, town) if it not in quickest
            ]
            wrong += [{**step, "route": route} for route in slower[:3]]
            step = chance.choice([step, {**step, "route": chance.choice(quickest)}])
        if working:
            wrong.append({**step, "working": working[1:]})
            wrong.append({**step, "working": [{**working[0], "value": -1}, *working[1:]]})
        yield chance.choice([step, {**step, "working": working}]), wrong


def floyd_warshall(board, chance):
    graph, middle = map_of(board), len(board.points) // 2

    def time(a, b, stopovers):
        allowed = graph.subgraph([a, b, *range(stopovers)])
        return nx.single_source_dijkstra_path_length(allowed, a).get(b, math.inf)

    pairs = list(combinations(graph, 2))
    after = {pair: time(*pair, middle + 1) for pair in pairs}
    due = [pair for pair in pairs if after[pair] < time(*pair, middle)]
    while due:
        wrong = [{"pair": it, "value": float(min(after[it], 99))} for it in pairs if it not in due]
        pair = due.pop(chance.randrange(len(due)))
        step = {"pair": either_way(pair, chance), "value": float(after[pair])}
        yield step, [*wrong, {**step, "value": step["value"] + 1}]


def terrain(board):
    """The charges that each cell takes to enter, and then the starts and the goals."""
    cells = {(x, y): it for y, row in enumerate(board.rows) for x, it in enumerate(row)}
    if board.puzzle == "maze":
        (start,), (goal,) = ([at for at in cells if cells[at] == end] for end in "SE")
        return {at: int(it == "1") for at, it in cells.items()}, [start], [goal]
    mines = {at for at in cells if cells[at] == "0"}
    tolls = {at: int(not mines.isdisjoint(beside(at))) for at in cells if at not in mines}
    usable = [at for at in tolls if tolls[at] <= board.charges]
    return tolls, *([at for at in usable if at[0] == x] for x in (0, board.width - 1))


def beside(cell):
    x, y = cell
    return [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]


def search(board, chance, has_estimate):
    tolls, starts, goals = terrain(board)

    def total(state):
        if not (has_estimate and goals):
            return distance[state]
        # To the nearest cell of the box round the goals.
        (x, y), rows = state[0], [y for _, y in goals]
        return distance[state] + abs(goals[0][0] - x) + max(min(rows) - y, 0, y - max(rows))

    def written(state):
        step = {"stop": state[0], "value": total(state) if state in distance else 1}
        return {**step, "used": state[1]} if board.charges else step

    distance, visited = {(cell, tolls[cell]): 0 for cell in starts}, set()
    everywhere = [((x, y), 0) for x in range(-1, board.width + 1) for y in range(board.height)]
    while waiting := sorted(distance.keys() - visited):
        tied, _ = least(waiting, total)
        visited.add(state := chance.choice(tied))
        others = [*distance, *chance.sample(everywhere, 2)]
        wrong = [written(it) for it in others if it not in tied]
        yield written(state), [*wrong, {**written(state), "value": total(state) + 1}]
        if state[0] in goals:
            return
        for cell in beside(state[0]):
            if cell in tolls and (used := state[1] + tolls[cell]) <= board.charges:
                known = distance.get((cell, used), math.inf)
                distance[cell, used] = min(known, distance[state] + 1)


def length_on(board):
    """A function from a leg to its length."""

    def haversine(leg):
        (north, east), (north2, east2) = (map(math.radians, board.places[end]) for end in leg)
        across = math.cos(north) * math.cos(north2) * math.sin((east - east2) / 2) ** 2
        return 2 * 6371.0088 * math.asin(math.sqrt(math.sin((north - north2) / 2) ** 2 + across))

    if hasattr(board, "places"):
        return haversine
    return lambda leg: math.dist(*(board.points[end] for end in leg))


def legs_of(board, route):
    return list(pairwise(route + route[: board.puzzle == "tour"]))


def nearest_neighbour(board, chance):
    length, points = length_on(board), range(len(board.points))
    route = [chance.choice(points)]
    yield {"stop": route[0]}, [{"stop": -1}, {"stop": len(points)}]
    while left := [it for it in points if it not in route]:
        tied, _ = least(left, lambda it: length((route[-1], it)))
        route.append(chance.choice(tied))
        yield {"stop": route[-1]}, [{"stop": it} for it in points if it not in tied]
    return legs_of(board, route)


def two_opt(board, chance):
    length, route = length_on(board), list(range(len(board.points)))
    lengths = {(a, b): length((a, b)) for a in route for b in route}
    while True:
        now, better, wrong = sum(map(lengths.get, legs_of(board, route))), [], []
        for i, j in combinations(range(len(route)), 2):
            changed = route[:i] + route[i : j + 1][::-1] + route[j + 1 :]
            if board.puzzle == "tour" and i == 0:
                changed = route[: j + 1] + route[:j:-1]
            step = {"stretch": [route[i], route[j]][:: chance.choice([1, -1])]}
            if sum(map(lengths.get, legs_of(board, changed))) < now * (1 - 1e-11):
                better.append((step, changed))
            else:
                wrong.append(step)
        if not better:
            return
        step, route = chance.choice(better)
        yield step, wrong


def spanning_tree(board, chance, is_prim, without=None):
    length, every = length_on(board), list(combinations(range(len(board.points)), 2))
    trees, legs = {it: {it} for it in range(len(board.points)) if it != without}, []
    while joining := [
        (a, b)
        for a, b in combinations(trees, 2)
        if b not in trees[a] and (not is_prim or 0 in trees[a] | trees[b])
    ]:
        tied, _ = least(joining, length)
        legs.append(leg := chance.choice(tied))
        joined = trees[leg[0]] | trees[leg[1]]
        trees.update(dict.fromkeys(joined, joined))
        wrong = [it for it in (*every, (0, 0), (0, -1)) if it not in tied]
        yield {"leg": either_way(leg, chance)}, [{"leg": it} for it in wrong]
    return legs


def adding_up(board, legs):
    total = sum(round(length_on(board)(leg), 1) for leg in legs)
    return {"value": total}, [{"value": total + 2}, {"value": total - 2}, {"stop": 0}]


def upper_bound(board, chance):
    yield adding_up(board, (yield from nearest_neighbour(board, chance)))


def lower_bound(board, chance):
    if board.puzzle == "line":
        yield adding_up(board, (yield from spanning_tree(board, chance, False)))
        return
    length, points = length_on(board), range(len(board.points))
    out = chance.choice(points)
    yield {"stop": out}, [{"stop": -1}, {"leg": [0, 1]}]
    legs = yield from spanning_tree(board, chance, False, without=out)
    spokes = sorted(((out, it) for it in points if it != out), key=lambda _: chance.random())
    spokes.sort(key=length)
    too_long = [it for it in spokes if length(it) > length(spokes[1]) * (1 + 1e-12)]
    for spoke in chance.sample(spokes[:2], 2):
        wrong = [{"leg": it} for it in (*too_long, *legs)]
        yield {"leg": either_way(spoke, chance)}, [*wrong, {"value": 1}]
        legs.append(spoke)
    yield adding_up(board, legs)


BY_HAND = {
    "dijkstra": dijkstra,
    "floyd-warshall": floyd_warshall,
    "bfs": lambda board, chance: search(board, chance, has_estimate=False),
    "a-star": lambda board, chance: search(board, chance, has_estimate=True),
    "nearest-neighbour": nearest_neighbour,
    "two-opt": two_opt,
    "prim": lambda board, chance: spanning_tree(board, chance, is_prim=True),
    "kruskal": lambda board, chance: spanning_tree(board, chance, is_prim=False),
    "lower-bound": lower_bound,
    "upper-bound": upper_bound,
}
