"""How long a player waits for a board, a verdict or a marked step, through a real server."""

import json
import tempfile
import time
from pathlib import Path

from harness import Row, duration, new_seeds, p95, seconds_of

from crowflies.play import ids
from crowflies.puzzles import registry
from crowflies.puzzles.protocol import LEVELS
from support.puzzles.boards import make_board
from support.server import Server


def rows(quick, chance):
    seeds = new_seeds(chance, 5 if quick else 40)
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server:
        for name in registry.NAMES:
            make_board(server, name, level="easy")
            waits = {
                level: list(zip(*(play(server, name, level, seed) for seed in seeds), strict=True))
                for level in LEVELS
            }
            yield slowest(f"A new {name} board", {k: v[0] for k, v in waits.items()}, 0.3)
            yield slowest(f"A {name} verdict", {k: v[1] for k, v in waits.items()}, 0.05)
        yield marking(server, seeds[:3])


def marking(server, seeds):
    waits = {}
    for name in registry.NAMES:
        for algorithm in registry.puzzle(name).exercises:
            for seed in seeds:
                board = make_board(server, name, exercise=algorithm, seed=seed)
                waits.setdefault(algorithm, []).extend(practise(server, board, algorithm))
    return slowest("A step of an exercise", waits, 0.05, among="algorithm")


def practise(server, board, algorithm):
    """The wait for each step, with everything that a request may ask to be shown."""
    body = {"algorithm": algorithm, "steps": [], "show": ["marks", "next", "table"]}
    reply = server.post(f"/api/boards/{board['id']}/exercise", body).json()
    while not reply["done"]:
        body["steps"].append(reply["next"])
        began = time.perf_counter()
        reply = server.post(f"/api/boards/{board['id']}/exercise", body).json()
        yield time.perf_counter() - began
        assert reply["mistake"] is None


def play(server, name, level, seed):
    """Do as the page does: make a board, have it proven while the player draws, then check."""
    began = time.perf_counter()
    board = make_board(server, name, level=level, seed=seed)
    making = time.perf_counter() - began
    route = registry.puzzle(name).solve(ids.decode(board["id"]), 60, lambda *_: None).route
    ask(server, board, {"type": "prove"})

    def check():
        assert ask(server, board, {"type": "check", "route": route})["verdict"] == "shortest"

    return making, seconds_of(check)


def ask(server, board, command):
    with server.socket(f"/ws/boards/{board['id']}") as socket:
        socket.send(json.dumps(command))
        return next(reply for reply in map(json.loads, socket) if reply["type"] != "progress")


def slowest(work, samples, limit, among="level"):
    seconds, level = max((p95(waits), level) for level, waits in samples.items())
    ours = f"{duration(seconds)} ({level})"
    target = f"under {duration(limit)}"
    return Row(f"{work}, p95 at the slowest {among}", ours, "", target, seconds < limit)
