"""The line's table of functions."""

from crowflies.puzzles.line import generate
from crowflies.puzzles.points import packing, rivals, rules
from crowflies.puzzles.points.board import LineBoard, validate
from crowflies.puzzles.points.formats import reading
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
    validate=validate,
    from_text=reading.from_text,
    to_text=reading.to_text,
    pack=packing.pack,
    unpack=packing.unpack,
    sketch=sketch,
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
        "squared-greedy": SQUARED_GREEDY,
        "nearest-neighbour": NEAREST_NEIGHBOUR,
        "two-opt": TWO_OPT,
        "held-karp": HELD_KARP,
        "branch-and-cut": BRANCH_AND_CUT,
    },
    rivals={"squared-greedy": rivals.greedy_line, "two-opt": rivals.two_opt_line},
)
