"""How a heuristic's replay ends: by showing where its line goes wrong."""

from itertools import pairwise

from crowflies.algorithms.tours.distances import distance_matrix
from crowflies.algorithms.tours.shortest import good_route, shortest_line
from crowflies.puzzles.points.board import LineBoard, figure
from crowflies.puzzles.points.rules import is_slow, length
from crowflies.puzzles.replay import Outcome, Run, Step
from crowflies.puzzles.routes import is_longer, legs_not_in

_SECONDS_FOR_PROOF = 2


def conclude(board: LineBoard, route: list[int], line: int, work: int) -> Run[int]:
    """Show the result at this line of the pseudocode, then a better line where there is one."""
    found = length(board, route)
    result = f"The result is a line of length {figure(found)}"
    yield Step(line, f"{result}.", work, route=(0, route), best=route, best_length=found)
    better, proven = _yardstick(board)
    least = length(board, better)
    if not is_longer(found, least):
        remark = "which happens to be the shortest" if proven else "with no proof that it is best"
        yield Outcome(found, route, work, f"{result}, {remark}.")
        return

    name = "the shortest line" if proven else "a better line"
    message = f"{result}, which is {figure(100 * (found / least - 1))}% longer than {name}."
    wrong = legs_not_in(route, better)
    caption = f"Here it goes wrong: {name} does without {len(wrong)} of its legs."
    yield Step(line, caption, work, trying=wrong, legend={"trying": "Wrong legs"})
    right = [(a, b, 1) for a, b in pairwise(better)]
    yield Step(line, message, work, trying=wrong, links=right, legend={"links": name.capitalize()})
    yield Outcome(found, route, work, message)


def _yardstick(board: LineBoard) -> tuple[list[int], bool]:
    """A line to compare with, and whether it is proven shortest."""
    if is_slow(board):
        return good_route(distance_matrix(board.points)), False
    best = shortest_line(board.points, time_limit=_SECONDS_FOR_PROOF)
    return best.route, best.proven
