"""The roads puzzle's table of functions."""

from crowflies.puzzles.protocol import Dimension, Puzzle
from crowflies.puzzles.roads import hints, packing, rules
from crowflies.puzzles.roads.board import MAX_TOWNS, RoadsBoard
from crowflies.puzzles.roads.exercises import dijkstra, floyd_warshall
from crowflies.puzzles.roads.formats import boards
from crowflies.puzzles.roads.generate import DEMANDS, generate
from crowflies.puzzles.roads.replays.dijkstra import DIJKSTRA
from crowflies.puzzles.roads.replays.floyd_warshall import FLOYD_WARSHALL
from crowflies.puzzles.roads.sketch import labels, sketch, worksheet

PUZZLE = Puzzle[RoadsBoard, int](
    name="roads",
    title="Roads",
    instruction="Reach the flag with the lowest total. Wide roads are fast, dotted ones slow.",
    unit="minutes",
    board_type=RoadsBoard,
    stop_type=int,
    dimensions=[Dimension("towns", "Towns", DEMANDS["easy"].towns, MAX_TOWNS, 40)],
    generate=generate,
    validate=packing.validate,
    from_text=boards.from_text,
    to_text=boards.to_text,
    pack=packing.pack,
    unpack=packing.unpack,
    sketch=sketch,
    worksheet=worksheet,
    labels=labels,
    position=lambda board, town: board.points[town],
    fault=rules.fault,
    length=rules.length,
    solve=rules.solve,
    locate=hints.locate,
    repair=hints.repair,
    mistakes=hints.mistakes,
    replays={"dijkstra": DIJKSTRA, "floyd-warshall": FLOYD_WARSHALL},
    exercises={"dijkstra": dijkstra.EXERCISE, "floyd-warshall": floyd_warshall.EXERCISE},
)
