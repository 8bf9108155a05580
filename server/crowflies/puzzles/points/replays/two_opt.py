"""2-opt, step by step."""

from crowflies.algorithms.tours.distances import distance_matrix
from crowflies.algorithms.tours.greedy import nearest_neighbour
from crowflies.algorithms.tours.two_opt import Reversal, two_opt_trials
from crowflies.puzzles.points.board import LineBoard, figure
from crowflies.puzzles.points.replays.ending import conclude
from crowflies.puzzles.points.rules import length
from crowflies.puzzles.replay import MAX_STEPS, Outcome, Replay, Run, Step
from crowflies.puzzles.routes import legs_not_in


def _run(board: LineBoard) -> Run[int]:
    distances = distance_matrix(board.points)
    route = nearest_neighbour(distances)
    yield _showing(board, route, 0, "Begin with the nearest-neighbour line.", 0)
    sweeps = work = 0
    for trial in two_opt_trials(distances, route):
        if trial.first == 0:
            sweeps += 1
            if sweeps * 2 * len(route) > MAX_STEPS:
                message = f"It stopped at its budget, after {sweeps - 1} sweeps along the line."
                yield Outcome(length(board, route), route, work, message, finished=False)
                return
            yield Step(1, f"Sweep {sweeps} along the line begins.", work)
        work += trial.compared
        yield _tried(route, trial, work)
        if trial.taken:
            route = trial.route
            caption = f"Reverse it, and the line is down to {figure(length(board, route))}."
            yield _showing(board, route, 4, caption, work)
    yield from conclude(board, route, 5, work)


def _tried(route: list[int], trial: Reversal, work: int) -> Step:
    first, last = route[trial.first], route[trial.last]
    if not trial.taken:
        caption = f"No stretch that starts at point {first + 1} is worth reversing."
        return Step(3, caption, work, focus=[first])
    caption = (
        f"Reversing the stretch from point {first + 1} to point {last + 1} "
        f"would save {figure(trial.saving)}."
    )
    return Step(3, caption, work, focus=[first, last], trying=legs_not_in(trial.route, route))


def _showing(board: LineBoard, route: list[int], line: int, caption: str, work: int) -> Step:
    return Step(line, caption, work, route=(0, route), best=route, best_length=length(board, route))


TWO_OPT = Replay(
    title="2-opt",
    pseudocode=(
        "take the nearest-neighbour line",
        "repeat until a sweep changes nothing:",
        "    for each point along the line:",
        "        find the best stretch to reverse from it",
        "        if that saves length, reverse it",
        "return the line",
    ),
    work_unit="reversals tried",
    run=_run,
)
