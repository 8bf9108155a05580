"""Dijkstra's algorithm, told one settled town and one relaxed road at a time."""

from math import inf

from crowflies.algorithms.graphs.dijkstra import nearest_first
from crowflies.algorithms.searching import SearchEvent
from crowflies.puzzles.replay import Outcome, Replay, Run, Step
from crowflies.puzzles.roads.board import RoadsBoard
from crowflies.puzzles.roads.rules import amount, figure, length, words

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


def _settling(board: RoadsBoard, event: SearchEvent[int], work: int) -> Step:
    caption = (
        f"{board.names[event.node]} is the nearest unsettled town, "
        f"so its {words(board).measure} of {amount(board, event.distance)} is final."
    )
    return Step(_SETTLE, caption, work, focus=[event.node], marks=[(event.node, "settled")])


def _relaxing(board: RoadsBoard, event: SearchEvent[int], work: int, drawn: dict[int, int]) -> Step:
    """`drawn` holds the link that the picture shows into each town."""
    _, v, offered, (u,), known = event
    offer = f"By way of {board.names[u]}, {board.names[v]} is {amount(board, offered)} away"
    if offered >= known:
        caption = f"{offer}, which does not beat {figure(known)}."
        return Step(_COMPARE, caption, work, focus=[u], trying=[(u, v)])
    verdict = "the first way found" if known == inf else f"which beats {figure(known)}"
    abandoned = [(drawn[v], v, 0.0)] if v in drawn else []
    drawn[v] = u
    return Step(
        _IMPROVE,
        f"{offer}, {verdict}.",
        work,
        focus=[u],
        trying=[(u, v)],
        marks=[(v, "frontier")],
        labels=[(v, float(figure(offered)))],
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
    drawn: dict[int, int] = {}
    route: list[int] = []
    settled = work = 0
    for event in nearest_first(board.network(), board.start, {board.goal}):
        if event.kind == "visit":
            settled += 1
            yield _settling(board, event, work)
        elif event.kind == "relax":
            work += 1
            yield _relaxing(board, event, work, drawn)
        else:
            route = list(event.nodes)
    total = length(board, route)
    if route:
        caption = f"The goal is settled, so the way back to {start} is the {best} there is."
        yield Step(_TRACE, caption, work, best=route, best_length=total)
        message = (
            f"The {best} way {takes} {amount(board, total)}. "
            f"Proving it settled {settled} of the {len(board.points)} towns."
        )
    else:
        message = f"Every town that {start} can reach is settled, and {goal} is not among them."
        yield Step(_NO_ROUTE, message, work)
    yield Outcome(total, route, work, message)


DIJKSTRA = Replay[RoadsBoard, int](
    title="Dijkstra", pseudocode=_PSEUDOCODE, work_unit="roads tried", run=_run
)
