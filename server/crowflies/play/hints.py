"""The ladder of hints: where a route loses length, one repair, then the optimum."""

from collections.abc import Sequence
from typing import Any, Literal

from crowflies.algorithms.solution import Solution
from crowflies.play.verdicts import judge
from crowflies.puzzles import registry
from crowflies.puzzles.protocol import Board, Region, Repair
from crowflies.puzzles.routes import legs_not_in

Depth = Literal[1, 2, 3]

_ANSWER = 3
# Round a repair, as a share of the board's longer side.
_MARGIN = 0.04


def hint(board: Board, route: Sequence[Any], best: Solution[Any], depth: Depth) -> dict[str, Any]:
    """Its `help` is how much it gave away, as a depth: 0 for nothing, and 3 for the answer."""
    content = _content(board, route, best, depth)
    verdict = judge(board, route, best) if best.proven else None
    if not best.has_route:
        is_about_a_rule = verdict and verdict.message == content["message"]
        return {**content, "help": depth if is_about_a_rule else _ANSWER}
    return {**content, "help": 0 if verdict and verdict.verdict == "shortest" else depth}


def repair(board: Board, route: Sequence[Any], best: Solution[Any]) -> Repair[Any]:
    return registry.puzzle(board.puzzle).repair(board, route, best)


def _content(
    board: Board, route: Sequence[Any], best: Solution[Any], depth: Depth
) -> dict[str, Any]:
    if depth == _ANSWER:
        return {"route": best.route, "message": _about_the_best(best)}
    if not best.proven:
        # This refuses a route that matches an unproven best, which a hint would call shortest.
        judge(board, route, best)
    if depth == 1:
        remark = registry.puzzle(board.puzzle).locate(board, route, best)
        return {"region": remark.region, "message": remark.message}
    mended = repair(board, route, best)
    before, after = board.walk(route), board.walk(mended.route)
    return {
        "route": mended.route,
        "message": mended.message,
        "legs": legs_not_in(after, before),
        "region": _around_change(board, before, after),
    }


def _around_change(board: Board, before: Sequence[Any], after: Sequence[Any]) -> Region | None:
    legs = [*legs_not_in(before, after), *legs_not_in(after, before)]
    # A stop that was taken out may never have been on the board.
    stops = {stop for leg in legs for stop in leg}.intersection(after)
    positions = [registry.puzzle(board.puzzle).position(board, stop) for stop in stops]
    return Region.around(positions, _MARGIN * max(board.width, board.height)) if stops else None


def _about_the_best(best: Solution[Any]) -> str:
    if not best.has_route:
        return "There is no route on this board."
    if not best.proven:
        return "The dashed line is the best route that the solver found in time. It is not proven."
    return "The dashed line is a shortest route."
