"""Hints about the player's own route, whole or unfinished."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from crowflies.algorithms.solution import Solution
from crowflies.formats.units import with_unit
from crowflies.puzzles.points.board import (
    Leg,
    PointsBoard,
    capital,
    figure,
    leg_name,
    near,
    region_of,
    stretch_name,
)
from crowflies.puzzles.points.hints.changes import shortening, simple_shortening
from crowflies.puzzles.points.hints.ties import ShortestRoutes, shortest_routes
from crowflies.puzzles.points.rules import bad_stop, legs_lacking, length
from crowflies.puzzles.protocol import Remark, Repair
from crowflies.puzzles.routes import change_in_words, is_longer, legs_not_in


def locate(board: PointsBoard, route: Sequence[int], best: Solution[int]) -> Remark:
    if remark := bad_stop(board, route):
        return remark
    if len(route) < len(board.points):
        return _locate_unfinished(board, route, best)
    if not is_longer(length(board, route), best.length):
        return Remark(_nothing_to_mend(board, best), None)
    shortest = shortest_routes(board, best)
    cut = legs_lacking(board, route, shortening(route, shortest))
    if shortest.has_every_leg and (wrong := shortest.unused(route)):
        leg = max(wrong, key=lambda leg: (leg in cut, board.distance(*leg)))
        message = f"Your {board.puzzle} loses length {near(board, *leg)}."
        return Remark(f"{message} Look again at {leg_name(board, leg)}.", region_of(board, *leg))
    # No single leg is known to be wrong, so none is blamed.
    points = [point for leg in cut for point in leg]
    message = f"Your {board.puzzle} can be shortened {near(board, *points)}."
    return Remark(message, region_of(board, *points))


def repair(board: PointsBoard, route: Sequence[int], best: Solution[int]) -> Repair[int]:
    if remark := bad_stop(board, route):
        kept = [stop for stop in dict.fromkeys(route) if 0 <= stop < len(board.points)]
        return Repair(f"{remark.message} The extra stops are now taken out.", kept)
    is_whole = len(route) == len(board.points)
    if is_whole and not is_longer(length(board, route), best.length):
        return Repair(_nothing_to_mend(board, best), list(route))
    shortest = shortest_routes(board, best)
    mended = shortening(route, shortest) if is_whole else _carried_on(list(route), shortest)

    words = [change_in_words(board.walk(route), board.walk(mended), partial(stretch_name, board))]
    if len(mended) == len(route):
        saved = figure(length(board, route) - length(board, mended))
        words.append(f"That saves {with_unit(saved, getattr(board, 'unit', ''))}.")
    elif route:
        (point,) = set(mended) - set(route)
        words.insert(0, f"{capital(board.name(point))} is still to be visited.")
    if right := [leg for leg in legs_lacking(board, route, mended) if leg in shortest.legs]:
        names = " and ".join(stretch_name(board, leg) for leg in right)
        words.append(
            f"{_name_of(board, best)} does use {names}, but this small change needs it out."
        )
    return Repair(" ".join(words), mended)


def mistakes(board: PointsBoard, route: Sequence[int], best: Solution[int]) -> list[Leg]:
    is_too_long = is_longer(length(board, route), best.length)
    return shortest_routes(board, best).unused(route) if is_too_long else []


def _nothing_to_mend(board: PointsBoard, best: Solution[int]) -> str:
    if best.proven:
        return f"Your {board.puzzle} is already the shortest."
    return f"No shorter {board.puzzle} is known."


def _name_of(board: PointsBoard, best: Solution[int]) -> str:
    return f"A shortest {board.puzzle}" if best.proven else f"The best {board.puzzle} known"


def _locate_unfinished(board: PointsBoard, route: Sequence[int], best: Solution[int]) -> Remark:
    if not route:
        return _where_to_begin(board, best)
    shortest = shortest_routes(board, best)
    if shortest.has_every_leg and (wrong := shortest.unused(route)):
        leg = wrong[0]
        message = (
            f"The shortest {board.puzzle} does not use {leg_name(board, leg)}, {near(board, *leg)}."
        )
        return Remark(message, region_of(board, *leg))
    goal = shortest.through(route)
    if differing := legs_lacking(board, route, goal):
        fork = differing[0][0]
        message = f"{_name_of(board, best)} parts from yours {near(board, fork)}."
        return Remark(message, region_of(board, fork))
    end, onward = _way_on(route, board.walk(goal))
    message = f"So far, so good. Go on from {board.name(end)}, {near(board, end)}."
    return Remark(message, region_of(board, end, onward))


def _where_to_begin(board: PointsBoard, best: Solution[int]) -> Remark:
    if board.closed:
        leg = max(board.legs(best.route), key=lambda leg: board.distance(*leg))
        message = f"{_name_of(board, best)} has its longest leg {near(board, *leg)}."
        return Remark(message, region_of(board, *leg))
    end = best.route[0]
    return Remark(f"{_name_of(board, best)} has an end {near(board, end)}.", region_of(board, end))


def _carried_on(route: list[int], shortest: ShortestRoutes) -> list[int]:
    """An unfinished route that is shorter, or has one point more. So enough repairs finish it."""
    goal = shortest.board.walk(shortest.through(route))
    if not route:
        return list(goal[:2])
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


def _way_on(route: Sequence[int], goal: Sequence[int]) -> Leg:
    """The goal's leg from an end of the route to a new point: from its last, if there is one."""
    ways = [(end, p) for end in (route[-1], route[0]) for p in _beside(end, goal) if p not in route]
    return ways[0]


def _beside(point: int, walk: Sequence[int]) -> list[int]:
    """The point after this one, and then the point before."""
    legs = list(pairwise(walk))
    return [b for a, b in legs if a == point] + [a for a, b in legs if b == point]
