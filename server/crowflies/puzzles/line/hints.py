"""Hints about the player's own line, whole or unfinished."""

from collections.abc import Sequence
from functools import lru_cache

from crowflies.algorithms.solution import Solution
from crowflies.puzzles.line.board import LineBoard
from crowflies.puzzles.line.changes import shortening
from crowflies.puzzles.line.legs import Leg, legs_not_in
from crowflies.puzzles.line.rules import bad_stop, length
from crowflies.puzzles.line.solving import is_slow, shortest_with_toll
from crowflies.puzzles.line.wording import figure, leg_name, near, region_of
from crowflies.puzzles.protocol import Remark, Repair
from crowflies.puzzles.ties import is_longer

# A share of the best length that is just enough to tip a tie.
_FAVOUR = 1e-6
_SECONDS_FOR_TIES = 0.1


def locate(board: LineBoard, route: Sequence[int], best: Solution[int]) -> Remark:
    if remark := bad_stop(board, route):
        return remark
    if len(route) < len(board.points):
        return _locate_unfinished(board, route, best)
    change = shortening(board, route, best.route)
    if change is None:
        return Remark(_nothing_to_mend(best), None)
    cut = legs_not_in(route, change.route)
    wrong = legs_not_in(route, best.route)
    leg = max(cut, key=lambda leg: (leg in wrong, length(board, leg)))
    message = f"Your line loses length {near(board, *leg)}. Look again at {leg_name(leg)}."
    return Remark(message, region_of(board, *leg))


def repair(board: LineBoard, route: Sequence[int], best: Solution[int]) -> Repair[int]:
    if remark := bad_stop(board, route):
        kept = [stop for stop in dict.fromkeys(route) if 0 <= stop < len(board.points)]
        return Repair(f"{remark.message} The extra stops are now taken out.", kept)
    if len(route) < len(board.points):
        return _repair_unfinished(list(route), _goal(board, route, best))
    change = shortening(board, route, best.route)
    if change is None:
        return Repair(_nothing_to_mend(best), list(route))
    saving = length(board, route) - length(board, change.route)
    return Repair(f"{change.advice}. That saves {figure(saving)}.", change.route)


def mistakes(board: LineBoard, route: Sequence[int], best: Solution[int]) -> list[Leg]:
    return legs_not_in(route, best.route) if is_longer(length(board, route), best.length) else []


def _nothing_to_mend(best: Solution[int]) -> str:
    return "Your line is already the shortest." if best.proven else "No shorter line is known."


def _goal(board: LineBoard, route: Sequence[int], best: Solution[int]) -> list[int]:
    """Of the lines that tie for best, the one most like the player's, so a tie is never blamed."""
    if is_slow(board) or not _has_tie(board, tuple(best.route)):
        return best.route
    alike = shortest_with_toll(board, route, -_FAVOUR * best.length, _SECONDS_FOR_TIES)
    return best.route if is_longer(length(board, alike), best.length) else alike


@lru_cache(maxsize=16)
def _has_tie(board: LineBoard, best: tuple[int, ...]) -> bool:
    rival = shortest_with_toll(board, best, _FAVOUR * length(board, best), _SECONDS_FOR_TIES)
    return bool(legs_not_in(rival, best))


def _locate_unfinished(board: LineBoard, route: Sequence[int], best: Solution[int]) -> Remark:
    goal = _goal(board, route, best)
    name = "shortest line" if best.proven else "best line known"
    if not route:
        return Remark(f"The {name} has an end {near(board, goal[0])}.", region_of(board, goal[0]))
    if wrong := legs_not_in(route, goal):
        message = f"The {name} does not use {leg_name(wrong[0])}, {near(board, *wrong[0])}."
        return Remark(message, region_of(board, *wrong[0]))
    end, onward = _way_on(route, goal)
    message = f"So far, so good. Go on from point {end + 1}, {near(board, end)}."
    return Remark(message, region_of(board, end, onward))


def _repair_unfinished(route: list[int], goal: list[int]) -> Repair[int]:
    """Make the stretch that is right, from the start of the route, one leg longer."""
    if not route:
        return Repair(f"Start with {leg_name((goal[0], goal[1]))}.", goal[:2])
    wrong = legs_not_in(route, goal)
    split = route.index(wrong[0][1]) if wrong else len(route)
    right, rest = route[:split], route[split:]
    end, onward = _way_on(right, goal)
    if not rest:
        longer = [*right, onward] if end == right[-1] else [onward, *right]
        return Repair(f"From point {end + 1}, go on to point {onward + 1}.", longer)
    if end != right[-1]:
        right.reverse()
    # Whatever else was drawn is kept: the onward point is put in, or turned to the front.
    at = rest.index(onward) if onward in rest else None
    rest = [onward, *rest] if at is None else rest[at::-1] + rest[at + 1 :]
    message = f"Take out {leg_name(wrong[0])}, and go from point {end + 1} to point {onward + 1}."
    return Repair(message, right + rest)


def _way_on(right: Sequence[int], goal: list[int]) -> Leg:
    """The goal's next leg from a stretch of it: from the stretch's last point, if there is one."""
    ways = [(end, p) for end in (right[-1], right[0]) for p in _beside(end, goal) if p not in right]
    return ways[0]


def _beside(point: int, route: list[int]) -> list[int]:
    at = route.index(point)
    return route[at + 1 : at + 2] + route[:at][-1:]
