"""The proven line beside CP-SAT and python-tsp; the largest boards; and TSPLIB's problems."""

import csv
import json
import math
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random
from statistics import median

import line_solvers
from harness import SHARED_DATA, Row, duration, middle, run_process

from crowflies.puzzles.line.generate import generate

# The peer, the points, the boards, the peer's seconds a board, and how much faster we must be.
RACES = (
    ("CP-SAT, tuned", 20, 101, 10, 10),
    ("CP-SAT, tuned", 50, 21, 10, 25),
    ("CP-SAT, tuned", 100, 11, 20, 100),
    ("CP-SAT, defaults", 20, 21, 10, 10),
    ("CP-SAT, defaults", 50, 5, 5, 25),
    ("CP-SAT, defaults", 100, 3, 15, 100),
    ("python-tsp", 12, 11, 10, None),
    ("python-tsp", 20, 1, 10, 10),
)
# A race of a few seconds is at the mercy of the machine's mood, so it is run in turns and the
# middle result counts.
TURNS = {("CP-SAT, tuned", 20): 15}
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


def rows(quick):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        has_python_tsp = install_python_tsp(folder)
        for peer, points, boards, cap, factor in RACES:
            if peer == "python-tsp" and not has_python_tsp:
                yield Row(f"Proven line, {points} points", "", f"{peer} did not install", "", None)
            elif not quick or points <= 20:
                yield race(folder, peer, points, min(boards, 5) if quick else boards, cap, factor)
        yield largest_boards(folder, 3 if quick else 20)
        yield from published_problems()
        yield out_of_time(folder, 3 if quick else 10)


def install_python_tsp(folder):
    """Its file reader pins old libraries, and its solvers need only NumPy."""
    pip = sys.executable, "-m", "pip", "install", "--no-deps", "--target", folder
    return not subprocess.run([*pip, "python-tsp==0.5.0"], capture_output=True).returncode


@cache
def board(points, seed):
    """The game's own boards. Their even spacing makes them harder than scattered points."""
    return generate("expert", seed, {"points": points}).points


def timed(folder, solver, points, boards, cap):
    file = folder / "boards.json"
    file.write_text(json.dumps([board(points, seed) for seed in range(boards)]))
    done = run_process(sys.executable, line_solvers.__file__, solver, file, cap)
    results = [json.loads(line) for line in done.output.splitlines()]
    return Timings([r["seconds"] for r in results], [r["length"] for r in results], done.peak_mb)


def race(folder, peer, points, boards, cap, factor):
    turns = [
        (timed(folder, "Crowflies", points, boards, 60), timed(folder, peer, points, boards, cap))
        for _ in range(TURNS.get((peer, points), 1))
    ]
    ours, theirs = middle(turns, key=lambda turn: turn[1].median / turn[0].median)
    for mine, other in zip(ours.lengths, theirs.lengths, strict=True):
        assert other is None or -1e-6 <= other - mine <= points * line_solvers.CP_SAT_UNIT
    ratio, over = theirs.median / ours.median, "over " * theirs.is_capped
    met = ratio >= factor if factor else None
    return Row(
        f"Proven line, {points} points, median of {boards}",
        f"{duration(ours.median)}, {over}{ratio:,.1f} times faster",
        f"{peer}: {over}{duration(theirs.median)}"
        + ("" if peer == "python-tsp" else f", {theirs.peak_mb:.0f} MB"),
        f"{factor} times faster" if factor else "",
        # A peer that was stopped early may be slower by any amount, so it cannot show a miss.
        None if theirs.is_capped and not met else met,
        ours.peak_mb,
    )


def largest_boards(folder, boards):
    ours = timed(folder, "Crowflies", 200, boards, 30)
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


def out_of_time(folder, limit):
    file, chance = folder / "points.txt", Random(0)
    file.write_text("".join(f"{chance.random()},{chance.random()}\n" for _ in range(1000)))
    done = run_process(*SOLVE, file, "--time-limit", limit)
    found = json.loads(done.output)
    gap = found["length"] / found.get("lower_bound", found["length"]) - 1
    return Row(
        f"1,000 scattered points with a limit of {limit} s, whole process",
        f"{duration(done.seconds)}, {gap:.2%} above its lower bound",
        "",
        f"within {limit + 2} s, under 500 MB",
        done.seconds < limit + 2 and done.peak_mb < 500 and gap >= 0,
        done.peak_mb,
    )
