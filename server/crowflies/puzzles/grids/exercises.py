"""Breadth-first search and A*, marked one visited cell at a time."""

from collections.abc import Iterator
from functools import partial
from math import inf
from random import Random
from typing import Any, TypeVar

from msgspec import Struct

from crowflies.algorithms.grids.a_star import a_star
from crowflies.algorithms.grids.breadth_first import breadth_first
from crowflies.algorithms.grids.charges import Layers
from crowflies.algorithms.grids.grid import CellPosition, estimator
from crowflies.formats.understood import count
from crowflies.puzzles.exercise import (
    ENDED,
    FEWEST_STEPS,
    MOST_STEPS,
    Exercise,
    Steering,
    meets_a_tie,
    passed_over,
)
from crowflies.puzzles.grids.board import GridBoard, place, to_rows

B = TypeVar("B", bound=GridBoard)

_HEIGHT = 5


class Visit(Struct, omit_defaults=True):
    stop: CellPosition
    # The distance, to which A* adds its estimate.
    value: float | None = None
    # The charges used, since a cell may be visited once for each count of them.
    used: int | None = None


class LabelledVisit(Visit):
    """Breadth-first search is marked on its labels, so a step must have one."""

    value: float


class _Search:
    """Its nodes are those of `Layers`, of which a board without charges has one."""

    def __init__(self, board: GridBoard, is_a_star: bool) -> None:
        self._board, self._is_a_star = board, is_a_star
        self._grid = grid = Layers(board.charged_grid())
        self._steering = Steering[int]()
        self._events = (a_star if is_a_star else breadth_first)(grid, self._steering)
        self._estimate = estimator(grid) if is_a_star else lambda node: 0
        self._distance = dict.fromkeys(grid.starts, 0)
        self._order: dict[int, int] = {}
        # These are kept only in following a student.
        self._frontier, self._excused, self._has_arrived = set(grid.starts), set[int](), False

    def right_step(self, given: Visit | None) -> Visit | None:
        self._steering.wanted = self._waiting(given) if given else None
        visit = next(self._events, None)
        return None if visit is None else self._visit(visit.node)

    def fault(self, given: Visit, right: Visit) -> str | None:
        node, (due,) = self._waiting(given), self._nodes(right)[:1]
        if node is None:
            return self._not_waiting(given)
        name = self._name(node).capitalize()
        if node != due:
            return (
                f"{name} is at {self._sum(node)}, "
                f"but {self._name(due)} is still waiting at {self._sum(due)}."
            )
        if given.value not in (None, right.value):
            return f"{name} is at {self._sum(node)}, not {given.value:g}."
        return None

    def take(self, right: Visit) -> None:
        sequel = next(self._events)
        self._order[sequel.node] = len(self._order) + 1
        if sequel.kind == "discover":
            self._distance.update(dict.fromkeys(sequel.nodes, int(sequel.distance) + 1))

    def follow(self, given: Visit) -> str | None:
        if self._has_arrived:
            return ENDED
        if (node := self._waiting(given)) is None:
            fault: str | None = self._not_waiting(given)
            # Later steps build even on a step that skips ahead.
            node = next((it for it in self._nodes(given)[:1] if it not in self._order), None)
            if node is None:
                return fault
            skipped = self._frontier.intersection(self._grid.neighbours(node))
            self._excused |= skipped
            if skipped:
                self._reach_from(min(skipped, key=self._value))
            self._distance.setdefault(node, 0)
        else:
            due = passed_over(node, self._frontier, self._value, self._excused)
            fault = self.fault(given, self._visit(node if due is None else due))
        if not self._is_a_star:
            self._distance[node] = int(given.value or 0)
        self._order[node] = len(self._order) + 1
        self._frontier.discard(node)
        self._has_arrived = node in self._grid.goals
        self._reach_from(node)
        return fault

    def _reach_from(self, node: int) -> None:
        further = self._distance[node] + 1
        for other in self._grid.neighbours(node):
            if other not in self._order and further < self._distance.get(other, inf):
                self._distance[other] = further
                self._frontier.add(other)

    def table(self) -> dict[str, Any]:
        cells = [
            {
                "stop": self._grid.position(node),
                "used": self._grid.used(node),
                "order": self._order.get(node),
                "distance": distance,
                "value": self._value(node),
            }
            for node, distance in self._distance.items()
        ]
        return {"cells": cells}

    def _visit(self, node: int) -> Visit:
        used = self._grid.used(node) if self._board.charges else None
        return Visit(self._grid.position(node), self._value(node), used)

    def _value(self, node: int) -> int:
        return self._distance[node] + self._estimate(node)

    def _nodes(self, step: Visit) -> list[int]:
        """The nodes that a step may mean, with the fewest charges first."""
        (x, y), board = step.stop, self._board
        if not (0 <= x < board.width and 0 <= y < board.height):
            return []
        counts = [used for used in range(board.charges + 1) if step.used in (None, used)]
        return [used * self._grid.size + y * board.width + x for used in counts]

    def _waiting(self, step: Visit) -> int | None:
        reached = (node for node in self._nodes(step) if node in self._distance)
        return min((n for n in reached if n not in self._order), key=self._value, default=None)

    def _not_waiting(self, step: Visit) -> str:
        if not self._nodes(Visit(step.stop)):
            return "That cell is not on this board."
        if not (nodes := self._nodes(step)):
            return f"This board has {count(self._board.charges, 'charge')} to use."
        name = place(step.stop).capitalize()
        if not self._grid.ground.passable[nodes[0] % self._grid.size]:
            return f"{name} is never visited: a route there {self._board.obstacle(step.stop)}."
        if visited := [node for node in nodes if node in self._order]:
            node = visited[0]
            return f"{self._name(node).capitalize()} was visited already, at {self._sum(node)}."
        if not self._order:
            return f"{name} is not waiting yet. The search begins at {self._board.start_name}."
        return f"{name} is not waiting yet: no visited cell leads to it{self._using(step.used)}."

    def _name(self, node: int) -> str:
        return place(self._grid.position(node)) + self._using(self._grid.used(node))

    def _using(self, used: int | None) -> str:
        is_told = self._board.charges and used is not None
        return f" with {count(used or 0, 'charge')} used" if is_told else ""

    def _sum(self, node: int) -> str:
        parts = f"{self._distance[node]} + {self._estimate(node)} = " if self._is_a_star else ""
        return f"{parts}{self._value(node)}"


def _drafts(board_type: type[B], pieces: str, width: int, chance: Random) -> Iterator[B]:
    symbols = pieces.ljust(width * _HEIGHT, board_type.clear_symbol)
    while True:
        shuffled = "".join(sorted(symbols, key=lambda _: chance.random()))
        rows = to_rows(shuffled.encode(), width)
        yield board_type(width=width, height=_HEIGHT, rows=rows)  # type: ignore[call-arg]


def _is_instructive(board: GridBoard) -> bool:
    """The estimate misleads, yet saves work. Cells tie, and one is beside two nearer ones."""
    grid = board.grid()
    events = list(breadth_first(grid))
    if sum(grid.passable) > MOST_STEPS or not events or events[-1].kind != "arrive":
        return False
    distance = {event.node: event.distance for event in events}
    route = events[-1].nodes
    return (
        len(route) >= FEWEST_STEPS
        and len(route) - 1 > estimator(grid)(route[0])
        and len({event.node for event in a_star(grid)}) < len(distance)
        and meets_a_tie(partial(a_star, grid))
        and any(
            sum(distance.get(other) == steps - 1 for other in grid.neighbours(cell)) > 1
            for cell, steps in distance.items()
        )
    )


def exercises(board_type: type[B], pieces: str, width: int = 6) -> dict[str, Exercise[B, Any]]:
    """`pieces` are the symbols to scatter among the clear cells of a small board."""

    def exercise(step_type: type[Visit], is_a_star: bool) -> Exercise[B, Visit]:
        return Exercise(
            step_type=step_type,
            begin=lambda board: _Search(board, is_a_star),
            longest_run=lambda board: board.width * board.height * (board.charges + 1),
            drafts=partial(_drafts, board_type, pieces, width),
            is_instructive=_is_instructive,
        )

    return {"bfs": exercise(LabelledVisit, False), "a-star": exercise(Visit, True)}
