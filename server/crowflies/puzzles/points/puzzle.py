"""The table of functions that the line and the tour share. A board knows which of them it is."""

from functools import partial

from crowflies.puzzles.points import generate, packing, rivals, rules
from crowflies.puzzles.points.board import PointsBoard, validate
from crowflies.puzzles.points.exercises.catalogue import exercises
from crowflies.puzzles.points.formats import reading
from crowflies.puzzles.points.hints import advice
from crowflies.puzzles.points.places import maps
from crowflies.puzzles.points.places import packing as places
from crowflies.puzzles.points.places.board import PlacesBoard
from crowflies.puzzles.points.replays import (
    branch_and_cut,
    greedy,
    held_karp,
    spanning_trees,
    two_opt,
)
from crowflies.puzzles.points.sketch import ground, labels, sketch, worksheet
from crowflies.puzzles.protocol import Puzzle


def _validate(board: PointsBoard) -> None:
    if isinstance(board, PlacesBoard):
        places.validate(board)
    else:
        validate(board)


def points_puzzle(name: str, title: str, instruction: str) -> Puzzle[PointsBoard, int]:
    return Puzzle(
        name=name,
        title=title,
        instruction=instruction,
        unit="",
        board_type=PointsBoard,
        stop_type=int,
        dimensions=generate.DIMENSIONS,
        generate=partial(generate.generate, puzzle=name),
        on_map=partial(maps.generate, puzzle=name),
        subtype_for=lambda fields: PlacesBoard if "places" in fields else None,
        validate=_validate,
        from_text=partial(reading.from_text, puzzle=name),
        to_text=reading.to_text,
        pack=packing.pack,
        unpack=partial(packing.unpack, puzzle=name),
        sketch=sketch,
        ground=ground,
        worksheet=worksheet,
        labels=labels,
        position=lambda board, stop: board.points[stop],
        fault=rules.fault,
        length=rules.length,
        solve=rules.solve,
        is_slow=rules.is_slow,
        locate=advice.locate,
        repair=advice.repair,
        mistakes=advice.mistakes,
        replays={
            "squared-greedy": greedy.squared_replay(name),
            "nearest-neighbour": greedy.replay(name),
            "two-opt": two_opt.replay(name),
            "held-karp": held_karp.replay(name),
            "branch-and-cut": branch_and_cut.replay(name),
            "prim": spanning_trees.prim_replay(name),
            "kruskal": spanning_trees.kruskal_replay(name),
        },
        rivals={"squared-greedy": rivals.greedy_route, "two-opt": rivals.two_opt_route},
        exercises=exercises(name),
    )
