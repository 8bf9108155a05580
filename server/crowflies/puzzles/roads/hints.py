"""Hints about the player's own route.

All rest on one fact: a road is a right turn when its cost, plus the time left from its far end,
equals the time left from its near end.
"""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from crowflies.algorithms.graphs.dijkstra import quickest, search
from crowflies.algorithms.graphs.network import Network, cost_of
from crowflies.algorithms.solution import Solution
from crowflies.puzzles.protocol import Remark, Repair
from crowflies.puzzles.roads.board import RoadsBoard
from crowflies.puzzles.roads.rules import amount, fault, region, stray
from crowflies.puzzles.routes import change_in_words, is_longer, without_loops

_ALREADY_QUICKEST = "Your route is already as good as any."


def locate(board: RoadsBoard, route: Sequence[int], best: Solution[int]) -> Remark:
    names = board.names
    if not best.route:
        reachable = search(board.network(), board.start).distance
        message = f"See which towns the roads from {names[board.start]} can reach at all."
        return Remark(message, region(board, reachable))
    if not route:
        message = f"There is a way. Begin at {names[board.start]}, and compare its roads."
        return Remark(message, region(board, [board.start]))
    walk = list(route[::-1] if _is_drawn_inwards(board, route) else route)
    if found := stray(board, route) or (walk[0] not in _ends(board) and fault(board, route)):
        return found
    target = _target(board, walk)
    network = board.network()
    if turn := _first_wrong_turn(network, walk, target, best):
        a, b = walk[turn - 1], walk[turn]
        # A quickest route may use the road the other way, and then only the direction is wrong.
        there = quickest(network, walk[0], b).route
        is_backwards = not _first_wrong_turn(network, [*there, a], target, best)
        why = (
            f"going to {names[b]} turns back"
            if is_backwards
            else f"the road to {names[b]} adds to the total"
        )
        return Remark(f"Your first wrong turn is at {names[a]}: {why}.", region(board, [a, b]))
    if walk[-1] == target:
        return Remark(_ALREADY_QUICKEST, None)
    message = f"Nothing is lost so far. Carry on from {names[walk[-1]]}."
    return Remark(message, region(board, walk[-1:]))


def repair(board: RoadsBoard, route: Sequence[int], best: Solution[int]) -> Repair[int]:
    if not best.route:
        start, goal = board.names[board.start], board.names[board.goal]
        return Repair(f"No roads lead from {start} to {goal}, so the answer is no route.", [])
    towns = [town for town in route if 0 <= town < len(board.points)]
    direction = -1 if towns and _is_drawn_inwards(board, towns) else 1
    reason, walk = _reason_and_walk(board, towns[::direction], best)
    mended = walk[::direction]
    words = [reason, change_in_words(towns, mended, lambda stretch: _spell(board, stretch))]
    if towns != list(route):
        words[0] = "Leave out what is not on this map."
    return Repair(" ".join(filter(None, words)), mended)


def mistakes(board: RoadsBoard, route: Sequence[int], best: Solution[int]) -> list[tuple[int, int]]:
    """The wrong turns on the way from the start, whichever way round the route was drawn."""
    if not route or not best.route:
        return []
    network = board.network()
    left = search(network, board.goal).distance
    legs = pairwise(route if route[0] == board.start else route[::-1])
    return [(a, b) for a, b in legs if is_longer(network[a][b] + left[b], left[a])]


def _reason_and_walk(
    board: RoadsBoard, walk: list[int], best: Solution[int]
) -> tuple[str, list[int]]:
    """The walk that comes back keeps to the roads, repeats no town, and stops where it arrives."""
    network = board.network()
    reachable = search(network, board.start).distance
    usable = [town for town in walk if town in reachable]
    if not usable:
        return f"Set out from {board.names[board.start]}.", best.route[:2]
    if usable[0] not in _ends(board):
        usable[:1] = quickest(network, board.start, usable[0]).route
    joined = _along_roads(network, usable)
    target = _target(board, joined)
    simple = _simple(joined, target)
    if joined != walk:
        return f"Keep to the roads that lead from {board.names[joined[0]]}.", simple

    turn = _first_wrong_turn(network, walk, target, best)
    if walk[-1] == target and not turn:
        return _ALREADY_QUICKEST, walk
    if walk[-1] == target:
        before = cost_of(network, walk)
        if not is_longer(before, cost_of(network, simple)):
            simple = _simple(_shortcut(network, simple), target)
        return f"One change saves {amount(board, before - cost_of(network, simple))}.", simple
    if target in walk:
        return f"Stop at {board.names[target]}: you have arrived.", simple

    kept = without_loops(walk[:turn])
    way_on = search(network, target).route_to(kept[-1])[::-1]
    # Roads that cost nothing can lead back through the walk.
    onward = next(i for i in reversed(range(len(way_on))) if way_on[i] in kept) + 1
    reason = f"Go back to {board.names[kept[-1]]}." if turn else "Nothing is lost so far."
    return reason, without_loops(kept + way_on[1 : onward + 1])


def _along_roads(network: Network[int], towns: list[int]) -> list[int]:
    """With the quickest way wherever no road joins one town to the next."""
    walk = towns[:1]
    for a, b in pairwise(towns):
        walk += [b] if b in network[a] else quickest(network, a, b).route[1:]
    return walk


def _simple(walk: list[int], target: int) -> list[int]:
    return without_loops(walk[: walk.index(target) + 1] if target in walk else walk)


def _shortcut(network: Network[int], walk: list[int]) -> list[int]:
    """Replaces the earliest, then the shortest, stretch of a walk that has a quicker way."""
    spent = _times(network, walk)

    def saves(i: int, j: int, least: float) -> bool:
        return is_longer(spent[-1], spent[i] + least + (spent[-1] - spent[j]))

    from_first = search(network, walk[0]).distance
    j = next((j for j, town in enumerate(walk) if saves(0, j, from_first[town])), 0)
    to_last = search(network, walk[j])
    i = next((i for i in reversed(range(j)) if saves(i, j, to_last.distance[walk[i]])), 0)
    return walk[:i] + to_last.route_to(walk[i])[::-1] + walk[j + 1 :]


def _first_wrong_turn(
    network: Network[int], walk: list[int], target: int, best: Solution[int]
) -> int | None:
    """The place in a walk of the first town from which it is too late to equal the best."""
    left = search(network, target).distance
    arrivals = (spent + left[town] for spent, town in zip(_times(network, walk), walk, strict=True))
    return next((i for i, arrival in enumerate(arrivals) if is_longer(arrival, best.length)), None)


def _times(network: Network[int], walk: list[int]) -> list[float]:
    return list(accumulate((network[a][b] for a, b in pairwise(walk)), initial=0.0))


def _is_drawn_inwards(board: RoadsBoard, route: Sequence[int]) -> bool:
    return route[0] not in _ends(board) and route[-1] in _ends(board)


def _ends(board: RoadsBoard) -> tuple[int, int]:
    return board.start, board.goal


def _target(board: RoadsBoard, walk: list[int]) -> int:
    return board.goal if walk[0] == board.start else board.start


def _spell(board: RoadsBoard, towns: list[int]) -> str:
    return " – ".join(board.names[town] for town in towns)
