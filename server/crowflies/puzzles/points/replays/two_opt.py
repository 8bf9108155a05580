"""2-opt, step by step."""

from crowflies.algorithms.tours.greedy import nearest_neighbour
from crowflies.algorithms.tours.two_opt import Reversal, two_opt_trials
from crowflies.puzzles.points.board import PointsBoard, figure
from crowflies.puzzles.points.replays.ending import conclude
from crowflies.puzzles.points.rules import legs_lacking, length
from crowflies.puzzles.replay import MAX_STEPS, Outcome, Replay, Run, Step


def _run(board: PointsBoard) -> Run[int]:
    distances = board.distances()
    route = nearest_neighbour(distances)
    yield _showing(board, route, 0, f"Begin with the nearest-neighbour {board.puzzle}.", 0)
    sweeps = work = 0
    for trial in two_opt_trials(distances, route, board.closed):
        if trial.first == (1 if board.closed else 0):
            sweeps += 1
            if sweeps * 2 * len(route) > MAX_STEPS:
                message = f"It stopped at its budget, after {sweeps - 1} sweeps along the route."
                yield Outcome(length(board, route), route, work, message, finished=False)
                return
            yield Step(1, f"Sweep {sweeps} along the {board.puzzle} begins.", work)
        work += trial.compared
        yield _tried(board, route, trial, work)
        if trial.taken:
            route = trial.route
            caption = (
                f"Reverse it, and the {board.puzzle} is down to {figure(length(board, route))}."
            )
            yield _showing(board, route, 4, caption, work)
    yield from conclude(board, route, 5, work)


def _tried(board: PointsBoard, route: list[int], trial: Reversal, work: int) -> Step:
    first, last = route[trial.first], route[trial.last]
    if not trial.taken:
        caption = f"No stretch that starts at {board.name(first)} is worth reversing."
        return Step(3, caption, work, focus=[first])
    caption = (
        f"Reversing the stretch from {board.name(first)} to {board.name(last)} "
        f"would save {figure(trial.saving)}."
    )
    new_legs = legs_lacking(board, trial.route, route)
    return Step(3, caption, work, focus=[first, last], trying=new_legs)


def _showing(board: PointsBoard, route: list[int], line: int, caption: str, work: int) -> Step:
    return Step(line, caption, work, route=(0, route), best=route, best_length=length(board, route))


def replay(puzzle: str) -> Replay[PointsBoard, int]:
    return Replay(
        title="2-opt",
        pseudocode=(
            f"take the nearest-neighbour {puzzle}",
            "repeat until a sweep changes nothing:",
            f"    for each point along the {puzzle}:",
            "        find the best stretch to reverse from it",
            "        if that saves length, reverse it",
            f"return the {puzzle}",
        ),
        work_unit="reversals tried",
        run=_run,
    )
