"""What `crowflies solve line` and `crowflies solve tour` share."""

import math

import click
import numpy as np

from crowflies.algorithms.solution import Solution
from crowflies.algorithms.tours.shortest import shortest_by_distances, shortest_line
from crowflies.errors import InputError
from crowflies.formats.text import read_text
from crowflies.formats.understood import Understood
from crowflies.puzzles.command import Answer, SolveRequest
from crowflies.puzzles.points.formats.instance import Instance
from crowflies.puzzles.points.formats.reading import read_instance

FILES = (
    "FILE has one x,y a line, is a CSV with x and y columns or a matrix of distances, or is in "
    "TSPLIB's format."
)
CHOICES = ("columns", "skip", "layout")
OPTIONS = (
    click.Option(
        ["--time-limit"],
        type=click.FloatRange(min=0),
        metavar="SECONDS",
        help="Stop after this long, and give the best route so far with a lower bound.",
    ),
)


def solve(request: SolveRequest, closed: bool) -> list[Answer]:
    limit = request.options["time_limit"]
    if limit is not None and math.isnan(limit):
        raise InputError("The time limit must be a number of seconds.")
    understood = Understood()
    instance = read_instance(read_text(request.file), request.choices, understood)
    if instance.metric:
        _describe_metric(instance, closed, understood)
    request.on_read(understood)
    progress = request.progress
    best = (
        shortest_line(instance.points, closed=closed, time_limit=limit, progress=progress)
        if instance.distances is None
        else shortest_by_distances(
            instance.distances, closed=closed, time_limit=limit, progress=progress
        )
    )
    record = {"length": best.length, "route": best.route, "proven": best.proven}
    if not best.proven:
        record["lower_bound"] = best.lower_bound
    return [Answer(_in_words(best, "tour" if closed else "line"), record)]


def _describe_metric(instance: Instance, closed: bool, understood: Understood) -> None:
    rounding = "" if instance.metric == "EXPLICIT" else ", which rounds each to a whole number"
    understood.facts.append(f"Distances are by its own {instance.metric}{rounding}.")
    if not closed:
        understood.warnings.append(
            "The file asks for a tour, but this is an open line: see --closed."
        )
    if instance.distances is not None and instance.metric == "EUC_2D":
        zeros = np.argwhere(instance.distances == 0)
        if any(instance.points[a] != instance.points[b] for a, b in zeros):
            understood.warnings.append(
                "TSPLIB's rounding makes the distance between some different points 0. "
                "Scale the points up, or give them as a table of x,y."
            )


def _in_words(best: Solution[int], kind: str) -> str:
    order = f"Points in order, counting from 1: {' '.join(str(stop + 1) for stop in best.route)}"
    if best.proven:
        return f"Shortest {kind}: {best.length:.12g}\n{order}"
    return (
        f"Best {kind} found in the time, not proven: {best.length:.12g}\n"
        f"Lower bound: {best.lower_bound:.12g}\n{order}"
    )
