"""A route follows roads from the start to the goal, or the other way. It may repeat a town."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from crowflies.algorithms.graphs.dijkstra import quickest
from crowflies.algorithms.graphs.network import cost_of, tidy
from crowflies.algorithms.solution import NO_ROUTE, Progress, Solution
from crowflies.formats.units import measure, with_unit
from crowflies.puzzles.protocol import Region, Remark
from crowflies.puzzles.roads.board import MARGIN, RoadsBoard


def fault(board: RoadsBoard, route: Sequence[int]) -> Remark | None:
    if not route:
        return None
    if found := stray(board, route):
        return found
    start, goal = board.names[board.start], board.names[board.goal]
    missing = [town for town in (board.start, board.goal) if town not in (route[0], route[-1])]
    if len(missing) == 2:
        return Remark(f"Your route must run from {start} to {goal}.", region(board, missing))
    if missing:
        anchor = board.goal if missing == [board.start] else board.start
        loose = route[-1] if route[0] == anchor else route[0]
        message = f"Your route stops at {board.names[loose]}, not at {board.names[missing[0]]}."
        return Remark(message, region(board, [loose]))
    return None


def stray(board: RoadsBoard, route: Sequence[int]) -> Remark | None:
    """Where a route, finished or not, first leaves the roads."""
    network = board.network()
    if any(town not in network for town in route):
        return Remark("Your route visits a town that is not on this map.", None)
    for a, b in pairwise(route):
        if b not in network[a]:
            other = "itself" if a == b else board.names[b]
            return Remark(f"No road joins {board.names[a]} to {other}.", region(board, [a, b]))
    return None


def length(board: RoadsBoard, route: Sequence[int]) -> float:
    return cost_of(board.network(), route) if route else NO_ROUTE


def solve(board: RoadsBoard, _time_limit: float, _progress: Progress) -> Solution[int]:
    return quickest(board.network(), board.start, board.goal)


def region(board: RoadsBoard, towns: Iterable[int]) -> Region:
    return Region.around((board.points[town] for town in towns), MARGIN)


def figure(number: float) -> str:
    """A number for a sentence, without the noise that binary sums leave in the last digits."""
    return str(tidy(float(f"{number:.12g}")))


def amount(board: RoadsBoard, number: float) -> str:
    return with_unit(figure(number), board.unit)


class Words(NamedTuple):
    """How sentences speak of what a board's roads are counted in."""

    measure: str
    better: str
    best: str
    takes: str


def words(board: RoadsBoard) -> Words:
    return {
        "time": Words("time", "quicker", "quickest", "takes"),
        "distance": Words("distance", "shorter", "shortest", "is"),
        "cost": Words("cost", "cheaper", "cheapest", "costs"),
    }[measure(board.unit)]
