"""Only a board, a replay and an exercise may be framed."""

import re
from itertools import product

from support.puzzles.boards import make_board

FRAMED = {"play", "watch", "exercise"}


def refuses_frames(reply):
    return "frame-ancestors 'none'" in reply.headers["Content-Security-Policy"]


def addresses(app, values):
    """Every route with each choice of its `any` parts, and 1 where nothing else is known."""
    for rule in app.url_map.iter_rules():
        parts = re.split(r"<([^>]+)>", rule.rule)
        choices = [
            re.findall(r"[\w.-]+", part[4 : part.index(")")])
            if part.startswith("any(")
            else [values.get(part.rpartition(":")[2], "1")]
            for part in parts[1::2]
        ]
        for chosen in product(*choices):
            parts[1::2] = chosen
            yield "".join(parts)


def test_every_route_refuses_frames_but_those_three(site):
    board = make_board(site, "maze", level="easy", seed=1)
    values = {"board_id": board["id"], "algorithm": "bfs", "filename": "crow.svg"}
    framed, refusing = set(), set()
    for address in addresses(site.app, values):
        reply = site.get(address, allow_redirects=False)
        if reply.ok or not refuses_frames(reply):
            (refusing if refuses_frames(reply) else framed).add(address.split("/")[1])
        assert reply.ok or refuses_frames(reply), address
    assert framed == FRAMED
    assert refusing >= {"", "host", "join", "projector", "teach", "lesson", "edit", "print"}


def test_an_error_at_their_addresses_refuses_frames(site):
    for page, rest in product(FRAMED, ["damaged", "a/b/c", "../teach", "%2e%2e/host/ABCD"]):
        assert refuses_frames(site.get(f"/{page}/{rest}"))
