"""Hints about the player's own line, whole or unfinished."""

from collections.abc import Sequence

from crowflies.algorithms.solution import Solution
from crowflies.puzzles.points.board import (
    Leg,
    LineBoard,
    figure,
    leg_name,
    near,
    region_of,
    stretch_name,
)
from crowflies.puzzles.points.hints.changes import shortening, simple_shortening
from crowflies.puzzles.points.hints.shortest_lines import ShortestLines, shortest_lines
from crowflies.puzzles.points.rules import bad_stop, length
from crowflies.puzzles.protocol import Remark, Repair
from crowflies.puzzles.routes import change_in_words, is_longer, legs_not_in


def locate(board: LineBoard, route: Sequence[int], best: Solution[int]) -> Remark:
    if remark := bad_stop(board, route):
        return remark
    if len(route) < len(board.points):
        return _locate_unfinished(board, route, best)
    if not is_longer(length(board, route), best.length):
        return Remark(_nothing_to_mend(best), None)
    shortest = shortest_lines(board, best)
    cut = legs_not_in(route, shortening(route, shortest))
    if shortest.has_every_leg and (wrong := shortest.unused(route)):
        leg = max(wrong, key=lambda leg: (leg in cut, board.distance(*leg)))
        message = f"Your line loses length {near(board, *leg)}. Look again at {leg_name(leg)}."
        return Remark(message, region_of(board, *leg))
    # No single leg is known to be wrong, so none is blamed.
    points = [point for leg in cut for point in leg]
    return Remark(f"Your line can be shortened {near(board, *points)}.", region_of(board, *points))


def repair(board: LineBoard, route: Sequence[int], best: Solution[int]) -> Repair[int]:
    if remark := bad_stop(board, route):
        kept = [stop for stop in dict.fromkeys(route) if 0 <= stop < len(board.points)]
        return Repair(f"{remark.message} The extra stops are now taken out.", kept)
    is_whole = len(route) == len(board.points)
    if is_whole and not is_longer(length(board, route), best.length):
        return Repair(_nothing_to_mend(best), list(route))
    shortest = shortest_lines(board, best)
    mended = shortening(route, shortest) if is_whole else _carried_on(list(route), shortest)

    words = [change_in_words(route, mended, stretch_name)]
    if len(mended) == len(route):
        words.append(f"That saves {figure(length(board, route) - length(board, mended))}.")
    elif route:
        (point,) = set(mended) - set(route)
        words.insert(0, f"Point {point + 1} is still to be visited.")
    if right := [leg for leg in legs_not_in(route, mended) if leg in shortest.legs]:
        names = " and ".join(map(stretch_name, right))
        words.append(f"{_name_of(best)} does use {names}, but this small change needs it out.")
    return Repair(" ".join(words), mended)


def mistakes(board: LineBoard, route: Sequence[int], best: Solution[int]) -> list[Leg]:
    is_too_long = is_longer(length(board, route), best.length)
    return shortest_lines(board, best).unused(route) if is_too_long else []


def _nothing_to_mend(best: Solution[int]) -> str:
    return "Your line is already the shortest." if best.proven else "No shorter line is known."


def _name_of(best: Solution[int]) -> str:
    return "A shortest line" if best.proven else "The best line known"


def _locate_unfinished(board: LineBoard, route: Sequence[int], best: Solution[int]) -> Remark:
    if not route:
        end = best.route[0]
        return Remark(f"{_name_of(best)} has an end {near(board, end)}.", region_of(board, end))
    shortest = shortest_lines(board, best)
    if shortest.has_every_leg and (wrong := shortest.unused(route)):
        message = f"The shortest line does not use {leg_name(wrong[0])}, {near(board, *wrong[0])}."
        return Remark(message, region_of(board, *wrong[0]))
    goal = shortest.through(route)
    if differing := legs_not_in(route, goal):
        fork = differing[0][0]
        message = f"{_name_of(best)} parts from yours {near(board, fork)}."
        return Remark(message, region_of(board, fork))
    end, onward = _way_on(route, goal)
    message = f"So far, so good. Go on from point {end + 1}, {near(board, end)}."
    return Remark(message, region_of(board, end, onward))


def _carried_on(route: list[int], shortest: ShortestLines) -> list[int]:
    """An unfinished line that is shorter, or has one point more. So enough repairs finish it."""
    goal = shortest.through(route)
    if not route:
        return goal[:2]
    wrong = legs_not_in(route, goal)
    if wrong and (shorter := simple_shortening(shortest.board, route, keep=shortest.legs)):
        return shorter
    # A point that the goal joins to one end of a wrong leg goes into that leg.
    for a, b in sorted(wrong, key=lambda leg: leg in shortest.legs):
        if missing := [p for p in (*_beside(a, goal), *_beside(b, goal)) if p not in route]:
            at = route.index(b)
            return [*route[:at], missing[0], *route[at:]]
    end, onward = _way_on(route, goal)
    return [*route, onward] if end == route[-1] else [onward, *route]


def _way_on(route: Sequence[int], goal: list[int]) -> Leg:
    """The goal's leg from an end of the route to a new point: from its last, if there is one."""
    ways = [(end, p) for end in (route[-1], route[0]) for p in _beside(end, goal) if p not in route]
    return ways[0]


def _beside(point: int, route: list[int]) -> list[int]:
    at = route.index(point)
    return route[at + 1 : at + 2] + route[:at][-1:]
