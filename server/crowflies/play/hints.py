"""The ladder of hints: where a route loses length, one repair, then the optimum."""

from collections.abc import Sequence
from typing import Any, Literal

from crowflies.algorithms.solution import NO_ROUTE, Solution
from crowflies.play.verdicts import judge
from crowflies.puzzles import registry
from crowflies.puzzles.protocol import Board, Repair

Depth = Literal[1, 2, 3]


def hint(board: Board, route: Sequence[Any], best: Solution[Any], depth: Depth) -> dict[str, Any]:
    if depth == 3:
        return {"route": best.route, "message": _about_the_best(best)}
    if not best.proven:
        # This refuses a route that matches an unproven best, which a hint would call shortest.
        judge(board, route, best)
    puzzle = registry.puzzle(board.puzzle)
    if depth == 1:
        remark = puzzle.locate(board, route, best)
        return {"region": remark.region, "message": remark.message}
    mended = repair(board, route, best)
    return {"route": mended.route, "message": mended.message}


def repair(board: Board, route: Sequence[Any], best: Solution[Any]) -> Repair[Any]:
    return registry.puzzle(board.puzzle).repair(board, route, best)


def _about_the_best(best: Solution[Any]) -> str:
    if best.length == NO_ROUTE:
        return "There is no route on this board."
    if not best.proven:
        return "The dashed line is the best route that the solver found in time. It is not proven."
    return "The dashed line is a shortest route."
