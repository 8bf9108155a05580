"""Proven lines and tours beside CP-SAT; the largest beside the release; and TSPLIB's problems."""

import csv
import json
import math
import subprocess
import sys
import tempfile
import zipfile
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path
from statistics import median

import line_solvers
from harness import SHARED_DATA, Row, duration, new_seeds, run_process

from crowflies.puzzles.points.generate import generate

# The points, the boards, and how many times faster than CP-SAT we must be.
RACES = ((50, 41, 30), (100, 11, 150))
RELEASE = "be6fec3"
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
        largest = timed("Crowflies", write_boards(file, chance, 200, 3 if quick else 20), 30)
        yield largest_boards(largest)
        yield against_the_release(largest, file, 30)
        yield from published_problems()
        yield out_of_time(file, chance, 3 if quick else 10)


def write_boards(file, chance, points, count):
    """The game's lines and tours in turn. Even spacing makes them harder than scattered points."""
    wanted = zip(new_seeds(chance, count), cycle(("line", "tour")))
    boards = [generate("expert", seed, {"points": points}, puzzle) for seed, puzzle in wanted]
    file.write_text(json.dumps([(board.points, board.closed) for board in boards]))
    return file


def timed(solver, file, cap, *source):
    done = run_process(sys.executable, line_solvers.__file__, solver, file, cap, *source)
    results = [json.loads(line) for line in done.output.splitlines()]
    return Timings([r["seconds"] for r in results], [r["length"] for r in results], done.peak_mb)


def small_boards(file):
    ours = timed("Crowflies", file, 60)
    return Row(
        f"Proven line or tour, 20 points, median of {len(ours.seconds)}",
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
        f"Proven line or tour, {points} points, median of {len(ours.seconds)}",
        f"{duration(ours.median)}, {over}{ratio:,.1f} times faster",
        f"CP-SAT, tuned: {over}{duration(theirs.median)}, {theirs.peak_mb:.0f} MB",
        f"{factor} times faster",
        ratio >= factor,
        ours.peak_mb,
    )


def largest_boards(ours):
    boards = len(ours.seconds)
    in_time = sum(seconds < 10 for seconds in ours.seconds)
    return Row(
        f"Proven line or tour, 200 points, {boards} boards",
        f"{in_time} within 10 s; median {duration(ours.median)}, "
        f"slowest {duration(max(ours.seconds))}",
        "",
        "each within 10 s, under 500 MB",
        in_time == boards and all(ours.lengths) and ours.peak_mb < 500,
        ours.peak_mb,
    )


def against_the_release(ours, file, cap):
    work = f"The same {len(ours.seconds)} boards, in all"
    archive, root = file.with_name("release.zip"), Path(__file__).resolve().parents[2]
    command = "git", "archive", "--output", archive, RELEASE, "server/crowflies"
    if subprocess.run(command, cwd=root, capture_output=True).returncode:
        return Row(work, f"this copy has no commit {RELEASE}", "", "", None)
    with zipfile.ZipFile(archive) as files:
        files.extractall(file.parent)
    theirs = timed("Crowflies", file, cap, file.with_name("server"))
    for mine, other in zip(ours.lengths, theirs.lengths, strict=True):
        assert None in (mine, other) or math.isclose(mine, other)
    total, before = sum(ours.seconds), sum(theirs.seconds)
    return Row(
        work,
        f"{duration(total)}, {total / before:.2f} of the time",
        f"commit {RELEASE}: {'over ' * (None in theirs.lengths)}{duration(before)}",
        "half the time",
        total <= before / 2 and all(ours.lengths),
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
