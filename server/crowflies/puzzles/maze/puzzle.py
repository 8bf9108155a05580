"""The maze's entry in the registry."""

from crowflies.algorithms.grids.grid import CellPosition
from crowflies.puzzles.grids.exercises import exercises
from crowflies.puzzles.grids.generating.charging import charges_for
from crowflies.puzzles.grids.puzzle import ON_ANY_GRID
from crowflies.puzzles.grids.replays import Prelude, replays
from crowflies.puzzles.maze import board
from crowflies.puzzles.maze.board import Maze
from crowflies.puzzles.maze.generate import RECIPES, generate
from crowflies.puzzles.maze.sketch import sketch, worksheet
from crowflies.puzzles.protocol import Puzzle

PUZZLE: Puzzle[Maze, CellPosition] = Puzzle(
    name="maze",
    title="Maze",
    instruction="Get from the start to the helicopter in the fewest steps.",
    board_type=Maze,
    generate=generate,
    charges=charges_for(Maze, generate, {level: it.side for level, it in RECIPES.items()}),
    validate=board.validate,
    from_text=board.from_text,
    to_text=board.to_text,
    pack=board.pack,
    unpack=board.unpack,
    sketch=sketch,
    worksheet=worksheet,
    replays=replays(Maze, Prelude()),
    exercises=exercises(Maze, pieces="SE" + Maze.obstacle_symbol * 10),
    **ON_ANY_GRID,
)
