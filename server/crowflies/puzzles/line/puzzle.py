"""The line's table of functions."""

from crowflies.puzzles.line import formats, generate, hints, packing, rivals, rules, solving
from crowflies.puzzles.line.board import LineBoard
from crowflies.puzzles.line.replay_greedy import NEAREST_NEIGHBOUR, SQUARED_GREEDY
from crowflies.puzzles.line.replay_proof import BRANCH_AND_CUT
from crowflies.puzzles.line.replay_table import HELD_KARP
from crowflies.puzzles.line.replay_two_opt import TWO_OPT
from crowflies.puzzles.line.sketch import labels, sketch, worksheet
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
    from_text=formats.from_text,
    to_text=formats.to_text,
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
    locate=hints.locate,
    repair=hints.repair,
    mistakes=hints.mistakes,
    replays={
        "squared-greedy": SQUARED_GREEDY,
        "nearest-neighbour": NEAREST_NEIGHBOUR,
        "two-opt": TWO_OPT,
        "held-karp": HELD_KARP,
        "branch-and-cut": BRANCH_AND_CUT,
    },
    rivals={"squared-greedy": rivals.greedy_line, "two-opt": rivals.two_opt_line},
)
