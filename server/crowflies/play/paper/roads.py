"""Dijkstra's boxes and Floyd–Warshall's matrices, as exam papers lay them out."""

from collections.abc import Iterator
from itertools import islice, pairwise
from typing import Any

from crowflies.algorithms.choices import are_tied
from crowflies.formats.units import with_unit
from crowflies.play.paper import pictures
from crowflies.play.paper.page import (
    MOST_ALTERNATIVES,
    Page,
    Part,
    Run,
    Table,
    matrix_tables,
    tie_remarks,
)

# The game knows a puzzle's board only by its fields.
RoadsBoard = Any
Towns = dict[int, dict[str, Any]]

_BOX_WIDTHS: list[float] = [12, 10, 11]
_LEGEND = Table([], [["Town", "Order", "Final"], ["Working values"]], _BOX_WIDTHS, [(1, 0)])


def dijkstra(board: RoadsBoard, run: Run) -> Page:
    names, towns = board.names, _towns(run.states[-1]) if run.is_over else {}
    route = _traced_back(towns, board.goal) if board.goal in towns else []
    picture, listing = pictures.of_sites(board, pairwise(route), usual_side=125)
    boxes = [_box(name, towns.get(town)) for town, name in enumerate(names)]
    way = total = "There is no route." if run.is_over else ""
    if route:
        way, total = _way(board, route), with_unit(_figure(_value(towns, board.goal)), board.unit)
    ties = [
        (number, [names[town] for town in _tied(_towns(state), step.stop)])
        for number, (step, state) in enumerate(zip(run.steps, run.states, strict=False), 1)
    ]
    effect = "That may change which working values are written, but no final value."
    return Page(
        title="Dijkstra’s algorithm",
        task=(
            f"Use Dijkstra’s algorithm to find the best route from {names[board.start]} to "
            f"{names[board.goal]}. In each town’s box, write its working values as they fall, then "
            f"its order of labelling and its final value. Stop once {names[board.goal]} has its "
            "final value, and trace the route back. The map is not to scale."
        ),
        picture=picture,
        parts=[*listing, Part("The first box shows what goes where.", [_LEGEND, *boxes], "boxes")],
        answers=[("Route", way), ("Total", total)],
        remarks=[*_about_route(board, towns, route), *tie_remarks(ties, effect)],
    )


def _towns(state: dict[str, Any]) -> Towns:
    return {town["stop"]: town for town in state["towns"]}


def _value(towns: Towns, town: int) -> float:
    return float(towns[town]["working"][-1])


def _box(name: str, town: dict[str, Any] | None) -> Table:
    working = [_figure(value) for value in town["working"]] if town else []
    labels = [str(town["order"]), working[-1]] if town and town["order"] else ["", ""]
    # A long name gets a box as wide as two.
    widths = _BOX_WIDTHS if len(name) <= 5 else [34.0, 10, 12]
    return Table([], [[name, *labels], [", ".join(working)]], widths)


def _traced_back(towns: Towns, town: int) -> list[int]:
    route = [town]
    while (before := towns[route[0]]["from"]) is not None:
        route.insert(0, before)
    return route


def _tied(towns: Towns, chosen: int) -> list[int]:
    waiting = (town for town in towns if town != chosen and not towns[town]["order"])
    return [town for town in waiting if are_tied(_value(towns, town), _value(towns, chosen))]


def _about_route(board: RoadsBoard, towns: Towns, route: list[int]) -> list[str]:
    if not route:
        return []
    network = board.network()

    def routes_to(town: int) -> Iterator[list[int]]:
        if town == board.start:
            yield [town]
        for before, cost in network[town].items():
            is_earlier = (
                before in towns and 0 < (towns[before]["order"] or 0) < towns[town]["order"]
            )
            if is_earlier and are_tied(_value(towns, before) + cost, _value(towns, town)):
                yield from ([*way, town] for way in routes_to(before))

    back = "; ".join(
        f"{_figure(_value(towns, town))} − {_figure(network[before][town])} = "
        f"{_figure(_value(towns, before))} at {board.names[before]}"
        for town, before in pairwise(route[::-1])
    )
    others = islice((way for way in routes_to(board.goal) if way != route), MOST_ALTERNATIVES)
    such = " or ".join(_way(board, way) for way in others)
    return [
        f"Traced back from {board.names[board.goal]}: {back}. Any route with the same total is "
        f"right{f', such as {such}' if such else ''}."
    ]


def _way(board: RoadsBoard, route: list[int]) -> str:
    return "–".join(board.names[town] for town in route)


def floyd_warshall(board: RoadsBoard, run: Run) -> Page:
    names, k = board.names, run.states[0]["stopover"]
    before, after = (
        [[_figure(value) for value in row] for row in state["matrix"]]
        for state in (run.states[0], run.states[-1])
    )
    towns = range(len(names))
    if not run.is_over:
        after = [["0" if i == j else "" for j in towns] for i in towns]
    # A sum may be a figure longer than anything that is given.
    letters = 1 + max(3, *(len(cell) for row in before for cell in row))
    cross = [(i, j) for i in towns for j in towns if k in (i, j)]
    changed = [cell for step in run.steps for cell in (step.pair, step.pair[::-1])]
    sums = [
        [f"{names[i]}–{names[j]}", f"{before[i][k]} + {before[k][j]} = {after[i][j]}", before[i][j]]
        for i, j in (step.pair for step in run.steps)
    ]
    headings = ["Cell", f"Through {names[k]}", "Was"]
    working = [Table(headings, sums[n : n + 12]) for n in range(0, len(sums), 12)]
    picture, listing = pictures.of_sites(board, [], usual_side=98)
    return Page(
        title="Floyd–Warshall",
        task=(
            f"The first table has the best totals that pass only through towns listed before "
            f"{names[k]}. Carry out the next pass, which allows {names[k]} too. Fill in the second "
            "table, and ring each cell that changes. Every road runs both ways, so half is enough."
        ),
        picture=picture,
        parts=[
            *listing,
            Part("Before the pass", matrix_tables(names, before, letters, cross), "matrix"),
            Part(
                f"After the pass through {names[k]}",
                matrix_tables(names, after, letters, cross, changed),
                "matrix",
            ),
            *([Part("The cells that change", working, "given")] if working else []),
        ],
        remarks=[
            "The cells may be filled in any order. One that is only equalled does not change."
        ],
    )


def _figure(number: float | None) -> str:
    return "∞" if number is None else f"{number:.12g}"
