"""Small boards whose answers can be worked out by eye, and ways to get any other."""

from functools import cache

from crowflies.play import boards

# Sides of 3, 4 and 5: the best line is 0-1-2-3 at 10, and so are three others.
RECTANGLE = "10,10\n10,13\n14,13\n14,10\n"
# The best route runs along the top in 4 steps.
LOOP = "S000E\n01110\n00000\n"
ALONG_THE_TOP = [[x, 0] for x in range(5)]
THE_LONG_WAY = [[0, 0], [0, 1], *([x, 2] for x in range(5)), [4, 1], [4, 0]]
BLOCKED_FIELD = "1 1 1 1 1\n1 1 0 1 1\n1 1 1 1 1\n"


@cache
def generated(puzzle, level, seed):
    """Many tests look at the same few seeds, and each board is made once for them all."""
    return boards.generate(puzzle, level, seed, {})


def make_board(server, puzzle, **wanted):
    reply = server.post("/api/boards", {"puzzle": puzzle, **wanted})
    assert reply.ok, reply.text
    return reply.json()


def best_route(server, board):
    return server.post(f"/api/boards/{board['id']}/hint", {"route": [], "depth": 3}).json()["route"]
