"""Hints about the player's own route.

All rest on one fact: a road is a right turn when its cost, plus the time left from its far end,
equals the time left from its near end.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate, pairwise

from crowflies.algorithms.graphs.dijkstra import quickest, search
from crowflies.algorithms.graphs.network import Network
from crowflies.algorithms.solution import Solution
from crowflies.puzzles.protocol import Remark, Repair
from crowflies.puzzles.roads.board import RoadsBoard
from crowflies.puzzles.roads.rules import fault, minutes, region, stray
from crowflies.puzzles.ties import is_longer

_ALREADY_QUICKEST = "Your route is already as quick as any."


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
    if turn := _first_wrong_turn(board.network(), walk, target, best):
        a, b = walk[turn - 1], walk[turn]
        message = f"Your first wrong turn is at {names[a]}: the road to {names[b]} loses time."
        return Remark(message, region(board, [a, b]))
    if walk[-1] == target:
        return Remark(_ALREADY_QUICKEST, None)
    message = f"No time is lost so far. Carry on from {names[walk[-1]]}."
    return Remark(message, region(board, walk[-1:]))


def repair(board: RoadsBoard, route: Sequence[int], best: Solution[int]) -> Repair[int]:
    start, goal = board.names[board.start], board.names[board.goal]
    if not best.route:
        return Repair(f"No roads lead from {start} to {goal}, so the answer is no route.", [])
    if not route:
        message = f"Set out from {start} on the road to {board.names[best.route[1]]}."
        return Repair(message, best.route[:2])
    if _is_drawn_inwards(board, route):
        mended = _repair_walk(board, list(route[::-1]), best)
        return replace(mended, route=mended.route[::-1])
    return _repair_walk(board, list(route), best)


def mistakes(board: RoadsBoard, route: Sequence[int], best: Solution[int]) -> list[tuple[int, int]]:
    """The wrong turns on the way from the start, whichever way round the route was drawn."""
    if not route or not best.route:
        return []
    network = board.network()
    left = search(network, board.goal).distance
    legs = pairwise(route if route[0] == board.start else route[::-1])
    return [(a, b) for a, b in legs if is_longer(network[a][b] + left[b], left[a])]


def _repair_walk(board: RoadsBoard, walk: list[int], best: Solution[int]) -> Repair[int]:
    network = board.network()
    if mended := _rejoin(board, network, walk):
        return mended
    target = _target(board, walk)
    turn = _first_wrong_turn(network, walk, target, best)
    if walk[-1] == target:
        shortcut = _shortcut(board, network, walk) if turn else None
        return shortcut or Repair(_ALREADY_QUICKEST, walk)
    kept = walk[:turn]
    here = board.names[kept[-1]]
    if kept[-1] == target:
        return Repair(f"Stop at {here}: you have arrived.", kept)
    onward = search(network, target).came_from[kept[-1]]
    where = f"Go back to {here} and" if turn else f"From {here},"
    return Repair(f"{where} take the road to {board.names[onward]}.", [*kept, onward])


def _rejoin(board: RoadsBoard, network: Network[int], walk: list[int]) -> Repair[int] | None:
    """Mends the first place where a walk is not joined by roads to the start or the goal."""
    reachable = search(network, board.start).distance
    if any(town not in reachable for town in walk):
        message = f"Leave out the towns that cannot be reached from {board.names[board.start]}."
        return Repair(message, [town for town in walk if town in reachable])
    if walk[0] not in _ends(board):
        approach = quickest(network, board.start, walk[0]).route
        return Repair(f"Begin at the start: {_spell(board, approach)}.", approach + walk[1:])
    for i, (a, b) in enumerate(pairwise(walk)):
        if b not in network[a]:
            bridge = quickest(network, a, b).route
            advice = f"Keep to the roads: {_spell(board, bridge)}."
            message = f"Visit {board.names[a]} just once." if a == b else advice
            return Repair(message, walk[:i] + bridge + walk[i + 2 :])
    return None


def _shortcut(board: RoadsBoard, network: Network[int], walk: list[int]) -> Repair[int] | None:
    """Replaces the earliest, then the shortest, stretch of a walk that has a quicker way."""
    spent = _times(network, walk)

    def saves(i: int, j: int, least: float) -> bool:
        return is_longer(spent[-1], spent[i] + least + (spent[-1] - spent[j]))

    from_first = search(network, walk[0]).distance
    j = next((j for j, town in enumerate(walk) if saves(0, j, from_first[town])), 0)
    to_last = search(network, walk[j])
    i = next((i for i in reversed(range(j)) if saves(i, j, to_last.distance[walk[i]])), 0)
    if i == j:
        return None
    stretch = to_last.route_to(walk[i])[::-1]
    saving = minutes(spent[j] - spent[i] - to_last.distance[walk[i]])
    if len(stretch) == 1:
        message = f"Leave out the round trip from {board.names[walk[i]]}, and save {saving}."
    else:
        message = f"Go {_spell(board, stretch)} instead, and save {saving}."
    return Repair(message, walk[:i] + stretch + walk[j + 1 :])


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
