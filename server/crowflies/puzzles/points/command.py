"""What `crowflies solve line` and `crowflies solve tour` share."""

import math
from collections.abc import Callable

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
from crowflies.puzzles.points.places.exports import EXPORTS, Trip

FILES = (
    "FILE has one x,y a line, is a CSV with x and y or with latitude and longitude, is a table of "
    "distances, or is in TSPLIB's format."
)
CHOICES = ("columns", "skip", "layout")
OPTIONS = (
    click.Option(
        ["--time-limit"],
        type=click.FloatRange(min=0),
        metavar="SECONDS",
        help="Stop after this long, and give the best route so far with a lower bound.",
    ),
    click.Option(["--csv"], is_flag=True, help="Print real places in order, for a spreadsheet."),
    click.Option(["--geojson"], is_flag=True, help="Print real places and their route, for a map."),
)


def solve(request: SolveRequest, closed: bool) -> list[Answer]:
    limit = request.options["time_limit"]
    if limit is not None and math.isnan(limit):
        raise InputError("The time limit must be a number of seconds.")
    understood = Understood()
    instance = read_instance(read_text(request.file), request.choices, understood)
    export = _export(request, instance)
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
    words = _in_words(best, "tour" if closed else "line", instance)
    if export:
        request.on_read(Understood(facts=words.splitlines()[:1]))
        return [Answer(export(Trip(instance.names, instance.places, best, closed)).rstrip("\n"))]
    record = {"length": best.length, "route": best.route, "proven": best.proven}
    if not best.proven:
        record["lower_bound"] = best.lower_bound
    if instance.names:
        record["stops"] = [instance.names[stop] for stop in best.route]
    if instance.places:
        record["unit"] = "km"
    return [Answer(words, record)]


def _export(request: SolveRequest, instance: Instance) -> Callable[[Trip], str] | None:
    forms = [form for form in EXPORTS if request.options.get(form)]
    if len(forms) + request.as_json > 1:
        raise InputError("Choose only one of --json, --csv and --geojson.")
    if forms and not instance.places:
        raise InputError(f"--{forms[0]} needs a table with latitude and longitude.")
    return EXPORTS[forms[0]] if forms else None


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


def _in_words(best: Solution[int], kind: str, instance: Instance) -> str:
    order = f"Points in order, counting from 1: {' '.join(str(stop + 1) for stop in best.route)}"
    if instance.names:
        order += f"\nBy name: {' → '.join(instance.names[stop] for stop in best.route)}"
    amount = "{:.3f} km, as the crow flies" if instance.places else "{:.12g}"
    if best.proven:
        return f"Shortest {kind}: {amount.format(best.length)}\n{order}"
    return (
        f"Best {kind} found in the time, not proven: {amount.format(best.length)}\n"
        f"Lower bound: {amount.format(best.lower_bound)}\n{order}"
    )
