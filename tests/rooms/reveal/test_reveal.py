import random
from dataclasses import replace

import msgspec
import pytest

from crowflies.play import boards, ids
from crowflies.play.verdicts import judge
from crowflies.puzzles import registry
from crowflies.rooms.gradebook import grades
from crowflies.rooms.records import STAGES, RoomSettings
from crowflies.rooms.reveal import charts
from crowflies.rooms.reveal.routes import RoutesReveal
from support.rooms.answers import closed_round, player, room_of, submission, verdict


class Hall:
    """A board, and the reveal of any routes on it, as they come back from storage."""

    def __init__(self, board):
        self.board = board
        self.best = registry.puzzle(board.puzzle).solve(board, 30, lambda bound, length: None)

    def round(self, number=1, **fields):
        return closed_round(number, ids.encode(self.board), self.best, **fields)

    def sent(self, number, route, round_=1, **fields):
        stored = msgspec.json.encode(route).decode()
        return submission(number, round_, judge(self.board, route, self.best), stored, **fields)

    def room(self, routes, *records, round_=1):
        """A player for each route. None stands for one who sent nothing."""
        players = [player(n, f"Player {n}") for n in range(len(routes))]
        sent = [self.sent(n, route, round_) for n, route in enumerate(routes) if route is not None]
        return room_of(self.round(round_), *players, *sent, *records)

    def reveal(self, routes, *records, round_=1):
        room = self.room(routes, *records, round_=round_)
        return reveal_of(room, round_)


def reveal_of(room, number):
    round_ = room.round(number)
    return RoutesReveal(room, round_, grades.totalled(room, round_, 2000))


def as_json(value):
    return msgspec.json.decode(msgspec.json.encode(value))


def cells(text):
    return [(int(cell[0]), int(cell[1])) for cell in text.split()]


@pytest.fixture(scope="module")
def maze():
    return Hall(boards.from_text("maze", "S00E\n0110\n0000\n"))


@pytest.fixture(scope="module")
def line():
    return Hall(boards.generate("line", "medium", 1, {}))


DIRECT = cells("00 10 20 30")
AROUND = cells("00 01 02 12 22 32 31 30")
UNFINISHED = cells("00 10")
CLASS = [DIRECT, AROUND, AROUND, UNFINISHED, [], None]


def test_each_stage_adds_its_own_part_and_nothing_later(maze):
    reveal = maze.reveal(CLASS)
    shared, own = {"stage", "players", "answered"}, {"route"}
    for stage, own_keys in zip(
        STAGES,
        [[], [], ["verdict", "bin", "score", "repair"], ["rank", "total", "total_rank"]],
        strict=True,
    ):
        shared.add(stage.replace("-", "_"))
        own.update(own_keys)
        assert as_json(reveal.shared(stage)).keys() == shared
        assert as_json(reveal.own(1, stage)).keys() == own
    reveal.shared("standings")
    assert as_json(reveal.shared("heat-map")) == as_json(maze.reveal(CLASS).shared("heat-map"))


def test_the_heat_map_counts_every_route_even_an_invalid_one(maze):
    shown = maze.reveal(CLASS).shared("heat-map")
    counts = {(a, b): count for a, b, count in shown.heat_map.legs}
    assert (shown.players, shown.answered, shown.heat_map.no_route) == (6, 5, 1)
    assert len(counts) == 10
    assert counts[(0, 0), (1, 0)] == counts[(3, 0), (3, 1)] == 2
    assert counts[(2, 0), (3, 0)] == 1


def test_a_leg_counts_once_a_player_whichever_way_it_was_drawn(line):
    assert line.reveal([[0, 1, 0, 1], [1, 0]]).shared("heat-map").heat_map.legs == [(0, 1, 2)]


def test_the_heat_map_leaves_out_stops_that_are_not_on_the_board(line, maze):
    on_line = line.reveal([[0, 1, 1, 12, 2, -1, 3, 10**18]])
    in_maze = maze.reveal([[(0, 0), (1, 0), (4, 0), (2, 0), (-1, 0), (3, 0), (0, 3)]])
    assert on_line.shared("standings").heat_map.legs == [(0, 1, 1)]
    assert in_maze.shared("standings").heat_map.legs == [((0, 0), (1, 0), 1)]


def test_a_crowded_heat_map_keeps_the_most_used_legs():
    board = boards.from_fields(
        "line", {"width": 360, "height": 360, "points": [(n * 3, n * n % 353) for n in range(99)]}
    )
    routes = {(a, b): 1 for b in range(99) for a in range(b)} | {(97, 98): 5}
    legs = charts.heat_map(board, routes).legs
    assert len(legs) == charts.MAX_LEGS
    assert legs[0] == (97, 98, 5)


@pytest.mark.parametrize(
    ("gap", "label"),
    [
        (0, "Shortest"),
        (0.001, "Up to 2%"),
        (2, "Up to 2%"),
        (2.1, "2–5%"),
        (50, "20–50%"),
        (900, "Over 50%"),
        (None, "Invalid"),
    ],
)
def test_a_gap_falls_in_the_bin_that_names_it(gap, label):
    histogram = charts.histogram([verdict(gap)], None)
    assert histogram.labels[histogram.counts.index(1)] == label


def test_a_second_attempt_gives_before_and_after(maze):
    second = [
        maze.round(attempt=2),
        maze.sent(0, DIRECT, attempt=2),
        maze.sent(1, DIRECT, attempt=2),
    ]
    histogram = maze.reveal([AROUND, None], *second).shared("histogram").histogram
    assert histogram.before == [0, 0, 0, 0, 0, 0, 1, 0]
    assert histogram.counts == [2, 0, 0, 0, 0, 0, 0, 0]
    assert maze.reveal(CLASS).shared("histogram").histogram.before is None


def test_the_optimum_comes_with_the_commonest_wrong_turn(maze):
    optimum = maze.reveal(CLASS).shared("optimum").optimum
    assert (optimum.route, optimum.length, optimum.found_by) == (DIRECT, 3, 1)
    assert optimum.mistake == charts.Mistake(((0, 0), (0, 1)), 2)
    assert maze.reveal([DIRECT]).shared("optimum").optimum.mistake is None


def test_equal_scores_share_a_rank_and_totals_add_the_earlier_rounds(maze):
    earlier = [
        maze.round(1),
        maze.round(2),
        submission(5, 1, verdict(0)),
        submission(5, 2, verdict(26)),
    ]
    reveal = maze.reveal(CLASS, *earlier, round_=3)
    standings = reveal.shared("standings").standings
    ranks = [(row.rank, row.score) for row in standings.rows]
    assert ranks == [(1, 100), (2, 8), (2, 8), (4, 0), (4, 0)]
    assert [(row.name, row.score) for row in standings.totals[:2]] == [
        ("Player 5", 150),
        ("Player 0", 100),
    ]
    assert as_json(reveal.own(5, "standings")) == {"route": None, "total": 150, "total_rank": 1}
    own = reveal.own(2, "standings")
    assert (own.rank, own.total, own.total_rank) == (2, 8, 3)


def test_speed_parts_equal_routes_only_when_asked(maze):
    sent = [maze.sent(0, DIRECT, seconds=60), maze.sent(1, DIRECT, seconds=5)]
    for speed, rank in (False, 1), (True, 2):
        reveal = maze.reveal([None, None], maze.round(speed=speed), *sent)
        assert reveal.own(0, "standings").rank == rank


def test_the_greedy_method_is_ranked_among_the_students_however_low(line):
    rivals = registry.puzzle("line").rivals
    greedy = judge(line.board, rivals["squared-greedy"](line.board), line.best)
    reveal = line.reveal([line.best.route] * 15 + [[0]], RoomSettings(anonymous=True))
    standings = reveal.shared("standings").standings
    *students, rival = standings.rows
    assert (len(students), standings.ranked) == (10, 17)
    assert (rival.rival, rival.rank, rival.gap_percent) == (True, 16, greedy.gap_percent)
    assert "greedy" in rival.name.lower()
    assert reveal.own(15, "standings").rank == 17


def test_anonymous_standings_hold_no_name(maze):
    reveal = maze.reveal(CLASS)
    assert b"Player" in msgspec.json.encode(reveal.shared("standings"))
    anonymous = maze.reveal(CLASS, RoomSettings(anonymous=True))
    assert b"Player" not in msgspec.json.encode(anonymous.shared("standings"))


def test_a_latecomer_has_an_empty_part(maze):
    assert as_json(maze.reveal(CLASS).own(99, "standings")) == {"route": None}


def test_what_everyone_is_sent_does_not_grow_with_the_class(line):
    def size(players):
        shuffle = random.Random(1).sample
        reveal = line.reveal([shuffle(range(12), 12) for _ in range(players)])
        return len(msgspec.json.encode(reveal.shared("standings")))

    assert size(1000) < 1.1 * size(100)


def test_work_is_done_once_for_each_distinct_route(maze, monkeypatch):
    puzzle, calls = registry.puzzle("maze"), []

    def counted(name):
        return lambda *arguments: calls.append(name) or getattr(puzzle, name)(*arguments)

    room = maze.room([DIRECT, AROUND] * 50)
    watched = replace(puzzle, **{name: counted(name) for name in ("repair", "mistakes", "fault")})
    monkeypatch.setattr(registry, "puzzle", lambda name: watched)
    reveal = reveal_of(room, 1)
    for stage in STAGES:
        reveal.shared(stage)
        for number in room.players:
            reveal.own(number, stage)
    assert calls == ["mistakes", "repair"]


def test_seeing_that_there_is_no_route_earns_full_marks():
    hall = Hall(boards.from_text("minefield", "1 1 1 1 1\n1 1 0 1 1\n1 1 1 1 1\n"))
    reveal = hall.reveal([[], cells("00 10 20 30 40")])
    assert [reveal.own(n, "optimum").score for n in (0, 1)] == [100, 0]
    assert reveal.shared("optimum").optimum.length == -1


@pytest.mark.parametrize("name", registry.NAMES)
def test_every_puzzle_can_be_revealed_even_to_an_empty_room(name):
    hall = Hall(boards.generate(name, "medium", 3, {}))
    reveal = hall.reveal([hall.best.route, hall.best.route[:2], []])
    assert as_json(reveal.shared("standings"))["optimum"]["found_by"] == 1
    assert [reveal.own(n, "optimum").score for n in range(3)] == [100, 0, 0]
    assert reveal.own(0, "optimum").repair is None
    assert as_json(reveal.own(1, "optimum"))["repair"]["route"]
    assert hall.reveal([]).shared("standings").histogram.counts == [0] * 8
