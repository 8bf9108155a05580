"""Which route counts and from when, with neither a database nor a wait."""

import json
import random
from itertools import count, permutations

import pytest

from crowflies.algorithms.solution import NO_ROUTE, Solution
from crowflies.errors import ConflictError
from crowflies.play import boards, ids
from crowflies.play.verdicts import Verdict
from crowflies.rooms.gradebook import grades
from crowflies.rooms.lessons import LessonBoard
from crowflies.rooms.records import Submission
from crowflies.rooms.room import Room
from crowflies.rooms.rules import assignments, rounds, routes, seats
from support.rooms.classes import BOARD, SHORTEST

BROKEN, RIGHT_CLAIM, WRONG_CLAIM = "broken", "right claim", "wrong claim"


class Round:
    """One player in a round that opens at time 0. A route is given by its length: 100 is best."""

    def __init__(self, **settings):
        self.room, self._ids = Room("CCCCCC"), count()
        board = ids.encode(boards.from_text("line", BOARD["text"]))
        solved = assignments.Solved(board, Solution(100, SHORTEST), LessonBoard(**settings))
        self.apply(seats.join, 0, "ada", "Ada")
        self.apply(assignments.open_round, 0, solved)

    def apply(self, rule, *arguments):
        records = rule(self.room, *arguments)
        for record in records:
            self.room.put(record, 1)
        return records

    def send(self, length, at=1, *, automatic=False, committed=1000):
        route, verdict = "[0]", Verdict("invalid", None, None, "")
        if length == RIGHT_CLAIM:
            route, verdict = "[]", Verdict("shortest", NO_ROUTE, 0, "")
        elif length == WRONG_CLAIM:
            route = "[]"
        elif length != BROKEN:
            verdict = Verdict("longer" if length > 100 else "shortest", length, length - 100, "")
        judged = Submission(
            round=1,
            player=1,
            request_id="a",
            route=route,
            verdict=verdict,
            fault=None,
            only_if_better=automatic,
            arrived_at=at,
        )
        *_, receipt = self.apply(routes.store_work, committed, "ada", str(next(self._ids)), judged)
        return json.loads(receipt.answer)["stored"]

    @property
    def score(self):
        return sum(grades.scores(self.room, self.room.person(1), self.room.rounds.values()))


@pytest.mark.parametrize("second_attempt", [False, True])
@pytest.mark.parametrize(
    ("held", "offered", "is_stored"),
    [
        (None, 150, True),
        (None, BROKEN, False),
        (BROKEN, 150, True),
        (110, 105, True),
        (110, 110 - 1e-12, False),
        (110, 120, False),
        (110, BROKEN, False),
        (RIGHT_CLAIM, BROKEN, False),
        (WRONG_CLAIM, BROKEN, False),
        (WRONG_CLAIM, 150, True),
        (None, RIGHT_CLAIM, False),
        (None, WRONG_CLAIM, False),
        (110, WRONG_CLAIM, False),
    ],
)
def test_an_automatic_route_is_stored_only_if_it_is_better(
    held, offered, is_stored, second_attempt
):
    round_ = Round()
    if held:
        round_.send(held)
    if second_attempt:
        round_.apply(rounds.second_attempt, 2, 1, None)
    before = round_.room.counting(1, 1)
    assert round_.send(offered, 3, automatic=True) == is_stored
    assert (round_.room.counting(1, 1) is not before) == is_stored


def test_no_automatic_route_lowers_a_score_where_speed_counts():
    chance, stored = random.Random(1), 0
    for _ in range(300):
        round_, length = Round(speed=True), 100 + chance.choice([0.5, 3, 20]) * chance.random()
        round_.send(length, chance.uniform(0, 30))
        before = round_.score
        shorter = chance.choice([100, chance.uniform(100, length)])
        stored += round_.send(shorter, chance.uniform(30, 90), automatic=True)
        assert round_.score >= before
    assert 30 < stored < 270


@pytest.mark.parametrize("route", [100, RIGHT_CLAIM])
def test_a_route_sent_again_keeps_its_first_time(route):
    round_ = Round(speed=True)
    round_.send(route, 1)
    round_.send(BROKEN, 30)
    round_.apply(rounds.second_attempt, 40, 1, None)
    round_.send(route, 60)
    assert round_.score == 100


def test_a_better_route_has_its_own_time():
    round_ = Round(speed=True)
    round_.send(150, 1)
    round_.send(100, 60)
    assert round_.score == 95


@pytest.mark.parametrize("automatic", [False, True])
def test_two_routes_give_the_same_score_in_whichever_order_they_commit(automatic):
    for first, second in permutations([100, 120, BROKEN], 2):
        scores = set()
        for order in permutations([(first, 1, False), (second, 2, automatic)]):
            round_ = Round()
            for length, at, is_automatic in order:
                round_.send(length, at, automatic=is_automatic)
            scores.add(round_.score)
        assert len(scores) == 1, (first, second)


def test_a_press_counts_on_a_server_whose_clock_was_put_back():
    round_ = Round()
    round_.send(120, 500)
    assert round_.send(100, 20, committed=21)


@pytest.mark.parametrize(
    "ending",
    [
        [(rounds.close, 30, 1)],
        [(rounds.pause, 10, 1), (rounds.close, 30, 1)],
        [(rounds.close, 25, 1, 5), (rounds.reveal, 40, 1, "standings")],
        [(rounds.close, 30, 1), (rounds.close, 40, 1), (rounds.reveal, 50, 1, "heat-map")],
    ],
)
def test_a_route_that_arrived_before_the_close_counts_though_the_close_commits_first(ending):
    round_ = Round()
    for step in ending:
        round_.apply(*step)
    assert round_.send(100, 29.9)
    with pytest.raises(ConflictError, match="closed"):
        round_.send(100, 30)


def test_routes_that_are_declined_are_limited_and_never_stop_a_press(monkeypatch):
    monkeypatch.setattr(routes, "MAX_ROUTES_DECLINED", 2)
    round_ = Round()
    for _ in range(2):
        round_.send(BROKEN, automatic=True)
    with pytest.raises(ConflictError, match="too many"):
        round_.send(BROKEN, automatic=True)
    assert round_.send(100)
