"""Decoys and simple ways to play, worked out with NetworkX and none of the generators' code."""

from itertools import takewhile
from math import dist

import networkx as nx

from crowflies.puzzles.roads.paces import paces
from support.puzzles.grids import Oracle
from support.puzzles.roads import graph_of

START, GOAL = "start", "goal"
# What a player might take a road of each look to cost for its length.
GUESSES = {"fast": 0.55, "usual": 1, "slow": 1.5}


class Map:
    """A maze, minefield or road map as a graph, with one node before and one after its ends."""

    def __init__(self, board):
        self.board, self.is_roads = board, board.puzzle == "roads"
        if self.is_roads:
            self.graph, self.starts, self.goals = graph_of(board), [board.start], [board.goal]
        else:
            oracle = Oracle(board)
            self.graph = nx.Graph(oracle.graph)
            self.starts, self.goals = sorted(oracle.starts), sorted(oracle.goals)
            nx.set_edge_attributes(self.graph, 1, "weight")
        self.from_start, self.there = self._ways_from(self.starts)
        self.to_goal, self.back = self._ways_from(self.goals)
        lengths = [self.from_start[goal] for goal in self.goals if goal in self.from_start]
        self.shortest = min(lengths, default=None)
        self.on_shortest = {
            stop
            for stop in self.from_start.keys() & self.to_goal.keys()
            if self.from_start[stop] + self.to_goal[stop] == self.shortest
        }
        self.graph.add_weighted_edges_from((START, stop, 0) for stop in self.starts)
        self.graph.add_weighted_edges_from((GOAL, stop, 0) for stop in self.goals)

    def _ways_from(self, stops):
        return nx.multi_source_dijkstra(self.graph, stops) if stops else ({}, {})

    def place(self, stop):
        return self.board.points[stop] if self.is_roads else stop

    def length(self, route):
        assert route[0] in self.starts
        assert route[-1] in self.goals
        return nx.path_weight(self.graph, route, "weight")

    def is_decoy(self, route):
        inner = route[1:-1]
        return (
            len(set(route)) == len(route)
            and 100 * self.shortest < 100 * self.length(route) <= 115 * self.shortest
            and 2 * len(set(inner) - self.on_shortest) >= len(inner) > 0
        )

    def has_decoy(self):
        """True only with a decoy in hand, so a share of boards is never overstated."""
        return self.shortest is not None and any(map(self.is_decoy, self._candidates()))

    def _candidates(self):
        yield self.straight()
        if self.is_roads:
            ways = nx.shortest_simple_paths(self.graph, *self.starts, *self.goals, "weight")
            yield from takewhile(lambda way: self.length(way) <= 1.2 * self.shortest, ways)
            return
        for toll in (0.3, 1, 4):
            yield self.cheapest(
                lambda a, b, cost, toll=toll: cost * (1 + toll * (b in self.on_shortest))
            )
        # Keep off the shortest routes for just a stretch of the way.
        for begin in range(self.shortest // 2 + 1):
            stretch = range(begin, begin + self.shortest // 2 + 1)
            barred = {stop for stop in self.on_shortest if self.from_start[stop] in stretch}
            yield self.cheapest(lambda a, b, cost, barred=barred: cost + 1000 * (b in barred))
        for stop in self.there.keys() & self.back.keys():
            yield self.there[stop] + self.back[stop][-2::-1]

    def cheapest(self, guess):
        def weight(a, b, edge):
            return 0 if a in (START, GOAL) or b in (START, GOAL) else guess(a, b, edge["weight"])

        return nx.dijkstra_path(self.graph, START, GOAL, weight)[1:-1]

    def straight(self):
        """By road, the shortest way on the map. On a grid, press on towards the goal."""
        if self.is_roads:
            return self.cheapest(lambda a, b, _: dist(self.place(a), self.place(b)))
        return self._pressing_on(START, self.goals)

    def backwards(self):
        return self._pressing_on(GOAL, self.starts)

    def fewest_turns(self):
        """The way with the longest straight runs."""
        turning = nx.DiGraph()
        for a, b in self.graph.edges:
            if {a, b} & {START, GOAL}:
                end, cell = (a, b) if a in (START, GOAL) else (b, a)
                legs = [(end, (cell, axis), 0) for axis in (False, True)]
            else:
                legs = [((a, a[0] == b[0]), (b, a[0] == b[0]), 0.01)]
                legs += [((cell, False), (cell, True), 1) for cell in (a, b)]
            turning.add_weighted_edges_from(legs + [(d, c, cost) for c, d, cost in legs])
        return self._tidied([cell for cell, _ in nx.dijkstra_path(turning, START, GOAL)[1:-1]])

    def by_looks(self):
        """Judge each road by its length and its look, and read no number."""
        roads = zip(self.board.roads, paces(self.board), strict=True)
        looks = {frozenset(road[:2]): GUESSES[pace] for road, pace in roads}
        return self.cheapest(
            lambda a, b, _: dist(self.place(a), self.place(b)) * looks[frozenset((a, b))]
        )

    def best_next_road(self):
        """Take the road that gains most on the goal for its minutes, and back out of dead ends."""
        goal = self.place(self.board.goal)
        route, seen = [self.board.start], {START, GOAL, self.board.start}

        def gain(town):
            nearer = dist(self.place(route[-1]), goal) - dist(self.place(town), goal)
            return nearer / self.graph[route[-1]][town]["weight"]

        while route[-1] != self.board.goal:
            if onward := [town for town in self.graph[route[-1]] if town not in seen]:
                route.append(max(onward, key=gain))
                seen.add(route[-1])
            else:
                route.pop()
        return route

    def _pressing_on(self, origin, targets):
        """Always go on from the cell nearest the far side, and then tidy the way found."""
        is_maze = self.board.puzzle == "maze"

        def rank(cell):
            away = dist(cell, targets[0]) if is_maze else abs(cell[0] - targets[0][0])
            return away, len(ways[cell]), cell[::-1]

        ways = {cell: [cell] for cell in self.graph[origin]}
        frontier = {cell: rank(cell) for cell in ways}
        while (cell := min(frontier, key=frontier.get)) not in targets:
            del frontier[cell]
            for other in self.graph[cell].keys() - ways.keys() - {START, GOAL}:
                ways[other] = [*ways[cell], other]
                frontier[other] = rank(other)
        return self._tidied(ways[cell])

    def _tidied(self, route):
        """Take every short cut that lies within a step of the route."""
        while True:
            near = {START, GOAL, *route, *(other for cell in route for other in self.graph[cell])}
            tidier = nx.shortest_path(self.graph.subgraph(near), START, GOAL)[1:-1]
            if len(tidier) == len(route):
                return tidier
            route = tidier


ON_GRIDS = {
    "head for the goal": Map.straight,
    "work back from the goal": Map.backwards,
    "turn least": Map.fewest_turns,
}
STRATEGIES = {
    "minefield": ON_GRIDS,
    "maze": ON_GRIDS,
    "roads": {
        "head for the goal": Map.straight,
        "take the best next road": Map.best_next_road,
        "go by the roads' looks": Map.by_looks,
    },
}
