"""Whether boards have decoys, whether the levels rise, and how long a new board takes."""

import time
from itertools import pairwise, product
from statistics import mean

from harness import Row, duration, new_seeds, p95

from crowflies.play.boards import BoardRequest, make
from crowflies.puzzles import registry
from crowflies.puzzles.points.places.maps import maps
from crowflies.puzzles.protocol import LEVELS
from support.puzzles.charges import has_decoy
from support.puzzles.decoys import STRATEGIES, Map

BY_LEVEL = "easy to expert"


def rows(quick, chance):
    for name in registry.NAMES:
        puzzle, count = registry.puzzle(name), 40 if name in STRATEGIES else 20
        made = yield from timed(name, "", [{}], new_seeds(chance, count // 4 if quick else count))
        if name in STRATEGIES:
            yield from difficulty(name, [[*map(Map, boards)] for boards in made])
        if puzzle.on_map:
            kinds, seeds = [{"map": it} for it in maps()], new_seeds(chance, 2 if quick else 4)
            yield from timed(name, " on its slowest map", kinds, seeds)
        if puzzle.charges:
            kinds = [{"charges": most + 1} for most in range(puzzle.charges.most)]
            seeds = new_seeds(chance, 3 if quick else 20)
            made = yield from timed(name, " with its slowest number of charges", kinds, seeds)
            figures = " / ".join(f"{mean(map(has_decoy, boards)):.0%}" for boards in made)
            work = f"{name.title()} with charges: a decoy breaks through elsewhere, {BY_LEVEL}"
            yield Row(work, figures, "", "", None)


def timed(name, which, kinds, seeds):
    """Yields the row of times, in which each kind has its own p95. Returns each level's boards."""
    made, waits = [], []
    for level in LEVELS:
        boards, seconds = [], [[] for _ in kinds]
        for (kind, times), seed in product(zip(kinds, seconds, strict=True), seeds):
            began = time.process_time()
            boards.append(make(BoardRequest(name, level, seed, **kind)))
            times.append(time.process_time() - began)
        made.append(boards)
        waits.append(max(map(p95, seconds)))
    work = f"A new {name} board{which}, p95 of CPU, {BY_LEVEL}"
    yield Row(work, " / ".join(map(duration, waits)), "", "under 300 ms", max(waits) < 0.3)
    return made


def difficulty(name, levels):
    def row(work, shares, target="", met=None):
        figures = " / ".join(f"{share:.0%}" for share in shares)
        return Row(f"{name.title()}: {work}, {BY_LEVEL}", figures, "", target, met)

    def shares(holds):
        """A board with no route counts against each share."""
        return [mean(each.shortest is not None and holds(each) for each in maps) for maps in levels]

    decoys = shares(Map.has_decoy)
    yield row("has a decoy", decoys, "90% from medium up", min(decoys[1:]) >= 0.9)
    tempting = shares(lambda each: each.is_decoy(each.straight()))
    yield row("heading for the goal is one", tempting, "most from hard up", min(tempting[2:]) > 0.5)
    wins = []
    for title, play in STRATEGIES[name].items():
        wins.append(shares(lambda each, play=play: each.length(play(each)) == each.shortest))
        yield row(f"won by “{title}”", wins[-1])
    means = [*map(mean, zip(*wins, strict=True))]
    yield row("won, mean of the three", means, "falls", all(a > b for a, b in pairwise(means)))
