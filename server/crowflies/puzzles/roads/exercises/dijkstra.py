"""Dijkstra's algorithm, marked as exams are: on its order, its values and its route."""

from functools import partial
from itertools import islice, pairwise
from math import inf
from typing import Any

from msgspec import Struct

from crowflies.algorithms.choices import are_tied
from crowflies.algorithms.graphs.dijkstra import nearest_first
from crowflies.algorithms.graphs.network import tidy
from crowflies.algorithms.searching import route_to
from crowflies.puzzles.exercise import (
    ENDED,
    FEWEST_STEPS,
    Exercise,
    Steering,
    agrees,
    meets_a_tie,
    passed_over,
)
from crowflies.puzzles.roads.board import RoadsBoard
from crowflies.puzzles.roads.exercises.maps import drafts
from crowflies.puzzles.roads.rules import figure

_NO_SUCH_TOWN = "That town is not on this map."


class Label(Struct):
    stop: int
    value: float


class Settling(Label, omit_defaults=True):
    # The working values that this town's roads give or lower. Left out, they are not marked.
    working: list[Label] | None = None
    # On the goal's step, the route that was traced back, from the start. It may be left out too.
    route: list[int] | None = None


class _Dijkstra:
    def __init__(self, board: RoadsBoard) -> None:
        self._board, self._names, self._network = board, board.names, board.network()
        self._steering = Steering[int]()
        self._events = nearest_first(self._network, board.start, {board.goal}, self._steering)
        # Each reached town's working values, of which the last is the least.
        self._working: dict[int, list[float]] = {board.start: [0]}
        self._came_from: dict[int, int] = {}
        self._order: dict[int, int] = {}
        self._excused: set[int] = set()

    def right_step(self, given: Settling | None) -> Settling | None:
        self._steering.wanted = given.stop if given else None
        visit = next(self._events, None)
        if visit is None or visit.kind == "arrive":
            return None
        # To read past this town's own events would have the search choose the next too soon.
        tried = islice(self._events, len(self._roads_tried(visit.node)))
        lowered = [
            Label(it.node, _plain(it.distance)) for it in tried if _beats(it.distance, it.known)
        ]
        return Settling(visit.node, _plain(visit.distance), lowered, self._route(visit.node, given))

    def fault(self, given: Settling, right: Settling) -> str | None:
        if given.stop != right.stop:
            return self._wrong_town(given.stop, right)
        if not agrees(given.value, right.value):
            name, wrong = self._names[right.stop], figure(given.value)
            if right.stop not in self._came_from:
                return f"{name} is the start, so it is at 0, not {wrong}."
            return f"{self._offer(self._came_from[right.stop], right.stop)}, not {wrong}."
        return self._wrong_working(given.working, right) or self._wrong_route(given)

    def take(self, right: Settling) -> None:
        self._order[right.stop] = len(self._order) + 1
        for label in right.working or ():
            self._working.setdefault(label.stop, []).append(label.value)
            self._came_from[label.stop] = right.stop

    def follow(self, given: Settling) -> str | None:
        town, order, working = given.stop, self._order, self._working
        if self._board.goal in order:
            return ENDED
        if town not in self._network or town in order:
            return self._wrong_town(town, Settling(self._board.start, 0))
        fault = self._wrong_own_label(given)
        working.setdefault(town, []).append(given.value)
        offers = {
            it: _plain(given.value + self._network[town][it]) for it in self._roads_tried(town)
        }
        lowered = [Label(it, new) for it, new in offers.items() if _beats(new, self._least(it))]
        right = Settling(town, given.value, lowered)
        fault = fault or self._wrong_working(given.working, right) or self._wrong_route(given)
        written = lowered if given.working is None else given.working
        self.take(Settling(town, given.value, [it for it in written if it.stop in offers]))
        return fault

    def table(self) -> dict[str, Any]:
        towns = [
            {
                "stop": town,
                "order": self._order.get(town),
                "working": values,
                "from": self._came_from.get(town),
            }
            for town, values in self._working.items()
        ]
        return {"towns": towns}

    def _roads_tried(self, town: int) -> list[int]:
        is_goal = town == self._board.goal
        return (
            [] if is_goal else [other for other in self._network[town] if other not in self._order]
        )

    def _least(self, town: int) -> float:
        return self._working[town][-1] if town in self._working else inf

    def _value(self, town: int) -> str:
        return figure(self._least(town))

    def _route(self, town: int, given: Settling | None) -> list[int] | None:
        """Where routes tie, the student's own."""
        if town != self._board.goal:
            return None
        if given and given.stop == town and given.route and not self._wrong_route(given):
            return given.route
        return route_to(town, self._came_from)

    def _wrong_own_label(self, given: Settling) -> str | None:
        town, name = given.stop, self._names[given.stop]
        waiting = self._working.keys() - self._order.keys()
        if (due := passed_over(town, sorted(waiting), self._least, self._excused)) is not None:
            return self._wrong_town(town, Settling(due, self._least(due)))
        if town not in waiting:
            return f"{name} has no working value yet."
        # A student may notice that a working value was added up wrongly.
        via = self._came_from.get(town)
        offer = inf if via is None else self._least(via) + self._network[via][town]
        if agrees(given.value, self._least(town)) or agrees(given.value, offer):
            return None
        return f"{name}’s last working value is {self._value(town)}, not {figure(given.value)}."

    def _wrong_route(self, given: Settling) -> str | None:
        route, board, names = given.route, self._board, self._names
        if route is None:
            return None
        if given.stop != board.goal:
            return "The route is traced back only when the goal is settled."
        if route[:1] + route[-1:] != [board.start, board.goal] or len(set(route)) < len(route):
            return (
                f"The route joins {names[board.start]} to {names[board.goal]}, with no town twice."
            )
        for town, before in pairwise(reversed(route)):
            if before not in self._network:
                return _NO_SUCH_TOWN
            back = f"The route does not go back from {names[town]} to {names[before]}"
            if before not in self._network[town]:
                return f"{back}: no road joins them."
            if before not in self._order:
                return f"{back}, which has no final value."
            cost = self._network[town][before]
            is_tight = agrees(self._least(before) + cost, self._least(town))
            if not is_tight and self._came_from.get(town) != before:
                gap = f"{self._value(town)} − {figure(cost)} is not {self._value(before)}"
                return f"{back}: {gap}."
        return None

    def _offer(self, via: int, town: int) -> str:
        cost = self._network[via][town]
        total = f"{self._value(via)} + {figure(cost)} = {figure(self._working[via][-1] + cost)}"
        return f"By way of {self._names[via]}, {self._names[town]} is at {total}"

    def _wrong_town(self, town: int, right: Settling) -> str:
        if town not in self._network:
            return _NO_SUCH_TOWN
        name, due = self._names[town], self._names[right.stop]
        if not self._order:
            return f"The search begins at the start, {due}, and not at {name}."
        if town in self._order:
            return f"{name} is settled already, at {self._value(town)}."
        state = f"is at {self._value(town)}" if town in self._working else "has no value yet"
        return f"{name} {state}, but {due} is still waiting at {figure(right.value)}."

    def _wrong_working(self, written: list[Label] | None, right: Settling) -> str | None:
        if written is None:
            return None
        due = {label.stop: label.value for label in right.working or ()}
        for label in written:
            if label.stop not in due:
                return self._not_lowered(right.stop, label.stop)
            if not agrees(label.value, due[label.stop]):
                return f"{self._offer(right.stop, label.stop)}, not {figure(label.value)}."
        for town in sorted(due.keys() - {label.stop for label in written}):
            old = f"beats {self._value(town)}" if town in self._working else "is its first value"
            return f"{self._offer(right.stop, town)}, which {old}. Write it in."
        return None

    def _not_lowered(self, via: int, town: int) -> str:
        if town not in self._network:
            return _NO_SUCH_TOWN
        if via == self._board.goal:
            return f"{self._names[via]} is the goal, so the search ends without trying its roads."
        if town == via or town in self._order:
            return f"{self._names[town]} is settled, so its {self._value(town)} is final."
        if town not in self._network[via]:
            return f"No road joins {self._names[via]} to {self._names[town]}."
        return f"{self._offer(via, town)}, which does not beat {self._value(town)}."


def _plain(number: float) -> float:
    """Without the noise of binary sums, so that 0.1 and 0.2 make 0.3."""
    return tidy(float(f"{number:.14g}"))


def _beats(offered: float, known: float) -> bool:
    return offered < known and not are_tied(offered, known)


def _is_instructive(board: RoadsBoard) -> bool:
    """One working value is lowered, another stands against a worse offer, and two towns tie."""
    search = partial(nearest_first, board.network(), board.start, {board.goal})
    *events, arrival = search()
    nearer = [it for it in events if it.kind == "visit" and it.distance < arrival.distance]
    offers = [it for it in events if it.kind == "relax" and it.known < inf]
    return (
        len(nearer) >= FEWEST_STEPS - 1
        and any(it.distance < it.known for it in offers)
        and any(it.distance > it.known for it in offers)
        and meets_a_tie(search)
    )


EXERCISE = Exercise[RoadsBoard, Settling](
    step_type=Settling,
    begin=_Dijkstra,
    longest_run=lambda board: len(board.points),
    drafts=drafts,
    is_instructive=_is_instructive,
)
