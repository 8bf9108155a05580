"""What it means for a board to show the idea of a chapter of the journey."""

from itertools import combinations
from math import dist, isclose

import networkx as nx
from msgspec.structs import replace

from crowflies.puzzles.points.generate import brushed
from crowflies.puzzles.points.rivals import greedy_route, two_opt_route
from crowflies.puzzles.points.rules import length, shortest_with_toll
from support.puzzles.decoys import Map
from support.puzzles.difficulty import nearest_first, solution_of


def _greedy_routes(board):
    table = board.distances().tolist()
    return [nearest_first(table, start, len(table)) for start in range(len(table))]


def _wins(board, routes):
    shortest = solution_of(board).length
    return sum(isclose(length(board, route), shortest) for route in routes)


def _crosses_itself(board, route):
    def side(a, b, point):
        (ax, ay), (bx, by), (x, y) = (board.points[each] for each in (a, b, point))
        return (bx - ax) * (y - ay) - (by - ay) * (x - ax)

    return any(
        side(a, b, c) * side(a, b, d) < 0 and side(c, d, a) * side(c, d, b) < 0
        for (a, b), (c, d) in combinations(board.legs(route), 2)
    )


def tempts_a_crossing(board):
    """Going to the nearest point makes a crossing from some start, and 2-opt wins."""
    crosses = any(_crosses_itself(board, route) for route in _greedy_routes(board))
    return board.puzzle == "line" and crosses and _wins(board, [two_opt_route(board)])


def turns_on_the_start(board):
    """Going to the nearest point wins, but only from an end, and the ends are not the obvious."""
    first, *_, last = solution_of(board).route
    widest = max(dist(*pair) for pair in combinations(board.points, 2))
    is_hidden = board.distance(first, last) < widest
    return board.puzzle == "line" and is_hidden and _wins(board, [greedy_route(board)])


def defeats_greed(board):
    return board.puzzle == "line" and not _wins(board, _greedy_routes(board))


def is_no_closed_line(board):
    """The shortest line, with its ends joined, is not the shortest tour, and 2-opt's is."""
    line = solution_of(replace(board, puzzle="line")).route
    return board.closed and not _wins(board, [line]) and _wins(board, [two_opt_route(board)])


def leads_away(board):
    """A maze with a loop, whose shortest route takes a step away from the helicopter."""
    ways = Map(board)
    direct = sum(abs(a - b) for a, b in zip(ways.starts[0], ways.goals[0], strict=True))
    return board.puzzle == "maze" and ways.shortest > direct and not nx.is_forest(ways.graph)


def forces_a_detour(board):
    """No row of the minefield is safe, and not every start is as good as the best."""
    ways = Map(board)
    has_bad_start = not ways.on_shortest.issuperset(ways.starts)
    return board.puzzle == "minefield" and ways.shortest >= board.width and has_bad_start


def has_tempting_decoy(board):
    """Heading for the goal gives a decoy."""
    ways = Map(board)
    return ways.is_decoy(ways.straight())


def rewards_the_long_way(board):
    """The way that is shortest on the map is not the quickest."""
    ways = Map(board)
    return board.puzzle == "roads" and ways.length(ways.straight()) > ways.shortest


def needs_every_charge(board):
    with_fewer = solution_of(replace(board, charges=board.charges - 1))
    return not with_fewer.has_route or with_fewer.length > solution_of(board).length


def joins_real_cities(board):
    """It is on a map, and its shortest route brushes no other city."""
    return bool(board.map) and not brushed(board, solution_of(board).route)


def wins_clearly(board, share):
    """Every other line or tour is longer by this share: the best wins with a toll on each leg."""
    best = solution_of(board)
    tolled = shortest_with_toll(board, board.legs(best.route), share * best.length)
    return isclose(length(board, tolled.route), best.length)


IDEAS = {
    "crossings": tempts_a_crossing,
    "starts": turns_on_the_start,
    "mazes": leads_away,
    "weights": rewards_the_long_way,
    "round-trips": is_no_closed_line,
    "minefields": forces_a_detour,
    "decoys": has_tempting_decoy,
    "looking-ahead": defeats_greed,
    "charges": needs_every_charge,
    "real-places": joins_real_cities,
}
