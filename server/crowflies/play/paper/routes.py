"""Nearest neighbour, the upper bound and 2-opt on paper."""

from collections.abc import Iterator
from itertools import islice

from crowflies.algorithms.tours.spanning_trees import leg_between
from crowflies.play.paper.lengths import Lengths
from crowflies.play.paper.page import MOST_ALTERNATIVES, Page, Part, Run, step_tables, tie_remarks
from crowflies.puzzles.points.board import Leg, PointsBoard


def nearest_neighbour(board: PointsBoard, run: Run) -> Page:
    return _greedy(board, run, "Nearest neighbour", "", "Length")


def upper_bound(board: PointsBoard, run: Run) -> Page:
    aim = f"Find an upper bound for the shortest {board.puzzle}. "
    return _greedy(board, run, "An upper bound", aim, "Upper bound")


def _greedy(board: PointsBoard, run: Run, title: str, aim: str, total: str) -> Page:
    lengths, route = Lengths(board), run.states[-1]["route"]
    legs = board.legs(route)
    rows = [[lengths.way(leg), lengths.written(leg)] for leg in legs]
    columns = {"Leg": lengths.leg_width + 20, "Length": 25.0}
    tables = step_tables(columns, rows, len(board.legs(lengths.points)))
    ties = [
        (step, [lengths.way((here, it)) for it in _nearest(lengths, route[:step]) if it != there])
        for step, (here, there) in enumerate(legs[: len(route) - 1], 1)
    ]
    others = (other for other in _greedy_routes(lengths, [0]) if other != route)
    told = [
        f"{lengths.way(board.walk(other))} ({lengths.total(board.legs(other))})"
        for other in islice(others, MOST_ALTERNATIVES + 1)
    ]
    told[MOST_ALTERNATIVES:] = ["and more"] * len(told[MOST_ALTERNATIVES:])
    # Any point would do. The sheet names the marker's own, so that one key serves.
    task = (
        f"{aim}Start at {board.name(0)}, and always go to the nearest point that you have not "
        f"visited{', and at last go home' if board.closed else ''}. List the legs, and draw them."
    )
    return lengths.page(
        title,
        task,
        legs,
        [Part("Legs in the order taken.", tables, "steps")],
        [("Route", lengths.way(board.walk(route))), (total, lengths.total(legs))],
        tie_remarks(ties, f"So these are right too: {'; '.join(told)}."),
    )


def _nearest(lengths: Lengths, route: list[int]) -> list[int]:
    gaps = {point: lengths.of((route[-1], point)) for point in lengths.points if point not in route}
    least = min(gaps.values())
    return [point for point, gap in gaps.items() if gap == least]


def _greedy_routes(lengths: Lengths, route: list[int]) -> Iterator[list[int]]:
    if len(route) == len(lengths.points):
        yield route
    else:
        for point in _nearest(lengths, route):
            yield from _greedy_routes(lengths, [*route, point])


def two_opt(board: PointsBoard, run: Run) -> Page:
    lengths, routes = Lengths(board), [state["route"] for state in run.states]

    def told(legs: set[Leg]) -> str:
        return ", ".join(map(lengths.way, sorted(legs)))

    rows = []
    for step, old, new in zip(run.steps, routes, routes[1:], strict=False):
        before, after = ({leg_between(*leg) for leg in board.legs(it)} for it in (old, new))
        saving = lengths.of(*before) - lengths.of(*after)
        rows.append(
            [
                " to ".join(lengths.names[point] for point in step.stretch),
                told(before - after),
                told(after - before),
                f"{saving:f}" if saving > 0 else "A little",
                lengths.way(board.walk(new)),
            ]
        )
    columns = {"Reverse": 22.0, "Legs out": 27, "Legs in": 27, "Saving": 18, "New route": 72}
    tables = step_tables(columns, rows, 0 if run.is_over else 2 * len(board.points))
    advice = "" if run.is_over else " You may not need every row. If you need more, go on overleaf."
    legs = board.legs(routes[-1])
    way, total = (
        (lengths.way(board.walk(routes[-1])), lengths.total(legs)) if run.is_over else ("", "")
    )
    return lengths.page(
        "2-opt",
        f"The {board.puzzle} {lengths.way(board.walk(routes[0]))} has length "
        f"{lengths.total(board.legs(routes[0]))}. Reverse any stretch of it that makes it shorter, "
        "and go on until none does.",
        legs,
        [Part(f"Reversals in the order made.{advice}", tables, "steps")],
        [("Last route", way), ("Length", total)],
        [
            "This is one run of many. Any reversal that saves length is right, in any order, and "
            "another run may end at another route. It is over when no reversal saves anything."
        ],
    )
