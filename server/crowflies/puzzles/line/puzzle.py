"""The line's table of functions."""

from crowflies.puzzles.line import generate
from crowflies.puzzles.points import packing, rivals, rules, solving
from crowflies.puzzles.points.board import LineBoard
from crowflies.puzzles.points.formats import forms
from crowflies.puzzles.points.hints import advice
from crowflies.puzzles.points.replays.branch_and_cut import BRANCH_AND_CUT
from crowflies.puzzles.points.replays.greedy import NEAREST_NEIGHBOUR, SQUARED_GREEDY
from crowflies.puzzles.points.replays.held_karp import HELD_KARP
from crowflies.puzzles.points.replays.two_opt import TWO_OPT
from crowflies.puzzles.points.sketch import labels, sketch, worksheet
from crowflies.puzzles.protocol import Puzzle

PUZZLE: Puzzle[LineBoard, int] = Puzzle(
    name="line",
    title="Line",
    instruction="Draw the shortest line through all the points. Start and end anywhere.",
    unit="",
    board_type=LineBoard,
    stop_type=int,
    dimensions=generate.DIMENSIONS,
    generate=generate.generate,
    validate=rules.validate,
    from_text=forms.from_text,
    to_text=forms.to_text,
    pack=packing.pack,
    unpack=packing.unpack,
    sketch=sketch,
    worksheet=worksheet,
    labels=labels,
    position=lambda board, stop: board.points[stop],
    fault=rules.fault,
    length=rules.length,
    solve=solving.solve,
    is_slow=solving.is_slow,
    locate=advice.locate,
    repair=advice.repair,
    mistakes=advice.mistakes,
    replays={
        "squared-greedy": SQUARED_GREEDY,
        "nearest-neighbour": NEAREST_NEIGHBOUR,
        "two-opt": TWO_OPT,
        "held-karp": HELD_KARP,
        "branch-and-cut": BRANCH_AND_CUT,
    },
    rivals={"squared-greedy": rivals.greedy_line, "two-opt": rivals.two_opt_line},
)
