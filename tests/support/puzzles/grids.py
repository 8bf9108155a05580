"""Random grids, and what NetworkX says about them."""

from itertools import pairwise, product

import networkx as nx

from crowflies.puzzles import registry
from support.chance import seeded

MINEFIELD, MAZE = registry.puzzle("minefield"), registry.puzzle("maze")


def _digit_rows(dice, digits, longest, fewest_cells=1):
    width, height = dice.randint(fewest_cells, longest), dice.randint(1, longest)
    return [dice.choices(digits, k=width) for _ in range(height)]


def _minefield(dice, longest):
    return MINEFIELD.from_text("\n".join(map(" ".join, _digit_rows(dice, "0" + "1" * 13, longest))))


def _maze(dice, longest):
    rows = _digit_rows(dice, "0001", longest, fewest_cells=2)
    cells = [(x, y) for y, row in enumerate(rows) for x in range(len(row))]
    for (x, y), letter in zip(dice.sample(cells, 2), "SE", strict=True):
        rows[y][x] = letter
    return MAZE.from_text("\n".join(map("".join, rows)))


def minefields(longest=8):
    return seeded(lambda dice: _minefield(dice, longest))


def mazes(longest=8):
    return seeded(lambda dice: _maze(dice, longest))


def boards(longest=8):
    return seeded(lambda dice: dice.choice([_minefield, _maze])(dice, longest))


def puzzle_of(board):
    return registry.puzzle(board.puzzle)


def solved(board):
    return puzzle_of(board).solve(board, 1, lambda bound, length: None)


class Oracle:
    """The rules, worked out afresh from a board's rows."""

    def __init__(self, board):
        cells = set(product(range(board.width), range(board.height)))

        def holding(symbol):
            return {(x, y) for x, y in cells if board.rows[y][x] == symbol}

        if board.puzzle == "maze":
            cells -= holding("1")
            self.starts, self.goals = holding("S"), holding("E")
        else:
            cross = (0, 0), (1, 0), (-1, 0), (0, 1), (0, -1)
            cells -= {(x + right, y + down) for x, y in holding("0") for right, down in cross}
            self.starts = {(x, y) for x, y in cells if x == 0}
            self.goals = {(x, y) for x, y in cells if x == board.width - 1}
        self.graph = nx.empty_graph(sorted(cells))
        steps = (((x, y), to) for x, y in sorted(cells) for to in ((x + 1, y), (x, y + 1)))
        self.graph.add_edges_from(step for step in steps if step[1] in cells)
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
