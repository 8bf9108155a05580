"""Random grids, and what NetworkX says about them."""

from itertools import pairwise

import networkx as nx
from hypothesis import strategies as st

from crowflies.puzzles import registry

MINEFIELD, MAZE = registry.puzzle("minefield"), registry.puzzle("maze")


@st.composite
def digit_rows(draw, digits, longest=8, fewest_cells=1):
    width = draw(st.integers(fewest_cells, longest))
    height = draw(st.integers(1, longest))
    # Hypothesis's own lists lean towards uniform rows, which make dull boards.
    dice = draw(st.randoms(use_true_random=True))
    return ["".join(dice.choices(digits, k=width)) for _ in range(height)]


def minefields(longest=8):
    rows = digit_rows("0" + "1" * 13, longest)
    return rows.map(lambda rows: MINEFIELD.from_text("\n".join(map(" ".join, rows))))


@st.composite
def mazes(draw, longest=8):
    rows = [list(row) for row in draw(digit_rows("0001", longest, fewest_cells=2))]
    cells = [(x, y) for y, row in enumerate(rows) for x in range(len(row))]
    ends = draw(st.randoms(use_true_random=True)).sample(cells, 2)
    for (x, y), letter in zip(ends, "SE", strict=True):
        rows[y][x] = letter
    return MAZE.from_text("\n".join(map("".join, rows)))


def boards(longest=8):
    return minefields(longest) | mazes(longest)


def puzzle_of(board):
    return registry.puzzle(board.puzzle)


def solved(board):
    return puzzle_of(board).solve(board, 1, lambda bound, length: None)


class Oracle:
    """The rules, worked out afresh from a board's rows."""

    def __init__(self, board):
        self.graph = graph = nx.grid_2d_graph(board.width, board.height)

        def holding(symbol):
            return {(x, y) for x, y in graph if board.rows[y][x] == symbol}

        if board.puzzle == "maze":
            graph.remove_nodes_from(holding("1"))
            self.starts, self.goals = holding("S"), holding("E")
        else:
            mines = holding("0")
            graph.remove_nodes_from(mines | nx.node_boundary(graph, mines))
            self.starts = {(x, y) for x, y in graph if x == 0}
            self.goals = {(x, y) for x, y in graph if x == board.width - 1}
        self.from_start, self.to_goal = self.spread(self.starts), self.spread(self.goals)
        self.length = min((self.to_goal[s] for s in self.starts if s in self.to_goal), default=-1)

    def spread(self, sources):
        layers = nx.bfs_layers(self.graph, list(sources))
        return {cell: steps for steps, layer in enumerate(layers) for cell in layer}

    def is_walk(self, route):
        is_joined = all(self.graph.has_edge(*leg) for leg in pairwise(route))
        return is_joined and route[0] in self.graph and len(set(route)) == len(route)

    def crosses(self, route):
        return self.is_walk(route) and route[0] in self.starts and route[-1] in self.goals

    def is_shortest(self, route):
        return len(route) - 1 == self.length and (not route or self.crosses(route))

    def wander(self, dice):
        """A random route from a start to a goal, on a board that has one."""
        route = [dice.choice(sorted(self.starts & self.to_goal.keys()))]
        seen = set(route)
        while route[-1] not in self.goals:
            if ways := [cell for cell in self.graph[route[-1]] if cell not in seen]:
                route.append(dice.choice(ways))
                seen.add(route[-1])
            else:
                route.pop()
        return route
