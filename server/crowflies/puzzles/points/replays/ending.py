"""How a heuristic's replay ends: by showing where its route goes wrong."""

from crowflies.algorithms.tours.shortest import good_route, shortest_by_distances
from crowflies.puzzles.points.board import PointsBoard, figure
from crowflies.puzzles.points.rules import is_slow, legs_lacking, length
from crowflies.puzzles.replay import Outcome, Run, Step
from crowflies.puzzles.routes import is_longer

_SECONDS_FOR_PROOF = 2


def conclude(board: PointsBoard, route: list[int], line: int, work: int) -> Run[int]:
    """Show the result at this line of the pseudocode, then a better route where there is one."""
    found = length(board, route)
    result = f"The result is a {board.puzzle} of length {figure(found)}"
    yield Step(line, f"{result}.", work, route=(0, route), best=route, best_length=found)
    better, proven = _yardstick(board)
    least = length(board, better)
    if not is_longer(found, least):
        remark = "which happens to be the shortest" if proven else "with no proof that it is best"
        yield Outcome(found, route, work, f"{result}, {remark}.")
        return

    name = f"the shortest {board.puzzle}" if proven else f"a better {board.puzzle}"
    message = f"{result}, which is {figure(100 * (found / least - 1))}% longer than {name}."
    wrong = legs_lacking(board, route, better)
    caption = f"Here it goes wrong: {name} does without {len(wrong)} of its legs."
    yield Step(line, caption, work, trying=wrong, legend={"trying": "Wrong legs"})
    right = [(a, b, 1) for a, b in board.legs(better)]
    yield Step(line, message, work, trying=wrong, links=right, legend={"links": name.capitalize()})
    yield Outcome(found, route, work, message)


def _yardstick(board: PointsBoard) -> tuple[list[int], bool]:
    """A route to compare with, and whether it is proven shortest."""
    if is_slow(board):
        return good_route(board.distances(), board.closed), False
    best = shortest_by_distances(
        board.distances(), closed=board.closed, time_limit=_SECONDS_FOR_PROOF
    )
    return best.route, best.proven
