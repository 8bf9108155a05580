"""The route, on boards whose steps can be worked out by eye."""

import pytest

from support.puzzles.boards import LOOP, RECTANGLE, make_board

SQUARE = {
    "width": 100,
    "height": 100,
    "points": [[10, 10], [90, 10], [10, 90], [90, 90]],
    "roads": [[0, 1, 4], [0, 2, 7], [1, 3, 5], [2, 3, 1]],
    "start": 0,
    "goal": 3,
}
BOARDS = {
    "roads": {"board": SQUARE},
    "maze": {"text": LOOP},
    "line": {"text": RECTANGLE},
    "tour": {"text": RECTANGLE},
}
A, B, C, D = ({"stop": town, "value": time} for town, time in enumerate([0, 4, 7, 8]))
START = {"stop": [0, 0], "value": 0}


def send(site, puzzle, algorithm, steps, wanted=None, **more):
    board = make_board(site, puzzle, **(wanted or BOARDS[puzzle]))
    body = {"algorithm": algorithm, "steps": steps, **more}
    return site.post(f"/api/boards/{board['id']}/exercise", body)


def legs(*pairs):
    return [{"leg": pair} for pair in pairs]


def test_nothing_of_the_answer_is_sent_unasked(site):
    reply = send(site, "roads", "dijkstra", [A, B])
    assert reply.json() == {"right": 2, "mistake": None, "done": False}


def test_the_table_has_the_order_the_working_values_and_the_way_back(site):
    reply = send(site, "roads", "dijkstra", [A, B, C], show=["table", "next"]).json()
    assert reply["next"] == {**D, "working": [], "route": [0, 2, 3]}
    assert reply["table"]["towns"] == [
        {"stop": 0, "order": 1, "working": [0], "from": None},
        {"stop": 1, "order": 2, "working": [4], "from": 0},
        {"stop": 2, "order": 3, "working": [7], "from": 0},
        {"stop": 3, "order": None, "working": [9, 8], "from": 2},
    ]


@pytest.mark.parametrize(
    ("puzzle", "algorithm", "steps", "message"),
    [
        ("roads", "dijkstra", [A, B, {**D, "value": 9}], "D is at 9, but C is still waiting at 7."),
        ("roads", "dijkstra", [A, {**B, "value": 5}], "By way of A, B is at 0 + 4 = 4, not 5."),
        ("roads", "dijkstra", [A, B, {**C, "working": []}], "7 + 1 = 8, which beats 9."),
        ("roads", "dijkstra", [A, B, C, {**D, "route": [0, 1, 3]}], "D to B: 8 − 5 is not 4."),
        ("roads", "dijkstra", [A, B, C, {**D, "route": [0, 3]}], "no road joins them."),
        ("roads", "dijkstra", [A, B, C, {**D, "route": []}], "The route joins A to D"),
        ("roads", "floyd-warshall", [{"pair": [3, 0], "value": 9}], "C is 1 + 7 = 8, not 9."),
        ("maze", "bfs", [START, {"stop": [1, 1], "value": 2}], "runs into a wall."),
        ("maze", "a-star", [{"stop": [0, 0]}, {"stop": [0, 1]}], "1 + 5 = 6, but column 2, row 1"),
        ("line", "nearest-neighbour", [{"stop": 0}, {"stop": 2}], "5.0 from point 1, but point 2"),
        ("line", "two-opt", [{"stretch": [0, 1]}], "The algorithm has ended"),
        ("line", "prim", legs([2, 3]), "does not touch the tree, which grows from point 1."),
        ("line", "kruskal", legs([2, 3], [1, 2]), "is 4.0, but the leg from point 1 to point 2"),
        ("tour", "lower-bound", [{"stop": 0}, *legs([0, 1])], "point 1 is left out"),
        ("tour", "upper-bound", [*({"stop": n} for n in range(4)), {"value": 10}], "14.0, not 10."),
    ],
)
def test_a_mistake_is_explained_from_the_state(site, puzzle, algorithm, steps, message):
    mistake = send(site, puzzle, algorithm, steps).json()["mistake"]
    assert mistake["step"] == len(steps) - 1
    assert message in mistake["message"]


def test_two_lengths_that_round_alike_are_told_apart(site):
    board = {"width": 300, "height": 300, "points": [[100, 0], [0, 0], [200, 1]]}
    reply = send(site, "line", "kruskal", legs([0, 2]), {"board": board}).json()
    assert "is 100.005, but" in reply["mistake"]["message"]


def test_a_step_may_leave_out_the_charges_used(site):
    steps = [{"stop": [x, 0], "value": x} for x in range(2)]
    assert send(site, "maze", "bfs", steps, {"text": "S1E", "charges": 1}).json()["right"] == 2
    assert send(site, "maze", "bfs", steps[:1], {"text": "S1E"}).json()["done"]


@pytest.mark.parametrize(
    ("puzzle", "algorithm", "steps", "cause"),
    [
        ("maze", "prim", [], "needs a line or tour board, not a maze board. Choose bfs or a-star."),
        ("roads", "Dijkstra", [], "no exercise called 'Dijkstra'"),
        ("roads", "dijkstra", {}, "must be a list"),
        ("roads", "dijkstra", [A, {"stop": 1}], "Item 2 needs `value`"),
        ("roads", "dijkstra", [{"stop": 0, "value": 10**400}], "too large"),
        ("maze", "bfs", [{"stop": [0, 0]}], "Item 1 needs `value`"),
        ("maze", "bfs", [{"stop": 0, "value": 0}], "`stop` of item 1 must be a list"),
        ("line", "prim", legs([0, 1, 2]), "must have 2 items"),
        ("line", "lower-bound", [{}], "Item 1 needs `stop`, `leg` or `value`"),
        ("roads", "dijkstra", [A] * 105, "has 105 steps, but no run on this board has over 4."),
    ],
)
def test_bad_steps_are_refused_with_the_cause(site, puzzle, algorithm, steps, cause):
    reply = send(site, puzzle, algorithm, steps)
    assert reply.status_code == 400
    assert cause in reply.json()["error"]


def test_a_board_that_an_exercise_cannot_take_is_refused(site):
    many = {"board": {**SQUARE, "points": [[x, x] for x in range(41)]}}
    assert "at most 40 towns" in send(site, "roads", "floyd-warshall", [], many).json()["error"]
    two = {"text": "10,10\n10,13\n"}
    assert "3 points or more" in send(site, "tour", "lower-bound", [], two).json()["error"]


def test_a_seed_gives_the_same_exercise_board_again(site):
    first, again, other = (make_board(site, "maze", exercise="bfs", seed=n) for n in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize("more", [{"text": LOOP}, {"charges": 1}, {"size": {"width": 9}}])
def test_an_exercise_board_takes_no_other_wishes(site, more):
    reply = site.post("/api/boards", {"puzzle": "maze", "exercise": "bfs", **more})
    assert "small board of its own" in reply.json()["error"]


def test_credit_is_counted_for_the_mode(site):
    steps = [A, C, B, D]
    practised, tested = (
        send(site, "roads", "dijkstra", steps, show=["credit"], mode=mode).json()
        for mode in ("practise", "test")
    )
    assert (practised["earned"], tested["earned"], tested["out_of"]) == (2, 3, 4)


@pytest.mark.parametrize(
    ("path", "status", "words"),
    [
        ("/exercise/sorting", 404, "nothing at this address"),
        ("/exercise/prim?puzzle=maze", 400, "needs a line or tour board"),
    ],
)
def test_a_page_for_an_exercise_that_cannot_be_says_why(site, path, status, words):
    reply = site.get(path)
    assert reply.status_code == status
    assert words in reply.text
