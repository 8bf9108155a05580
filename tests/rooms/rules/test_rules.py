"""The rules that depend on the clock or on a limit, with neither a database nor a wait."""

import pytest

from crowflies.algorithms.solution import Solution
from crowflies.errors import ConflictError, NotFoundError
from crowflies.play import boards, ids
from crowflies.play.verdicts import judge
from crowflies.rooms import names
from crowflies.rooms.lessons import Lesson, LessonBoard
from crowflies.rooms.records import Roster, Submission
from crowflies.rooms.reveal.cache import RevealCache
from crowflies.rooms.room import Room
from crowflies.rooms.roster.students import Student
from crowflies.rooms.rules import assignments, devices, lesson_plan, rounds, routes, seats
from crowflies.rooms.storage.store import in_place
from crowflies.rooms.views import staff
from crowflies.rooms.views.state import RoomView
from support.rooms.classes import BOARD, SHORTEST

LINE = boards.from_text("line", BOARD["text"])
BEST = Solution(30, SHORTEST)
LESSON = Lesson(title="Lines", boards=[LessonBoard(puzzle="line", level="easy")])


def apply(room, rule, *arguments):
    records = rule(room, *arguments)
    room.version += 1
    for record in records:
        room.put(record, room.version)


def solved(**settings):
    return assignments.Solved(ids.encode(LINE), BEST, LessonBoard(puzzle="line", **settings))


def room_with_round(**settings):
    room = Room("CCCCCC")
    apply(room, seats.join, 0, "ada", "Ada")
    apply(room, assignments.open_round, 1000, solved(**settings))
    return room


def submit(room, now, route=str(SHORTEST)):
    verdict = judge(LINE, SHORTEST, BEST)
    judged = Submission(
        round=1, player=1, request_id="a", route=route, verdict=verdict, fault=None, arrived_at=now
    )
    apply(room, routes.store_work, now, "ada", str(room.version), judged)
    return room.counting(1, 1)


def test_a_route_is_taken_up_to_the_deadline_and_not_at_it():
    room = room_with_round(timer=60)
    submit(room, 1059.999)
    with pytest.raises(ConflictError):
        submit(room, 1060)


def test_a_closed_round_is_closed_for_a_server_whose_clock_is_behind():
    room = room_with_round()
    apply(room, rounds.close, 1030, 1)
    with pytest.raises(ConflictError):
        submit(room, 1020)


@pytest.mark.parametrize(("timer", "deadline"), [(None, 1105), (60, 1105), (12, 1102)])
def test_a_last_call_resumes_a_round_and_never_lengthens_it(timer, deadline):
    room = room_with_round(timer=timer)
    apply(room, rounds.pause, 1010, 1)
    apply(room, rounds.close, 1100, 1, 5)
    assert (room.round(1).status(1101), room.round(1).deadline) == ("open", deadline)
    apply(room, rounds.close, 1200, 1, 5)
    assert room.round(1).status(1200) == "closed"


def test_a_pause_moves_the_deadline_and_is_not_counted_as_playing():
    room = room_with_round(timer=60)
    apply(room, rounds.pause, 1010, 1)
    apply(room, rounds.pause, 1500, 1)
    apply(room, rounds.extend, 1600, 1, 30)
    assert (room.round(1).status(5000), room.round(1).remaining(5000)) == ("paused", 80)
    assert submit(room, 1700).seconds == 10
    apply(room, rounds.resume, 2000, 1)
    apply(room, rounds.resume, 2002, 1)
    assert room.round(1).deadline == 2080
    assert submit(room, 2005).seconds == 15


def test_a_second_attempt_does_not_reset_the_speed_clock():
    room = room_with_round(timer=60)
    apply(room, rounds.second_attempt, 3000, 1, None)
    assert submit(room, 3005).seconds == 65
    with pytest.raises(ConflictError):
        apply(room, rounds.second_attempt, 3010, 1, None)


@pytest.mark.parametrize("rule", [rounds.extend, rounds.second_attempt])
def test_a_round_whose_optimum_was_shown_never_reopens(rule):
    room = room_with_round()
    apply(room, rounds.reveal, 1010, 1, "optimum")
    apply(room, rounds.reveal, 1020, 1, "heat-map")
    with pytest.raises(ConflictError, match="seen the answer"):
        apply(room, rule, 1030, 1, 60)


@pytest.mark.parametrize(("speed", "score"), [(False, 100), (True, 95)])
def test_speed_counts_only_when_the_host_asks(speed, score):
    room = room_with_round(speed=speed)
    submit(room, 1060)
    assert staff.routes(room, 1)[0]["score"] == score


def test_a_route_committed_just_after_the_deadline_joins_the_reveal():
    room, cache = Room("CCCCCC"), RevealCache(in_place, marking=None, backlog=None)
    apply(room, seats.join, 0, "ada", "Ada")
    apply(room, lesson_plan.attach_as_homework, 1000, LESSON, 2000, [solved()])
    before = RoomView(room, 2001, cache)
    assert before.reveal.answered == 0
    submit(room, 1999.9)
    after = RoomView(room, 2002, cache)
    assert (after.reveal.answered, after.epoch == before.epoch) == (1, False)


def test_a_move_code_expires():
    room = room_with_round()
    apply(room, devices.offer_move, 1, "code", 1600)
    with pytest.raises(NotFoundError):
        apply(room, devices.move, 1600, "code", "new phone", None)
    apply(room, devices.move, 1599, "code", "new phone", None)
    assert room.player_by_digest == {"new phone": 1}


def test_readmission_does_not_make_two_claims_on_one_row():
    room = room_with_round()
    room.put(Roster((Student("Ada", "s1"),)), 1)
    apply(room, seats.join, 0, "real ada", "Ada")
    apply(room, seats.claim, room.player(1), "s1")
    apply(room, seats.edit_player, 1, None, True)
    apply(room, seats.claim, room.player(2), "s1")
    apply(room, seats.edit_player, 1, None, False)
    assert [player.student for player in room.present()] == [None, 0]


def test_a_room_seats_two_thousand_with_one_long_name_and_no_more():
    room = Room("CCCCCC")
    for number in range(2000):
        apply(room, seats.join, 0, str(number), "A" * names.MAX_LENGTH)
    assert len({names.clean(player.name) for player in room.present()}) == 2000
    with pytest.raises(ConflictError, match="2,000"):
        apply(room, seats.join, 0, "one more", "Bob")


def test_what_one_player_and_one_room_can_store_is_limited():
    room = room_with_round()
    with pytest.raises(ConflictError, match="no more routes"):
        submit(room, 1001, route=" " * routes.MAX_ROOM_BYTES)
    for _ in range(routes.MAX_ROUTES_SENT):
        submit(room, 1001)
    with pytest.raises(ConflictError, match="the most"):
        submit(room, 1001)
    apply(
        room,
        lesson_plan.attach_as_homework,
        1002,
        LESSON,
        2000,
        [solved()] * (assignments.MAX_ROUNDS - 1),
    )
    with pytest.raises(ConflictError, match="at most"):
        apply(room, assignments.open_round, 3000, solved())
