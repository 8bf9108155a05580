"""How soon a replay's first steps arrive, and how smoothly the largest search plays."""

import json
import tempfile
import time
from itertools import pairwise
from pathlib import Path

from harness import Row, duration, new_seeds, p95
from phone import COUNT_FRAMES, SLOWDOWN
from playwright.sync_api import expect, sync_playwright

from crowflies.puzzles import registry
from support.pages import chromium
from support.pages.viewer import Viewer
from support.puzzles.boards import LOOP, make_board
from support.server import Server

FIRST_STEPS_SECONDS = 0.2
FIRST_STEPS_TARGET = f"under {duration(FIRST_STEPS_SECONDS)}"
# At 60 frames a second, a longer frame is one that was dropped.
FRAME_SECONDS = 0.02
SCREENS = {
    "a laptop": (chromium.LAPTOP, 1),
    f"a phone slowed {SLOWDOWN} times": (chromium.PHONE, SLOWDOWN),
}


def rows(quick, chance):
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server:
        seeds = new_seeds(chance, 1 if quick else 3)
        for name in registry.NAMES:
            yield from first_steps(server, name, seeds)
        yield switching(server, seeds)
        with sync_playwright() as playwright:
            browser = chromium.launch(playwright)
            yield from smoothness(browser, server, seeds[0], seconds=2 if quick else 4)


def largest_board(server, name, seed):
    size = {each.name: each.most for each in registry.puzzle(name).dimensions[:2]}
    return make_board(server, name, seed=seed, size=size)


def first_steps(server, name, seeds):
    expert = [make_board(server, name, seed=seed, level="expert") for seed in seeds]
    largest = [largest_board(server, name, seed) for seed in seeds]
    for algorithm, replay in registry.puzzle(name).replays.items():
        usual, worst = (slowest_start(server, boards, algorithm) for boards in (expert, largest))
        bare = max(first_answer(server, board, {"type": "none"}, "error") for board in largest)
        yield Row(
            f"First steps of {replay.title}, {name}: expert, and the largest board (slowest run)",
            f"{duration(usual)}, {duration(worst)}",
            f"a refusal on the same socket: {duration(bare)}",
            FIRST_STEPS_TARGET,
            max(usual, worst) < FIRST_STEPS_SECONDS,
        )


def slowest_start(server, boards, algorithm, after=None):
    waits = []
    for board in boards:
        settle(server)
        if after:
            first_answer(server, board, replay_of(after), "steps")
            time.sleep(0.15)
        waits.append(first_answer(server, board, replay_of(algorithm), "steps"))
    return max(waits)


def switching(server, seeds):
    boards = [largest_board(server, "minefield", seed) for seed in seeds]
    wait = slowest_start(server, boards, "bfs", after="backtracking")
    work = "First steps just after leaving a replay that was still running (slowest run)"
    return Row(work, duration(wait), "", FIRST_STEPS_TARGET, wait < FIRST_STEPS_SECONDS)


def first_answer(server, board, command, expected):
    """From opening the socket to its first message."""
    began = time.perf_counter()
    with server.socket(f"/ws/boards/{board['id']}", max_queue=None) as socket:
        socket.send(json.dumps(command))
        kind = json.loads(socket.recv())["type"]
        assert kind == expected, kind
        return time.perf_counter() - began


def settle(server):
    """Wait until a replay that was left has stopped, and the workers are ready again."""
    time.sleep(0.5)
    board = make_board(server, "maze", text=LOOP)
    # The workers take turns.
    for algorithm in registry.puzzle("maze").replays:
        assert server.post(f"/api/boards/{board['id']}/replay", replay_of(algorithm)).ok


def replay_of(algorithm):
    return {"type": "replay", "algorithm": algorithm}


def smoothness(browser, server, seed, seconds):
    # Waiting for the last step is not what is measured.
    expect.set_options(timeout=60_000)
    for name in ("minefield", "maze"):
        board = largest_board(server, name, seed)
        for screen, (device, slowdown) in SCREENS.items():
            with browser.new_context(**device, reduced_motion="reduce") as context:
                page = context.new_page()
                page.goto(f"{server.url}/watch/{board['id']}?algorithm=bfs")
                paused, playing = frame_times(page, slowdown, seconds)
            yield Row(
                f"Breadth-first search on a {board['width']}×{board['height']} {name}, {screen}",
                f"{len(playing) / sum(playing):.1f} frames a second, p95 {duration(p95(playing))}",
                f"paused: p95 {duration(p95(paused))}",
                f"p95 under {duration(FRAME_SECONDS)}",
                p95(playing) < FRAME_SECONDS,
            )


def frame_times(page, slowdown, seconds):
    """Paused, and then playing up to the end, where the picture is fullest."""

    def frames():
        page.evaluate("frameTimes.length = 0")
        page.wait_for_timeout(1000 * seconds)
        return [(after - before) / 1000 for before, after in pairwise(page.evaluate("frameTimes"))]

    viewer = Viewer(page).wait_for_every_step()
    page.get_by_label("Speed").select_option("100")
    start = viewer.last - 100 * (seconds + 2)
    viewer.scrub(start)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    page.evaluate(COUNT_FRAMES)
    paused = frames()
    viewer.press("Play")
    playing = frames()
    expect(viewer.slider).not_to_have_value(str(start))
    return paused, playing
