"""What the benchmarks share: a row of results, and ways to measure time and memory."""

import statistics
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

SHARED_DATA = Path(__file__).resolve().parents[3] / "shared" / "data"

# A child's peak memory starts at its parent's, so a bare interpreter starts and measures it.
_MEASURE = """
import os, sys, time
began = time.perf_counter()
_, status, usage = os.wait4(os.posix_spawnp(sys.argv[1], sys.argv[1:], os.environ), 0)
print("", time.perf_counter() - began, usage.ru_maxrss, file=sys.stderr)
sys.exit(os.waitstatus_to_exitcode(status))
"""


@dataclass(frozen=True)
class Row:
    work: str
    ours: str
    peer: str
    target: str
    # None where the row has no target, or could not be measured.
    met: bool | None
    peak_mb: float | None = None


@dataclass(frozen=True)
class Finished:
    output: str
    seconds: float
    peak_mb: float


def new_seeds(chance, count):
    return [chance.getrandbits(32) for _ in range(count)]


def run_process(*command):
    """Run a command to its end, and measure the whole process."""
    done = subprocess.run(
        [sys.executable, "-S", "-c", _MEASURE, *map(str, command)], capture_output=True, text=True
    )
    if done.returncode:
        raise RuntimeError(f"{command[0]} failed:\n{done.stderr}")
    seconds, peak = done.stderr.split()[-2:]
    units_per_mb = 2**20 if sys.platform == "darwin" else 2**10
    return Finished(done.stdout, float(seconds), int(peak) / units_per_mb)


def seconds_of(work):
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def median_seconds(work, repeats=5):
    return statistics.median(seconds_of(work) for _ in range(repeats))


def middle(results, key):
    """The whole result whose key is the median."""
    return sorted(results, key=key)[len(results) // 2]


def p95(samples):
    return statistics.quantiles(samples, n=20, method="inclusive")[-1]


def duration(seconds):
    return f"{seconds:.2f} s" if seconds >= 1 else f"{seconds * 1000:.3g} ms"
