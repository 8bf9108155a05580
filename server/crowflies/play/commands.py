"""What a player can ask about a board. Each command has one handler, whatever carried it."""

from collections.abc import Generator
from contextlib import closing
from typing import Any

import msgspec

from crowflies.algorithms.solution import Solution
from crowflies.play import hints, verdicts
from crowflies.play.solving.workers import Workers
from crowflies.puzzles import registry
from crowflies.puzzles.protocol import Board

# Each is a JSON object with a `type`, or one that is already encoded.
Messages = Generator[dict[str, Any] | msgspec.Raw, None, None]


class Check(msgspec.Struct, tag="check"):
    route: Any

    def run(self, workers: Workers, board: Board) -> Messages:
        route = verdicts.read_route(board, self.route)
        invalid = verdicts.broken_rule(board, route)
        verdict = invalid or verdicts.measure(board, route, workers.solution(board))
        yield {"type": "verdict", **msgspec.structs.asdict(verdict)}


class Hint(msgspec.Struct, tag="hint"):
    route: Any
    depth: hints.Depth

    def run(self, workers: Workers, board: Board) -> Messages:
        route = verdicts.read_route(board, self.route)
        hint = workers.give_feedback(hints.hint, board, route, workers.solution(board), self.depth)
        yield {"type": "hint", **hint}


class Assess(msgspec.Struct, tag="assess"):
    """For the editor: whether there is a route, and how badly each heuristic does."""

    def run(self, workers: Workers, board: Board) -> Messages:
        best = workers.solution(board)
        yield {
            "type": "assessment",
            "has_route": best.has_route,
            "proven": best.proven,
            "length": best.length,
            "route": best.route,
            "rivals": _rivals(workers, board, best),
        }


class Prove(msgspec.Struct, tag="prove"):
    """Have the answer ready before it is needed, and follow the solver meanwhile."""

    # For a page that must judge a route with no network.
    with_length: bool = False

    def run(self, workers: Workers, board: Board) -> Messages:
        share = 0.0
        # A message each second finds out when the client has left.
        with closing(workers.prove(board, heartbeat=0.0)) as proof:
            for item in proof:
                if isinstance(item, Solution):
                    lengths = _lengths(workers, board, item) if self.with_length else {}
                    yield {"type": "solved", "proven": item.proven, **lengths}
                    return
                share = max(share, item)
                yield {"type": "progress", "share": share}


class Watch(msgspec.Struct, tag="replay"):
    algorithm: str
    steps: bool = True

    def run(self, workers: Workers, board: Board) -> Messages:
        with closing(workers.replay(board, self.algorithm, self.steps)) as messages:
            yield from map(msgspec.Raw, messages)


BoardCommand = Check | Hint | Assess | Prove | Watch


def _rivals(workers: Workers, board: Board, best: Solution[Any]) -> list[dict[str, Any]]:
    puzzle = registry.puzzle(board.puzzle)
    routes = workers.rival_routes(board) if puzzle.rivals else {}
    return [
        {"algorithm": name, "route": route, "ratio": puzzle.length(board, route) / best.length}
        for name, route in routes.items()
    ]


def _lengths(workers: Workers, board: Board, best: Solution[Any]) -> dict[str, Any]:
    """They are sent before a win, so they hold no route."""
    rivals = _rivals(workers, board, best)
    ratios = [{"algorithm": each["algorithm"], "ratio": each["ratio"]} for each in rivals]
    return {"length": best.length, "rivals": ratios}
