"""The minefield beside C++, SciPy and tcod; the kata; and hints on the largest boards."""

import os
import shutil
import subprocess
import sys
import tempfile
import tracemalloc
from functools import partial
from pathlib import Path

import numpy as np
import tcod.path
from harness import Row, duration, median_seconds, middle, new_seeds, run_process, seconds_of
from scipy import ndimage, sparse
from scipy.sparse.csgraph import breadth_first_order

from crowflies import shortest_safe_route
from crowflies.kata import find_shortest_path, make_grid
from crowflies.puzzles import registry

SIDE = 1000


def random_field(height, width, share, seed):
    return (np.random.default_rng(seed).random((height, width)) >= share).astype(np.uint8)


def serpentine(side):
    """Walls of mines, open at the top and the bottom by turns, with one safe lane between."""
    field = np.ones((side, side), np.uint8)
    field[:-2, 2:-2:8] = 0
    field[2:, 6:-2:8] = 0
    return field


# Each field's name, how to make it, and how many times the C++ program's time we may take.
FIELDS = (
    ("random, 5% mines", lambda side, seed: random_field(side, side, 0.05, seed), 1.25),
    ("random, 20% mines (no route)", lambda side, seed: random_field(side, side, 0.2, seed), 1.25),
    ("serpentine", lambda side, seed: serpentine(side), 2),
)


def rows(quick, chance):
    repeats = 3 if quick else 9
    seeds = new_seeds(chance, 10)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        # An installed program runs from cached bytecode, whatever this shell's settings are.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        python = sys.executable, "-X", f"pycache_prefix={folder}"
        solve = *python, "-m", "crowflies", "solve", "minefield"
        run_process(*solve, "--help")
        yield from whole_process(folder, solve, seeds, repeats)
        yield tall_field(folder, solve, seeds[0])
    for name, make, _ in FIELDS[::2]:
        yield from one_search(name, make(SIDE, seeds[0]), repeats)
        yield growth(name, partial(make, seed=seeds[0]), repeats)
    yield kata(repeats)
    yield hints(repeats)


def whole_process(folder, solve, seeds, repeats):
    program, cases = folder / "peer", folder / "cases.txt"
    commands = [(*solve, cases)]
    if compiler := shutil.which("g++") or shutil.which("clang++"):
        source = Path(__file__).parent / "peers" / "minefield.cpp"
        subprocess.run([compiler, "-O2", "-std=c++17", "-o", program, source], check=True)
        commands.append((program, cases))
    for name, make, allowance in FIELDS:
        cases.write_bytes(b"10\n" + b"".join(judge_case(make(SIDE, seed)) for seed in seeds))
        ours, *peers = median_runs(repeats, *commands)
        met, against = ours.seconds < 1 and ours.peak_mb < 200, "no C++ compiler"
        for peer in peers:
            assert ours.output == peer.output
            assert ("-1" in ours.output) == ("no route" in name)
            met &= ours.seconds <= allowance * peer.seconds
            against = f"C++ {duration(peer.seconds)}"
        yield Row(
            f"Ten 1000×1000 minefields, whole process, {name}",
            duration(ours.seconds),
            against,
            f"under 1 s and 200 MB; within {allowance}× C++",
            met if compiler or not met else None,
            ours.peak_mb,
        )


def tall_field(folder, solve, seed):
    """The most cells that a field may have, in two shapes."""
    commands = []
    for height, width in ((12_500_000, 2), (5000, 5000)):
        file = folder / f"{height}.txt"
        file.write_bytes(b"1\n" + judge_case(random_field(height, width, 0.05, seed)))
        commands.append((*solve, file))
    tall, square = median_runs(3, *commands)
    assert tall.output.strip() == "1"
    return Row(
        "A minefield of 12,500,000 rows of 2, whole process",
        duration(tall.seconds),
        f"5000×5000: {duration(square.seconds)}, {square.peak_mb:.0f} MB",
        "within 2× the square's time and memory",
        tall.seconds <= 2 * square.seconds and tall.peak_mb <= 2 * square.peak_mb,
        tall.peak_mb,
    )


def judge_case(field):
    height, width = field.shape
    text = np.full((height, 2 * width), ord(" "), np.uint8)
    text[:, ::2] = field + ord("0")
    text[:, -1] = ord("\n")
    return f"{height} {width}\n".encode() + text.tobytes()


def median_runs(repeats, *commands):
    """They take turns, so that a change in the machine's speed falls on all."""
    turns = [[run_process(*command) for command in commands] for _ in range(repeats)]
    return [middle(runs, key=lambda run: run.seconds) for runs in zip(*turns, strict=True)]


def one_search(name, field, repeats):
    """Each takes the same array of mines, and ends with the same thing: a list of (x, y) pairs."""
    length = shortest_safe_route(field).length
    ours = median_seconds(lambda: shortest_safe_route(field), repeats)
    peak = peak_mb(lambda: shortest_safe_route(field))
    for peer, search in (("SciPy", with_scipy), ("tcod", with_tcod)):
        assert len(search(field)) - 1 == length > 0
        theirs = median_seconds(lambda search=search: search(field), repeats)
        yield Row(
            f"One 1000×1000 search, {name}",
            duration(ours),
            f"{peer} {duration(theirs)} ({theirs / ours:.1f}×)",
            "faster",
            ours < theirs,
            peak,
        )


def pairs(ys, xs):
    return list(zip(xs.tolist(), ys.tolist(), strict=True))


def safe_cells(field):
    return ndimage.binary_erosion(field, border_value=1)


def with_scipy(field):
    safe = safe_cells(field)
    cells = np.arange(safe.size, dtype=np.int32).reshape(safe.shape)
    across, down = safe[:, :-1] & safe[:, 1:], safe[:-1] & safe[1:]
    starts, source = cells[:, 0][safe[:, 0]], safe.size
    tails = np.concatenate([cells[:, :-1][across], cells[:-1][down], np.full_like(starts, source)])
    heads = np.concatenate([cells[:, 1:][across], cells[1:][down], starts])
    graph = sparse.csr_array((np.ones(len(tails)), (tails, heads)), shape=(source + 1, source + 1))
    order, came_from = breadth_first_order(graph, source, directed=False)
    route = [order[np.argmax(order % safe.shape[1] == safe.shape[1] - 1)]]
    while came_from[route[-1]] != source:
        route.append(came_from[route[-1]])
    return pairs(*np.divmod(route[::-1], safe.shape[1]))


def with_tcod(field):
    safe = safe_cells(field)
    distance = tcod.path.maxarray(safe.shape, np.int32)
    distance[safe[:, 0], 0] = 0
    tcod.path.dijkstra2d(distance, safe.view(np.int8), 1, 0, out=distance)
    goal = int(distance[:, -1].argmin()), safe.shape[1] - 1
    return pairs(*tcod.path.hillclimb2d(distance, goal, True, False)[::-1].T)


def growth(name, make, repeats):
    """The two sizes take turns, so that a change in the machine's speed falls on both."""
    small = partial(shortest_safe_route, make(SIDE))
    large = partial(shortest_safe_route, make(round(SIDE * 10**0.5)))
    # The small search is a median of three, as its first finds the cache emptied by the large one.
    turns = [(seconds_of(large), median_seconds(small, 3)) for _ in range(repeats)]
    time, small_time = middle(turns, key=lambda turn: turn[0] / turn[1])
    memory = peak_mb(large)
    slower, larger = time / small_time, memory / peak_mb(small)
    return Row(
        f"Ten times the cells, {name}",
        f"{duration(time)}: {slower:.1f}× the time, {larger:.1f}× the memory",
        f"1000×1000 {duration(small_time)}",
        "linear: under 15× each",
        max(slower, larger) < 15,
        memory,
    )


def peak_mb(work):
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 2**20


def kata(repeats):
    lanes = ["0" * 200, "1" * 199 + "0", "0" * 200, "0" + "1" * 199] * 50
    picture = "S" + "\n".join(lanes)[1:-200] + "E" + "1" * 199
    nodes = make_grid(picture, 200, 200)
    assert len(find_shortest_path(*nodes)) == 20_100
    seconds = median_seconds(lambda: find_shortest_path(*nodes), repeats)
    peak = peak_mb(lambda: find_shortest_path(*nodes))
    work = "The kata at 200×200, serpentine"
    return Row(work, duration(seconds), "", "under 60 ms", seconds < 0.06, peak)


def hints(repeats):
    maze = registry.puzzle("maze")
    board = maze.from_text("S" + "\n".join(["0" * 200] * 200)[1:-200] + "E" + "0" * 199)
    best = maze.solve(board, 1, lambda bound, length: None)
    route = [(199 - x if y % 2 else x, y) for y in range(200) for x in range(200)]
    seconds = max(
        median_seconds(lambda hint=hint: hint(board, route, best), repeats)
        for hint in (maze.locate, maze.repair, maze.mistakes)
    )
    work = "The slowest hint, on a route through all of 200×200"
    return Row(work, duration(seconds), "", "under 50 ms", seconds < 0.05)
