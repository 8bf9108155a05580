"""With no network, a page judges a route from the proven length. It must match the server."""

import json
import random
import subprocess
from collections import Counter
from pathlib import Path

import msgspec
import pytest
from deno import find_deno_bin

from crowflies.play import boards, verdicts
from crowflies.play.boards import BoardRequest
from crowflies.play.views import board_view
from crowflies.puzzles import registry
from support.puzzles.boards import BLOCKED_FIELD, LOOP, RECTANGLE

JUDGE = Path(__file__).resolve().parents[2] / "static/js/net/offline/verdicts.js"
PROGRAM = f"""
  import {{ judge }} from "{JUDGE.as_uri()}";
  const cases = await new Response(Deno.stdin.readable).json();
  console.log(JSON.stringify(cases.map(([proof, all]) => all.map((it) => judge(proof, it)))));
"""


def two_ways(direct, first, second, unit="minutes"):
    """From town 0 to town 1, directly or by way of town 2."""
    roads = [[0, 1, direct], [0, 2, first], [2, 1, second]]
    return roads_board(roads, unit)


def roads_board(roads, unit="minutes"):
    points = [[30, 30], [170, 30], [100, 170]]
    fields = {"width": 200, "height": 200, "points": points, "start": 0, "goal": 1}
    return BoardRequest("roads", board={**fields, "roads": roads, "unit": unit})


def requests():
    for name in registry.NAMES:
        yield from (BoardRequest(name, "easy", seed) for seed in range(3))
    for name in ("maze", "minefield"):
        yield from (BoardRequest(name, "easy", charges, charges=charges) for charges in (1, 2))
    for charges in range(3):
        yield BoardRequest("minefield", text=BLOCKED_FIELD, charges=charges)
        yield BoardRequest("maze", text="S1010\n0101E\n", charges=charges)
    yield BoardRequest("maze", text=LOOP)
    yield BoardRequest("minefield", text="1\n1\n1\n0\n")
    for name in ("line", "tour"):
        yield BoardRequest(name, text=RECTANGLE)
        yield BoardRequest(name, text="10,10\n20,20\n")
        far_apart = "name,lat,lon\nA,10,20\nB,-10,-160.0000001\n7,-9,-160\nD,89,0\n"
        yield BoardRequest(name, text=far_apart)
    yield BoardRequest("tour", "easy", 1, map="europe")
    yield roads_board([[0, 2, 1]])
    # A tie that binary sums miss, each side of the tolerance and of two stars, a half to round.
    yield two_ways(0.3, 0.1, 0.2, "£")
    yield two_ways(1e9, 1e9, 0.9)
    yield two_ways(1e9, 1e9, 1.1, "km")
    yield two_ways(0.6, 0.6, 0.03, "")
    yield two_ways(0.6, 0.6, 0.031)
    yield two_ways(16, 16, 1)
    yield two_ways(0, 0, 1234.5)


def routes(board, best, chance):
    """The best route, parts and slips of it, and wanderings."""
    if hasattr(board, "rows"):
        stops = [(x, y) for x in range(board.width) for y in range(board.height)]
    else:
        stops = list(range(len(board.points)))
    yield from ([], best, best[::-1], best[1:], best[:-1], best[1:-1], best + best[:1])
    for _ in range(12):
        a, b = sorted(chance.randrange(len(best) + 1) for _ in "ab")
        yield best[:a] + best[a:b][::-1] + best[b:]
        yield [*best[:a], chance.choice(stops), *best[b:]]
        yield chance.sample(stops, min(len(stops), chance.choice([1, 2, 200])))
    if board.puzzle == "roads":
        yield from ([0, 2, 1], best[:2] + best)
    elif hasattr(board, "rows"):
        yield from (with_a_bulge(best, chance, stops) for _ in range(30) if len(best) > 1)
        yield from ([stop for stop in stops if stop[1] == y] for y in range(board.height))


def with_a_bulge(route, chance, cells):
    """One step goes round by the two cells beside it."""
    at, side = chance.randrange(1, len(route)), chance.choice([-1, 1])
    (x, y), (to_x, to_y) = route[at - 1 : at + 1]
    across, down = side * (to_y - y), side * (to_x - x)
    bulge = [(x + across, y + down), (to_x + across, to_y + down)]
    return route[:at] + [cell for cell in bulge if cell in cells] + route[at:]


def test_the_pages_verdict_is_the_servers():
    chance, cases, expected = random.Random(1), [], []
    for request in requests():
        board, puzzle = boards.make(request), registry.puzzle(request.puzzle)
        best = puzzle.solve(board, 60, lambda *_: None)
        unit = getattr(board, "unit", puzzle.unit)
        tried = list(routes(board, list(best.route), chance))
        cases.append([{"board": board_view(board), "unit": unit, "length": best.length}, tried])
        expected.append([msgspec.to_builtins(verdicts.judge(board, it, best)) for it in tried])
    done = subprocess.run(
        [find_deno_bin(), "eval", PROGRAM], input=msgspec.json.encode(cases), capture_output=True
    )
    assert not done.returncode, done.stderr.decode()

    seen = Counter()
    for (proof, tried), ours, theirs in zip(cases, expected, json.loads(done.stdout), strict=True):
        for route, server, page in zip(tried, ours, theirs, strict=True):
            region = server.pop("region")
            assert page.pop("region") == (region and pytest.approx(region)), (proof, route)
            assert page == pytest.approx({"type": "verdict", **server}), (proof, route)
            seen.update([(proof["board"]["puzzle"], server["verdict"]), server["stars"]])
            seen.update(word for word in ("spends", "Right:") if word in server["message"])
    kinds = [(name, it) for name in registry.NAMES for it in ("shortest", "longer", "invalid")]
    assert all(seen[kind] for kind in [*kinds, 0, 1, 2, 3, "spends", "Right:"]), seen
