"""The minefield's entry in the registry."""

from collections.abc import Iterator

from crowflies.algorithms.grids.grid import CellPosition
from crowflies.algorithms.grids.minefield import mark_unsafe
from crowflies.formats.understood import count
from crowflies.puzzles.grids.exercises import exercises
from crowflies.puzzles.grids.generating.charging import charges_for
from crowflies.puzzles.grids.puzzle import ON_ANY_GRID
from crowflies.puzzles.grids.replays import Prelude, replays
from crowflies.puzzles.minefield import board
from crowflies.puzzles.minefield.board import Minefield
from crowflies.puzzles.minefield.generate import RECIPES, generate
from crowflies.puzzles.minefield.sketch import sketch, worksheet
from crowflies.puzzles.protocol import Puzzle
from crowflies.puzzles.replay import Step

MARKING_STEPS = 60


def _marking(minefield: Minefield) -> Iterator[Step]:
    found = list(mark_unsafe(*minefield.field()))
    at_once = len(found) // MARKING_STEPS + 1
    for done in range(0, len(found), at_once):
        mines, sides = zip(*found[done : done + at_once], strict=True)
        unsafe = sorted(set().union(*sides))
        which = "this mine" if len(mines) == 1 else f"these {len(mines)} mines"
        caption = f"Mark {count(len(unsafe), 'cell')} beside {which} as unsafe."
        yield Step(0, caption, 0, focus=mines, marks=[(cell, "unsafe") for cell in unsafe])


PUZZLE: Puzzle[Minefield, CellPosition] = Puzzle(
    name="minefield",
    title="Minefield",
    instruction="Cross from left to right in the fewest steps, never on or beside a mine.",
    board_type=Minefield,
    generate=generate,
    charges=charges_for(Minefield, generate, {level: it.side for level, it in RECIPES.items()}),
    validate=board.validate,
    from_text=board.from_text,
    to_text=board.to_text,
    pack=board.pack,
    unpack=board.unpack,
    sketch=sketch,
    worksheet=worksheet,
    replays=replays(Minefield, Prelude(["mark the cells beside each mine as unsafe"], _marking)),
    exercises=exercises(Minefield, pieces=Minefield.obstacle_symbol * 5, width=7),
    **ON_ANY_GRID,
)
