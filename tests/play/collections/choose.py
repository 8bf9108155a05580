"""How the stored boards were chosen. It prints candidates, and changes no file.

    PYTHONPATH=tests python tests/play/collections/choose.py journey [CHAPTER…]
    PYTHONPATH=tests python tests/play/collections/choose.py dailies FIRST_WEEK END_WEEK

It calls today's generators, so it need not give the stored boards again.
"""

import sys
from itertools import count, islice

from msgspec.structs import replace

from crowflies.play import boards, ids
from crowflies.play.boards import BoardRequest
from support.puzzles.difficulty import WEEKDAY_BANDS, difficulty, solution_of
from support.puzzles.ideas import IDEAS, wins_clearly

CANDIDATES = 8
GUESTS = ("maze", "minefield", "roads")
WEEKDAY_POINTS = (7, 10, None, 13, 16, 19, 23)
WEEKDAY_LEVELS = ("easy", "easy", "medium", "medium", "hard", "hard", "hard")


def points(puzzle, *counts):
    return [BoardRequest(puzzle, "easy", size={"points": each}) for each in counts]


def grid(puzzle, level, side, charges=0):
    return BoardRequest(puzzle, level, size={"width": side, "height": side}, charges=charges)


def towns(level, number):
    return BoardRequest("roads", level, size={"towns": number})


# What to generate for each of a chapter's boards, and last for its example.
PLANS = {
    "crossings": points("line", 4, 5, 6, 7, 8, 9, 9),
    "starts": points("line", 5, 6, 7, 8, 9, 11, 8),
    "mazes": [
        *(grid("maze", "easy", side) for side in (7, 7, 9, 9, 11, 13)),
        grid("maze", "easy", 9),
    ],
    "weights": [
        *(towns("easy", number) for number in (7, 7, 8)),
        *(towns("medium", number) for number in (9, 11)),
        towns("hard", 14),
        towns("easy", 7),
    ],
    "round-trips": points("tour", 6, 7, 9, 10, 12, 14, 10),
    "minefields": [
        *(grid("minefield", "easy", side) for side in (7, 8)),
        *(grid("minefield", "medium", side) for side in (9, 11)),
        *(grid("minefield", "hard", side) for side in (10, 12)),
        grid("minefield", "easy", 7),
    ],
    "decoys": [
        grid(puzzle, level, side)
        for puzzle, level, side in [
            ("maze", "hard", 9),
            ("maze", "hard", 11),
            ("minefield", "medium", 12),
            ("maze", "hard", 13),
            ("minefield", "medium", 14),
            ("maze", "hard", 15),
            ("maze", "hard", 11),
        ]
    ],
    "looking-ahead": points("line", 7, 8, 10, 12, 14, 16, 7),
    "charges": [
        grid("maze", "easy", 7, 1),
        grid("maze", "medium", 9, 1),
        grid("minefield", "medium", 10, 1),
        grid("maze", "medium", 11, 2),
        grid("minefield", "hard", 13, 2),
        grid("maze", "hard", 15, 3),
        grid("maze", "easy", 9, 1),
    ],
    "real-places": [
        BoardRequest("tour", level, map=name)
        for level, name in [
            ("easy", "australia"),
            ("easy", "britain-and-ireland"),
            ("medium", "north-america"),
            ("medium", "south-america"),
            ("hard", "africa"),
            ("hard", "europe"),
            ("medium", "asia"),
        ]
    ],
}
# Where each board stands among its candidates, from the easiest, and the level that it is given.
RANKS = (0, 2, 3, 4, 5, 5, 2)
LEVELS = ("easy", "easy", "easy", "medium", "medium", "medium", "easy")


def made(request, seed):
    return (boards.make(replace(request, seed=f"{seed} {number}")) for number in count())


def looks_well(board):
    """It fills its frame, an eye can tell its best route, and that does not just follow an edge."""
    if board.puzzle == "roads":
        return True
    if hasattr(board, "map"):
        return wins_clearly(board, 0.01 if len(board.points) < 12 else 0.003)
    if hasattr(board, "points"):
        spans = [max(axis) - min(axis) for axis in zip(*board.points, strict=True)]
        margin = 0.04 if len(board.points) < 8 else 0.02 if len(board.points) < 12 else 0.01
        return min(spans) > 0.7 * board.width and wins_clearly(board, margin)
    route = solution_of(board).route
    on_edge = sum(bool({x, y} & {0, board.width - 1}) for x, y in route)
    turns = sum(a[0] != b[0] and a[1] != b[1] for a, b in zip(route, route[2:], strict=False))
    return 2 * on_edge < len(route) and 3 * turns >= board.width


def chapter(name):
    last = 0
    for place, request in enumerate(PLANS[name]):
        drafts = islice(made(request, f"{name} {place}"), 600)
        fitting = filter(IDEAS[name], filter(looks_well, drafts))
        ranked = sorted(
            (difficulty(board), ids.encode(replace(board, level=LEVELS[place])))
            for board in islice(fitting, CANDIDATES)
        )
        wanted = ranked[min(RANKS[place], len(ranked) - 1) :]
        last, chosen = next((each for each in wanted if each[0] > last or place == 6), ranked[-1])
        print(name, last, chosen, [measure for measure, _ in ranked], flush=True)


def week(number):
    for day, band in enumerate(WEEKDAY_BANDS):
        if WEEKDAY_POINTS[day]:
            (request,) = points(("line", "tour")[(number + day) % 2], WEEKDAY_POINTS[day])
        else:
            request = BoardRequest(GUESTS[number % len(GUESTS)])
        board = next(it for it in made(request, f"daily {number} {day}") if difficulty(it) in band)
        print(ids.encode(replace(board, level=WEEKDAY_LEVELS[day])), flush=True)


if __name__ == "__main__":
    kind, *arguments = sys.argv[1:]
    if kind == "journey":
        for name in arguments or PLANS:
            chapter(name)
    else:
        for number in range(*map(int, arguments)):
            week(number)
