"""Dijkstra's algorithm, told one settled town and one relaxed road at a time."""

from math import inf

from crowflies.algorithms.graphs.dijkstra import Relaxed, Settled, quickest
from crowflies.puzzles.replay import Outcome, Replay, Run, Step
from crowflies.puzzles.roads.board import RoadsBoard
from crowflies.puzzles.roads.rules import amount, figure, words

_PSEUDOCODE = (
    "total[start] = 0; every other total is ∞",
    "while some reached town is not settled:",
    "  settle u, the one with the least total",
    "  if u is the goal: trace the way back",
    "  for each road from u to an unsettled v:",
    "    if total[u] + cost < total[v]:",
    "      total[v] = total[u] + cost; from[v] = u",
    "there is no route",
)
_BEGIN, _SETTLE, _TRACE, _COMPARE, _IMPROVE, _NO_ROUTE = 0, 2, 3, 5, 6, 7


class _Narrator:
    def __init__(self, board: RoadsBoard) -> None:
        self.board = board
        self.steps: list[Step] = []
        self.came_from: dict[int, int] = {}
        self.settled = self.work = 0

    def __call__(self, event: Settled[int] | Relaxed[int]) -> None:
        self.steps.append(self._settle(event) if isinstance(event, Settled) else self._relax(event))

    def _settle(self, event: Settled[int]) -> Step:
        self.settled += 1
        caption = (
            f"{self.board.names[event.town]} is the nearest unsettled town, "
            f"so its {words(self.board).measure} of {amount(self.board, event.distance)} is final."
        )
        town = event.town
        return Step(_SETTLE, caption, self.work, focus=[town], marks=[(town, "settled")])

    def _relax(self, event: Relaxed[int]) -> Step:
        self.work += 1
        u, v, names = event.town, event.neighbour, self.board.names
        offer = f"By way of {names[u]}, {names[v]} is {amount(self.board, event.offered)} away"
        if event.offered >= event.known:
            caption = f"{offer}, which does not beat {figure(event.known)}."
            return Step(_COMPARE, caption, self.work, focus=[u], trying=[(u, v)])
        verdict = (
            "the first way found" if event.known == inf else f"which beats {figure(event.known)}"
        )
        abandoned = [(self.came_from[v], v, 0.0)] if v in self.came_from else []
        self.came_from[v] = u
        return Step(
            _IMPROVE,
            f"{offer}, {verdict}.",
            self.work,
            focus=[u],
            trying=[(u, v)],
            marks=[(v, "frontier")],
            labels=[(v, float(figure(event.offered)))],
            links=[*abandoned, (u, v, 1)],
        )


def _run(board: RoadsBoard) -> Run[int]:
    start, goal = board.names[board.start], board.names[board.goal]
    caption = f"{start} is {amount(board, 0)} from itself, and no other town has been reached."
    measure, _, best, takes = words(board)
    counted_in = (board.unit if measure == "time" else measure).capitalize()
    first = Step(_BEGIN, caption, 0, marks=[(board.start, "frontier")], labels=[(board.start, 0)])
    first.legend = {
        "labels": f"{counted_in} from the start",
        "links": f"{best.capitalize()} ways known",
    }
    yield first
    narrator = _Narrator(board)
    found = quickest(board.network(), board.start, board.goal, narrator)
    yield from narrator.steps
    if found.route:
        caption = f"The goal is settled, so the way back to {start} is the {best} there is."
        yield Step(_TRACE, caption, narrator.work, best=found.route, best_length=found.length)
        message = (
            f"The {best} way {takes} {amount(board, found.length)}. "
            f"Proving it settled {narrator.settled} of the {len(board.points)} towns."
        )
    else:
        message = f"Every town that {start} can reach is settled, and {goal} is not among them."
        yield Step(_NO_ROUTE, message, narrator.work)
    yield Outcome(found.length, found.route, narrator.work, message)


DIJKSTRA = Replay[RoadsBoard, int](
    title="Dijkstra", pseudocode=_PSEUDOCODE, work_unit="roads tried", run=_run
)
