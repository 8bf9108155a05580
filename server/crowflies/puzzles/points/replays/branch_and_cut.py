"""Branch-and-cut, step by step: the solver that judges the game, with a watcher on it."""

from collections.abc import Sequence

from crowflies.algorithms.tours.branch_and_cut.deadline import Deadline, OutOfTimeError
from crowflies.algorithms.tours.branch_and_cut.events import Event
from crowflies.algorithms.tours.distances import distance_matrix
from crowflies.algorithms.tours.shortest import opened, search_route
from crowflies.puzzles.points.board import LineBoard
from crowflies.puzzles.points.wording import figure
from crowflies.puzzles.replay import Emit, Outcome, Replay, Step

MOST_SOLVES = 1000
MOST_SECONDS = 15

_START, _SOLVE, _CLOSE, _CUT, _GUESS, _SPLIT, _END = 0, 2, 3, 4, 5, 6, 7


class _Narrator:
    """Turns the solver's events into steps, leaving out the free point that closes its tours."""

    def __init__(self, count: int, emit: Emit) -> None:
        self.solves = 0
        self._count, self._emit = count, emit
        self._links: dict[tuple[int, int], float] = {}

    def __call__(self, event: Event) -> None:
        if event.kind == "solve":
            if self.solves == MOST_SOLVES:
                raise OutOfTimeError
            self.solves += 1
        tell = {
            "tour": self._tour,
            "solve": self._solve,
            "cut": self._cut,
            "split": self._split,
            "close": self._close,
        }
        step = tell[event.kind](event)
        step.bound = event.bound
        self._emit(step)

    def relink(self, links: dict[tuple[int, int], float]) -> list[tuple[int, int, float]]:
        """The changes that leave only these links in the picture."""
        shown, self._links = self._links, links
        wanted = dict.fromkeys(shown, 0.0) | links
        return [(a, b, weight) for (a, b), weight in wanted.items() if shown.get((a, b)) != weight]

    def _tour(self, event: Event) -> Step:
        line, how = (_GUESS, "This leads to a better") if self.solves else (_START, "Guess a first")
        caption = f"{how} line, of length {figure(event.length)}."
        return Step(line, caption, self.solves, best=opened(event.tour), best_length=event.length)

    def _solve(self, event: Event) -> Step:
        links = {(a, b): round(weight, 2) for a, b, weight in event.links if b < self._count}
        fractions = sum(weight < 1 for weight in links.values())
        if not links:
            found = "No choice of legs in this branch is good enough"
        elif fractions:
            found = f"The cheapest choice takes only a fraction of {fractions} of its legs"
        else:
            found = "The cheapest choice takes whole legs only"
        caption = f"{found}, and no line can be shorter than {figure(event.bound)}."
        return Step(_SOLVE, caption, self.solves, links=self.relink(links))

    def _cut(self, event: Event) -> Step:
        (group, *teeth), *others = event.cuts
        points = self._points(group)
        if teeth:
            rule = f"No real line weaves so little through this comb of {len(teeth)} teeth"
        else:
            rule = f"These {len(points)} points are joined too weakly to the rest"
        caption = f"{rule}, so add a cut" + (f", and {len(others)} more." if others else ".")
        pairs = [sorted(tooth) for tooth in teeth if len(tooth) == 2]
        legs = [(a, b) for a, b in pairs if b < self._count]
        return Step(_CUT, caption, self.solves, focus=points, trying=legs)

    def _split(self, event: Event) -> Step:
        ((group,),) = event.cuts
        points = self._points(group)
        question = "visit these points in one go" if len(points) > 2 else "join these two points"
        if self._count in group and len(group) == 2:
            points, question = [min(group)], "end at this point"
        caption = f"Cuts no longer help, so split the lines by whether they {question}."
        return Step(_SPLIT, caption, self.solves, focus=points)

    def _close(self, event: Event) -> Step:
        caption = f"No line in this branch can beat {figure(event.length)}, so close it."
        return Step(_CLOSE, caption, self.solves)

    def _points(self, group: frozenset[int]) -> Sequence[int]:
        """The side of a group's border that holds real points only."""
        return sorted(set(range(self._count)) - group if self._count in group else group)


def _run(board: LineBoard, emit: Emit) -> Outcome[int]:
    narrator = _Narrator(len(board.points), emit)
    distances = distance_matrix(board.points)
    best = search_route(
        distances, closed=False, deadline=Deadline(MOST_SECONDS), watch=narrator, head_start=False
    )
    if best.lower_bound is None:
        message = f"The bound has met the best line, so {figure(best.length)} is proven shortest."
    else:
        message = (
            f"It stopped at its budget of {MOST_SOLVES:,} linear programs or {MOST_SECONDS} "
            f"seconds, with a line of {figure(best.length)} and a bound of "
            f"{figure(best.lower_bound)}."
        )
    last = Step(_END, message, narrator.solves, links=narrator.relink({}), route=(0, best.route))
    last.best, last.best_length = best.route, best.length
    last.bound = best.length if best.proven else best.lower_bound
    emit(last)
    return Outcome(best.length, best.route, narrator.solves, message, finished=best.proven)


BRANCH_AND_CUT: Replay[LineBoard, int] = Replay(
    title="Branch-and-cut",
    pseudocode=(
        "guess a line; put all lines in one branch",
        "while a branch is open, take the most hopeful:",
        "    find its cheapest legs, allowing fractions",
        "    if they cannot beat the best line, close it",
        "    else if they break a rule of lines, add cuts",
        "    else round them to a line, keep it if better,",
        "        and split the branch in two",
        "return the best line",
    ),
    work_unit="linear programs solved",
    run=_run,
)
