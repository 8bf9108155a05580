"""Branch-and-cut, step by step: the solver that judges the game, watched as it works."""

from collections.abc import Sequence

from crowflies.algorithms.tours.branch_and_cut.deadline import Deadline
from crowflies.algorithms.tours.branch_and_cut.search import Milestone, branch_and_cut
from crowflies.algorithms.tours.shortest import as_route, as_tour_problem
from crowflies.puzzles.points.board import PointsBoard, figure
from crowflies.puzzles.replay import Outcome, Replay, Run, Step

MOST_SOLVES = 1000
MOST_SECONDS = 15

_START, _SOLVE, _CLOSE, _CUT, _GUESS, _SPLIT, _END = 0, 2, 3, 4, 5, 6, 7


class _ProofSteps:
    """Turns the solver's milestones into steps, without the free point that closes a line."""

    def __init__(self, board: PointsBoard) -> None:
        self.solves = 0
        self._count, self._closed, self._noun = len(board.points), board.closed, board.puzzle
        self._links: dict[tuple[int, int], float] = {}

    def step(self, milestone: Milestone) -> Step:
        self.solves += milestone.kind == "solve"
        tell = {
            "tour": self._tour,
            "solve": self._solve,
            "cut": self._cut,
            "split": self._split,
            "close": self._close,
        }
        step = tell[milestone.kind](milestone)
        step.bound = milestone.bound
        return step

    def relink(self, links: dict[tuple[int, int], float]) -> list[tuple[int, int, float]]:
        """The changes that leave only these links in the picture."""
        shown, self._links = self._links, links
        wanted = dict.fromkeys(shown, 0.0) | links
        return [(a, b, weight) for (a, b), weight in wanted.items() if shown.get((a, b)) != weight]

    def _tour(self, milestone: Milestone) -> Step:
        line, how = (_GUESS, "This leads to a better") if self.solves else (_START, "Guess a first")
        caption = f"{how} {self._noun}, of length {figure(milestone.length)}."
        best = as_route(milestone.tour, self._closed)
        return Step(line, caption, self.solves, best=best, best_length=milestone.length)

    def _solve(self, milestone: Milestone) -> Step:
        links = {(a, b): round(weight, 2) for a, b, weight in milestone.links if b < self._count}
        fractions = sum(weight < 1 for weight in links.values())
        if not links:
            found = "No choice of legs in this branch is good enough"
        elif fractions:
            found = f"The cheapest choice takes only a fraction of {fractions} of its legs"
        else:
            found = "The cheapest choice takes whole legs only"
        caption = f"{found}, and no {self._noun} can be shorter than {figure(milestone.bound)}."
        return Step(_SOLVE, caption, self.solves, links=self.relink(links))

    def _cut(self, milestone: Milestone) -> Step:
        (group, *teeth), *others = milestone.cuts
        points = self._points(group)
        if teeth:
            rule = f"No real {self._noun} weaves so little through this comb of {len(teeth)} teeth"
        else:
            rule = f"These {len(points)} points are joined too weakly to the rest"
        caption = f"{rule}, so add a cut" + (f", and {len(others)} more." if others else ".")
        pairs = [sorted(tooth) for tooth in teeth if len(tooth) == 2]
        legs = [(a, b) for a, b in pairs if b < self._count]
        return Step(_CUT, caption, self.solves, focus=points, trying=legs)

    def _split(self, milestone: Milestone) -> Step:
        ((group,),) = milestone.cuts
        points = self._points(group)
        question = "visit these points in one go" if len(points) > 2 else "join these two points"
        if self._count in group and len(group) == 2:
            points, question = [min(group)], "end at this point"
        caption = f"Cuts no longer help, so split the {self._noun}s by whether they {question}."
        return Step(_SPLIT, caption, self.solves, focus=points)

    def _close(self, milestone: Milestone) -> Step:
        caption = (
            f"No {self._noun} in this branch can beat {figure(milestone.length)}, so close it."
        )
        return Step(_CLOSE, caption, self.solves)

    def _points(self, group: frozenset[int]) -> Sequence[int]:
        """The side of a group's border that holds real points only."""
        return sorted(set(range(self._count)) - group if self._count in group else group)


def _run(board: PointsBoard) -> Run[int]:
    steps = _ProofSteps(board)
    distances = as_tour_problem(board.distances(), board.closed)
    for milestone in branch_and_cut(distances, Deadline(MOST_SECONDS), head_start=False):
        is_over_budget = milestone.kind == "solve" and steps.solves == MOST_SOLVES
        if is_over_budget or milestone.kind in ("proof", "stop"):
            break
        yield steps.step(milestone)

    route, noun = as_route(milestone.tour, board.closed), board.puzzle
    length, proven = milestone.length, milestone.kind == "proof"
    if proven:
        message = f"The bound has met the best {noun}, so {figure(length)} is proven shortest."
    else:
        message = (
            f"It stopped at its budget of {MOST_SOLVES:,} linear programs or {MOST_SECONDS} "
            f"seconds, with a {noun} of {figure(length)} and a bound of {figure(milestone.bound)}."
        )
    last = Step(_END, message, steps.solves, links=steps.relink({}), route=(0, route))
    last.best, last.best_length, last.bound = route, length, milestone.bound
    yield last
    yield Outcome(length, route, steps.solves, message, finished=proven)


def replay(puzzle: str) -> Replay[PointsBoard, int]:
    return Replay(
        title="Branch-and-cut",
        pseudocode=(
            f"guess a {puzzle}; put all {puzzle}s in one branch",
            "while a branch is open, take the most hopeful:",
            "    find its cheapest legs, allowing fractions",
            f"    if they cannot beat the best {puzzle}, close it",
            f"    else if they break a rule of {puzzle}s, add cuts",
            f"    else round them to a {puzzle}, keep it if better,",
            "        and split the branch in two",
            f"return the best {puzzle}",
        ),
        work_unit="linear programs solved",
        run=_run,
    )
