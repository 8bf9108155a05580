"""The proven line beside CP-SAT; the largest boards; and TSPLIB's problems."""

import csv
import json
import math
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from statistics import median

import line_solvers
from harness import SHARED_DATA, Row, duration, new_seeds, run_process

from crowflies.puzzles.points.generate import generate

# The points, the boards, and how many times faster than CP-SAT we must be.
RACES = ((50, 21, 25), (100, 11, 100))
SOLVE = sys.executable, "-m", "crowflies", "solve", "line", "--json"


@dataclass(frozen=True)
class Timings:
    seconds: list
    # None for a board that was not proven in time.
    lengths: list
    peak_mb: float

    @property
    def median(self):
        return median(self.seconds)

    @property
    def is_capped(self):
        """Whether the median would be higher, had every board been given the time it needs."""
        pairs = zip(self.seconds, self.lengths, strict=True)
        return median(seconds if length else math.inf for seconds, length in pairs) > self.median


def rows(quick, chance):
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "boards"
        yield small_boards(write_boards(file, chance, 20, 5 if quick else 101))
        for points, boards, factor in RACES[:1] if quick else RACES:
            yield race(write_boards(file, chance, points, 3 if quick else boards), points, factor)
        yield largest_boards(write_boards(file, chance, 200, 3 if quick else 20))
        yield from published_problems()
        yield out_of_time(file, chance, 3 if quick else 10)


def write_boards(file, chance, points, count):
    """The game's own boards. Their even spacing makes them harder than scattered points."""
    boards = [generate("expert", seed, {"points": points}) for seed in new_seeds(chance, count)]
    file.write_text(json.dumps([board.points for board in boards]))
    return file


def timed(solver, file, cap):
    done = run_process(sys.executable, line_solvers.__file__, solver, file, cap)
    results = [json.loads(line) for line in done.output.splitlines()]
    return Timings([r["seconds"] for r in results], [r["length"] for r in results], done.peak_mb)


def small_boards(file):
    ours = timed("Crowflies", file, 60)
    return Row(
        f"Proven line, 20 points, median of {len(ours.seconds)}",
        f"{duration(ours.median)}; slowest {duration(max(ours.seconds))}",
        "",
        "under 20 ms",
        ours.median < 0.02 and all(ours.lengths),
        ours.peak_mb,
    )


def race(file, points, factor):
    ours = timed("Crowflies", file, 60)
    # Once a board has taken CP-SAT well past the target, more time cannot change the verdict.
    theirs = timed("CP-SAT", file, max(2, 1.25 * factor * ours.median))
    for mine, other in zip(ours.lengths, theirs.lengths, strict=True):
        assert other is None or -1e-6 <= other - mine <= points * line_solvers.CP_SAT_UNIT
    ratio, over = theirs.median / ours.median, "over " * theirs.is_capped
    return Row(
        f"Proven line, {points} points, median of {len(ours.seconds)}",
        f"{duration(ours.median)}, {over}{ratio:,.1f} times faster",
        f"CP-SAT, tuned: {over}{duration(theirs.median)}, {theirs.peak_mb:.0f} MB",
        f"{factor} times faster",
        ratio >= factor,
        ours.peak_mb,
    )


def largest_boards(file):
    ours = timed("Crowflies", file, 30)
    boards = len(ours.seconds)
    in_time = sum(seconds < 10 for seconds in ours.seconds)
    return Row(
        f"Proven line, 200 points, {boards} boards",
        f"{in_time} within 10 s; median {duration(ours.median)}, "
        f"slowest {duration(max(ours.seconds))}",
        "",
        "each within 10 s, under 500 MB",
        in_time == boards and all(ours.lengths) and ours.peak_mb < 500,
        ours.peak_mb,
    )


def published_problems():
    answers = SHARED_DATA / "tsplib" / "answers.tsv"
    if not answers.exists():
        yield Row("TSPLIB", "the public files are not in ../shared/data", "", "", None)
        return
    for problem in csv.DictReader(answers.read_text().splitlines(), delimiter="\t"):
        file = answers.with_name(f"{problem['name']}.tsp")
        done = run_process(*SOLVE, file, "--closed", "--time-limit", 20)
        found, optimum = json.loads(done.output), int(problem["optimum"])
        state = "proven" if found["proven"] else "unproven"
        yield Row(
            f"TSPLIB {problem['name']}, whole process",
            f"{found['length']:,.0f}, {state}, in {duration(done.seconds)}",
            f"published: {optimum:,}",
            "proven within 20 s",
            found["proven"] and found["length"] == optimum and done.seconds < 20,
            done.peak_mb,
        )


def out_of_time(file, chance, limit):
    file.write_text("".join(f"{chance.random()},{chance.random()}\n" for _ in range(1000)))
    done = run_process(*SOLVE, file, "--time-limit", limit)
    found = json.loads(done.output)
    bound = found.get("lower_bound", found["length"])
    gap = found["length"] / bound - 1 if bound else math.inf
    return Row(
        f"1,000 scattered points with a limit of {limit} s, whole process",
        f"{duration(done.seconds)}, {gap:.2%} above its lower bound",
        "",
        f"within {limit + 2} s, under 500 MB",
        done.seconds < limit + 2 and done.peak_mb < 500 and gap >= 0,
        done.peak_mb,
    )
