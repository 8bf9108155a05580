"""Whether boards have decoys, whether the levels rise, and how long a new board takes."""

import time
from itertools import pairwise
from statistics import mean

from harness import Row, duration, new_seeds, p95

from crowflies.play.boards import BoardRequest, make
from crowflies.puzzles import registry
from crowflies.puzzles.protocol import LEVELS
from support.decoys import STRATEGIES, Map

BY_LEVEL = "easy to expert"


def rows(quick, chance):
    for name in registry.NAMES:
        count = 40 if name in STRATEGIES else 20
        made = yield from timed(name, new_seeds(chance, count // 4 if quick else count))
        if name in STRATEGIES:
            yield from difficulty(name, [[*map(Map, boards)] for boards in made])
        if getattr(registry.puzzle(name), "charges", None):
            # One, two and three charges take turns.
            yield from timed(name, new_seeds(chance, 6 if quick else 15), most_charges=3)


def timed(name, seeds, most_charges=0):
    """Yields the row of times, and returns each level's boards."""
    made, waits = [], []
    for level in LEVELS:
        boards, seconds = [], []
        for turn, seed in enumerate(seeds):
            extra = {"charges": 1 + turn % most_charges} if most_charges else {}
            began = time.process_time()
            boards.append(make(BoardRequest(name, level, seed, **extra)))
            seconds.append(time.process_time() - began)
        made.append(boards)
        waits.append(p95(seconds))
    work = f"A new {name} board{' with charges' if most_charges else ''}, p95 of CPU, {BY_LEVEL}"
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
