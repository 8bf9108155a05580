"""Turns the events of the three searches into the steps of a replay."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from typing import Any, TypeVar

from msgspec.structs import replace

from crowflies.algorithms.grids.a_star import a_star
from crowflies.algorithms.grids.backtracking import backtracking
from crowflies.algorithms.grids.breadth_first import breadth_first
from crowflies.algorithms.grids.charges import Layers
from crowflies.algorithms.grids.grid import CellPosition, Grid
from crowflies.puzzles.grids import narration
from crowflies.puzzles.grids.board import GridBoard
from crowflies.puzzles.replay import Outcome, Replay, Run, Step

B = TypeVar("B", bound=GridBoard)

# Nobody watches more steps than this one by one, so later ones are shown in groups.
SINGLE_STEPS = 1500
GROUP = 25

# Tells a search's story on a grid, and leaves its result in the outcome.
Narrator = Callable[[Grid | Layers, Outcome[CellPosition]], Iterator[Step]]


@dataclass(frozen=True)
class Prelude:
    """What a puzzle does to its board before any search, with pseudocode of its own."""

    pseudocode: Sequence[str] = ()
    steps: Callable[[Any], Iterable[Step]] = lambda board: ()


def replays(board_type: type[B], prelude: Prelude) -> dict[str, Replay[B, CellPosition]]:
    def replay(title: str, pseudocode: Sequence[str], narrate: Narrator) -> Replay[B, CellPosition]:
        def run(board: B) -> Run[CellPosition]:
            outcome: Outcome[CellPosition] = Outcome(length=-1, route=[], work=0, message="")
            grid = Layers(board.charged_grid()) if board.charges else board.grid()
            search = _grouped(narrate(grid, outcome))
            below = (replace(step, line=step.line + len(prelude.pseudocode)) for step in search)
            yield from chain(prelude.steps(board), below, [outcome])

        ends = {"start": board_type.start_name, "goal": board_type.goal_name}
        lines = [*prelude.pseudocode, *(line.format_map(ends) for line in pseudocode)]
        return Replay(title=title, pseudocode=lines, work_unit="cells visited", run=run)

    return {
        "backtracking": replay(
            "Backtracking",
            narration.BACKTRACKING,
            lambda grid, outcome: narration.trial_and_error(grid, backtracking(grid), outcome),
        ),
        "bfs": replay(
            "Breadth-first search",
            narration.BREADTH_FIRST,
            lambda grid, outcome: narration.spreading(grid, breadth_first(grid), outcome, False),
        ),
        "a-star": replay(
            "A*",
            narration.A_STAR,
            lambda grid, outcome: narration.spreading(grid, a_star(grid), outcome, True),
        ),
    }


def _grouped(steps: Iterator[Step]) -> Iterator[Step]:
    yield from islice(steps, SINGLE_STEPS)
    while group := list(islice(steps, GROUP)):
        yield _merged(group)


def _merged(group: Sequence[Step]) -> Step:
    """One step that leaves the picture as all of these would, with the last one's caption."""
    route: tuple[int, Sequence[int]] | None = None
    for keep, added in (step.route for step in group if step.route):
        if route is None or keep <= route[0]:
            route = keep, added
        else:
            route = route[0], [*route[1][: keep - route[0]], *added]
    record = next((step for step in reversed(group) if step.best), group[-1])
    return replace(
        group[-1],
        marks=list(dict(mark for step in group for mark in step.marks).items()),
        labels=list(dict(label for step in group for label in step.labels).items()),
        route=route,
        best=record.best,
        best_length=record.best_length,
    )
