"""Charges by brute force: open every choice of blocked cells, and ask NetworkX."""

from itertools import combinations, pairwise

import networkx as nx

# One charge at the second wall wins in 6 steps. At the first wall it saves nothing.
TWO_WALLS = "S101E\n00010\n11010\n11000\n"
THROUGH_THE_SECOND = [[0, 0], [0, 1], [1, 1], [2, 1], [3, 1], [4, 1], [4, 0]]


class BruteForce:
    def __init__(self, board):
        self.charges = board.charges
        self.graph = graph = nx.grid_2d_graph(board.width, board.height)

        def holding(symbol):
            return {(x, y) for x, y in graph if board.rows[y][x] == symbol}

        if board.puzzle == "maze":
            self.blocked, self.starts, self.goals = holding("1"), holding("S"), holding("E")
        else:
            mines = holding("0")
            self.blocked = nx.node_boundary(graph, mines)
            graph.remove_nodes_from(mines)
            self.starts = {(x, y) for x, y in graph if x == 0}
            self.goals = {(x, y) for x, y in graph if x == board.width - 1}

    def length_opening(self, opened, starts=None):
        """The shortest length once these cells are open, or None."""
        shut = self.blocked - set(opened)
        wave, seen, steps = set(starts or self.starts) - shut, set(shut), 0
        while wave and not wave & self.goals:
            seen |= wave
            wave = {other for cell in wave for other in self.graph[cell]} - seen
            steps += 1
        return steps if wave else None

    def length(self, charges=None, starts=None, paid=()):
        """-1 where there is no route."""
        charges = self.charges if charges is None else charges
        choices = combinations(sorted(self.blocked), min(charges, len(self.blocked)))
        lengths = {self.length_opening([*opened, *paid], starts) for opened in choices}
        return min(lengths - {None}, default=-1)

    def finishing(self, route):
        """The least length of a route that begins like this one, or -1."""
        left = self.charges - self.spent(route)
        rest = self.length(left, starts=route[-1:], paid=route[-1:])
        return rest if rest < 0 else len(route) - 1 + rest

    def states(self):
        """The graph of (cell, charges used), from "in" to "out"."""
        states = nx.DiGraph()
        states.add_edges_from(("in", (cell, cell in self.blocked)) for cell in self.starts)
        for used in range(self.charges + 1):
            states.add_edges_from(((cell, used), "out") for cell in self.goals)
            ways = ((a, b) for a in self.graph for b in self.graph[a])
            states.add_edges_from(((a, used), (b, used + (b in self.blocked))) for a, b in ways)
        return states

    def spent(self, route):
        return len(self.blocked.intersection(route))

    def is_walk(self, route):
        is_joined = all(self.graph.has_edge(*leg) for leg in pairwise(route))
        is_simple = route[0] in self.graph and len(set(route)) == len(route)
        return is_joined and is_simple and self.spent(route) <= self.charges

    def crosses(self, route):
        return self.is_walk(route) and route[0] in self.starts and route[-1] in self.goals

    def wander(self, dice, steps):
        """From a start, through blocked cells too, whatever they cost."""
        route = [dice.choice(sorted(self.starts))]
        while len(route) <= steps and route[-1] not in self.goals:
            if not (ways := sorted(set(self.graph[route[-1]]) - set(route))):
                break
            route.append(dice.choices(ways, [1 if it in self.blocked else 4 for it in ways])[0])
        return route


def has_decoy(board):
    """True only with a decoy in hand that opens none of the cells that a shortest route opens."""
    oracle = BruteForce(board)
    states = oracle.states()
    there = nx.single_source_shortest_path_length(states, "in")
    back = nx.single_source_shortest_path_length(states.reverse(copy=False), "out")
    whole = there.pop("out")
    del there["in"]
    on_shortest = {node[0]: n for node, n in there.items() if n + back.get(node, whole) == whole}
    middle = {cell for cell, steps in on_shortest.items() if 1 / 4 <= steps / whole <= 3 / 4}
    barred = middle | oracle.blocked.intersection(on_shortest)
    states.remove_nodes_from([node for node in there if node[0] in barred])
    if not nx.has_path(states, "in", "out"):
        return False

    def toll(_, node, __):
        return 1 + (node[0] in on_shortest) / 1000

    route = [cell for cell, _ in nx.dijkstra_path(states, "in", "out", toll)[1:-1]]
    is_close = 100 * (len(route) - 1) <= 115 * (whole - 2)
    return is_close and 2 * len(set(route[1:-1]) - on_shortest.keys()) >= len(route) - 2


def text_of(name, dice, width, height):
    """A small board, crowded enough for charges to matter."""
    if name == "minefield":
        return "\n".join(" ".join(dice.choices("01", [1, 6], k=width)) for _ in range(height))
    cells = dice.choices("01", k=width * height)
    cells[dice.randrange(height) * width] = "S"
    cells[dice.randrange(height) * width + width - 1] = "E"
    return "\n".join("".join(cells[at : at + width]) for at in range(0, len(cells), width))
